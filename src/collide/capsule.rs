//! A circle at rest beside a capsule.

use core::cmp::Ordering;

use super::Pair;
use super::difference::Difference;
use crate::num::{Direction, Scalar, Unit, Vec2, Wide, both, choose, greater, lesser, vec2};
use crate::rounding::nudge;
use crate::shape::{BoxOrCircle, Capsule, Circle, Contact, Geometry};

/// A point, as seen from the nearest point of a capsule's segment.
pub(crate) struct Bearing<S: Scalar> {
    pub(crate) normal: Vec2<S::Unit>,
    pub(crate) distance: S,
    /// The nearest point of the capsule's surface.
    pub(crate) point: Vec2<S>,
}

impl<S: Scalar> Capsule<S> {
    /// Whether a point is level with the segment, ends included, rather than beyond it.
    pub(crate) fn is_beside(&self, point: Vec2<S>) -> bool {
        let (segment, zero) = (self.segment(), Wide::<S>::default());
        segment != Vec2::ZERO
            && both(point.minus(self.start).wide_dot(segment) >= zero, || {
                point.minus(self.end).wide_dot(segment) <= zero
            })
    }

    /// Which side of the segment's line a point is on.
    pub(crate) fn side_of(&self, point: Vec2<S>) -> Ordering {
        sign::<S>(point.minus(self.start).cross(self.segment()))
    }

    /// A point's distance from the segment's line, against `reach`. Squaring spares the root.
    pub(crate) fn compare_distance(&self, point: Vec2<S>, reach: S) -> Ordering {
        let segment = self.segment();
        S::compare_square(point.minus(self.start).cross(segment), reach.wide_product(reach), segment.wide_dot(segment))
    }

    /// The normal of the flat side that faces a point. From the line itself it is the one nearer up.
    pub(crate) fn flat_normal(&self, point: Vec2<S>) -> Vec2<S::Unit> {
        let Some((_, along)) = S::polar(self.segment()) else { return Direction::Up.normal() };
        let normal = vec2(along.y, -along.x);
        let is_facing = match self.side_of(point) {
            Ordering::Equal => (normal.y, normal.x) < (Unit::ZERO, Unit::ZERO),
            side => side.is_gt(),
        };
        normal.map(|part| choose(is_facing, part, -part))
    }

    pub(crate) fn bearing(&self, point: Vec2<S>) -> Bearing<S> {
        let is_past_end = point.minus(self.end).wide_dot(self.segment()) > Default::default();
        let base = choose(is_past_end, self.end, self.start);
        let from_cap = if self.is_beside(point) { None } else { S::polar(point.minus(base)) };
        if let Some((distance, normal)) = from_cap {
            return Bearing { normal, distance, point: base.plus(Vec2::along(normal, self.radius)) };
        }
        self.flat_bearing(point, self.flat_normal(point))
    }

    /// The same, from the flat side that has this normal.
    #[inline]
    pub(crate) fn flat_bearing(&self, point: Vec2<S>, normal: Vec2<S::Unit>) -> Bearing<S> {
        let distance = point.minus(self.start).component(normal).positive_part();
        Bearing { normal, distance, point: point.plus(Vec2::along(normal, self.radius.minus(distance))) }
    }

    /// Whether a circle overlaps it. Both are known to be valid, or nearly so.
    pub(crate) fn holds(&self, circle: &Circle<S>) -> bool {
        let reach = self.radius.plus(circle.radius);
        let is_in = |cap: &Circle<S>| Difference::new(&circle.body(), &cap.body()).overlaps();
        let is_by_side = || both(self.is_beside(circle.center), || self.compare_distance(circle.center, reach).is_lt());
        self.caps().iter().any(is_in) || is_by_side()
    }

    /// How far a circle is from it, or zero.
    pub(crate) fn gap_to(&self, circle: &Circle<S>) -> S {
        let reach = self.radius + circle.radius;
        if !self.is_beside(circle.center) {
            let [start, end] = self.caps().map(|cap| circle.pair_distance(&cap));
            lesser(start, end)
        } else if self.compare_distance(circle.center, reach).is_le() {
            S::ZERO
        } else {
            greater(self.bearing(circle.center).distance - reach, S::ZERO)
        }
    }

    /// The way out for a circle that overlaps it.
    pub(crate) fn way_out(&self, circle: &Circle<S>) -> Contact<S> {
        let Bearing { normal, distance, .. } = self.bearing(circle.center);
        let reach = self.radius + circle.radius;
        let depth = greater(reach - distance, reach.grain());
        let push = Vec2::along(normal, depth);
        let freed = nudge(push, normal, self.magnitude_with(circle), |push| !self.holds(&circle.translated(push)));
        Contact { normal, depth, push: freed.unwrap_or(push) }
    }

    /// The largest number in play, which sets how coarsely floats round.
    pub(crate) fn magnitude_with(&self, circle: &Circle<S>) -> S {
        let ends = greater(self.start.largest_part(), self.end.largest_part());
        greater(greater(ends, circle.center.largest_part()), self.radius + circle.radius)
    }
}

pub(crate) fn sign<S: Scalar>(value: Wide<S>) -> Ordering {
    let zero = Wide::<S>::default();
    (value > zero).cmp(&(value < zero))
}
