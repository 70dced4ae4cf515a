//! The runner on a one-way lift that moves slantwise through its map. Its events are lift, air and ceiling.

mod by_hand;
pub mod lift;
mod swept;

pub use by_hand::ByHand;
pub use swept::Swept;
