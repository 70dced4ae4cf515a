//! Numbers and vectors. All widening, rounding and roots live here.

mod direction;
mod float;
mod fraction;
mod integer;
mod operators;
mod order;
mod scalar;
mod vec2;
mod wide;

pub(crate) use direction::Axis;
pub use direction::Direction;
pub use fraction::Fraction;
pub(crate) use order::{both, choose, greater, lesser, magnitude};
#[cfg(feature = "broadphase")]
pub(crate) use scalar::SIZE_CLASSES;
pub(crate) use scalar::UnitArithmetic;
pub use scalar::{Scalar, Unit};
pub use vec2::{Vec2, vec2};
pub(crate) use wide::IS_LARGE_CPU;
