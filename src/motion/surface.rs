//! Turning a motion at a surface.

use crate::num::{Axis, Scalar, Unit, UnitArithmetic, Vec2, greater};
use crate::scene::Obstacle;
use crate::shape::{Geometry, Hit};

/// A surface that the mover met. All turning happens in its frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface<S: Scalar> {
    pub(super) normal: Vec2<S::Unit>,
    pub(super) motion: Vec2<S>,
    /// The least speed at which the rest of a step leaves a surface that turns. See [`Self::ahead`].
    #[cfg(feature = "spin")]
    lead: S,
}

impl<S: Scalar> Surface<S> {
    /// The surface of an obstacle where a mover with a whole step's `_motion` hit it.
    #[inline(always)]
    pub(super) fn at<Id, T: Geometry<Scalar = S>>(obstacle: &Obstacle<Id, T>, hit: &Hit<S>, _motion: Vec2<S>) -> Self {
        #[cfg(feature = "spin")]
        if obstacle.shape.is_turning() {
            let half_turn = obstacle.shape.half_turn();
            let swing_at = |point: Vec2<S>| crate::shape::turning_motion(point.minus(hit.target_position), half_turn);
            let motion = obstacle.motion.plus(swing_at(hit.point));
            let slip = _motion.minus(motion).slide(hit.normal).largest_part();
            // It is the ball's centre that the surface curves about, however near the pivot they touch.
            let orbit = swing_at(hit.position).largest_part();
            let lead = slip.plus(orbit.halved().halved()).scale(crate::num::magnitude(half_turn));
            return Self { normal: hit.normal, motion, lead: lead.halved() };
        }
        Self {
            normal: hit.normal,
            motion: obstacle.motion,
            #[cfg(feature = "spin")]
            lead: S::ZERO,
        }
    }

    /// A turning surface curves into what moves straight along it, and would hit it without end.
    /// So the mover hops ahead, fast enough to stay clear for about a quarter of the step.
    #[inline(always)]
    pub(super) fn ahead(&self, remaining: Vec2<S>) -> Vec2<S> {
        #[cfg(feature = "spin")]
        if self.lead > S::ZERO {
            let shortfall = greater(S::ZERO, self.lead.plus(self.closing_speed(remaining)));
            return remaining.plus(Vec2::along(self.normal, shortfall));
        }
        remaining
    }

    /// The same surface, with only the motion that it has left after `elapsed`.
    pub(super) fn after(self, elapsed: S::Unit) -> Self {
        if self.motion == Vec2::ZERO {
            return self;
        }
        Self {
            normal: self.normal,
            motion: self.motion.minus(self.motion.scale(elapsed)),
            #[cfg(feature = "spin")]
            lead: self.lead.minus(self.lead.scale(elapsed)),
        }
    }

    /// How fast a motion closes on the surface.
    pub(super) fn closing_speed(&self, motion: Vec2<S>) -> S {
        let relative = self.motion.minus(motion);
        match self.face_axis() {
            Some(axis) if self.normal.on(axis) < Unit::ZERO => relative.on(axis).negated(),
            Some(axis) => relative.on(axis),
            None => relative.component(self.normal),
        }
    }

    /// Whether a motion points into the surface, by however little.
    pub(super) fn blocks(&self, motion: Vec2<S>) -> bool {
        match self.face_axis() {
            Some(_) => self.closing_speed(motion) > S::ZERO,
            None => motion.minus(self.motion).weigh(self.normal) < Default::default(),
        }
    }

    pub(super) fn bounce(&self, motion: Vec2<S>) -> Vec2<S> {
        let relative = motion.minus(self.motion);
        match self.face_axis() {
            _ if !self.blocks(motion) => self.leaving(motion, motion),
            Some(axis) => motion.with(axis, self.motion.minus(relative).on(axis)),
            None => self.leaving(relative.reflect(self.normal).plus(self.motion), motion),
        }
    }

    pub(super) fn slide(&self, motion: Vec2<S>) -> Vec2<S> {
        if self.blocks(motion) { self.follow(motion) } else { self.leaving(motion, motion) }
    }

    /// The motion without its crosswise part, whether that points in or out.
    pub(super) fn follow(&self, motion: Vec2<S>) -> Vec2<S> {
        match self.face_axis() {
            Some(axis) => motion.with(axis, self.motion.on(axis)),
            None => self.leaving(motion.minus(self.motion).slide(self.normal).plus(self.motion), motion),
        }
    }

    /// The axis of a face. A face turns only that part of a motion, with no rounding of the other.
    fn face_axis(&self) -> Option<Axis> {
        if self.normal.x == Unit::ZERO { Some(Axis::Y) } else { (self.normal.y == Unit::ZERO).then_some(Axis::X) }
    }

    /// Nudges a motion until it leaves the surface by more than the normal could be wrong.
    /// Otherwise the next sweep, which is exact, would meet the same curve again at once.
    fn leaving(&self, motion: Vec2<S>, before: Vec2<S>) -> Vec2<S> {
        if self.normal.is_axis() {
            return motion;
        }
        // After a head-on slide all that is left is rounding, as coarse as the motion was `before`.
        let magnitude = greater(greater(motion.largest_part(), before.largest_part()), self.motion.largest_part());
        motion.nudged(self.normal, magnitude, |motion| {
            let relative = motion.minus(self.motion);
            relative.weigh(self.normal) >= relative.largest_part().weigh(S::Unit::NORMAL_ERROR)
        })
    }

    /// Whether two surfaces face each other to within about 3.6°, which is too narrow to squeeze
    /// anything out from between them.
    pub(super) fn faces(&self, other: &Self) -> bool {
        let limit = S::Unit::ratio(1, 16);
        let is_narrow = |sine: S::Unit| -limit < sine && sine < limit;
        self.normal.cosine(other.normal) < Unit::ZERO && is_narrow(self.normal.tangent().cosine(other.normal))
    }

    /// What becomes of a motion along this surface when `other` is in its way. Still surfaces stop
    /// it. Moving ones squeeze it along this one, just fast enough to keep ahead of the other.
    pub(super) fn wedge(&self, other: &Self, motion: Vec2<S>) -> Vec2<S> {
        if !other.blocks(motion) {
            return motion;
        }
        let sine = self.normal.tangent().cosine(other.normal);
        if self.motion == other.motion || self.faces(other) || sine == Unit::ZERO {
            return self.motion;
        }
        let spare = greater(motion.largest_part(), other.motion.largest_part()).grain().repeated(2);
        let escape = other.closing_speed(motion).plus(spare).unscale(sine);
        self.leaving(motion.plus(Vec2::along(self.normal.tangent(), escape)), motion)
    }
}
