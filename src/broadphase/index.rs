//! Sorting boxes into grids, and asking them.

use core::fmt;
use core::ops::Range;

use super::Over;
use super::grid::{CROSSOVER, Grid, MAX_GRIDS};
use crate::error::{Error, check};
use crate::num::{SIZE_CLASSES, Scalar, Vec2, greater, vec2};
use crate::shape::{Aabb, Geometry};

/// The key of an absent box.
const NO_KEY: u32 = u32::MAX;

/// A small processor gains by doing least, and a large one by branching least. Both find the same
/// pairs in the same order.
const BRANCHES_ARE_CHEAP: bool = cfg!(all(target_os = "none", target_pointer_width = "32"));

/// Finds the overlaps among up to `N` boxes in about linear time. Feature `broadphase`.
///
/// Rebuild it each step. There is no world size or cell size to set, and for a few boxes it builds
/// nothing and loops. It takes 28 bytes a box for 32-bit scalars, so keep a large one in a `static`.
///
/// ```
/// use sweepkit::{Broadphase, Circle, Geometry, vec2};
///
/// let balls = [0, 50, 7].map(|x| Circle::new(vec2(x, 0), 4));
/// let mut broad = Broadphase::<i32, 256>::new();
/// broad.rebuild(balls.iter().map(Circle::bounds))?;
///
/// let mut pairs = Vec::new();
/// broad.pairs(|first, second| pairs.push((first, second)));
/// assert_eq!(pairs, [(0, 2)]);
/// # Ok::<(), sweepkit::Error>(())
/// ```
#[derive(Clone)]
pub struct Broadphase<S, const N: usize> {
    /// In the order given.
    boxes: [Corners<S>; N],
    /// Each box's place in `bucket_starts`.
    keys: [u32; N],
    /// The boxes' indices, grid by grid and bucket by bucket.
    order: [u32; N],
    /// Where each bucket begins in `order`.
    bucket_starts: [u32; N],
    grids: [Grid; MAX_GRIDS],
    grid_count: usize,
    len: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Corners<S> {
    pub(super) min: Vec2<S>,
    pub(super) max: Vec2<S>,
}

impl<S: Scalar> Corners<S> {
    /// Bad input counts as absent, and an absent box is inside out so that it overlaps nothing.
    #[inline]
    #[track_caller]
    fn new(aabb: Option<Aabb<S>>) -> Self {
        match aabb.filter(|aabb| check(aabb.validate())) {
            Some(aabb) => Self { min: aabb.min(), max: aabb.max() },
            None => Self { min: vec2(S::LIMIT, S::LIMIT).map(|limit| limit + limit), max: -vec2(S::LIMIT, S::LIMIT) },
        }
    }

    #[inline]
    fn is_present(&self) -> bool {
        self.min.x <= self.max.x
    }

    /// Below zero if two stored boxes overlap. One comparison cannot be compiled into four branches.
    #[inline(always)]
    fn gap(&self, other: &Self) -> S {
        let (ahead, behind) = (self.min - other.max, other.min - self.max);
        greater(greater(ahead.x, behind.x), greater(ahead.y, behind.y))
    }

    #[inline(always)]
    fn overlaps(&self, other: &Self) -> bool {
        if BRANCHES_ARE_CHEAP {
            return self.min.x < other.max.x
                && other.min.x < self.max.x
                && self.min.y < other.max.y
                && other.min.y < self.max.y;
        }
        (self.min.x < other.max.x)
            & (self.min.y < other.max.y)
            & (other.min.x < self.max.x)
            & (other.min.y < self.max.y)
    }
}

impl<S: Scalar, const N: usize> Broadphase<S, N> {
    /// An empty one. It is all zeros, so a `static` one takes no flash.
    pub const fn new() -> Self {
        Self {
            boxes: [Corners { min: Vec2::ZERO, max: Vec2::ZERO }; N],
            keys: [0; N],
            order: [0; N],
            bucket_starts: [0; N],
            grids: [Grid::UNUSED; MAX_GRIDS],
            grid_count: 0,
            len: 0,
        }
    }

    /// Replaces the boxes. Each is known by its index here, and a `None` keeps an index free.
    /// For something that moves, give its [`swept_bounds`](Geometry::swept_bounds).
    ///
    /// A box that is bad input panics in debug builds, and counts as `None` in release builds.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if there are more than `N`. It then keeps the boxes that it had.
    #[track_caller]
    pub fn rebuild(
        &mut self,
        boxes: impl IntoIterator<Item: Into<Option<Aabb<S>>>, IntoIter: ExactSizeIterator>,
    ) -> Result<(), Error> {
        let boxes = boxes.into_iter();
        if boxes.len() > N {
            return Err(Error::Full);
        }
        (self.len, self.grid_count) = (0, 0);
        for (slot, aabb) in self.boxes.iter_mut().zip(boxes) {
            *slot = Corners::new(aabb.into());
            self.len += 1;
        }
        if self.len >= CROSSOVER as usize {
            self.sort_into_grids();
        }
        Ok(())
    }

    /// Visits each overlapping pair once, the lower index first. The order of the pairs is the same
    /// on every target, but follows no rule.
    pub fn pairs(&self, mut visit: impl FnMut(usize, usize)) {
        let boxes = &self.boxes[..self.len];
        if !self.has_grids() {
            for (index, area) in boxes.iter().enumerate() {
                scan(&boxes[index + 1..], area, |offset| visit(index, index + 1 + offset));
            }
        }
        let grids = &self.grids[..self.grid_count];
        for (level, grid) in grids.iter().enumerate() {
            for place in grid.members() {
                let index = self.order[place] as usize;
                let area = boxes[index];
                let mut visit = |other: usize| visit(index.min(other), index.max(other));
                self.later_neighbours(grid, place, &area, &mut visit);
                for coarser in &grids[level + 1..] {
                    self.query_grid(coarser, &area, &mut visit);
                }
            }
        }
    }

    /// Visits each box that overlaps an area once, in an order like that of [`pairs`](Self::pairs).
    ///
    /// ```
    /// use sweepkit::{Aabb, Broadphase, vec2};
    ///
    /// let mut broad = Broadphase::<i32, 8>::new();
    /// broad.rebuild([0, 50, 100].map(|x| Aabb::new(vec2(x, 0), vec2(8, 8))))?;
    ///
    /// let mut seen = Vec::new();
    /// broad.query(Aabb::new(vec2(40, 0), vec2(30, 30)), |index| seen.push(index));
    /// assert_eq!(seen, [1]);
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    #[track_caller]
    pub fn query(&self, area: Aabb<S>, visit: impl FnMut(usize)) {
        if check(area.validate()) {
            let area = Corners { min: area.min(), max: area.max() };
            if self.has_grids() { self.query_grids(&area, visit) } else { self.scan_all(&area, visit) }
        }
    }

    /// A scene of the shapes or [`Obstacle`](crate::Obstacle)s that the boxes stand for, index for
    /// index. It answers exactly as the slice itself does, and faster.
    ///
    /// ```
    /// use sweepkit::{Broadphase, Circle, Geometry, Ray, Scene, vec2};
    ///
    /// let rocks: Vec<_> = (0..1000).map(|n| Circle::new(vec2(n * 20, 0), 4)).collect();
    /// let mut broad = Broadphase::<i32, 1000>::new();
    /// broad.rebuild(rocks.iter().map(Circle::bounds))?;
    ///
    /// let shot = Ray::new(vec2(300, -50), vec2(0, 100));
    /// assert_eq!(broad.over(&rocks).raycast(shot).unwrap().0, 15);
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    pub const fn over<'a, T>(&'a self, obstacles: &'a [T]) -> Over<'a, S, T, N> {
        Over { broadphase: self, obstacles }
    }

    pub(super) fn has_grids(&self) -> bool {
        self.grid_count > 0
    }

    pub(super) fn query_grids(&self, area: &Corners<S>, mut visit: impl FnMut(usize)) {
        for grid in &self.grids[..self.grid_count] {
            self.query_grid(grid, area, &mut visit);
        }
    }

    /// Visits the boxes that overlap an area in the order of their indices.
    pub(super) fn scan_all(&self, area: &Corners<S>, visit: impl FnMut(usize)) {
        scan(&self.boxes[..self.len], area, visit);
    }

    /// A counting sort by grid and bucket.
    fn sort_into_grids(&mut self) {
        let (boxes, keys) = (&self.boxes[..self.len], &mut self.keys[..self.len]);
        let mut census = [0; SIZE_CLASSES];
        for (corners, key) in boxes.iter().zip(keys.iter_mut()) {
            *key = NO_KEY;
            if corners.is_present() {
                // A point has no size to go by.
                let size = (corners.max - corners.min).largest_part();
                *key = if size == S::ZERO { S::ONE } else { size }.size_class().into();
                census[*key as usize] += 1;
            }
        }
        self.grid_count = Grid::plan(&census, &mut self.grids);

        let grids = &self.grids[..self.grid_count];
        for (corners, key) in boxes.iter().zip(keys.iter_mut()) {
            if let Some(grid) = grids.iter().find(|grid| *key <= u32::from(grid.class)) {
                *key = grid.first + grid.bucket(grid.cell(corners.min));
            }
        }
        // Counting in a loop of its own, no load waits for a division.
        let starts = &mut self.bucket_starts[..self.len];
        starts.fill(0);
        for &key in keys.iter().filter(|&&key| key != NO_KEY) {
            starts[key as usize] += 1;
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        // Each bucket fills from its end, which leaves its entry at its start.
        for (index, &key) in keys.iter().enumerate().rev().filter(|&(_, &key)| key != NO_KEY) {
            starts[key as usize] -= 1;
            self.order[starts[key as usize] as usize] = index as u32;
        }
    }

    /// Where a bucket begins in `order`. One past the last gives the end of the grid.
    #[inline(always)]
    fn start_of(&self, grid: &Grid, bucket: u32) -> usize {
        if bucket < grid.buckets {
            self.bucket_starts[(grid.first + bucket) as usize] as usize
        } else {
            grid.members().end
        }
    }

    #[inline(always)]
    fn scan_places(&self, places: Range<usize>, area: &Corners<S>, visit: &mut impl FnMut(usize)) {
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
    fn scan_run<const USUAL: usize>(
        &self,
        grid: &Grid,
        mut from: usize,
        end: u32,
        area: &Corners<S>,
        visit: &mut impl FnMut(usize),
    ) {
        let until = self.start_of(grid, end);
        if !BRANCHES_ARE_CHEAP && let Some(usual) = self.order[from..].first_chunk::<USUAL>() {
            for (place, &index) in (from..).zip(usual) {
                if self.boxes[index as usize].gap(area) < S::ZERO && place < until {
                    visit(index as usize);
                }
            }
            from += USUAL;
        }
        if from < until {
            self.scan_places(from..until, area, visit);
        }
        if end > grid.buckets {
            self.scan_places(grid.members().start..self.start_of(grid, end - grid.buckets), area, visit);
        }
    }

    /// Looks in the rest of a box's cell, the next one and the three below. The other four look for it.
    #[inline(always)]
    fn later_neighbours(&self, grid: &Grid, place: usize, area: &Corners<S>, visit: &mut impl FnMut(usize)) {
        if grid.buckets == 1 {
            return self.scan_places(place + 1..grid.members().end, area, visit);
        }
        let bucket = self.keys[self.order[place] as usize] - grid.first;
        self.scan_run::<3>(grid, place + 1, bucket + 2, area, visit);
        let below = bucket + grid.stride - 1;
        let below = if below < grid.buckets { below } else { below - grid.buckets };
        self.scan_run::<5>(grid, self.start_of(grid, below), below + 3, area, visit);
    }

    fn query_grid(&self, grid: &Grid, area: &Corners<S>, visit: &mut impl FnMut(usize)) {
        if grid.buckets == 1 {
            return self.scan_places(grid.members(), area, visit);
        }
        // A box may reach in from the cell before.
        let (first, last) = (grid.cell(area.min).map(|index| index - 1), grid.cell(area.max));
        let (columns, rows) = (last.x.abs_diff(first.x) + 1, last.y.abs_diff(first.y) + 1);
        if columns.saturating_mul(rows) >= grid.buckets {
            return self.scan_places(grid.members(), area, visit);
        }
        for row in first.y..=last.y {
            let bucket = grid.bucket(vec2(first.x, row));
            // Two rows can fold into the same buckets, so a box counts only in its own.
            let mut visit = |index: usize| {
                if grid.cell(self.boxes[index].min).y == row {
                    visit(index);
                }
            };
            let from = self.start_of(grid, bucket);
            self.scan_run::<0>(grid, from, bucket + columns, area, &mut visit);
        }
    }
}

#[inline(always)]
fn scan<S: Scalar>(boxes: &[Corners<S>], area: &Corners<S>, mut visit: impl FnMut(usize)) {
    for (index, corners) in boxes.iter().enumerate() {
        if corners.overlaps(area) {
            visit(index);
        }
    }
}

impl<S: Scalar, const N: usize> Default for Broadphase<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, const N: usize> fmt::Debug for Broadphase<S, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Broadphase").field("len", &self.len).field("capacity", &N).finish_non_exhaustive()
    }
}
