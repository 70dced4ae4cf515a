//! Rays.

use super::{Circle, Flight, Geometry, Hit};
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Vec2};

/// A point's motion over one step: a bullet, or a line of sight.
///
/// A ray has no width, so for it shapes are closed: grazing one and ending on its surface are hits,
/// and a ray cannot slip between two tiles. From the surface it hits at time 0 unless it leaves at once.
///
/// ```
/// use sweepkit::{Aabb, Ray, vec2};
///
/// let wall = Aabb::new(vec2(30.0, -10.0), vec2(1.0, 20.0));
/// let hit = Ray::new(vec2(0.0, 0.0), vec2(120.0, 0.0)).cast(&wall).unwrap();
/// assert_eq!((hit.time, hit.point), (0.25, vec2(30.0, 0.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ray<S> {
    /// Where it starts.
    pub origin: Vec2<S>,
    /// From its start to its end.
    pub motion: Vec2<S>,
}

impl<S: Scalar> Ray<S> {
    /// The ray from `origin` to `origin + motion`.
    pub const fn new(origin: Vec2<S>, motion: Vec2<S>) -> Self {
        Self { origin, motion }
    }

    /// Where the ray first meets a shape, if it does.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn cast<G: Geometry<Scalar = S>>(&self, target: &G) -> Option<Hit<S>> {
        debug_check(|| self.validate().and(target.validate()));
        G::ray_hit(&Flight::still(*target), *self)
    }

    /// Checks that queries can answer for this ray.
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
