//! Looking through the buckets of one grid.

use core::ops::Range;

use super::edges::{Area, Edges};
use super::grid::Grid;
use crate::num::{Scalar, processor, vec2};

/// A grid, with the tables that its boxes were sorted into.
pub(super) struct Search<'a, S, const N: usize> {
    pub(super) grid: Grid,
    /// Where each of its buckets begins in `order`.
    pub(super) starts: &'a [u32],
    pub(super) order: &'a [u32; N],
    pub(super) boxes: &'a [Edges<S>; N],
}

impl<S: Scalar, const N: usize> Search<'_, S, N> {
    /// Looks in the rest of a box's cell, the next one and the three below. The other four look for it.
    #[inline(always)]
    pub(super) fn later_neighbours(&self, place: usize, key: u32, area: &Area<S>, visit: &mut impl FnMut(usize)) {
        let grid = &self.grid;
        if grid.buckets == 1 {
            return self.scan(place + 1..grid.members().end, area, visit);
        }
        let bucket = key - grid.first;
        self.scan_run::<3>(place + 1, bucket + 2, area, visit);
        let below = bucket + grid.stride - 1;
        let below = if below < grid.buckets { below } else { below - grid.buckets };
        self.scan_run::<5>(self.start_of(below), below + 3, area, visit);
    }

    pub(super) fn query(&self, target: &Edges<S>, visit: &mut impl FnMut(usize)) {
        let (grid, area) = (&self.grid, &target.area());
        if grid.buckets == 1 {
            return self.scan(grid.members(), area, visit);
        }
        // A box may reach in from the cell before.
        let (first, last) = (grid.cell(target.min()).map(|index| index - 1), grid.cell(target.max()));
        let (columns, rows) = (last.x.abs_diff(first.x) + 1, last.y.abs_diff(first.y) + 1);
        if columns.saturating_mul(rows) >= grid.buckets {
            return self.scan(grid.members(), area, visit);
        }
        for row in first.y..=last.y {
            let bucket = grid.bucket(vec2(first.x, row));
            // Two rows can fold into the same buckets, so a box counts only in its own.
            let mut visit = |index: usize| {
                if grid.cell(self.boxes[index].min()).y == row {
                    visit(index);
                }
            };
            self.scan_run::<0>(self.start_of(bucket), bucket + columns, area, &mut visit);
        }
    }

    /// Where a bucket begins in `order`. Any past the last gives the end of the grid.
    #[inline(always)]
    fn start_of(&self, bucket: u32) -> usize {
        self.starts.get(bucket as usize).map_or(self.grid.members().end, |&start| start as usize)
    }

    #[inline(always)]
    fn scan(&self, places: Range<usize>, area: &Area<S>, visit: &mut impl FnMut(usize)) {
        for &index in &self.order[places] {
            if self.boxes[index as usize].overlaps(area) {
                visit(index as usize);
            }
        }
    }

    /// Scans from a place in `order` to the start of bucket `end`, which may have gone round the table.
    ///
    /// A few needless tests cost less than a loop whose end is mispredicted, so it tests `USUAL` boxes
    /// however short the run.
    #[inline(always)]
    fn scan_run<const USUAL: usize>(&self, mut from: usize, end: u32, area: &Area<S>, visit: &mut impl FnMut(usize)) {
        let until = self.start_of(end);
        if processor::IS_LARGE
            && let Some(usual) = self.order[from..].first_chunk::<USUAL>()
        {
            for (place, &index) in (from..).zip(usual) {
                if self.boxes[index as usize].overlaps(area) && place < until {
                    visit(index as usize);
                }
            }
            from += USUAL;
        }
        if from < until {
            self.scan(from..until, area, visit);
        }
        if end > self.grid.buckets {
            self.scan(self.grid.members().start..self.start_of(end - self.grid.buckets), area, visit);
        }
    }
}
