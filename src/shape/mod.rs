//! Shapes, and the answers about them: plain `Copy` data.

mod aabb;
mod body;
mod capsule;
mod circle;
mod flight;
mod geometry;
mod hit;
mod mixed;
mod ray;
mod slope;

pub use aabb::Aabb;
pub(crate) use body::{Body, BoxOrCircle};
pub use capsule::Capsule;
pub use circle::Circle;
pub(crate) use flight::Flight;
pub use geometry::Geometry;
pub(crate) use geometry::turning_motion;
pub(crate) use geometry::{Anchored, RayTarget};
pub use hit::{Contact, Hit};
pub use mixed::Shape;
pub use ray::Ray;
#[cfg(feature = "serde")]
pub(crate) use slope::Cut;
pub use slope::Slope;
pub(crate) use slope::{Crossing, SlopeFace};
