//! A breakout ball among three walls, a moving paddle and 60 bricks. Its events are wall, paddle and brick.

mod by_hand;
mod court;
mod swept;

pub use by_hand::ByHand;
pub use swept::Swept;
