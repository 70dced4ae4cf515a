//! Where a grid's lines are, and which of its cells a corridor crosses.

use super::Cell;
use crate::error::Error;
use crate::num::{Axis, Scalar, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::scene::Corridor;
use crate::shape::{Aabb, Geometry};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice<S> {
    pub(super) origin: Vec2<S>,
    pub(super) tile_size: Vec2<S>,
}

/// The cells from `first` to `last`, both included.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) first: Vec2<i32>,
    pub(super) last: Vec2<i32>,
}

impl<S: Scalar> Lattice<S> {
    pub(super) fn validate(&self) -> Result<(), Error> {
        Aabb::new(self.origin, self.tile_size).validate()?;
        let far = self.origin + self.tile_size;
        let least = rounding::least_size();
        let has_size = self.tile_size.x >= least && self.tile_size.y >= least;
        if has_size && far.x > self.origin.x && far.y > self.origin.y { Ok(()) } else { Err(Error::NoArea) }
    }

    /// The coordinate of the line before column or row `index`, cut off at the limit.
    #[inline]
    fn line(&self, axis: Axis, index: i32) -> S {
        let (origin, size) = (self.origin.on(axis), self.tile_size.on(axis));
        let edge = S::LIMIT - S::LIMIT.grain();
        let mut line = origin.plus(greater(-(edge + edge), lesser(size.repeated(index), edge + edge)));
        let double = size.plus(size);
        // A float near zero has finer places than the next line does, and then no size leads
        // exactly from one to the other. A trip away from zero and back rounds those places off.
        if !S::IS_EXACT && origin != S::ZERO && -double < line && line < double {
            let away = if line < S::ZERO { -double } else { double };
            line = line + away - away;
        }
        greater(-edge, lesser(line, edge))
    }

    /// The column or row that holds a coordinate.
    #[inline]
    pub(super) fn index(&self, axis: Axis, coordinate: S) -> i32 {
        let index = coordinate.minus(self.origin.on(axis)).floor_quotient(self.tile_size.on(axis));
        if S::IS_EXACT {
            index
        } else if coordinate < self.line(axis, index) {
            index.saturating_sub(1)
        } else {
            index.saturating_add(i32::from(coordinate >= self.line(axis, index.saturating_add(1))))
        }
    }

    #[inline]
    pub(super) fn indices(&self, point: Vec2<S>) -> Vec2<i32> {
        vec2(self.index(Axis::X, point.x), self.index(Axis::Y, point.y))
    }

    #[inline]
    fn corner(&self, indices: Vec2<i32>) -> Vec2<S> {
        vec2(self.line(Axis::X, indices.x), self.line(Axis::Y, indices.y))
    }

    /// A tile's size comes from the next tile's edge: in floats, 20 × 0.1 + 0.1 is not 21 × 0.1.
    #[inline(never)]
    pub(super) fn bounds_of(&self, cell: Cell) -> Aabb<S> {
        let indices = vec2(cell.x, cell.y);
        let position = self.corner(indices);
        Aabb::new(position, self.corner(indices.map(|index| index.saturating_add(1))).minus(position))
    }

    /// The cells in a corridor's bounds, kept to a board of `board_size` cells if there is one.
    #[inline]
    pub(super) fn block_of(&self, corridor: &Corridor<S>, board_size: Option<Vec2<i32>>) -> Option<Block> {
        let (min, max) = corridor.extent();
        // In floats the first corner can be a little before the origin.
        if let Some((near, far)) = board_size.map(|size| (self.corner(vec2(0, 0)), self.corner(size)))
            && (max.y < near.y || min.y > far.y || max.x < near.x || min.x > far.x)
        {
            return None;
        }
        self.validate().ok()?;
        // Far enough out, floats are coarser than small tiles, which vanish there.
        let horizon = lesser(self.tile_size.x, self.tile_size.y).horizon();
        let (min, max) = (min.map(|part| greater(part, -horizon)), max.map(|part| lesser(part, horizon)));
        if self.origin.largest_part() > horizon || min.x > max.x || min.y > max.y {
            return None;
        }
        let (first, last) = (self.indices(min), self.indices(max));
        Some(match board_size {
            Some(size) => Block {
                first: first.map(|index| index.max(0)),
                last: last.zip(size, |index, size| index.min(size - 1)),
            },
            None => Block { first, last },
        })
    }

    /// The first and last cell that a corridor crosses in one row (`axis` is y) or column of its block.
    #[inline(never)]
    pub(super) fn span(&self, corridor: &Corridor<S>, block: &Block, axis: Axis, index: i32) -> (i32, i32) {
        let across = axis.other();
        let (first, last) = (block.first.on(across), block.last.on(across));
        let (speed, margin) = (corridor.motion.on(axis), corridor.margin());
        // Reading a few tiles more costs less than the divisions below.
        if last.abs_diff(first) < 3 || speed == S::ZERO {
            return (first, last);
        }
        // How far the corridor has gone across when it has come this far along.
        let drift = |distance: S| {
            let time = greater(S::ZERO, if speed < S::ZERO { -distance } else { distance }).share_of(magnitude(speed));
            corridor.motion.on(across).scale(time)
        };
        let one = drift(self.line(axis, index) - margin - corridor.max.on(axis));
        let other = drift(self.line(axis, index.saturating_add(1)) + margin - corridor.min.on(axis));
        let low = corridor.min.on(across) + lesser(one, other) - margin;
        let high = corridor.max.on(across) + greater(one, other) + margin;
        (self.index(across, low).max(first), self.index(across, high).min(last))
    }
}
