//! The slanted face of a slope, mirrored so that all four kinds are one.
//!
//! In the mirror it is a floor that rises to the right. Only one corner of a box can touch it: the bottom
//! right one.
//!
//! ```text
//!     +---+     crest
//!     |   |    .o------+
//!     +---o  .'        |
//!   corner .'          |
//!     foot o           |
//!          +-----------+
//! ```

use crate::num::{Direction, Scalar, Unit, Vec2, Wide, greater, lesser, vec2};

#[derive(Clone, Copy)]
pub(crate) struct SlopeFace<S> {
    pub(crate) foot: Vec2<S>,
    pub(crate) crest: Vec2<S>,
    /// Which way the face really looks: to the left or the right.
    pub(crate) side: Direction,
    /// Which way the face really looks: up or down.
    pub(crate) top: Direction,
}

/// How a corner's straight path relates to a slope's face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crossing {
    /// It stays out of the slope.
    Miss,
    /// It comes in through the face.
    Face,
    /// If it comes into the slope's bounds, it is in the slope at once.
    Bounds,
}

impl<S: Scalar> SlopeFace<S> {
    #[inline]
    pub(crate) fn run(&self) -> S {
        self.crest.x.minus(self.foot.x)
    }

    #[inline]
    pub(crate) fn rise(&self) -> S {
        self.foot.y.minus(self.crest.y)
    }

    /// From the foot to the crest.
    pub(crate) fn edge(&self) -> Vec2<S> {
        self.crest.minus(self.foot)
    }

    /// A vector into the mirror, or back out of it.
    #[inline]
    pub(crate) fn mirrored<T: core::ops::Neg<Output = T>>(&self, vector: Vec2<T>) -> Vec2<T> {
        vector.zip(vec2(self.side, self.top), |part, way| if way.is_positive() { -part } else { part })
    }

    /// The corner that faces it, of the box from `min` to `max`.
    pub(crate) fn corner(&self, (min, max): (Vec2<S>, Vec2<S>)) -> Vec2<S> {
        vec2(
            if self.side.is_positive() { min.x.negated() } else { max.x },
            if self.top.is_positive() { min.y.negated() } else { max.y },
        )
    }

    /// The real normal of the face.
    pub(crate) fn normal(&self) -> Vec2<S::Unit> {
        let outward = self.mirrored(vec2(-self.rise(), -self.run()));
        S::polar(outward).map_or(self.top.normal(), |(_, normal)| normal)
    }

    /// The lowest that a corner at `x` can be and stay clear. Beyond the face's ends it is level with them.
    pub(crate) fn level_at(&self, x: S) -> S {
        if x >= self.crest.x {
            self.crest.y
        } else if x <= self.foot.x {
            self.foot.y
        } else {
            let level = self.line_at(x);
            if S::IS_EXACT { level } else { lesser(level, self.foot.y) }
        }
    }

    #[inline]
    fn line_at(&self, x: S) -> S {
        self.crest.y.plus(self.rise().share_down(self.crest.x.minus(x), self.run()))
    }

    /// How far a corner is above the face's whole line, times the run. Its sign agrees with
    /// [`level_at`](Self::level_at), in floats too, so all queries agree about what is clear.
    pub(crate) fn gap(&self, corner: Vec2<S>) -> Wide<S> {
        if S::IS_EXACT {
            return corner.minus(self.foot).cross(self.edge());
        }
        let is_beside = self.foot.x <= corner.x && corner.x <= self.crest.x;
        let level = if is_beside { self.level_at(corner.x) } else { self.line_at(corner.x) };
        (level - corner.y).wide_product(self.run())
    }

    pub(crate) fn is_behind(&self, corner: Vec2<S>) -> bool {
        self.gap(corner) < Default::default()
    }

    /// Whether the part of the slope that is nearest to a corner is its face.
    pub(crate) fn faces(&self, corner: Vec2<S>) -> bool {
        corner.x < self.crest.x && corner.y < self.foot.y
    }

    /// How a `corner` that starts clear meets the slope along a `motion`, over which its [`gap`](Self::gap) goes
    /// from `start` to `end`. The slope's boundary counts only if it is `closed`.
    ///
    /// A path that crosses the line does so at the face, or else beyond one of its ends. There the slope is as
    /// its bounds are, so all that matters is whether the path is behind the line on the bounds' side of that spot.
    pub(crate) fn crossing(
        &self,
        corner: Vec2<S>,
        motion: Vec2<S>,
        [start, end]: [Wide<S>; 2],
        closed: bool,
    ) -> Crossing {
        let zero = Wide::<S>::default();
        let is_entering = start >= zero;
        if is_entering && (end > zero || (end == zero && !closed)) {
            return Crossing::Miss;
        } else if if is_entering { start == end } else { end <= zero } {
            return Crossing::Bounds;
        }
        let inward = if is_entering { motion } else { -motion };
        let past_foot = self.foot.minus(corner).cross(inward);
        let past_crest = inward.cross(self.crest.minus(corner));
        let (past, leads_in) =
            if past_foot >= past_crest { (past_foot, inward.x > S::ZERO) } else { (past_crest, inward.y > S::ZERO) };
        if past < zero || (past == zero && (closed || leads_in)) {
            if is_entering { Crossing::Face } else { Crossing::Bounds }
        } else if leads_in {
            Crossing::Bounds
        } else {
            Crossing::Miss
        }
    }

    /// When a gap that goes from `start` to `end` closes. `share` divides, so that each caller can pick speed or size.
    pub(crate) fn time_of([start, end]: [Wide<S>; 2], share: impl FnOnce(Wide<S>, Wide<S>) -> S::Unit) -> S::Unit {
        let start = greater(start, Default::default());
        if start > end && start > Default::default() { share(start, start - end) } else { Unit::ZERO }
    }
}
