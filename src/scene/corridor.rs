//! The area that a query asks a scene about.

use crate::num::{Scalar, Vec2, greater, lesser};
use crate::rounding;
use crate::shape::{Aabb, Anchored, Flight};

/// The area that a shape sweeps, which a [`Scene`](crate::Scene) lists its obstacles near.
///
/// Most scenes ignore it or pass it on. A large one can use its bounds to skip whole parts:
///
/// ```
/// use sweepkit::{Aabb, Collide, Corridor, Obstacle, Scene};
///
/// struct Room {
///     area: Aabb<f32>,
///     furniture: [Aabb<f32>; 50],
/// }
///
/// impl Scene for Room {
///     type Id = usize;
///     type Shape = Aabb<f32>;
///
///     fn near(&self, corridor: Corridor<f32>, visit: impl FnMut(Obstacle<usize, Aabb<f32>>)) {
///         if corridor.bounds().overlaps(&self.area) {
///             self.furniture.near(corridor, visit);
///         }
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Corridor<S> {
    /// The least corner of the shape's bounds at the start.
    pub(crate) min: Vec2<S>,
    /// The greatest corner of the same.
    pub(crate) max: Vec2<S>,
    pub(crate) motion: Vec2<S>,
}

impl<S: Scalar> Corridor<S> {
    /// A box that overlaps everything that the query could hit. It is a little larger than the
    /// area swept, because a ray hits what it only touches.
    pub fn bounds(&self) -> Aabb<S> {
        let (min, max) = self.extent();
        let edge = S::LIMIT - S::LIMIT.grain();
        Aabb::covering(min.map(|part| greater(part, -edge)), max.map(|part| lesser(part, edge)))
    }

    #[inline]
    pub(crate) fn of<G: Anchored<S>>(flight: &Flight<G, S>) -> Self {
        let (min, max) = flight.shape.extent();
        Self { min, max, motion: flight.motion }
    }

    /// The least and greatest corners of the area swept, with the margin.
    #[inline]
    pub(crate) fn extent(&self) -> (Vec2<S>, Vec2<S>) {
        let ((min, max), margin) = (self.swept(), self.margin());
        (min.map(|part| part.minus(margin)), max.map(|part| part.plus(margin)))
    }

    /// The same with no margin. It wraps, for a shape that is not yet known to be valid.
    #[inline(always)]
    pub(crate) fn swept(&self) -> (Vec2<S>, Vec2<S>) {
        let part_of_motion = |keep: fn(S, S) -> S| self.motion.map(|part| keep(part, S::ZERO));
        (self.min.plus(part_of_motion(lesser)), self.max.plus(part_of_motion(greater)))
    }

    /// More than rounding can move an edge of the corridor.
    #[inline]
    pub(crate) fn margin(&self) -> S {
        let reach = greater(self.min.largest_part(), self.max.largest_part());
        rounding::search_margin(reach.plus(self.motion.largest_part()))
    }
}
