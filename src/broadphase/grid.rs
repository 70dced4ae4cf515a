//! One uniform grid, folded into buckets.
//!
//! Cell (x, y) falls in bucket (x + y × stride) mod `buckets`. A cell's neighbours are then at the
//! same few bucket offsets everywhere, and a row of cells is a run of buckets. The modulus is a
//! prime, so no line or lattice of boxes piles into a few buckets.

use core::ops::Range;

use super::edges::Edges;
use crate::num::{SIZE_CLASSES, Scalar, Vec2, processor, vec2};

/// With fewer boxes than this, a plain loop is faster than a grid. It lies between the crossovers of
/// Cortex-M0 and of a desktop, and is one number so that pairs come in one order everywhere.
pub(super) const CROSSOVER: u32 = 85;

pub(super) const MAX_GRIDS: usize = 8;

/// The sizes on one grid differ by at most this many doublings, but for a few smaller ones.
const CLASSES_PER_GRID: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// Where its boxes begin in the sorted order, and its buckets in the table.
    pub(super) first: u32,
    pub(super) count: u32,
    /// The size class of a cell. Every box here is smaller.
    pub(super) class: u8,
    /// Whether each bucket is sorted into bundles. If not, it is in the order of its indices.
    pub(super) is_bundled: bool,
    /// Whether its boxes have no size. No two of those overlap.
    pub(super) has_points: bool,
    /// At most `count`. One bucket is a plain list.
    pub(super) buckets: u32,
    pub(super) stride: u32,
    /// Just under 2⁶⁴ / `buckets`, where `usize` has 64 bits.
    reciprocal: usize,
}

impl Grid {
    pub(super) const UNUSED: Self = Self {
        first: 0,
        count: 0,
        class: 0,
        is_bundled: false,
        has_points: false,
        buckets: 0,
        stride: 0,
        reciprocal: 0,
    };

    /// Shares boxes out among grids, finest first, given how many there are of each size class. If there are any `points`,
    /// they already have the first grid.
    pub(super) fn plan(census: &[u32; SIZE_CLASSES], grids: &mut [Self; MAX_GRIDS], points: u32) -> usize {
        let (mut used, mut first, mut count, mut last_class) = (usize::from(points > 0), points, 0, SIZE_CLASSES);
        let mut classes = (0..SIZE_CLASSES).filter(|&class| census[class] > 0).peekable();
        while let Some(class) = classes.next() {
            count += census[class];
            if count >= CROSSOVER && used + 1 < MAX_GRIDS {
                last_class = last_class.min(class + CLASSES_PER_GRID);
            }
            if classes.peek().is_none_or(|&next| next > last_class) {
                grids[used] = Self::new(first, count, class as u8);
                (used, first, count, last_class) = (used + 1, first + count, 0, SIZE_CLASSES);
            }
        }
        used
    }

    pub(super) fn of_points(count: u32, class: u8) -> Self {
        Self { has_points: true, ..Self::new(0, count, class) }
    }

    fn new(first: u32, count: u32, class: u8) -> Self {
        let is_prime =
            |&number: &u32| (2..).take_while(|&factor| factor <= number / factor).all(|factor| number % factor != 0);
        let buckets = if count < CROSSOVER { 1 } else { (2..=count).rev().find(is_prime).unwrap_or(1) };
        // A square of cells then folds evenly, and a row times the stride stays below 2³⁰.
        let stride = buckets.isqrt().min((1 << 30) / buckets);
        Self {
            first,
            count,
            class,
            is_bundled: false,
            has_points: false,
            buckets,
            stride,
            reciprocal: usize::MAX / buckets as usize,
        }
    }

    pub(super) fn members(&self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }

    /// The bucket of a number that has gone less than once round the table.
    pub(super) fn wrapped(&self, bucket: u32) -> u32 {
        if bucket < self.buckets { bucket } else { bucket - self.buckets }
    }

    /// Each row of cells whose boxes can overlap `target`, with its run of buckets, which may go round
    /// the table. Gives `None` if it is quicker to test every box of the grid.
    pub(super) fn rows_near<S: Scalar>(&self, target: &Edges<S>) -> Option<impl Iterator<Item = (i32, Range<u32>)>> {
        if self.buckets == 1 {
            return None;
        }
        // A box may reach in from the cell before.
        let (first, last) = (self.cell(target.min()).map(|index| index - 1), self.cell(target.max()));
        let (columns, rows) = (last.x.abs_diff(first.x) + 1, last.y.abs_diff(first.y) + 1);
        let with_buckets = move |row| {
            let bucket = self.bucket(vec2(first.x, row));
            (row, bucket..bucket + columns)
        };
        (columns.saturating_mul(rows) < self.buckets).then(|| (first.y..last.y + 1).map(with_buckets))
    }

    /// The column and row of a point.
    pub(super) fn cell<S: Scalar>(&self, point: Vec2<S>) -> Vec2<i32> {
        point.map(|part| part.cell_index(self.class))
    }

    #[inline]
    pub(super) fn bucket(&self, cell: Vec2<i32>) -> u32 {
        if processor::IS_DESKTOP { self.bucket_by_product(cell) } else { self.bucket_by_division(cell) }
    }

    #[inline(always)]
    fn bucket_by_division(&self, cell: Vec2<i32>) -> u32 {
        // Signed, since a bias would lengthen the quotients, and division in software pays by the bit.
        let buckets = self.buckets as i32;
        let fold = |number: i32| if (0..buckets).contains(&number) { number } else { number.rem_euclid(buckets) };
        fold(fold(cell.y) * self.stride as i32 + cell.x) as u32
    }

    /// The same, from a quotient that is at most one short.
    #[inline(always)]
    fn bucket_by_product(&self, cell: Vec2<i32>) -> u32 {
        let buckets = u64::from(self.buckets);
        let number =
            (buckets << 31).wrapping_add_signed(i64::from(cell.y) * i64::from(self.stride) + i64::from(cell.x));
        let remainder = number - ((u128::from(number) * self.reciprocal as u128) >> 64) as u64 * buckets;
        remainder.min(remainder.wrapping_sub(buckets)) as u32
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;
    use crate::num::vec2;

    #[test]
    fn buckets_by_product_match_the_divider() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in [1, CROSSOVER, 1000, 65_537, 100_000, 1 << 24] {
            let grid = Grid::new(0, count, 0);
            let edges = [-(1 << 29) - 1, -1, 0, 1, grid.buckets as i32, 1 << 29];
            let mut index =
                || if random.bool() { edges[random.usize(..6)] } else { random.i32(..) >> random.u32(2..32) };
            for cell in (0..10_000).map(|_| vec2(index(), index())) {
                assert_eq!(grid.bucket_by_product(cell), grid.bucket_by_division(cell), "{cell:?} in {grid:?}");
            }
        }
    }
}
