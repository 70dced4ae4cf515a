//! Comparing and choosing, alike in every build and cheaply on every processor.

use super::processor;

/// The smaller value. Unlike `f32::min`, it picks the same of 0.0 and -0.0 in every build.
#[inline(always)]
pub(crate) fn lesser<T: PartialOrd>(first: T, second: T) -> T {
    if second < first { second } else { first }
}

/// The larger value. Unlike `f32::max`, it picks the same of 0.0 and -0.0 in every build.
#[inline]
pub(crate) fn greater<T: PartialOrd>(first: T, second: T) -> T {
    if second > first { second } else { first }
}

/// `if`, for a condition that a large processor would often mispredict.
#[inline]
pub(crate) fn choose<T>(condition: bool, if_true: T, if_false: T) -> T {
    core::hint::select_unpredictable(condition, if_true, if_false)
}

/// `&&`, but a large processor works out both sides, which is quicker than a mispredicted branch.
#[inline(always)]
pub(crate) fn both(first: bool, second: impl FnOnce() -> bool) -> bool {
    if processor::IS_LARGE { first & second() } else { first && second() }
}

/// Whether all are true. A large processor counts them, since a chain of `&` is compiled into a branch for each.
#[inline]
pub(crate) fn all<const N: usize>(conditions: [bool; N]) -> bool {
    if processor::IS_LARGE {
        conditions.into_iter().map(usize::from).sum::<usize>() == N
    } else {
        conditions.into_iter().all(|condition| condition)
    }
}

/// The distance from zero of a value that is known to be in range.
#[inline]
pub(crate) fn magnitude<T: Copy + PartialOrd + core::ops::Neg<Output = T>>(value: T) -> T {
    greater(value, -value)
}
