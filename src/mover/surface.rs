//! Turning a motion at a surface.

use super::obstacles::Nameless;
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater, magnitude};
use crate::rounding::{self, nudge};
use crate::shape::{Geometry, Hit, turning_motion};

/// A surface that the mover met. Motions are turned relative to the surface's own motion. If the normal lies
/// along an axis, only that component of a motion changes, and the other is not rounded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface<S: Scalar> {
    pub(super) normal: Vec2<S::Unit>,
    pub(super) motion: Vec2<S>,
    /// The least speed at which a mover must leave the surface. It is zero unless the surface turns. See
    /// [`Self::ahead`].
    pub(super) lead: S,
    /// The radius of the path that the mover would take around the surface, or zero if the surface is flat.
    pub(super) radius: S,
    /// A bound on the rounding error in the gap between the two.
    pub(super) rounding: S,
}

/// What becomes of the part of a motion that points into a surface.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Bounce,
    Slide,
    /// A slide that also drops the part that points away from the surface.
    Follow,
}

impl<S: Scalar> Surface<S> {
    /// The surface of an obstacle, where a `mover` hit it with a whole step's `motion`.
    pub(super) fn at<T: Geometry<Scalar = S>>(
        obstacle: &Nameless<T>,
        hit: &Hit<S>,
        mover: &impl Geometry<Scalar = S>,
        motion: Vec2<S>,
    ) -> Self {
        let is_curve = hit.on_corner && !hit.normal.is_axis() && !obstacle.shape.is_turning();
        let radius = if is_curve { mover.curve_radius().plus(obstacle.shape.curve_radius()) } else { S::ZERO };
        let rounding = rounding::of_gap(mover, &obstacle.shape, obstacle.motion);
        let mut surface = Self { normal: hit.normal, motion: obstacle.motion, lead: S::ZERO, radius, rounding };
        if obstacle.shape.is_turning() {
            let half_turn = obstacle.shape.half_turn();
            let swing_at = |point: Vec2<S>| turning_motion(point.minus(hit.target_position), half_turn);
            surface.motion = obstacle.motion.plus(swing_at(hit.point));
            let slip = motion.minus(surface.motion).slide(hit.normal).largest_part();
            // Use the speed of the ball's centre around the pivot, which matters even if the contact is at the pivot.
            let orbit = swing_at(hit.position).largest_part();
            surface.lead = slip.plus(orbit.halved().halved()).scale(magnitude(half_turn)).halved();
        }
        surface
    }

    /// Adds enough outward speed to `remaining` for the mover to leave a surface that turns.
    ///
    /// A turning surface swings into a mover that goes straight along it, and would hit it endlessly. So the
    /// mover hops ahead, fast enough to stay clear for about a quarter of the step.
    pub(super) fn ahead(&self, remaining: Vec2<S>, elapsed: S::Unit) -> Vec2<S> {
        let lead = self.lead.minus(self.lead.scale(elapsed));
        if lead <= S::ZERO {
            return remaining;
        }
        let shortfall = greater(S::ZERO, lead.plus(self.after(elapsed).closing_speed(remaining)));
        remaining.plus(Vec2::along(self.normal, shortfall))
    }

    /// The same surface, with only the motion that it has left after `elapsed`.
    pub(super) fn after(&self, elapsed: S::Unit) -> Self {
        Self { motion: rest_of(self.motion, elapsed), ..*self }
    }

    /// The same, with all that a squeezed mover must allow for. A surface that turns has a lead, and a float's slant
    /// rounds as its furthest part does.
    pub(super) fn pushing<T: Geometry<Scalar = S>>(&self, elapsed: S::Unit) -> Self {
        let mut surface = self.after(elapsed);
        if T::CAN_TURN {
            surface.motion = self.ahead(surface.motion, elapsed);
        }
        if !S::IS_EXACT && (T::CAN_SLANT || T::CAN_CURVE) && !self.normal.is_axis() && self.radius == S::ZERO {
            surface.motion = surface.motion.plus(Vec2::along(self.normal, self.rounding));
        }
        surface
    }

    /// How fast a motion closes on the surface.
    pub(super) fn closing_speed(&self, motion: Vec2<S>) -> S {
        self.motion.minus(motion).component(self.normal)
    }

    /// Whether a motion points into the surface, by however little.
    pub(super) fn blocks(&self, motion: Vec2<S>) -> bool {
        motion.minus(self.motion).wide_component(self.normal) < Default::default()
    }

    /// Whether two surfaces face each other, within about 3.6°.
    pub(super) fn faces(&self, other: &Self) -> bool {
        // The cosine of that angle is 1 - 1/512.
        let slack = S::Unit::SIXTEENTH.unit_product(S::Unit::SIXTEENTH).unit_halved();
        self.normal.cosine(other.normal) < slack.unit_sum(-S::Unit::ONE)
    }

    /// A motion that no longer points into the surface.
    pub(super) fn turn(&self, motion: Vec2<S>, turn: Turn) -> Vec2<S> {
        let relative = motion.minus(self.motion);
        if let Some(axis) = self.normal.axis() {
            let is_blocked = (relative.on(axis) < S::ZERO) != (self.normal.on(axis) < Unit::ZERO);
            return match turn {
                Turn::Bounce | Turn::Slide if !is_blocked => motion,
                Turn::Bounce => motion.with(axis, self.motion.minus(relative).on(axis)),
                Turn::Slide | Turn::Follow => motion.with(axis, self.motion.on(axis)),
            };
        }
        if turn != Turn::Follow && !self.blocks(motion) {
            return self.nudged_outward(motion, motion);
        }
        let mut turned = relative.turned(self.normal, turn == Turn::Bounce);
        if !S::IS_EXACT && turn != Turn::Bounce {
            // After a graze the slide is as fast as the original motion, and the nudges could make it faster.
            let slower = turned.minus(turned.scale(S::Unit::NORMAL_ERROR));
            let faster = turned.plus(turned.scale(S::Unit::NORMAL_ERROR));
            turned = if faster.wide_dot(faster) > relative.wide_dot(relative) { slower } else { turned };
        }
        self.nudged_outward(turned.plus(self.motion), motion)
    }

    pub(super) fn slide(&self, motion: Vec2<S>) -> Vec2<S> {
        self.turn(motion, Turn::Slide)
    }

    /// Nudges a motion until it leaves the surface by more than the normal could be wrong.
    /// Otherwise the next sweep, which is exact, would meet the same curve again at once.
    fn nudged_outward(&self, motion: Vec2<S>, before: Vec2<S>) -> Vec2<S> {
        // After a head-on slide, the motion is only a rounding error, whose size depends on the motion `before`.
        let magnitude = greater(greater(motion.largest_part(), before.largest_part()), self.motion.largest_part());
        let leaves = |motion: Vec2<S>| rounding::surely_leaves(motion.minus(self.motion), self.normal);
        nudge(motion, self.normal, magnitude, leaves).unwrap_or(self.motion)
    }
}

/// The part of a whole step's `motion` that is left after `elapsed`.
#[inline(never)]
pub(super) fn rest_of<S: Scalar>(motion: Vec2<S>, elapsed: S::Unit) -> Vec2<S> {
    if motion == Vec2::ZERO || elapsed == Unit::ZERO { motion } else { motion.minus(motion.scale(elapsed)) }
}
