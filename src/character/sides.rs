//! Stores a box as four numbers, so that one piece of code handles all four faces.
//!
//! Each number is a coordinate, measured in the direction that leads *into* a block's face: down for its top
//! face, and up for its bottom one. A block stores its own four faces. A body stores, under each face's
//! direction, its side that would hit that face: so its `Up` entry is its feet. The gap at any face is then
//! the block's number minus the body's.
//!
//! [`overlaps`](crate::Collide::overlaps) compares exactly the same edges, so the two always agree about what
//! is clear, even in floats.

use core::ops::{Index, IndexMut};

use crate::num::{Axis, Direction, Scalar, Vec2, greater, lesser, magnitude, vec2};
use crate::shape::Aabb;

/// A number for each face of a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sides<S>(pub(super) [S; 4]);

/// Where a block or a body is at the start and at the end of the step.
#[derive(Clone, Copy)]
pub(super) struct Course<S> {
    pub(super) from: Sides<S>,
    pub(super) to: Sides<S>,
}

impl<S: Scalar> Sides<S> {
    #[inline(always)]
    pub(super) fn of_block(block: &Aabb<S>) -> Self {
        let (min, max) = (block.min(), block.max());
        Self([min.y, max.y.negated(), min.x, max.x.negated()])
    }

    #[inline(always)]
    pub(super) fn of_body(body: &Aabb<S>) -> Self {
        let (min, max) = (body.min(), body.max());
        Self([max.y, min.y.negated(), max.x, min.x.negated()])
    }

    /// A body's least corner.
    pub(super) fn position(&self) -> Vec2<S> {
        vec2(self[Direction::Right].negated(), self[Direction::Down].negated())
    }

    /// A body's greatest corner.
    pub(super) fn far_corner(&self) -> Vec2<S> {
        vec2(self[Direction::Left], self[Direction::Up])
    }

    /// Puts a body of this `size` flush with a block's `face`, which is at `edge`. The body began the step as
    /// `start`.
    ///
    /// In floats, several positions can all be flush. A body that began at one of them stays there, because
    /// moving to another might back it into a wall behind it.
    pub(super) fn put_against(&mut self, face: Direction, edge: S, size: S, start: &Self) {
        let back = face.opposite_index();
        if S::IS_EXACT || face.is_positive() {
            (self[face], self.0[back]) = (edge, size.minus(edge));
        } else {
            let (flush, began) = (place_before(edge, size), -start.0[back]);
            let place = if start[face] == edge || (start[face] < edge && flush < began) { began } else { flush };
            (self[face], self.0[back]) = (place + size, -place);
        }
    }

    /// How far a `body` is outside one face of this block.
    #[inline(always)]
    pub(super) fn gap(&self, face: Direction, body: &Self) -> S {
        self[face].minus(body[face])
    }

    /// How far a `body` is outside each face of this block.
    pub(super) fn gaps(&self, body: &Self) -> Self {
        Self(core::array::from_fn(|face| self.0[face].minus(body.0[face])))
    }

    /// Whether `body` lies against one face of this block, or no more than `reach` off. A corner alone does not count.
    #[inline(always)]
    pub(super) fn is_flush(&self, face: Direction, body: &Self, reach: S) -> bool {
        let is_level =
            |end: Direction| self[end] < body[end] && (S::IS_EXACT || self.gap(end, body) < self.gap(face, body));
        let end = face.axis().other().direction(false);
        let is_near = if S::IS_EXACT { self[face] == body[face] } else { magnitude(self.gap(face, body)) <= reach };
        is_near && is_level(end) && is_level(end.opposite())
    }

    /// Whether a `body` is inside both faces of this block on one axis.
    #[inline(always)]
    pub(super) fn overlaps_on(&self, axis: Axis, body: &Self) -> bool {
        let (least, greatest) = (axis.direction(false), axis.direction(true));
        self[least] < body[least] && self[greatest] < body[greatest]
    }

    /// Whether a `body` overlaps this block.
    pub(super) fn overlaps(&self, body: &Self) -> bool {
        self.overlaps_on(Axis::Y, body) && self.overlaps_on(Axis::X, body)
    }

    /// This body, grown by a `length` on the side that meets a block's `face`.
    #[inline(always)]
    pub(super) fn grown_at(mut self, face: Direction, length: S) -> Self {
        self[face] = self[face].plus(length);
        self
    }

    /// The least body that holds this one all along a `motion`.
    #[inline(always)]
    pub(super) fn swept(self, motion: Vec2<S>) -> Self {
        let ([up, down, left, right], ahead, behind) =
            (self.0, motion.map(|part| greater(part, S::ZERO)), motion.map(|part| lesser(part, S::ZERO)));
        Self([up.plus(ahead.y), down.minus(behind.y), left.plus(ahead.x), right.minus(behind.x)])
    }

    /// The least body that holds this one and another.
    pub(super) fn joined(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|face| greater(self.0[face], other.0[face])))
    }

    /// Whether this body holds all of another.
    #[inline(always)]
    pub(super) fn holds(&self, other: &Self) -> bool {
        let ([up, down, left, right], [other_up, other_down, other_left, other_right]) = (self.0, other.0);
        up >= other_up && down >= other_down && left >= other_left && right >= other_right
    }

    /// Given the gaps at four faces, returns the face with the widest gap. If that gap is negative, the boxes
    /// overlap, and this face is the shortest way out.
    pub(super) fn widest(&self) -> Direction {
        Direction::each().fold(Direction::Up, |widest, face| if self[face] > self[widest] { face } else { widest })
    }
}

/// Where something of this `size` begins, if it is to end at `edge` and no later.
pub(super) fn place_before<S: Scalar>(edge: S, size: S) -> S {
    let place = edge.minus(size);
    if S::IS_EXACT || place + size <= edge { place } else { place - greater(magnitude(place), magnitude(edge)).grain() }
}

impl<S> Index<Direction> for Sides<S> {
    type Output = S;

    fn index(&self, face: Direction) -> &S {
        &self.0[face as usize]
    }
}

impl<S> IndexMut<Direction> for Sides<S> {
    fn index_mut(&mut self, face: Direction) -> &mut S {
        &mut self.0[face as usize]
    }
}
