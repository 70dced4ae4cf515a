//! Shapes, and the answers about them: plain `Copy` data.

mod aabb;
mod body;
mod circle;
mod either;
mod flight;
mod geometry;
mod hit;
mod ray;

pub use aabb::Aabb;
pub(crate) use body::{Basic, Body};
pub use circle::Circle;
pub use either::Shape;
pub(crate) use flight::Flight;
pub use geometry::Geometry;
#[cfg(feature = "spin")]
pub(crate) use geometry::turning_motion;
pub(crate) use geometry::{Anchored, RayTarget};
pub use hit::{Contact, Hit};
pub use ray::Ray;
