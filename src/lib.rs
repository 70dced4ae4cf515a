#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

#[cfg(feature = "broadphase")]
mod broadphase;
mod error;
mod grid;
mod interop;
mod motion;
mod num;
mod query;
mod scene;
mod shape;
#[cfg(feature = "spin")]
mod spin;
mod step;

#[cfg(feature = "broadphase")]
pub use broadphase::{Broadphase, Over};
pub use error::Error;
pub use grid::{Blocked, Cell, Occupancy, Tile, TileMap, Trail, words_for};
pub use motion::{Character, Impact, Mover, Outcome};
pub use num::{Direction, Fraction, Scalar, Unit, Vec2, vec2};
pub use query::Collide;
pub use scene::{
    Corridor, Hits, LayerMatrix, Layers, Obstacle, Only, Scene, TriggerEvent, TriggerEvents,
    TriggerTracker,
};
pub use shape::{Aabb, Circle, Contact, Geometry, Hit, Ray, Shape};
#[cfg(feature = "spin")]
pub use spin::{Angle, Capsule, SpeculativeContact, Turning};
pub use step::{FixedStep, max_safe_period, max_safe_speed, substep_count, substeps};

#[cfg(all(doctest, feature = "spin"))]
#[doc = include_str!("../docs/choosing.md")]
struct Choosing;
