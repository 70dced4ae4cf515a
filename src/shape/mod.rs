//! Shapes, and the answers about them: plain `Copy` data.

mod aabb;
mod body;
mod circle;
mod flight;
mod geometry;
mod hit;
mod mixed;
mod ray;
mod slant;
mod slope;

pub use aabb::Aabb;
pub(crate) use body::{Body, BoxOrCircle};
pub use circle::Circle;
pub(crate) use flight::Flight;
pub use geometry::Geometry;
pub(crate) use geometry::turning_motion;
pub(crate) use geometry::{Anchored, RayTarget};
pub use hit::{Contact, Hit};
pub use mixed::Shape;
pub use ray::Ray;
pub(crate) use slant::{Crossing, Slant};
#[cfg(feature = "serde")]
pub(crate) use slope::Cut;
pub use slope::Slope;
