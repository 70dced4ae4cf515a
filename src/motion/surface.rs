//! Turning a motion at a surface.

use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater, vec2};

/// A surface that the mover met. All turning happens in its frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface<S: Scalar> {
    pub(super) normal: Vec2<S::Unit>,
    pub(super) motion: Vec2<S>,
}

impl<S: Scalar> Surface<S> {
    /// The same surface, with only the motion that it has left after `elapsed`.
    pub(super) fn after(self, elapsed: S::Unit) -> Self {
        Self { motion: self.motion.minus(self.motion.scale(elapsed)), ..self }
    }

    /// How fast a motion closes on the surface.
    pub(super) fn closing_speed(&self, motion: Vec2<S>) -> S {
        self.motion.minus(motion).component(self.normal)
    }

    /// Whether a motion points into the surface, by however little.
    pub(super) fn blocks(&self, motion: Vec2<S>) -> bool {
        motion.minus(self.motion).weigh(self.normal) < Default::default()
    }

    pub(super) fn bounce(&self, motion: Vec2<S>) -> Vec2<S> {
        let turned = || motion.minus(self.motion).reflect(self.normal).plus(self.motion);
        self.leaving(if self.blocks(motion) { self.keep_along(motion, turned()) } else { motion })
    }

    pub(super) fn slide(&self, motion: Vec2<S>) -> Vec2<S> {
        if self.blocks(motion) { self.follow(motion) } else { self.leaving(motion) }
    }

    /// The motion without its crosswise part, whether that points in or out.
    pub(super) fn follow(&self, motion: Vec2<S>) -> Vec2<S> {
        self.leaving(
            self.keep_along(motion, motion.minus(self.motion).slide(self.normal).plus(self.motion)),
        )
    }

    /// Along a face a motion stays what it was, to the bit: a trip through a moving frame would round it.
    fn keep_along(&self, motion: Vec2<S>, turned: Vec2<S>) -> Vec2<S> {
        match (self.normal.x == Unit::ZERO, self.normal.y == Unit::ZERO) {
            (true, _) => vec2(motion.x, turned.y),
            (_, true) => vec2(turned.x, motion.y),
            _ => turned,
        }
    }

    /// Nudges a motion until it leaves the surface by more than the normal could be wrong.
    /// Otherwise the next sweep, which is exact, would meet the same curve again at once.
    fn leaving(&self, motion: Vec2<S>) -> Vec2<S> {
        let doubt = if self.normal.is_axis() { Unit::ZERO } else { S::Unit::NORMAL_ERROR };
        let magnitude = greater(motion.largest_part(), self.motion.largest_part());
        motion.nudged(self.normal, magnitude, |motion| {
            let relative = motion.minus(self.motion);
            relative.weigh(self.normal) >= relative.largest_part().weigh(doubt)
        })
    }

    /// Whether two surfaces face each other to within about 3.6°, which is too narrow to squeeze
    /// anything out from between them.
    pub(super) fn faces(&self, other: &Self) -> bool {
        let (sine, limit) = (self.tangent().cosine(other.normal), S::Unit::ratio(1, 16));
        self.normal.cosine(other.normal) < Unit::ZERO && -limit < sine && sine < limit
    }

    /// What becomes of a motion along this surface when `other` is in its way. Still surfaces stop
    /// it. Moving ones squeeze it along this one, just fast enough to keep ahead of the other.
    pub(super) fn wedge(&self, other: &Self, motion: Vec2<S>) -> Vec2<S> {
        if !other.blocks(motion) {
            return motion;
        }
        let sine = self.tangent().cosine(other.normal);
        if self.motion == other.motion || self.faces(other) || sine == Unit::ZERO {
            return self.motion;
        }
        let spare = greater(motion.largest_part(), other.motion.largest_part()).grain().repeated(2);
        let escape = other.closing_speed(motion).plus(spare).unscale(sine);
        self.leaving(motion.plus(Vec2::along(self.tangent(), escape)))
    }

    fn tangent(&self) -> Vec2<S::Unit> {
        vec2(-self.normal.y, self.normal.x)
    }
}
