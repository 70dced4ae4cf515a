//! The area that a query asks a scene about.

use crate::error::{Error, debug_check};
use crate::num::{Axis, Scalar, Vec2, all, greater, lesser, processor, vec2};
use crate::rounding;
use crate::shape::{Aabb, Anchored, Flight};

/// The area that a query covers. [`Scene::near`](crate::Scene::near) receives one, and lists the obstacles in it.
///
/// You need this type only to implement `Scene` yourself. Most scenes ignore the corridor, or pass it on to
/// their parts. A large scene can use its [`bounds`](Self::bounds) to skip whole parts:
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
    /// A box that overlaps everything that the query could hit. It is a little larger than the swept area,
    /// because a ray also hits shapes that it only touches.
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
            min: min.zip(motion, |min, motion| min.minus(motion.negated().positive_part()).minus(margin)),
            max: max.zip(motion, |max, motion| max.plus(motion.positive_part()).plus(margin)),
            motion,
        }
    }

    /// The part of this corridor between two times.
    pub(crate) fn during(&self, from: S::Unit, until: S::Unit) -> Self {
        let ((min, max), gone) = (self.start(), self.motion.scale(from));
        // Far along, floats round more coarsely than at the start.
        let margin = rounding::in_floats(rounding::search_margin(self.min.largest_part() + self.max.largest_part()));
        let margin = vec2(margin, margin);
        Self::new(min.plus(gone).minus(margin), max.plus(gone).plus(margin), self.motion.scale(until).minus(gone))
    }

    /// Whether the box between two corners reaches into this corridor, and does not lie wholly to one side of the line
    /// that it follows.
    #[inline(always)]
    pub(crate) fn may_meet(&self, low: Vec2<S>, high: Vec2<S>) -> bool {
        let ((min, max), motion) = (self.start(), self.motion);
        let sideways = |gap: Vec2<S>| (gap.x.wide_product(motion.y), gap.y.wide_product(motion.x));
        let ((left, top), (right, bottom)) = (sideways(low.minus(max)), sideways(high.minus(min)));
        // Both are doubled: how far aside the middle of the box is, and how far it reaches from there.
        let aside = S::wide_magnitude((left + right) - (top + bottom));
        let reach = S::wide_magnitude(right - left) + S::wide_magnitude(bottom - top);
        let is_astride = aside <= rounding::with_sum_error::<S>(reach);
        let (before, behind) = (low.minus(self.max), self.min.minus(high));
        if processor::IS_DESKTOP {
            let gap = before.zip(behind, greater);
            return all([greater(gap.x, gap.y) <= S::ZERO, is_astride]);
        }
        all([before.x <= S::ZERO, before.y <= S::ZERO, behind.x <= S::ZERO, behind.y <= S::ZERO, is_astride])
    }

    /// The corridor in which things start, if a `motion` can take them into this one. A bad motion has none.
    #[inline]
    pub(crate) fn reached_by(&self, motion: Vec2<S>) -> Option<Self> {
        let is_valid = motion.map(S::halved).is_within_limit();
        debug_check(|| {
            if is_valid {
                Ok(())
            } else if motion.is_number() {
                Err(Error::OutOfRange)
            } else {
                Err(Error::NotFinite)
            }
        });
        is_valid.then(|| {
            self.widened(motion.map(|part| greater(part, S::ZERO)), motion.map(|part| greater(-part, S::ZERO)))
        })
    }

    /// This corridor moved by an `offset` of up to twice the limit, unless none of it is then within the limit.
    pub(crate) fn translated(&self, offset: Vec2<S>) -> Option<Self> {
        let largest = greater(self.min.largest_part(), self.max.largest_part()).plus(offset.largest_part());
        let margin = rounding::in_floats(rounding::search_margin(largest));
        let moved = Self { min: self.min.plus(offset), max: self.max.plus(offset), motion: self.motion };
        Some(moved.widened(vec2(margin, margin), vec2(margin, margin)))
            .filter(|it| it.min.x <= it.max.x && it.min.y <= it.max.y)
    }

    /// This corridor with more room `before` and `after` it on each axis. Neither is over twice the limit.
    pub(crate) fn widened(&self, before: Vec2<S>, after: Vec2<S>) -> Self {
        let margin = rounding::in_floats(rounding::search_margin(greater(before.largest_part(), after.largest_part())));
        let min = self.min.zip(before, |min, room| min.minus(room).minus(margin));
        let max = self.max.zip(after, |max, room| max.plus(room).plus(margin));
        if min.is_within_limit() && max.is_within_limit() {
            return Self { min, max, motion: self.motion };
        }
        // Cut off at the limit, it is no longer a box on its way somewhere, so it stands for all of its bounds.
        Self {
            min: min.map(|part| greater(part, -S::LIMIT)),
            max: max.map(|part| lesser(part, S::LIMIT)),
            motion: Vec2::ZERO,
        }
    }

    /// The least and greatest corners at the start of the motion, with the margin.
    #[inline(always)]
    pub(crate) fn start(&self) -> (Vec2<S>, Vec2<S>) {
        (
            self.min.plus(self.motion.map(|part| part.negated().positive_part())),
            self.max.minus(self.motion.map(S::positive_part)),
        )
    }

    /// The same, on one axis.
    pub(crate) fn start_on(&self, axis: Axis) -> (S, S) {
        let motion = self.motion.on(axis);
        (self.min.on(axis).plus(motion.negated().positive_part()), self.max.on(axis).minus(motion.positive_part()))
    }
}
