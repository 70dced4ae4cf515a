//! Directions as the body sees them, so that every way up, and every side, is the same code.

use core::ops::{Index, IndexMut};

use crate::num::{Direction, Scalar, Vec2, greater, vec2};

/// A [`Direction`] as the body sees it: `DOWN` is toward its feet, whichever way up it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Way(usize);

pub(super) const UP: Way = Way::new(Direction::Up);
pub(super) const DOWN: Way = Way::new(Direction::Down);
pub(super) const LEFT: Way = Way::new(Direction::Left);
pub(super) const RIGHT: Way = Way::new(Direction::Right);

impl Way {
    pub(super) const fn new(direction: Direction) -> Self {
        Self(direction as usize)
    }

    /// The way with this [`index`](Self::index).
    pub(super) const fn at(index: usize) -> Self {
        Self(index & 3)
    }

    /// Where it is in [`Direction::ALL`].
    pub(super) const fn index(self) -> usize {
        self.0 & 3
    }

    pub(super) const fn back(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// One of the two ways at a right angle to this one: `RIGHT` for `DOWN`, and `LEFT` for `UP`.
    pub(super) const fn side(self) -> Self {
        Self(self.0 ^ 2)
    }

    pub(super) const fn is_across(self) -> bool {
        self.0 & 2 != 0
    }

    /// From the world's view into that of a body whose feet point `down`. It is a mirroring, so it also leads back.
    pub(super) const fn turned(self, down: Self) -> Self {
        Self(self.0 ^ down.0 ^ 1)
    }

    /// How far a vector goes this way.
    pub(super) fn of<S: Scalar>(self, vector: Vec2<S>) -> S {
        self.signed(if self.is_across() { vector.x } else { vector.y })
    }

    /// The vector that goes a `length` this way, and so far `aside` toward `side`.
    pub(super) fn vector<S: Scalar>(self, length: S, side: Self, aside: S) -> Vec2<S> {
        let (on, aside) = (self.signed(length), side.signed(aside));
        if self.is_across() { vec2(on, aside) } else { vec2(aside, on) }
    }

    fn signed<S: Scalar>(self, length: S) -> S {
        if self.0 & 1 == 0 { S::ZERO.minus(length) } else { length }
    }
}

/// See [`Way::turned`].
pub(super) fn turned<S: Scalar>(vector: Vec2<S>, down: Way) -> Vec2<S> {
    vec2(down.side().of(vector), down.of(vector))
}

/// A value for each way. Coordinates are measured along their own way, so that greater is always further on: a box
/// from x = 2 to x = 5 reaches 5 going `RIGHT`, and -2 going `LEFT`.
#[derive(Clone, Copy)]
pub(super) struct PerWay<T>(pub(super) [T; 4]);

impl<S: Scalar> PerWay<S> {
    /// Measures `back` going up or left, and `on` going down or right.
    pub(super) fn new(back: Vec2<S>, on: Vec2<S>) -> Self {
        Self([back.y.negated(), on.y, back.x.negated(), on.x])
    }

    /// See [`Way::turned`].
    pub(super) fn turned(&self, down: Way) -> Self {
        Self([self[UP.turned(down)], self[down], self[LEFT.turned(down)], self[RIGHT.turned(down)]])
    }

    /// How far it reaches at any point along a `motion`, with a `margin`.
    pub(super) fn swept(&self, motion: Vec2<S>, margin: Vec2<S>) -> Self {
        let reach = |way: Way, margin: S| self[way].plus(greater(way.of(motion), S::ZERO)).plus(margin);
        Self([reach(UP, margin.y), reach(DOWN, margin.y), reach(LEFT, margin.x), reach(RIGHT, margin.x)])
    }

    /// Whether it reaches at least as far as another, every way.
    pub(super) fn holds(&self, other: &Self) -> bool {
        let holds = |way| self[way] >= other[way];
        holds(UP) && holds(DOWN) && holds(LEFT) && holds(RIGHT)
    }

    pub(super) fn shifted(&self, offset: Vec2<S>) -> Self {
        let [up, down, left, right] = self.0;
        Self([up.minus(offset.y), down.plus(offset.y), left.minus(offset.x), right.plus(offset.x)])
    }
}

impl<T> Index<Way> for PerWay<T> {
    type Output = T;

    fn index(&self, way: Way) -> &T {
        &self.0[way.index()]
    }
}

impl<T> IndexMut<Way> for PerWay<T> {
    fn index_mut(&mut self, way: Way) -> &mut T {
        &mut self.0[way.index()]
    }
}
