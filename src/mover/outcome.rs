//! How a step ends.

use crate::error::Error;

/// How a [`Mover`](crate::Mover)'s step ended.
///
/// ```
/// use sweepkit::{Aabb, Mover, Obstacle, Outcome, vec2};
///
/// let floor = Obstacle::new("floor", Aabb::new(vec2(0, 8), vec2(64, 8)));
/// let press = Obstacle::new("press", Aabb::new(vec2(0, -10), vec2(64, 8))).moving(vec2(0, 6));
/// let mut mover = Mover::new(Aabb::new(vec2(20, 0), vec2(8, 8)), vec2(0, 0));
/// while let Some(impact) = mover.advance(&[floor, press]) {
///     impact.slide();
/// }
/// assert_eq!(mover.outcome(), Outcome::Crushed);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// The mover travelled for the whole step, or slid into a wedge where it could go no further.
    Done,
    /// You called [`stop`](crate::Impact::stop) on an impact, or dropped one without a response.
    Stopped,
    /// The step needed more impacts than [`max_impacts`](crate::Mover::max_impacts) allows. The mover stopped
    /// at the first impact over the limit, and keeps its motion for the next step. A ball in a
    /// [`Crowd`](crate::Crowd) also ends this way if it had to wait.
    OutOfImpacts,
    /// Moving obstacles squeezed the mover until it had no room. It may overlap those, but it does not
    /// overlap the obstacles that are not moving. Its motion is no faster than at the start of the step.
    Crushed,
    /// The input was bad, or a response would have taken the mover past
    /// [`Scalar::LIMIT`](crate::Scalar::LIMIT). The mover stays where the error was found: at its start, or
    /// at that impact.
    Invalid(Error),
}
