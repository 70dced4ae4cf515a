//! Many shapes.

mod corridor;
mod hits;
mod layers;
mod lists;
mod obstacle;
mod push_out;
mod queries;
mod triggers;

pub use corridor::Corridor;
pub use hits::Hits;
pub use layers::{LayerMatrix, Layers, Only};
pub use lists::Either;
pub use obstacle::Obstacle;
pub(crate) use obstacle::is_beyond;
pub use queries::Scene;
pub(crate) use queries::{ScalarOf, keep_earliest};
pub(crate) use triggers::Touches;
pub use triggers::{TriggerEvent, TriggerEvents, TriggerTracker};
