//! The cells that a ray crosses.

use core::iter::FusedIterator;

use super::Cell;
use super::lattice::Lattice;
use crate::num::{Axis, Scalar, magnitude, vec2};
use crate::shape::Ray;

/// An iterator over the cells that a ray crosses, from [`TileMap::cells_along`](crate::TileMap::cells_along).
///
/// It borrows nothing, so you can change the level while you loop over it.
#[derive(Clone, Debug)]
pub struct CellsAlong<S> {
    lattice: Lattice<S>,
    ray: Ray<S>,
    next: Option<Cell>,
    last: Cell,
}

impl<S: Scalar> CellsAlong<S> {
    /// It has no cells unless the input `is_valid`.
    pub(super) fn new(lattice: Lattice<S>, ray: Ray<S>, is_valid: bool) -> Self {
        let ends = is_valid.then(|| [ray.origin, ray.origin + ray.motion].map(|end| lattice.cell_at(end)));
        Self { lattice, ray, next: ends.map(|[first, _]| first), last: ends.map_or(Cell::default(), |[_, last]| last) }
    }

    /// The axis on which the ray leaves a cell that is not its last.
    fn exit_axis(&self, cell: Cell) -> Axis {
        if cell.x == self.last.x || cell.y == self.last.y {
            return if cell.x == self.last.x { Axis::Y } else { Axis::X };
        }
        let far_side = |index: i32, last: i32| index + i32::from(last > index);
        let lines = vec2(far_side(cell.x, self.last.x), far_side(cell.y, self.last.y));
        let gaps = (self.lattice.lines().zip(lines, |lines, index| lines.line(index)) - self.ray.origin).map(magnitude);
        if gaps.cross(self.ray.motion.map(magnitude)) <= Default::default() { Axis::X } else { Axis::Y }
    }
}

impl<S: Scalar> Iterator for CellsAlong<S> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.next?;
        self.next = (cell != self.last).then(|| {
            let axis = self.exit_axis(cell);
            cell.step(axis.direction(vec2(self.last.x > cell.x, self.last.y > cell.y).on(axis)))
        });
        Some(cell)
    }
}

impl<S: Scalar> FusedIterator for CellsAlong<S> {}
