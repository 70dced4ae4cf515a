//! Numbers and vectors. All widening, rounding and roots live here.

mod direction;
#[cfg(any(feature = "agb-025", feature = "fixed"))]
mod fixed_point;
mod float;
mod fraction;
mod integer;
mod operators;
mod order;
pub(crate) mod processor;
mod scalar;
mod vec2;
mod wide;

pub(crate) use direction::Axis;
pub use direction::Direction;
pub use fraction::Fraction;
pub(crate) use order::{all, both, choose, greater, lesser, magnitude};
pub(crate) use scalar::{SIZE_CLASSES, UnitArithmetic, Wide};
pub use scalar::{Scalar, Unit};
pub use vec2::{Vec2, vec2};
