//! What a character stands on and leans against.

use super::sides::Sides;
use crate::num::{Direction, Scalar, Vec2, greater};
use crate::rounding;
use crate::shape::Aabb;

/// All that a character remembers between steps, besides where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touches<Id> {
    /// What is against each side of the body, in the order of [`Direction::ALL`].
    pub(crate) sides: [Option<Id>; 4],
    /// Whether it is to fall through the ledge under its feet.
    pub(crate) is_dropping: bool,
    /// Whether the ground is slanted. With this flag, a step among boxes need not reset the character's `slant` too.
    pub(crate) is_on_slant: bool,
}

/// The part of [`Touches`] that the next step depends on.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) is_on_floor: bool,
    pub(super) is_dropping: bool,
}

impl<Id: Copy> Touches<Id> {
    pub(super) const NONE: Self = Self { sides: [None; 4], is_dropping: false, is_on_slant: false };

    pub(super) fn clear(&mut self) {
        let [up, down, left, right] = &mut self.sides;
        (*up, *down, *left, *right) = (None, None, None, None);
        (self.is_dropping, self.is_on_slant) = (false, false);
    }

    /// Records that the body is against a `face` of the obstacle `id`, and returns whether that obstacle is
    /// now the ground. Each side keeps the first obstacle found, except that the ground is the one with the
    /// lowest `rank`.
    #[inline(always)]
    pub(super) fn add<S: Scalar>(&mut self, face: Direction, id: Id, rank: (S, S), least_rank: &mut (S, S)) -> bool {
        let side = &mut self.sides[face.opposite_index()];
        let is_ground = face == Direction::Up && (side.is_none() || is_less(rank, *least_rank));
        if is_ground {
            (*side, *least_rank) = (Some(id), rank);
        } else if side.is_none() {
            *side = Some(id);
        }
        is_ground
    }

    pub(super) const fn stance(&self) -> Stance {
        Stance { is_on_floor: self.sides[Direction::Down as usize].is_some(), is_dropping: self.is_dropping }
    }

    /// Ends a step in which the body was dropping through a ledge that moves by `carry`. Returns the speed to
    /// add to the body's fall.
    ///
    /// A drop lasts until the feet are below the ledge's top, which from rest may take a few steps. The body
    /// then inherits a sinking ledge's speed. Otherwise the ledge would overtake the body and catch it again.
    pub(super) fn go_on_dropping<S: Scalar>(&mut self, motion: Vec2<S>, carry: Vec2<S>, is_at_ledge: bool) -> S {
        let is_falling = !self.stance().is_on_floor && motion.y >= S::ZERO;
        self.is_dropping = is_falling && is_at_ledge;
        if is_falling && !is_at_ledge { greater(carry.y, S::ZERO) } else { S::ZERO }
    }
}

impl Stance {
    /// How far the ground may be from the feet at the start of a step, and still count. This allows for
    /// rounding, so it is zero in integers.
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
#[inline(always)]
pub(super) fn ground_rank<S: Scalar>(body: &Sides<S>, block: &Sides<S>, motion: Vec2<S>) -> (S, S) {
    let left = body.position().x;
    let middle = left.plus(body.far_corner().x.minus(left).halved());
    (motion.y, greater(block[Direction::Left].minus(middle), block[Direction::Right].plus(middle)))
}

/// `<` for two ranks, in less code than a tuple's own.
pub(super) fn is_less<S: Scalar>(rank: (S, S), other: (S, S)) -> bool {
    if rank.0 == other.0 { rank.1 < other.1 } else { rank.0 < other.0 }
}
