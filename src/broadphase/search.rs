//! Looking through the buckets of one grid.

use core::ops::Range;

use super::bundle::Bundle;
use super::edges::{Area, Edges};
use super::grid::Grid;
use crate::num::{Scalar, processor};

/// Above this many boxes to a bucket, sorting them is quicker than testing every pair.
const CROWDED: usize = 32;

/// A grid, with the tables that its boxes were sorted into.
pub(super) struct Search<'a, S, const N: usize> {
    pub(super) grid: Grid,
    /// Where each of its buckets begins in `order`.
    pub(super) starts: &'a [u32],
    pub(super) keys: &'a [u32; N],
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
        let below = grid.wrapped(bucket + grid.stride - 1);
        self.scan_run::<5>(self.start_of(below), below + 3, area, visit);
    }

    /// Visits the pairs of a bundled grid. Each bundle meets the same cells as in `later_neighbours`.
    #[inline(never)]
    pub(super) fn bundled_pairs(&self, visit: &mut impl FnMut(usize, usize)) {
        let stride = self.grid.stride;
        for bucket in 0..self.grid.buckets {
            let own = &self.order[self.places_of(bucket)];
            if own.is_empty() {
                continue;
            }
            let mut rest = own;
            for bundle in self.bundles_in(bucket) {
                rest = &rest[bundle.members.len()..];
                bundle.pairs(visit);
                bundle.pairs_with(rest, visit);
            }
            for offset in [1, stride - 1, stride, stride + 1] {
                self.bundles_in(self.grid.wrapped(bucket + offset)).for_each(|bundle| bundle.pairs_with(own, visit));
            }
        }
    }

    pub(super) fn query(&self, target: &Edges<S>, visit: &mut impl FnMut(usize)) {
        let area = &target.area();
        let Some(rows) = self.grid.rows_near(target) else {
            return self.scan(self.grid.members(), area, visit);
        };
        for (row, buckets) in rows {
            self.scan_run::<0>(self.start_of(buckets.start), buckets.end, area, &mut self.only_in_row(row, visit));
        }
    }

    /// What `query` does, on a bundled grid.
    #[inline(never)]
    pub(super) fn bundled_query(&self, target: &Edges<S>, visit: &mut impl FnMut(usize)) {
        let Some(rows) = self.grid.rows_near(target) else {
            return self.scan(self.grid.members(), &target.area(), visit);
        };
        for (row, buckets) in rows {
            let mut visit = self.only_in_row(row, visit);
            for bucket in buckets {
                self.bundles_in(self.grid.wrapped(bucket)).for_each(|bundle| bundle.query(target, &mut visit));
            }
        }
    }

    /// Two rows can fold into the same buckets, so a box counts only in its own.
    fn only_in_row(&self, row: i32, visit: &mut impl FnMut(usize)) -> impl FnMut(usize) {
        move |index| {
            if self.grid.cell(self.boxes[index].min()).y == row {
                visit(index);
            }
        }
    }

    /// Whether the grid is worth sorting into bundles. It must not be bundled yet.
    pub(super) fn is_crowded_with_slivers(&self) -> bool {
        let members = &self.order[self.grid.members()];
        // The members are in order of their buckets, so this sample takes in every crowded one. Its sum
        // passes the number of members if they share a bucket with more than `CROWDED` on average.
        let sample = members.iter().step_by(CROWDED);
        let sharing = |&index: &u32| self.places_of(self.keys[index as usize] - self.grid.first).len();
        self.grid.buckets > 1
            && sample.map(sharing).fold(0, usize::saturating_add) > members.len()
            && members.iter().any(|&index| self.boxes[index as usize].is_sliver())
    }

    fn bundles_in(&self, bucket: u32) -> impl Iterator<Item = Bundle<'_, S>> {
        Bundle::all_in(&self.order[self.places_of(bucket)], self.boxes, self.keys)
    }

    /// Where a bucket's boxes are in `order`.
    pub(super) fn places_of(&self, bucket: u32) -> Range<usize> {
        self.start_of(bucket)..self.start_of(bucket + 1)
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
