//! A box that runs and jumps through a tile map. Its events are floor, wall and ceiling.

mod by_hand;
pub mod level;
pub(crate) mod swept;

pub use by_hand::ByHand;
pub use swept::{RunTimeTiles, Swept};
