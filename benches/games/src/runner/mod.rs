//! A box that runs and jumps through a tile map. Its events are floor, wall and ceiling.

mod any_tiles;
mod by_hand;
pub mod level;
mod own_scene;
pub(crate) mod swept;

pub use any_tiles::AnyTiles;
pub use by_hand::ByHand;
pub use own_scene::OwnScene;
pub use swept::Swept;
