#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod error;
mod motion;
mod num;
mod query;
mod scene;
mod shape;

pub use error::Error;
pub use motion::{Impact, Mover, Outcome};
pub use num::{Direction, Fraction, Scalar, Unit, Vec2, vec2};
pub use query::Collide;
pub use scene::{Corridor, Obstacle, Scene};
pub use shape::{Aabb, Circle, Contact, Geometry, Hit, Ray, Shape};
