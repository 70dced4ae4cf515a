//! The cells that a corridor crosses, one at a time.

use super::Cell;
use super::lattice::{Block, Lattice};
use crate::num::{Axis, Scalar, Vec2, magnitude, vec2};
use crate::scene::{Corridor, Earliest};
use crate::shape::Hit;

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

/// Offers `first` the earliest hit that `test` finds in a corridor's cells. Of two at one time, that is the
/// one whose cell comes first row by row.
///
/// It goes through the cells in the corridor's own direction, and no further than the earliest hit so far.
pub(super) fn find_earliest<S: Scalar, Name>(
    lattice: &Lattice<S>,
    corridor: &Corridor<S>,
    board_size: Option<Vec2<i32>>,
    first: &mut Earliest<Name, S>,
    mut test: impl FnMut(Cell) -> Option<(Name, Hit<S>)>,
) {
    let Some(block) = lattice.block_of(corridor, board_size) else { return };
    let axis = if magnitude(corridor.motion.x) < corridor.motion.largest_part() { Axis::Y } else { Axis::X };
    let is_backward = corridor.motion.on(axis) < S::ZERO;
    let reach_at = |hit: &Hit<S>| {
        let (min, max) = Corridor { motion: corridor.motion.scale(hit.time), ..*corridor }.swept();
        let front = if is_backward { min.on(axis) - corridor.margin() } else { max.on(axis) + corridor.margin() };
        lattice.index(axis, front)
    };
    let mut reach = first.found.as_ref().map(|(_, hit)| reach_at(hit));
    let mut best: Option<(Cell, (Name, Hit<S>))> = None;
    let mut lines = block.first.on(axis)..=block.last.on(axis);
    while let Some(line) = if is_backward { lines.next_back() } else { lines.next() }
        && reach.is_none_or(|reach| if is_backward { line >= reach } else { line <= reach })
    {
        let (low, high) = lattice.span(corridor, &block, axis, line);
        for indices in (low..=high).map(|across| vec2(across, across).with(axis, line)) {
            let cell = Cell::new(indices.x, indices.y);
            let Some((name, hit)) = test(cell) else { continue };
            if best
                .as_ref()
                .is_none_or(|(other, (_, best))| hit.precedes(best) || (!best.precedes(&hit) && cell < *other))
            {
                (reach, best) = (Some(reach_at(&hit)), Some((cell, (name, hit))));
            }
        }
    }
    first.offer(best.map(|(_, found)| found));
}
