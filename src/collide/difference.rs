//! Two shapes at rest, as the origin and a rounded box.

use crate::num::{Axis, Direction, Scalar, Unit, Vec2, all, both, greater, lesser, processor, vec2};
use crate::shape::Body;

/// The offsets at which a mover overlaps a target: those within `radius` of the core from `low` to
/// `high`. The mover as it stands is the origin.
///
/// Each edge is a single subtraction of the shapes' own edges. In floats its sign is then exact,
/// and flush targets get the very same edge.
#[derive(Clone, Copy)]
pub(super) struct Difference<S> {
    pub(super) low: Vec2<S>,
    pub(super) high: Vec2<S>,
    pub(super) radius: S,
}

/// The part of a rounded box that a point meets: a face, or a corner's curve.
#[derive(Clone, Copy)]
pub(super) struct Part<U> {
    pub(super) normal: Vec2<U>,
    pub(super) is_face: bool,
}

impl<U: Unit> Part<U> {
    pub(super) fn face(side: Direction) -> Self {
        Self { normal: side.normal(), is_face: true }
    }

    pub(super) fn curve(normal: Vec2<U>) -> Self {
        Self { normal, is_face: false }
    }
}

impl<S: Scalar> Difference<S> {
    #[inline(always)]
    pub(super) fn new(mover: &Body<S>, target: &Body<S>) -> Self {
        Self {
            low: target.position.minus(mover.far_corner()),
            high: target.far_corner().minus(mover.position),
            radius: mover.radius.plus(target.radius),
        }
    }

    /// Whether no side has the shapes apart both now and at `end`. For NaN it may say either.
    ///
    /// Most queries end here.
    #[inline(always)]
    pub(super) fn may_reach(&self, end: &Self, closed: bool) -> bool {
        let within = |gap: S| if closed { gap <= self.radius } else { gap < self.radius };
        let before = |axis| lesser(self.low.on(axis), end.low.on(axis));
        let behind = |axis| greater(self.high.on(axis), end.high.on(axis)).negated();
        if processor::IS_DESKTOP {
            // One comparison cannot be compiled into four branches.
            return within(greater(
                greater(before(Axis::X), behind(Axis::X)),
                greater(before(Axis::Y), behind(Axis::Y)),
            ));
        }
        if processor::IS_BROWSER {
            let either = |now: S, then: S| within(now) | within(then);
            let (before, behind) =
                (self.low.zip(end.low, either), self.high.map(S::negated).zip(end.high.map(S::negated), either));
            return all([before.x, before.y, behind.x, behind.y]);
        }
        within(before(Axis::Y)) && within(behind(Axis::Y)) && within(before(Axis::X)) && within(behind(Axis::X))
    }

    /// The origin, as seen from the nearest point of the core.
    #[inline]
    pub(super) fn offset_from_core(&self) -> Vec2<S> {
        self.low.zip(self.high, |low, high| high.negated().positive_part().minus(low.positive_part()))
    }

    #[inline]
    pub(super) fn overlaps(&self) -> bool {
        self.may_reach(self, false) && self.is_within_corners()
    }

    /// How far the origin is outside, or zero.
    #[inline]
    pub(super) fn distance(&self) -> S {
        let offset = self.offset_from_core();
        if let Some(length) = S::quick_length(offset) {
            return (length - self.radius).positive_part();
        }
        if offset.wide_dot(offset) <= self.radius.wide_product(self.radius) {
            return S::ZERO;
        }
        let length = if offset.x == S::ZERO || offset.y == S::ZERO { offset.largest_part() } else { offset.length() };
        greater(length - self.radius, S::ZERO)
    }

    /// Whether an origin that is within the bounds is not in a notch that the round corners leave.
    fn is_within_corners(&self) -> bool {
        let offset = self.offset_from_core();
        let is_outside = || offset.wide_dot(offset) >= self.radius.wide_product(self.radius);
        !both(both(offset.x != S::ZERO, || offset.y != S::ZERO), is_outside)
    }

    /// How far the origin is inside one face of the core.
    pub(super) fn depth_behind(&self, side: Direction) -> S {
        if side.is_positive() { self.high.on(side.axis()) } else { -self.low.on(side.axis()) }
    }

    /// The face of the core that the origin is least far inside.
    pub(super) fn nearest_face(&self) -> Direction {
        let vertical = Axis::Y.direction(self.high.y < -self.low.y);
        let horizontal = Axis::X.direction(self.high.x < -self.low.x);
        if self.depth_behind(horizontal) < self.depth_behind(vertical) { horizontal } else { vertical }
    }

    /// The place and the length of the shortest way out.
    pub(super) fn way_out(&self) -> (Part<S::Unit>, S) {
        let offset = self.offset_from_core();
        let off_corner = offset.x != S::ZERO && offset.y != S::ZERO;
        if off_corner && let Some((distance, normal)) = S::polar(offset) {
            // A depth that rounds to nothing must still say that the shapes overlap.
            return (Part::curve(normal), greater(self.radius - distance, self.radius.grain()));
        }
        let side = self.nearest_face();
        (Part::face(side), self.depth_behind(side) + self.radius)
    }

    /// Whether a motion lengthens every shortest way out.
    pub(super) fn goes_deeper(&self, motion: Vec2<S>) -> bool {
        let offset = self.offset_from_core();
        if offset != vec2(S::ZERO, S::ZERO) {
            return offset.wide_dot(motion) < Default::default();
        }
        let (before, behind) = (self.low.map(S::negated), self.high);
        let least = lesser(lesser(before.x, before.y), lesser(behind.x, behind.y));
        let is_inward =
            |before: S, behind: S, speed: S| (before > least || speed > S::ZERO) && (behind > least || speed < S::ZERO);
        is_inward(before.x, behind.x, motion.x) && is_inward(before.y, behind.y, motion.y)
    }
}
