//! The cells that a corridor crosses, one at a time.

use super::Cell;
use super::lattice::{Block, Lattice};
use crate::num::{Axis, Scalar, Vec2, vec2};
use crate::scene::Corridor;

/// A place on the way through a corridor's block, row by row.
pub(super) struct Walk<'a, S> {
    corridor: &'a Corridor<S>,
    /// The rows that are still to come.
    block: Block,
    pub(super) cell: Cell,
    row_end: i32,
}

impl<'a, S: Scalar> Walk<'a, S> {
    #[inline(never)]
    pub(super) fn new(lattice: &Lattice<S>, corridor: &'a Corridor<S>, board_size: Option<Vec2<i32>>) -> Self {
        let block = lattice.block_of(corridor, board_size).unwrap_or(Block { first: vec2(1, 1), last: Vec2::ZERO });
        Self { corridor, block, cell: Cell::new(0, 0), row_end: 0 }
    }

    /// Moves to the next cell, if there is one.
    #[inline]
    pub(super) fn advance(&mut self, lattice: &Lattice<S>) -> Option<Cell> {
        self.cell.x += 1;
        while self.cell.x >= self.row_end {
            let row = self.block.first.y;
            if row >= self.block.last.y.saturating_add(1) {
                return None;
            }
            let (first, last) = lattice.span(self.corridor, &self.block, Axis::Y, row);
            (self.cell, self.row_end, self.block.first.y) = (Cell::new(first, row), last.saturating_add(1), row + 1);
        }
        Some(self.cell)
    }
}
