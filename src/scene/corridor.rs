//! The area that a query asks a scene about.

use crate::num::{Axis, Scalar, Vec2, greater, lesser};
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
    /// The least corner of the whole area, with a margin for rounding.
    pub(crate) min: Vec2<S>,
    /// The greatest corner of the same.
    pub(crate) max: Vec2<S>,
    pub(crate) motion: Vec2<S>,
}

impl<S: Scalar> Corridor<S> {
    /// A box that overlaps everything that the query could hit. It is a little larger than the
    /// area swept, because a ray hits what it only touches.
    pub fn bounds(&self) -> Aabb<S> {
        let edge = S::LIMIT - S::LIMIT.grain();
        Aabb::covering(self.min.map(|part| greater(part, -edge)), self.max.map(|part| lesser(part, edge)))
    }

    #[inline(always)]
    pub(crate) fn of<G: Anchored<S>>(flight: &Flight<G, S>) -> Self {
        let (min, max) = flight.shape.extent();
        Self::new(min, max, flight.motion)
    }

    /// The corridor of the box from `min` to `max`. It wraps, for a shape that is not yet known to be valid.
    #[inline(always)]
    pub(crate) fn new(min: Vec2<S>, max: Vec2<S>, motion: Vec2<S>) -> Self {
        let margin =
            rounding::search_margin(greater(min.largest_part(), max.largest_part()).plus(motion.largest_part()));
        Self {
            min: min.zip(motion, |min, motion| min.plus(lesser(motion, S::ZERO)).minus(margin)),
            max: max.zip(motion, |max, motion| max.plus(greater(motion, S::ZERO)).plus(margin)),
            motion,
        }
    }

    /// The least and greatest coordinates on one axis at the start of the motion, with the margin.
    pub(crate) fn start_on(&self, axis: Axis) -> (S, S) {
        let motion = self.motion.on(axis);
        (self.min.on(axis).minus(lesser(motion, S::ZERO)), self.max.on(axis).minus(greater(motion, S::ZERO)))
    }
}
