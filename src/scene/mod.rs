//! Many shapes.

mod corridor;
mod hits;
mod layers;
mod lists;
mod obstacle;
mod one_way;
mod push_out;
mod queries;
mod triggers;

pub use corridor::Corridor;
pub use hits::{Hits, HitsIntoIter};
pub use layers::{LayerMatrix, Layers, Only};
pub use lists::Either;
pub use obstacle::Obstacle;
pub(crate) use one_way::{is_beyond, is_just_inside};
pub use queries::Scene;
pub(crate) use queries::{ScalarOf, keep_earliest};
pub(crate) use triggers::Touches;
pub use triggers::{TriggerEvent, TriggerEvents, TriggerTracker};
