//! The gaps between two boxes.
//!
//! Each gap is one subtraction of the boxes' own edges, as in [`overlaps`](crate::Collide::overlaps). Its
//! sign is then exact in floats too, so the two never disagree about what is clear.

use crate::num::{Axis, Direction, Scalar, Vec2, greater, lesser, magnitude};
use crate::shape::Aabb;

/// A box by its least and greatest corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edges<S> {
    pub(super) min: Vec2<S>,
    pub(super) max: Vec2<S>,
}

/// How far a body is outside each face of a box, in the order of [`Direction::ALL`]. They overlap if all
/// four are negative.
#[derive(Clone, Copy)]
pub(super) struct Gaps<S>(pub(super) [S; 4]);

impl<S: Scalar> Edges<S> {
    pub(super) fn new(position: Vec2<S>, size: Vec2<S>) -> Self {
        Self { min: position, max: position.plus(size) }
    }

    pub(super) fn of(aabb: &Aabb<S>) -> Self {
        Self::new(aabb.position, aabb.size)
    }

    /// The smallest box that holds both.
    pub(super) fn hull(&self, other: &Self) -> Self {
        Self { min: self.min.zip(other.min, lesser), max: self.max.zip(other.max, greater) }
    }

    pub(super) fn edge(&self, face: Direction) -> S {
        if face.is_positive() { self.max } else { self.min }.on(face.axis())
    }

    pub(super) fn set_edge(&mut self, face: Direction, edge: S) {
        let corner = if face.is_positive() { &mut self.max } else { &mut self.min };
        *corner = corner.with(face.axis(), edge);
    }

    /// How far `body` is outside each of this box's faces.
    pub(super) fn gaps_to(&self, body: &Self) -> Gaps<S> {
        let (before, after) = (self.min.minus(body.max), body.min.minus(self.max));
        Gaps([before.y, after.y, before.x, after.x])
    }

    /// The coordinate at which a body is flush with one face, on that face's axis.
    ///
    /// In floats several can be. A body that is at one already stays there, or it might back into a facing wall.
    pub(super) fn flush_place(&self, face: Direction, body: &Aabb<S>) -> S {
        let (edge, size, current) = (self.edge(face), body.size.on(face.axis()), body.position.on(face.axis()));
        if face.is_positive() {
            return edge;
        }
        let place = place_before(edge, size);
        if !S::IS_EXACT && current > place && current + size <= edge { current } else { place }
    }
}

/// Where something of this `size` begins, if it is to end at `edge` and no later.
pub(super) fn place_before<S: Scalar>(edge: S, size: S) -> S {
    let place = edge.minus(size);
    if S::IS_EXACT || place + size <= edge { place } else { place - greater(magnitude(place), magnitude(edge)).grain() }
}

impl<S: Scalar> Gaps<S> {
    pub(super) fn to(&self, face: Direction) -> S {
        self.0[face as usize]
    }

    pub(super) fn is_overlap(&self) -> bool {
        S::are_all_negative(self.0)
    }

    /// How far apart the boxes are along one axis.
    pub(super) fn along(&self, axis: Axis) -> S {
        greater(self.to(axis.direction(false)), self.to(axis.direction(true)))
    }

    /// The face that the body is furthest outside of, or least far inside.
    pub(super) fn widest(&self) -> Direction {
        let axis = if self.along(Axis::X) > self.along(Axis::Y) { Axis::X } else { Axis::Y };
        axis.direction(self.to(axis.direction(true)) > self.to(axis.direction(false)))
    }

    /// The face that the body lies against, if it is no more than `reach` off. A corner alone does not count.
    pub(super) fn flush_face(&self, reach: S) -> Option<Direction> {
        let face = self.widest();
        (magnitude(self.to(face)) <= reach && self.along(face.axis().other()) < S::ZERO).then_some(face)
    }
}
