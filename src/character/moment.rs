//! A time in a step, kept exactly.

use crate::num::{Scalar, Unit, magnitude};

/// A time stored as a fraction: a gap, divided by how much that gap closes in a whole step.
///
/// Integers compare two moments by cross-multiplying, which is exact, and faster than dividing on a small
/// processor. Floats divide immediately, because comparing rounded products could give a < b < c < a.
#[derive(Clone, Copy)]
pub(super) struct Moment<S> {
    gap: S,
    closing: S,
}

impl<S: Scalar> Moment<S> {
    pub(super) const START: Self = Self { gap: S::ZERO, closing: S::ONE };

    /// A time before the start of the step.
    pub(super) fn past() -> Self {
        Self { gap: -S::ONE, closing: S::ONE }
    }

    /// When a gap that goes from `start` to `end` is zero. Exactly one of the two is negative.
    pub(super) fn of_zero(start: S, end: S) -> Self {
        let (gap, closing) = (magnitude(start), magnitude(start.minus(end)));
        if S::IS_EXACT { Self { gap, closing } } else { Self { gap: gap / closing, closing: S::ONE } }
    }

    #[inline(never)]
    pub(super) fn is_before(&self, other: &Self) -> bool {
        // Still boxes on one axis all close at the same speed.
        if !S::IS_EXACT || self.closing == other.closing || self.is_start() || other.is_start() {
            return self.gap < other.gap;
        }
        self.gap.wide_product(other.closing) < other.gap.wide_product(self.closing)
    }

    pub(super) fn is_start(&self) -> bool {
        self.gap == S::ZERO
    }

    /// The time, rounded.
    pub(super) fn time(&self) -> S::Unit {
        if self.is_start() { Unit::ZERO } else { self.gap.share_of(self.closing) }
    }
}
