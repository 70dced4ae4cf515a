//! Many shapes.

mod corridor;
mod earliest;
mod either;
mod hits;
mod layers;
mod lists;
mod nearest;
mod obstacle;
mod one_way;
mod outline;
mod push_out;
mod rays;
mod scene_trait;
mod triggers;
mod views;
mod wrapping;

pub use corridor::Corridor;
pub(crate) use earliest::{Earliest, Ranked};
pub use either::Either;
pub use hits::{Hits, HitsIntoIter};
pub use layers::{LayerMatrix, Layers, Only};
pub use lists::scene_of;
pub(crate) use nearest::Radius;
pub use obstacle::Obstacle;
pub(crate) use one_way::partway_depth;
pub(crate) use scene_trait::ScalarOf;
pub use scene_trait::Scene;
pub(crate) use triggers::Touches;
pub use triggers::{TriggerEvent, TriggerEvents, TriggerTracker};
pub use views::{Chain, Filter, MapIds, Moving};
