//! A box that walks and jumps over hills of 1:1, 1:2 and 1:4. Its events are floor, air and slant.

mod by_hand;
mod level;
mod swept;

pub use by_hand::ByHand;
pub use swept::Swept;
