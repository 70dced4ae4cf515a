//! Many shapes.

mod corridor;
mod hits;
mod layers;
mod lists;
mod obstacle;
mod one_way;
mod push_out;
mod scene_trait;
mod triggers;

pub use corridor::Corridor;
pub(crate) use hits::Earliest;
pub use hits::{Hits, HitsIntoIter};
pub use layers::{LayerMatrix, Layers, Only};
pub use lists::Either;
pub use obstacle::Obstacle;
pub(crate) use scene_trait::ScalarOf;
pub use scene_trait::Scene;
pub(crate) use triggers::Touches;
pub use triggers::{TriggerEvent, TriggerEvents, TriggerTracker};
