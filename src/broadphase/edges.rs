//! A box in the form that is quickest to test.

use crate::error::check;
use crate::num::{Scalar, Vec2, greater, processor, vec2};
use crate::shape::{Aabb, Geometry};

/// A box's left and top, then the negatives of its right and bottom.
///
/// All four tests for an overlap then go the same way, and a large processor makes them at once.
#[derive(Clone, Copy)]
pub(super) struct Edges<S>([S; 4]);

/// An area to search: the values that the [`Edges`] of whatever overlaps it are below.
#[derive(Clone, Copy)]
pub(super) struct Area<S>([S; 4]);

impl<S: Scalar> Edges<S> {
    pub(super) const ZERO: Self = Self([S::ZERO; 4]);

    /// Bad input counts as absent, and an absent box is inside out so that it overlaps nothing.
    #[inline]
    #[track_caller]
    pub(super) fn new(aabb: Option<Aabb<S>>) -> Self {
        match aabb.filter(|aabb| check(aabb.validate())) {
            Some(aabb) => Self::between(aabb.min(), aabb.max()),
            None => Self([S::LIMIT + S::LIMIT, S::LIMIT + S::LIMIT, S::LIMIT, S::LIMIT]),
        }
    }

    #[inline(always)]
    pub(super) fn between(min: Vec2<S>, max: Vec2<S>) -> Self {
        Self([min.x, min.y, -max.x, -max.y])
    }

    #[inline(always)]
    pub(super) fn min(&self) -> Vec2<S> {
        vec2(self.0[0], self.0[1])
    }

    #[inline(always)]
    pub(super) fn max(&self) -> Vec2<S> {
        -vec2(self.0[2], self.0[3])
    }

    /// It is negative for an absent box.
    #[inline(always)]
    pub(super) fn longer_side(&self) -> S {
        let size = self.max() - self.min();
        greater(size.x, size.y)
    }

    #[inline(always)]
    pub(super) fn area(&self) -> Area<S> {
        let [left, top, right, bottom] = self.0;
        Area([-right, -bottom, -left, -top])
    }

    #[inline(always)]
    pub(super) fn overlaps(&self, area: &Area<S>) -> bool {
        let is_within = |side: usize| self.0[side] < area.0[side];
        if processor::IS_LARGE {
            is_within(0) & is_within(1) & is_within(2) & is_within(3)
        } else {
            is_within(0) && is_within(2) && is_within(1) && is_within(3)
        }
    }
}
