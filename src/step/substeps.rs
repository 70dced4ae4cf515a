//! When a plain overlap test is enough.
//!
//! An object overlaps a wall while its middle is within a *band* as wide as the wall's thickness
//! and its own diameter together. A test at the end of each step is sure to see it there only if
//! a step is shorter than the band. One exactly as long can go from touching to touching.

use core::time::Duration;

use super::{NANOS_PER_SECOND, nanos};
use crate::error::{Error, check, debug_check};
use crate::num::{Scalar, Vec2, vec2};
use crate::shape::{Aabb, Geometry};

/// The speed, in units a second, below which a plain overlap test cannot miss a wall.
///
/// `thickness` is the wall's, `diameter` is the moving object's, and `period` is the time between two tests.
///
/// Bad input or a zero period panics in debug builds, and gives zero in release builds.
///
/// ```
/// use core::time::Duration;
///
/// assert_eq!(sweepkit::max_safe_speed(2, 6, Duration::from_millis(20)), 400);
/// ```
#[track_caller]
#[must_use]
pub fn max_safe_speed<S: Scalar>(thickness: S, diameter: S, period: Duration) -> S {
    let has_period = if period.is_zero() { Err(Error::ZeroPeriod) } else { Ok(()) };
    if !check(validate_lengths(thickness, diameter).and(has_period)) {
        return S::ZERO;
    }
    (thickness + diameter).portion(NANOS_PER_SECOND, nanos(period))
}

/// The time between plain overlap tests below which they cannot miss a wall.
///
/// `thickness` is the wall's, and `diameter` is the moving object's. `speed` is in units a second, and its
/// sign is ignored. A speed of zero gives `Duration::MAX`. Bad input panics in debug builds, and gives zero
/// in release builds.
///
/// ```
/// use core::time::Duration;
///
/// assert_eq!(sweepkit::max_safe_period(2, 6, 400), Duration::from_millis(20));
/// ```
#[track_caller]
#[must_use]
pub fn max_safe_period<S: Scalar>(thickness: S, diameter: S, speed: S) -> Duration {
    let has_speed = if speed.is_number() { Ok(()) } else { Err(Error::NotFinite) };
    if !check(validate_lengths(thickness, diameter).and(has_speed)) {
        return Duration::ZERO;
    }
    if speed == S::ZERO { Duration::MAX } else { Duration::from_nanos((thickness + diameter).billionths_of(speed)) }
}

/// How many [`substeps`] to split `motion` into, so that an overlap test after each cannot jump over a wall.
///
/// `band` is the wall's thickness plus the moving object's diameter. The result is the smallest count for
/// which every part, after rounding, is shorter than `band`. If it is 1, a single overlap test is enough.
///
/// In integers and fixed point, `band` can be so narrow that no count is enough. The result is then the count
/// at which each part moves at most one raw unit on each axis. Bad input or a band of zero panics in debug
/// builds, and gives 1 in release builds.
///
/// ```
/// use sweepkit::{substep_count, vec2};
///
/// assert_eq!(substep_count(vec2(120, 0), 25), 5);
/// assert_eq!(substep_count(vec2(20, 0), 25), 1);
/// ```
#[track_caller]
#[must_use]
pub fn substep_count<S: Scalar>(motion: Vec2<S>, band: S) -> u32 {
    let has_width = if band == S::ZERO { Err(Error::NoArea) } else { Ok(()) };
    if !check(validate_motion(motion).and(validate_lengths(band, band)).and(has_width)) {
        return 1;
    }
    let is_enough = |count: u32| {
        let longest = part(motion, count, count);
        longest.dot(longest) < band.wide_product(band) || longest.largest_part() <= S::ZERO.grain()
    };
    let (mut too_few, mut enough) = (0, 1_u32);
    while !is_enough(enough) && enough < u32::MAX {
        (too_few, enough) = (enough, enough.saturating_mul(2));
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(middle) { enough = middle } else { too_few = middle }
    }
    enough
}

/// Splits `motion` into `count` parts, as equal as rounding allows. In integers and fixed point, the parts
/// add up to `motion` exactly.
///
/// A count of zero is taken as one, so that no motion is lost. A bad motion panics in debug builds.
///
/// ```
/// use sweepkit::{substeps, vec2};
///
/// assert!(substeps(vec2(10, -3), 3).eq([vec2(4, -1), vec2(3, -1), vec2(3, -1)]));
/// ```
#[track_caller]
pub fn substeps<S: Scalar>(motion: Vec2<S>, count: u32) -> impl Iterator<Item = Vec2<S>> + Clone {
    debug_check(|| validate_motion(motion));
    let count = count.max(1);
    (0..count).map(move |done| part(motion, count - done, count))
}

/// The part to take when `left` of `count` remain. What remains is rounded toward zero, so the
/// parts keep to the line and the first is the longest.
fn part<S: Scalar>(motion: Vec2<S>, left: u32, count: u32) -> Vec2<S> {
    let remaining = |left: u32| motion.map(|length| length.portion(left, count.into()));
    if S::IS_EXACT { remaining(left).minus(remaining(left - 1)) } else { remaining(1) }
}

/// A motion can span the whole range, which is twice the limit.
fn validate_motion<S: Scalar>(motion: Vec2<S>) -> Result<(), Error> {
    Aabb::new(motion.map(S::halved), Vec2::ZERO).validate()
}

fn validate_lengths<S: Scalar>(first: S, second: S) -> Result<(), Error> {
    Aabb::new(Vec2::ZERO, vec2(first, second)).validate()
}
