//! A box in the form that is quickest to test.

use crate::error::check;
use crate::num::{Axis, Scalar, Vec2, all, greater, lesser, processor, vec2};
use crate::shape::{Aabb, Geometry};

/// A sliver is more than this many times as long as it is thick.
const SLIVER_RATIO: i32 = 8;

/// A box's left and top, then the negatives of its right and bottom.
///
/// All four tests for an overlap then go the same way, and a desktop makes them at once.
#[derive(Clone, Copy)]
pub(super) struct Edges<S>([S; 4]);

/// An area to search: the values that the [`Edges`] of whatever overlaps it are below.
#[derive(Clone, Copy)]
pub(super) struct Area<S>([S; 4]);

impl<S: Scalar> Edges<S> {
    pub(super) const ZERO: Self = Self([S::ZERO; 4]);

    /// Bad input counts as absent, and an absent box is inside out so that it overlaps nothing.
    #[track_caller]
    pub(super) fn new(aabb: Option<Aabb<S>>) -> Self {
        match aabb.filter(|aabb| check(aabb.validate())) {
            Some(aabb) => Self::between(aabb.min(), aabb.max()),
            None => Self([S::LIMIT + S::LIMIT, S::LIMIT + S::LIMIT, S::LIMIT, S::LIMIT]),
        }
    }

    pub(super) fn between(min: Vec2<S>, max: Vec2<S>) -> Self {
        Self([min.x, min.y, -max.x, -max.y])
    }

    pub(super) fn union(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|side| lesser(self.0[side], other.0[side])))
    }

    pub(super) fn min(&self) -> Vec2<S> {
        vec2(self.0[0], self.0[1])
    }

    pub(super) fn max(&self) -> Vec2<S> {
        -vec2(self.0[2], self.0[3])
    }

    /// The left edge or the top.
    pub(super) fn least(&self, axis: Axis) -> S {
        self.0[usize::from(axis == Axis::Y)]
    }

    fn size(&self) -> Vec2<S> {
        self.max() - self.min()
    }

    /// It is negative for an absent box.
    pub(super) fn longer_side(&self) -> S {
        greater(self.size().x, self.size().y)
    }

    pub(super) fn shorter_side(&self) -> S {
        lesser(self.size().x, self.size().y)
    }

    /// The axis of the shorter side.
    pub(super) fn thin_axis(&self) -> Axis {
        if self.size().x < self.size().y { Axis::X } else { Axis::Y }
    }

    pub(super) fn is_sliver(&self) -> bool {
        self.longer_side() > self.shorter_side().repeated(SLIVER_RATIO)
    }

    pub(super) fn area(&self) -> Area<S> {
        let [left, top, right, bottom] = self.0;
        Area([-right, -bottom, -left, -top])
    }

    pub(super) fn overlaps(&self, area: &Area<S>) -> bool {
        let is_within = |side: usize| self.0[side] < area.0[side];
        if processor::IS_DESKTOP {
            // This becomes one comparison of vectors, which `all` does not.
            is_within(0) & is_within(1) & is_within(2) & is_within(3)
        } else if processor::IS_BROWSER {
            all([0, 1, 2, 3].map(is_within))
        } else {
            is_within(0) && is_within(2) && is_within(1) && is_within(3)
        }
    }
}
