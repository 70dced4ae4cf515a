//! The runner on a one-way lift that moves slantwise through its map. Its events are lift, air and ceiling.

mod by_hand;
mod chained;
pub mod lift;
mod own_scene;
mod swept;

pub use by_hand::ByHand;
pub use chained::Chained;
pub use own_scene::OwnScene;
pub use swept::Swept;
