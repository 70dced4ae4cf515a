//! Many shapes.

mod corridor;
mod lists;
mod obstacle;
mod queries;

pub use corridor::Corridor;
pub use obstacle::Obstacle;
pub(crate) use obstacle::is_beyond;
pub use queries::Scene;
pub(crate) use queries::{ScalarOf, keep_earliest};
