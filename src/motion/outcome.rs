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
#[non_exhaustive]
pub enum Outcome {
    /// The whole step was spent, or what was left of it led into a wedge.
    Done,
    /// The game stopped the mover at an impact, or gave no answer.
    Stopped,
    /// There were more impacts than [`max_impacts`](crate::Mover::max_impacts) allows. The mover
    /// waits at the next one and keeps its motion.
    OutOfImpacts,
    /// Moving obstacles left no room. The mover is clear of the still ones, and no faster than it began.
    Crushed,
    /// The input was bad, or a response would have led past the limit. The mover stays where it
    /// was then: at its start, or at that impact.
    Invalid(Error),
}
