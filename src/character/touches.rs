//! What a character stands on and leans against.

use crate::num::{Direction, Scalar, Vec2, greater};
use crate::rounding;
use crate::shape::Aabb;

/// All that a character remembers between steps, besides where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Touches<Id> {
    /// What is against each side of the body, in the order of [`Direction::ALL`].
    pub(super) sides: [Option<Id>; 4],
    /// Whether it is to fall through the ledge under its feet.
    pub(super) is_dropping: bool,
}

/// The part of [`Touches`] that the next step depends on.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) is_on_floor: bool,
    pub(super) is_dropping: bool,
}

impl<Id: Copy> Touches<Id> {
    pub(super) const NONE: Self = Self { sides: [None; 4], is_dropping: false };

    pub(super) const fn stance(&self) -> Stance {
        Stance { is_on_floor: self.sides[Direction::Down as usize].is_some(), is_dropping: self.is_dropping }
    }

    /// Ends a step in which the body was dropping through a ledge that moves by `carry`, and gives what to
    /// add to its fall.
    ///
    /// A drop lasts until the feet have sunk into the ledge, which from rest may take a few steps. The body
    /// then takes a sinking ledge's speed with it, or the ledge would get ahead of the fall and catch it again.
    pub(super) fn go_on_dropping<S: Scalar>(&mut self, motion: Vec2<S>, carry: Vec2<S>, is_at_ledge: bool) -> S {
        let is_falling = !self.stance().is_on_floor && motion.y >= S::ZERO;
        self.is_dropping = is_falling && is_at_ledge;
        if is_falling && !is_at_ledge { greater(carry.y, S::ZERO) } else { S::ZERO }
    }
}

impl Stance {
    /// How far from the feet the ground can be at the start of a step. It is zero in integers.
    pub(super) fn give<S: Scalar>(self, body: &Aabb<S>) -> S {
        let lost = if self.is_on_floor { rounding::of_ground(body.size.y) } else { S::ZERO };
        rounding::in_floats(greater(rounding::of_place(body, Vec2::ZERO), lost))
    }

    /// Whether a one-way ledge that is level with the feet is ground. A jump that passes one has not landed on it.
    pub(super) fn stands_on_ledges<S: Scalar>(self, motion: Vec2<S>) -> bool {
        self.is_on_floor || motion.y >= S::ZERO
    }
}

/// Orders the things under a body's feet. The least is its ground: the one that rises fastest, and of those
/// the one nearest to its middle.
pub(super) fn ground_rank<S: Scalar>(body: &Aabb<S>, bounds: &Aabb<S>, motion: Vec2<S>) -> (S, S) {
    let middle = body.center().x;
    (motion.y, greater(bounds.min().x.minus(middle), middle.minus(bounds.max().x)))
}

/// What is left of a character's `own` motion on one axis, once the `face` of an obstacle has blocked it.
///
/// A lift that catches up with a jump ends it, since from then on the lift's motion is added.
pub(super) fn blocked_speed<S: Scalar>(own: S, face: Direction, face_speed: S) -> S {
    let is_blocked = match face {
        Direction::Up => own > S::ZERO || own > face_speed,
        Direction::Left => own > S::ZERO,
        Direction::Down | Direction::Right => own < S::ZERO,
    };
    if is_blocked { S::ZERO } else { own }
}
