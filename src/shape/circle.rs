//! Circles.

use super::aabb::grown_length;
use super::{Body, BoxOrCircle, Geometry};
use crate::error::Error;
use crate::num::{Scalar, Vec2};

/// A circle. With a radius of zero it acts as a point.
///
/// ```
/// use sweepkit::{Circle, Collide, vec2};
///
/// let ball = Circle::new(vec2(0.0, 0.0), 4.0);
/// assert!(ball.overlaps(&Circle::new(vec2(7.0, 0.0), 4.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle<S> {
    /// The position of the centre.
    pub center: Vec2<S>,
    /// The distance from the centre to the edge.
    pub radius: S,
}

impl<S: Scalar> Circle<S> {
    /// Makes a circle from its centre and its radius.
    pub const fn new(center: Vec2<S>, radius: S) -> Self {
        Self { center, radius }
    }
}

impl<S: Scalar> BoxOrCircle for Circle<S> {
    type Number = S;

    #[inline]
    fn body(&self) -> Body<S> {
        // The compiler drops the addition of -0.0, which changes no float, but not that of 0.0.
        Body { position: self.center, size: -Vec2::ZERO, radius: self.radius }
    }

    #[inline]
    fn placed(&self, center: Vec2<S>) -> Self {
        Self::new(center, self.radius)
    }
}

impl<S: Scalar> Geometry for Circle<S> {
    type Scalar = S;

    fn grown(&self, margin: S) -> Self {
        Self::new(self.center, grown_length(self.radius, margin))
    }

    #[inline]
    fn validate(&self) -> Result<(), Error> {
        self.body().validate()
    }
}
