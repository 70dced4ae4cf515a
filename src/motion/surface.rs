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
    /// The radius of the path that the mover would take around the surface, or zero if the surface is flat.
    pub(super) radius: S,
    /// The least speed at which a mover must leave the surface. It is zero unless the surface turns. See
    /// [`Self::ahead`].
    lead: S,
}

impl<S: Scalar> Surface<S> {
    /// The surface of an obstacle, where `mover` hit it with a whole step's `motion`.
    pub(super) fn at<T: Geometry<Scalar = S>>(
        obstacle: &Nameless<T>,
        hit: &Hit<S>,
        mover: &impl Geometry<Scalar = S>,
        motion: Vec2<S>,
    ) -> Self {
        let is_curve = hit.on_corner && !hit.normal.is_axis() && !obstacle.shape.is_turning();
        let radius = if is_curve { mover.curve_radius().plus(obstacle.shape.curve_radius()) } else { S::ZERO };
        let mut surface = Self { normal: hit.normal, motion: obstacle.motion, radius, lead: S::ZERO };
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
    #[inline(never)]
    pub(super) fn after(&self, elapsed: S::Unit) -> Self {
        Self { motion: self.motion_after(elapsed), ..*self }
    }

    /// The motion that it has left after `elapsed`.
    #[inline(never)]
    pub(super) fn motion_after(&self, elapsed: S::Unit) -> Vec2<S> {
        if self.motion == Vec2::ZERO { self.motion } else { self.motion.minus(self.motion.scale(elapsed)) }
    }

    /// How far it goes between two times.
    pub(super) fn carry(&self, from: S::Unit, until: S::Unit) -> Vec2<S> {
        self.motion_after(from).minus(self.motion_after(until))
    }

    /// How fast a motion closes on the surface.
    pub(super) fn closing_speed(&self, motion: Vec2<S>) -> S {
        let relative = self.motion.minus(motion);
        match self.normal.axis() {
            Some(axis) if self.normal.on(axis) < Unit::ZERO => relative.on(axis).negated(),
            Some(axis) => relative.on(axis),
            None => relative.component(self.normal),
        }
    }

    /// Whether a motion points into the surface, by however little.
    pub(super) fn blocks(&self, motion: Vec2<S>) -> bool {
        match self.normal.axis() {
            Some(_) => self.closing_speed(motion) > S::ZERO,
            None => motion.minus(self.motion).wide_component(self.normal) < Default::default(),
        }
    }

    pub(super) fn bounce(&self, motion: Vec2<S>) -> Vec2<S> {
        let relative = motion.minus(self.motion);
        match self.normal.axis() {
            _ if !self.blocks(motion) => self.nudged_outward(motion, motion),
            Some(axis) => motion.with(axis, self.motion.minus(relative).on(axis)),
            None => self.nudged_outward(relative.reflect(self.normal).plus(self.motion), motion),
        }
    }

    pub(super) fn slide(&self, motion: Vec2<S>) -> Vec2<S> {
        if self.blocks(motion) { self.follow(motion) } else { self.nudged_outward(motion, motion) }
    }

    /// The motion with its component along the normal set to the surface's own, whether it pointed in or out.
    pub(super) fn follow(&self, motion: Vec2<S>) -> Vec2<S> {
        match self.normal.axis() {
            Some(axis) => motion.with(axis, self.motion.on(axis)),
            None => {
                let relative = motion.minus(self.motion);
                let leaving = |along: Vec2<S>| self.nudged_outward(along.plus(self.motion), motion);
                let (along, gain) = (relative.slide(self.normal), S::Unit::NORMAL_ERROR);
                let slid = leaving(along);
                // After a graze the slide is as fast as the original motion, and in floats the nudges could
                // make it faster.
                let is_faster = |slid: Vec2<S>| slid.dot(slid) > relative.dot(relative);
                if !S::IS_EXACT && is_faster(slid.minus(self.motion)) {
                    leaving(along.minus(along.scale(gain)))
                } else {
                    slid
                }
            }
        }
    }

    /// Nudges a motion until it leaves the surface by more than the normal could be wrong.
    /// Otherwise the next sweep, which is exact, would meet the same curve again at once.
    pub(super) fn nudged_outward(&self, motion: Vec2<S>, before: Vec2<S>) -> Vec2<S> {
        if self.normal.is_axis() {
            return motion;
        }
        // After a head-on slide, the motion is only a rounding error, whose size depends on the motion `before`.
        let magnitude = greater(greater(motion.largest_part(), before.largest_part()), self.motion.largest_part());
        let leaves = |motion: Vec2<S>| rounding::surely_leaves(motion.minus(self.motion), self.normal);
        nudge(motion, self.normal, magnitude, leaves).unwrap_or(self.motion)
    }

    /// Whether two surfaces face each other so squarely that nothing can be squeezed out from between them.
    pub(super) fn faces(&self, other: &Self) -> bool {
        self.normal.cosine(other.normal) < Unit::ZERO && is_narrow(self.normal.tangent().cosine(other.normal))
    }

    /// Whether following this surface causes less rounding error than following `other`.
    pub(super) fn is_flatter_than(&self, other: &Self) -> bool {
        let is_flatter_curve = other.radius > S::ZERO && (self.radius == S::ZERO || self.radius > other.radius);
        !other.normal.is_axis() && other.lead == S::ZERO && (self.normal.is_axis() || is_flatter_curve)
    }
}

/// The sine of the narrowest angle that a mover is squeezed out of: about 3.6°.
pub(super) fn narrowest<U: Unit>() -> U {
    U::SIXTEENTH
}

pub(super) fn is_narrow<U: Unit>(sine: U) -> bool {
    magnitude(sine) < narrowest()
}
