//! Time: whole steps from uneven frames, and when a plain overlap test is enough.
//!
//! An object overlaps a wall while its middle is within a *band* as wide as the wall's thickness
//! and its own diameter together. A test at the end of each step is sure to see it there only if
//! a step is shorter than the band. One exactly as long can go from touching to touching.

use core::time::Duration;

use crate::error::{Error, check, debug_check};
use crate::num::{Scalar, Unit, Vec2, vec2};
use crate::shape::{Aabb, Geometry};

const NANOS_PER_SECOND: u32 = 1_000_000_000;

/// A duration in nanoseconds, up to 584 years.
const fn nanos(duration: Duration) -> u64 {
    duration.as_secs().saturating_mul(NANOS_PER_SECOND as u64).saturating_add(duration.subsec_nanos() as u64)
}

/// A fixed-timestep clock. It turns uneven frame times into steps of equal length, so that a game plays the
/// same at any frame rate.
///
/// The clock counts in integers and carries each frame's leftover time into the next, so it never drifts.
///
/// When the display runs at the game's own rate, each frame arrives a little early or late. The clock still gives
/// every frame one step, by running a step up to an eighth of a step before or after its time. So too for a
/// display at a half or a third of the rate, with two or three steps a frame. The first call of
/// [`advance`](Self::advance) never runs a step early.
///
/// ```
/// use core::time::Duration;
/// use sweepkit::FixedStep;
///
/// let mut clock = FixedStep::from_hz(60);
/// for frame in [16_700, 16_500, 16_900, 16_400].map(Duration::from_micros) {
///     let steps = clock.advance(frame); // Run the game's rules this many times, and then draw.
///     assert_eq!(steps, 1);
/// }
/// ```
///
/// When the display runs at a different rate from the game, draw objects between their last two positions:
///
/// ```
/// use core::time::Duration;
/// use sweepkit::{FixedStep, vec2};
///
/// let mut clock = FixedStep::from_hz(50);
/// let (mut previous, mut current) = (vec2(0.0, 0.0), vec2(0.0, 0.0));
///
/// for _ in 0..clock.advance(Duration::from_millis(50)) {
///     previous = current;
///     current += vec2(4.0, 0.0);
/// }
/// assert_eq!(clock.interpolate(previous, current), vec2(6.0, 0.0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixedStep {
    /// Time is counted in ticks, so many to a nanosecond that a step is a whole number of them.
    pub(crate) ticks_per_nano: u32,
    pub(crate) ticks_per_step: u64,
    pub(crate) ticks_left_over: u64,
    /// 1 if the last step ran before its time, -1 if a step whose time has come is still to run, and else 0.
    pub(crate) steps_ahead: i8,
    pub(crate) max_steps: u32,
    /// Whether it has yet to be advanced.
    pub(crate) is_new: bool,
}

impl FixedStep {
    /// Makes a clock that runs `rate` steps a second.
    ///
    /// # Panics
    ///
    /// In debug builds, if `rate` is zero. In release builds such a clock never steps, and
    /// [`validate`](Self::validate) says why.
    #[track_caller]
    pub const fn from_hz(rate: u32) -> Self {
        Self::new(rate, NANOS_PER_SECOND as u64)
    }

    /// Makes a clock whose steps each last `period`.
    ///
    /// # Panics
    ///
    /// In debug builds, if `period` is zero. In release builds such a clock never steps.
    #[track_caller]
    pub const fn from_period(period: Duration) -> Self {
        Self::new(1, nanos(period))
    }

    #[track_caller]
    const fn new(ticks_per_nano: u32, ticks_per_step: u64) -> Self {
        let ticks_in_quarter_second = ticks_per_nano as u64 * (NANOS_PER_SECOND / 4) as u64;
        let max_steps = match ticks_in_quarter_second.checked_div(ticks_per_step) {
            Some(steps @ 4..) => steps as u32,
            _ => 4,
        };
        let clock =
            Self { ticks_per_nano, ticks_per_step, ticks_left_over: 0, steps_ahead: 0, max_steps, is_new: true };
        debug_assert!(clock.validate().is_ok(), "a rate or period is zero");
        clock
    }

    /// Limits how many steps one call to [`advance`](Self::advance) can return. The default is a quarter of
    /// a second's steps, and at least 4. `u32::MAX` lifts the limit.
    ///
    /// Steps over the limit are dropped, so after a stall the game continues from where it was and does not
    /// race to catch up.
    #[must_use]
    pub const fn max_steps(self, max_steps: u32) -> Self {
        Self { max_steps, ..self }
    }

    /// Checks that the clock can step.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroPeriod`] if it was made from a zero rate or period.
    pub const fn validate(&self) -> Result<(), Error> {
        if self.ticks_per_nano == 0 || self.ticks_per_step == 0 { Err(Error::ZeroPeriod) } else { Ok(()) }
    }

    /// The length of a step, rounded down to a nanosecond.
    pub fn period(&self) -> Duration {
        Duration::from_nanos(self.ticks_per_step.checked_div(self.ticks_per_nano.into()).unwrap_or(0))
    }

    /// Adds the time that has passed since the last frame, and returns the number of steps to run now.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let frame = nanos(elapsed).saturating_mul(self.ticks_per_nano.into());
        // A game may set a new clock's phase with a part of a step, and not look for a step from that.
        let most_ahead = i8::from(!core::mem::take(&mut self.is_new));
        let ticks = frame.saturating_add(self.ticks_left_over);
        let Some(on_time) = ticks.checked_div(self.ticks_per_step) else { return 0 };
        self.ticks_left_over = ticks - on_time * self.ticks_per_step;

        // A step that has run early cannot be taken back, however short this frame is.
        let due = i128::from(on_time) - i128::from(self.steps_ahead);
        let steps = match self.whole_steps_in(frame).map(i128::from) {
            Some(even) if even == due + i128::from(self.leeway().min(most_ahead)) => even,
            _ => due.max(0),
        };
        self.steps_ahead = (steps - due) as i8;
        steps.min(self.max_steps.into()) as u32
    }

    /// How many steps a frame lasts, if that is within a quarter of a step of a whole number above zero.
    fn whole_steps_in(&self, frame: u64) -> Option<u64> {
        let quarter = self.ticks_per_step / 4;
        let longest = frame.saturating_add(quarter);
        let steps = longest / self.ticks_per_step;
        (steps > 0 && longest - steps * self.ticks_per_step <= 2 * quarter).then_some(steps)
    }

    /// How many steps the clock may be ahead: 1 just before a step's time, -1 just after it, and else 0.
    pub(crate) fn leeway(&self) -> i8 {
        let eighth = self.ticks_per_step / 8;
        i8::from(self.ticks_left_over >= self.ticks_per_step - eighth) - i8::from(self.ticks_left_over < eighth)
    }

    /// How much of the next step's time has already passed, from 0 to 1. Use it to blend between two states.
    pub fn alpha<S: Scalar>(&self) -> S::Unit {
        if self.steps_ahead != 0 {
            return if self.steps_ahead > 0 { Unit::ZERO } else { Unit::ONE };
        }
        let excess = (u64::BITS - self.ticks_per_step.leading_zeros()).saturating_sub(31);
        Unit::ratio((self.ticks_left_over >> excess) as i32, ((self.ticks_per_step >> excess) as i32).max(1))
    }

    /// Where to draw an object, given its positions after the last two steps. The movement looks smooth, but
    /// is shown one step late.
    pub fn interpolate<S: Scalar>(&self, previous: Vec2<S>, current: Vec2<S>) -> Vec2<S> {
        previous.lerp(current, self.alpha::<S>())
    }

    /// Where to draw an object, predicted from its latest position and motion. This adds no delay, but can
    /// draw the object inside a wall that it is about to hit.
    pub fn extrapolate<S: Scalar>(&self, current: Vec2<S>, motion: Vec2<S>) -> Vec2<S> {
        current.plus(motion.scale(self.alpha::<S>()))
    }
}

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
/// at which each part moves at most one raw unit on each axis. Bad input, a band of zero or a count that does not
/// fit a `u32` panics in debug builds, and gives 1 in release builds.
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
        longest.wide_dot(longest) < band.wide_product(band) || longest.largest_part() <= S::ZERO.grain()
    };
    let (mut too_few, mut enough) = (0, 1_u32);
    while !is_enough(enough) {
        if !check(if enough < u32::MAX { Ok(()) } else { Err(Error::TooMuchWork) }) {
            return 1;
        }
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
