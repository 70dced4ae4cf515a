//! The crate's one error type.

use core::fmt;

/// Why an input was refused.
///
/// ```
/// use sweepkit::{Circle, Error, Geometry, vec2};
///
/// let ball = Circle::new(vec2(0.0, 0.0), -1.0);
/// assert_eq!(ball.validate(), Err(Error::NegativeSize));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A coordinate, size or motion is NaN or infinite.
    NotFinite,
    /// A width, height or radius is below zero.
    NegativeSize,
    /// A shape reaches [`Scalar::LIMIT`](crate::Scalar::LIMIT) at the start or the end of its motion, or a
    /// length does.
    OutOfRange,
    /// A mover, a tile or a board has no width or no height, or [`substep_count`](crate::substep_count) was
    /// given a band of zero.
    NoArea,
    /// A rate or period is zero.
    ZeroPeriod,
    /// A cell is not on the board.
    OffBoard,
    /// A cell is already taken.
    CellTaken,
    /// The storage for an [`Occupancy`](crate::Occupancy) has fewer words than its size needs.
    StorageTooShort,
    /// A container with a fixed capacity has no room for more items.
    Full,
    /// A capsule turns by more than a quarter turn in one step.
    TurnTooFar,
    /// A [`Ball`](crate::Ball) has a mass of zero.
    NoMass,
    /// The restitution or the friction of a [`Bounce`](crate::Bounce) is not between 0 and 1.
    NotAShare,
    /// A call would not finish in any useful time: a search covers more of a [`TileMap`](crate::TileMap) than a
    /// level can fill, or a motion needs more [sub-steps](crate::substep_count) than a `u32` counts.
    TooMuchWork,
    /// The [`up`](crate::Gait::up) of a gait is zero, or does not lie along an axis.
    NotAnAxis,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotFinite => "a coordinate, size or motion is NaN or infinite",
            Self::NegativeSize => "a size or radius is negative",
            Self::OutOfRange => "a shape or its motion reaches past Scalar::LIMIT",
            Self::NoArea => "a shape has no width or no height",
            Self::ZeroPeriod => "a rate or period is zero",
            Self::OffBoard => "a cell is off the board",
            Self::CellTaken => "a cell is already taken",
            Self::StorageTooShort => "the storage is too short for the board",
            Self::Full => "a container is full",
            Self::TurnTooFar => "a capsule turns by more than a quarter turn in a step",
            Self::NoMass => "a ball has a mass of zero",
            Self::NotAShare => "a restitution or a friction is not from 0 to 1",
            Self::TooMuchWork => "a search covers too many tiles, or a motion needs too many sub-steps",
            Self::NotAnAxis => "a gait's up does not lie along an axis",
        })
    }
}

impl core::error::Error for Error {}

/// Whether the input is good. If it is not, debug builds panic with the cause.
#[inline]
#[track_caller]
pub(crate) fn check(validity: Result<(), Error>) -> bool {
    debug_check(|| validity);
    validity.is_ok()
}

/// Panics in debug builds if `check` finds bad input. Release builds do not run it.
#[inline]
#[track_caller]
pub(crate) fn debug_check(check: impl FnOnce() -> Result<(), Error>) {
    if cfg!(debug_assertions)
        && let Err(error) = check()
    {
        panic!("{error}");
    }
}
