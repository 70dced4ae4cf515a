//! A breakout ball among three walls, a moving paddle and 60 bricks. Its events are wall, paddle and brick.

mod by_hand;
mod chained;
mod court;
mod named;
mod own_scene;
mod swept;

pub use by_hand::ByHand;
pub use chained::Chained;
pub use own_scene::OwnScene;
pub use swept::Swept;
