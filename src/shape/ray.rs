//! Rays.

use super::{Circle, Flight, Geometry, Hit};
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Vec2};

/// A line segment to cast at shapes: a bullet's path over one step, or a line of sight.
///
/// Unlike a shape, a ray hits what it only touches: grazing an edge and ending on a surface are both hits. So
/// a ray cannot slip between two adjacent tiles. A ray that starts on a surface hits it at time 0, unless it
/// immediately moves away from the shape. A hit's `point` is never inside the shape, so a reflected ray can start there.
///
/// ```
/// use sweepkit::{Aabb, Ray, vec2};
///
/// let wall = Aabb::new(vec2(30.0, -10.0), vec2(1.0, 20.0));
/// let hit = Ray::new(vec2(0.0, 0.0), vec2(120.0, 0.0)).cast(&wall).unwrap();
/// assert_eq!((hit.time, hit.point), (0.25, vec2(30.0, 0.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ray<S> {
    /// Where the ray starts.
    pub origin: Vec2<S>,
    /// The vector from the ray's start to its end. The ray finds nothing beyond its end.
    pub motion: Vec2<S>,
}

impl<S: Scalar> Ray<S> {
    /// Makes the ray from `origin` to `origin + motion`.
    pub const fn new(origin: Vec2<S>, motion: Vec2<S>) -> Self {
        Self { origin, motion }
    }

    /// Finds where the ray first meets `target`, or returns `None` if it misses.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn cast<G: Geometry<Scalar = S>>(&self, target: &G) -> Option<Hit<S>> {
        debug_check(|| self.validate().and(target.validate()));
        self.hit_on(&Flight::still(*target))
    }

    /// The hit on a target that may be moving. A point on a curve can round to just inside it, so the hit's point
    /// is where the ray stops, which is clear.
    #[inline]
    pub(crate) fn hit_on<G: Geometry<Scalar = S>>(&self, target: &Flight<G, S>) -> Option<Hit<S>> {
        let hit = G::ray_hit(target, *self)?;
        Some(if G::CAN_CURVE && hit.depth == S::ZERO && !target.shape.is_box() {
            Hit { point: hit.position, ..hit }
        } else {
            hit
        })
    }

    /// Checks that the ray is valid input for a query.
    ///
    /// # Errors
    ///
    /// [`Error::NotFinite`] or [`Error::OutOfRange`].
    pub fn validate(&self) -> Result<(), Error> {
        self.flight().validate()
    }

    #[inline]
    pub(crate) fn flight(&self) -> Flight<Circle<S>, S> {
        Flight::new(Circle::new(self.origin, S::ZERO), self.motion)
    }
}
