//! How much of its speed a bounce keeps.

use crate::error::Error;
use crate::num::{Scalar, Unit, Vec2, Wide, greater, lesser};

/// A bounce that loses speed, and so can come to rest. Give it to [`Impact::bounce_with`](crate::Impact::bounce_with)
/// or [`Clash::bounce_with`](crate::Clash::bounce_with).
///
/// ```
/// use sweepkit::{Aabb, Bounce, Circle, Mover, vec2};
///
/// let (floor, gravity) = ([Aabb::new(vec2(-50.0, 100.0), vec2(100.0, 8.0))], 0.25);
/// let rubber = Bounce::new(0.8).gravity(gravity);
///
/// let (mut ball, mut motion) = (Circle::new(vec2(0.0, 0.0), 4.0), vec2(0.0, 0.0));
/// for _ in 0..300 {
///     motion.y += gravity;
///     let mover = Mover::new(ball, motion).run(&floor, |impact| impact.bounce_with(rubber));
///     (ball, motion) = (mover.shape(), mover.motion());
/// }
/// assert_eq!((ball.center, motion), (vec2(0.0, 96.0), vec2(0.0, 0.0)));
/// ```
///
/// A share that is not from 0 to 1 is bad input to the answer. So is a length that is negative, not finite or past
/// [`Scalar::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce<S: Scalar> {
    restitution: S::Unit,
    friction: S::Unit,
    pub(crate) gravity: S,
    pub(crate) speed: Option<S>,
}

/// What a bounce does to a motion in a surface's frame. Its lengths are not yet rounded.
pub(crate) struct Rebound<S: Scalar> {
    /// What it adds along the normal.
    push: Wide<S>,
    /// What it adds along the tangent.
    drag: Wide<S>,
    /// Whether the motion then runs along the surface.
    pub(crate) is_resting: bool,
    /// Whether nothing is left of the sideways motion.
    pub(crate) is_gripped: bool,
}

impl<S: Scalar> Bounce<S> {
    /// A bounce that leaves at this share of the speed at which it closed on the surface. One loses nothing, and zero slides.
    pub const fn new(restitution: S::Unit) -> Self {
        Self { restitution, friction: Unit::ZERO, gravity: S::ZERO, speed: None }
    }

    /// Takes this share of the bounce's push off the sideways speed, so that a hard bounce grips more than a soft one.
    /// It can stop the sideways motion, and never turns it round.
    #[must_use]
    pub const fn friction(self, friction: S::Unit) -> Self {
        Self { friction, ..self }
    }

    /// Tells it the length that the game adds to the motion in each step. Without that, a ball on the floor would
    /// hop for ever on each step's gravity. With it, a ball leaves at least twice this much slower than it came.
    #[must_use]
    pub const fn gravity(self, gravity: S) -> Self {
        Self { gravity, ..self }
    }

    /// Gives the motion this length, last of all: a breakout ball that no paddle can speed up. A surface that is
    /// faster than that still pushes the ball for the rest of the step.
    #[must_use]
    pub const fn at_speed(self, speed: S) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// The same bounce, but with no loss.
    pub(crate) const fn elastic(self) -> Self {
        Self { speed: self.speed, ..Self::new(Unit::ONE) }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let is_share = |share: S::Unit| share >= Unit::ZERO && share <= Unit::ONE;
        if !(is_share(self.restitution) && is_share(self.friction)) {
            return Err(Error::NotAShare);
        }
        self.gravity.validate_length().and(self.speed.map_or(Ok(()), S::validate_length))
    }

    /// What it does to a `relative` motion at a surface. A motion that comes to rest on it loses `toll` more of its sideways speed.
    pub(crate) fn rebound(&self, relative: Vec2<S>, normal: Vec2<S::Unit>, toll: S) -> Rebound<S> {
        let (zero, wide) = (Wide::<S>::default(), |length: S| length.wide_scale(Unit::ONE));
        let closing = greater(-relative.wide_component(normal), zero);
        let leaving =
            lesser(S::scale_again(closing, self.restitution), closing - wide(self.gravity) - wide(self.gravity));
        let (is_resting, push) = (leaving <= zero, closing + greater(leaving, zero));
        let slip = relative.wide_component(normal.tangent());
        let grip = S::scale_again(push, self.friction) + if is_resting { wide(toll) } else { zero };
        let is_gripped = grip > zero && grip >= greater(slip, -slip);
        Rebound { push, drag: greater(-grip, lesser(-slip, grip)), is_resting, is_gripped }
    }
}

impl<S: Scalar> Rebound<S> {
    /// A `share` of the whole change. It is rounded once, since rounding each part would feed a crowd energy.
    pub(crate) fn change(&self, normal: Vec2<S::Unit>, share: S::Unit) -> Vec2<S> {
        let [push, drag] = [self.push, self.drag].map(|part| S::scale_again(part, share));
        normal.zip(normal.tangent(), |across, along| {
            S::round_scaled(S::scale_again(push, across) + S::scale_again(drag, along))
        })
    }

    /// The change that friction alone makes.
    pub(crate) fn sideways(&self, normal: Vec2<S::Unit>) -> Vec2<S> {
        normal.tangent().map(|along| S::round_scaled(S::scale_again(self.drag, along)))
    }
}

/// A motion with its length made `speed`. One that has no direction goes along `normal`.
pub(crate) fn paced<S: Scalar>(motion: Vec2<S>, speed: S, normal: Vec2<S::Unit>) -> Vec2<S> {
    Vec2::along(S::polar(motion).map_or(normal, |(_, direction)| direction), speed)
}
