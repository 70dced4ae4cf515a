//! How much of its speed a bounce keeps.

use crate::error::Error;
use crate::num::{Scalar, Unit, Vec2, Wide, greater, lesser};

/// Settings for a bounce that loses speed, so that a ball can come to rest.
///
/// Pass it to [`Impact::bounce_with`](crate::Impact::bounce_with) or
/// [`Clash::bounce_with`](crate::Clash::bounce_with).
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
/// The restitution and the friction must be from 0 to 1. The gravity and the speed must be finite, not
/// negative and below [`Scalar::LIMIT`]. `bounce_with` checks them, and treats other values as bad input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce<S: Scalar> {
    pub(crate) restitution: S::Unit,
    pub(crate) friction: S::Unit,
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
    /// Makes a bounce that keeps the fraction `restitution` of the ball's speed toward the surface.
    ///
    /// At 1 the ball loses nothing. At 0 it does not rebound, and slides along the surface. In fixed point or integers,
    /// write 0.8 as [`Unit::ratio(4, 5)`](Unit::ratio).
    pub const fn new<Share>(restitution: Share /* in fixed point or integers: Unit::ratio(4, 5) */) -> Self
    where
        // Given a float in fixed point, the compiler quotes one of these two hints.
        S: Scalar<Unit = Share>, // In fixed point or integers, write 0.8 as Unit::ratio(4, 5).
        Share: Unit,
    {
        Self { restitution, friction: Unit::ZERO, gravity: S::ZERO, speed: None }
    }

    /// Sets the friction, from 0 to 1, which slows the ball along the surface. The default is 0.
    ///
    /// The speed lost is `friction` times the change in the ball's speed along the normal, so a hard bounce
    /// grips more than a soft one. Friction can stop the sideways motion, but never reverses it.
    #[must_use]
    pub const fn friction(self, friction: S::Unit) -> Self {
        Self { friction, ..self }
    }

    /// Tells the bounce how much speed your gravity adds in each step, so that the ball can come to rest.
    ///
    /// This does not apply gravity: you still add that to the motion yourself. Without this setting, a ball
    /// on the floor bounces off the speed that it gains in each step, and hops for ever. With it, each bounce
    /// takes at least `2 × gravity` off the ball's speed along the normal, unless the restitution is 1.
    #[must_use]
    pub const fn gravity(self, gravity: S) -> Self {
        Self { gravity, ..self }
    }

    /// Sets the ball's speed to `speed` after the rest of the bounce has been applied.
    ///
    /// Use it for a breakout ball that a moving paddle must not speed up. The bounce turns the ball's own motion,
    /// as if the surface were still. A faster surface still pushes the ball along for the rest of the step.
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

    /// A `motion` after a bounce at a set `speed`. The surface's own motion does not bend it. One that has no
    /// direction left goes along `normal`.
    pub(crate) fn paced(&self, motion: Vec2<S>, normal: Vec2<S::Unit>, speed: S) -> Vec2<S> {
        let turned = motion.plus(self.rebound(motion, normal, S::ZERO).change(normal, Unit::ONE));
        Vec2::along(S::polar(turned).map_or(normal, |(_, direction)| direction), speed)
    }

    /// What the bounce does to a motion that is `relative` to a surface. If the motion is too slow to leave
    /// the surface, it loses `toll` more of its sideways speed.
    pub(crate) fn rebound(&self, relative: Vec2<S>, normal: Vec2<S::Unit>, toll: S) -> Rebound<S> {
        let (zero, wide) = (Wide::<S>::default(), |length: S| length.wide_scale(Unit::ONE));
        let closing = greater(-relative.wide_component(normal), zero);
        let least_loss = if self.restitution < Unit::ONE { wide(self.gravity) + wide(self.gravity) } else { zero };
        let leaving = lesser(S::scale_again(closing, self.restitution), closing - least_loss);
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
