//! The fixed-step clock.

use core::time::Duration;

use super::{NANOS_PER_SECOND, nanos};
use crate::error::Error;
use crate::num::{Scalar, Unit, Vec2};

/// A fixed-timestep clock. It turns uneven frame times into steps of equal length, so that a game plays the
/// same at any frame rate.
///
/// The clock counts in integers and carries each frame's leftover time into the next, so it never drifts.
///
/// Advance a new clock by half a step, as below. When the display runs at the game's own rate, each frame
/// arrives a little early or late. If those frames fell near the boundary between two steps, some would run
/// no step and others two, and the picture would judder.
///
/// ```
/// use core::time::Duration;
/// use sweepkit::FixedStep;
///
/// let mut clock = FixedStep::from_hz(60).max_steps(5);
/// clock.advance(clock.period() / 2);
///
/// for frame in [16_600, 16_800, 16_500, 16_700].map(Duration::from_micros) {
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
    pub(crate) max_steps: u32,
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
        let clock = Self { ticks_per_nano, ticks_per_step, ticks_left_over: 0, max_steps: u32::MAX };
        debug_assert!(clock.validate().is_ok(), "a rate or period is zero");
        clock
    }

    /// Limits how many steps one call to [`advance`](Self::advance) can return. By default there is no limit.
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
        let ticks = nanos(elapsed).saturating_mul(self.ticks_per_nano.into()).saturating_add(self.ticks_left_over);
        let Some(steps) = ticks.checked_div(self.ticks_per_step) else { return 0 };
        self.ticks_left_over = ticks - steps * self.ticks_per_step;
        steps.min(self.max_steps.into()) as u32
    }

    /// How much of the next step's time has already passed, from 0 to 1. Use it to blend between two states.
    pub fn alpha<S: Scalar>(&self) -> S::Unit {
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
