//! Sorting boxes into grids, and the questions that they answer.

use core::fmt;

use super::Over;
use super::bundle::sort_into_bundles;
use super::edges::Edges;
use super::grid::{CROSSOVER, Grid, MAX_GRIDS};
use super::search::Search;
use crate::error::{Error, check};
use crate::num::{SIZE_CLASSES, Scalar, greater};
use crate::shape::{Aabb, Geometry};

/// The key of an absent box. It lies past the end of every table.
const NO_KEY: u32 = u32::MAX;

/// What stands for the size class of a point.
const POINT: u32 = SIZE_CLASSES as u32;

/// Finds the overlaps among up to `N` boxes in about linear time, without testing every pair. Feature `broadphase`.
///
/// Call [`rebuild`](Self::rebuild) in each step, after things have moved. There is no world size or cell size
/// to set. With only a few boxes, it skips building its grids and tests them in a plain loop. It takes 28
/// bytes for each of the `N` boxes with a 32-bit scalar, so keep a large one in a `static` and off the stack.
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
    boxes: [Edges<S>; N],
    /// Each box's place in `bucket_starts`. On a bundled grid, the index of its bundle's thickest box.
    keys: [u32; N],
    /// The boxes' indices, grid by grid and bucket by bucket.
    order: [u32; N],
    /// Where each bucket begins in `order`.
    bucket_starts: [u32; N],
    grids: [Grid; MAX_GRIDS],
    grid_count: usize,
    pub(super) len: usize,
    /// The longest side of any box. Only floats need it.
    pub(super) longest_side: S,
    /// The bounds of all the boxes, if there are grids.
    pub(super) extent: Edges<S>,
}

impl<S: Scalar, const N: usize> Broadphase<S, N> {
    /// Makes an empty broadphase. Its bytes are all zero, so one in a `static` takes no flash.
    pub const fn new() -> Self {
        Self {
            boxes: [Edges::ZERO; N],
            keys: [0; N],
            order: [0; N],
            bucket_starts: [0; N],
            grids: [Grid::UNUSED; MAX_GRIDS],
            grid_count: 0,
            len: 0,
            longest_side: S::ZERO,
            extent: Edges::ZERO,
        }
    }

    /// Replaces all the boxes. Queries identify each box by its index in `boxes`.
    ///
    /// An item may be `None`, which skips that index and leaves the later ones as they are. For an object
    /// that moves during the step, pass its [`swept_bounds`](Geometry::swept_bounds).
    ///
    /// A box that is bad input panics in debug builds, and counts as `None` in release builds.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if there are more than `N` items. The broadphase then keeps its previous boxes.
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
        let mut len = 0;
        for (slot, aabb) in self.boxes.iter_mut().zip(boxes) {
            (*slot, len) = (Edges::new(aabb.into()), len + 1);
        }
        self.len = len;
        if len >= CROSSOVER as usize {
            self.sort_into_grids();
            self.bundle_crowded_grids();
        } else if !S::IS_EXACT {
            self.longest_side = self.boxes[..len].iter().map(Edges::longer_side).fold(S::ZERO, greater);
        }
        Ok(())
    }

    /// Calls `visit` once with the indices of each pair of overlapping boxes, the lower index first.
    ///
    /// The pairs come in no particular order, but the order is the same on every platform.
    #[inline(never)]
    pub fn pairs(&self, mut visit: impl FnMut(usize, usize)) {
        let boxes = &self.boxes[..self.len];
        if !self.has_grids() {
            for (index, edges) in boxes.iter().enumerate() {
                scan(&boxes[index + 1..], edges, |offset| visit(index, index + 1 + offset));
            }
        }
        let mut visit = |index: usize, other: usize| visit(index.min(other), index.max(other));
        for level in 0..self.grid_count {
            if self.grids[level].is_bundled {
                self.pairs_of_bundled_grid(level, &mut visit);
            } else {
                self.pairs_of_plain_grid(level, &mut visit);
            }
        }
    }

    /// Calls `visit` once with the index of each box that overlaps `area`.
    ///
    /// The boxes come in no particular order, but the order is the same on every platform.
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
    pub fn query(&self, area: Aabb<S>, mut visit: impl FnMut(usize)) {
        if check(area.validate()) {
            let area = Edges::between(area.min(), area.max());
            if self.has_grids() { self.query_grids(0, &area, &mut visit) } else { self.scan_all(&area, visit) }
        }
    }

    /// Makes a scene from a slice of shapes or [`Obstacle`](crate::Obstacle)s, with this broadphase to speed it up.
    ///
    /// Box `i` of the last [`rebuild`](Self::rebuild) must contain `obstacles[i]` throughout the step. The
    /// scene then gives exactly the same results as the slice alone. If the slice has grown or shrunk since
    /// that rebuild, the scene tests every obstacle.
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

    /// The length of the cells of the grid that has the most boxes, unless those are a plain list.
    pub(super) fn cell_length(&self) -> Option<S> {
        let grid = self.grids[..self.grid_count].iter().max_by_key(|grid| grid.buckets)?;
        (grid.buckets > 1).then(|| S::cell_length(grid.class))
    }

    /// Searches the grids from level `finest` up.
    pub(super) fn query_grids(&self, finest: usize, area: &Edges<S>, visit: &mut impl FnMut(usize)) {
        for level in finest..self.grid_count {
            if self.grids[level].is_bundled {
                self.search(level).bundled_query(area, visit);
            } else {
                self.search(level).query(area, visit);
            }
        }
    }

    /// Visits the pairs within one grid, and those that its boxes make with the boxes of coarser grids.
    #[inline(never)]
    fn pairs_of_plain_grid(&self, level: usize, visit: &mut impl FnMut(usize, usize)) {
        let (search, has_coarser) = (self.search(level), level + 1 < self.grid_count);
        for place in search.grid.members() {
            let index = self.order[place] as usize;
            let mut visit = |other: usize| visit(index, other);
            if !search.grid.has_points {
                search.later_neighbours(place, self.keys[index], &self.boxes[index].area(), &mut visit);
            }
            if has_coarser {
                self.query_grids(level + 1, &self.boxes[index], &mut visit);
            }
        }
    }

    /// The same for a bundled grid.
    fn pairs_of_bundled_grid(&self, level: usize, visit: &mut impl FnMut(usize, usize)) {
        self.search(level).bundled_pairs(visit);
        for index in self.order[self.grids[level].members()].iter().map(|&index| index as usize) {
            self.query_grids(level + 1, &self.boxes[index], &mut |other| visit(index, other));
        }
    }

    #[inline(always)]
    fn search(&self, level: usize) -> Search<'_, S, N> {
        let grid = self.grids[level];
        let starts = &self.bucket_starts[grid.first as usize..][..grid.buckets as usize];
        Search { grid, starts, keys: &self.keys, order: &self.order, boxes: &self.boxes }
    }

    /// Visits the boxes that overlap an area in the order of their indices.
    pub(super) fn scan_all(&self, area: &Edges<S>, visit: impl FnMut(usize)) {
        scan(&self.boxes[..self.len], area, visit);
    }

    /// A counting sort by grid and bucket.
    fn sort_into_grids(&mut self) {
        let (boxes, keys) = (&self.boxes[..self.len], &mut self.keys[..self.len]);
        let (mut census, mut longest_side) = ([0; SIZE_CLASSES + 1], S::ZERO);
        self.extent = boxes.iter().fold(Edges::new(None), |extent, edges| extent.union(edges));
        for (edges, key) in boxes.iter().zip(keys.iter_mut()) {
            let size = edges.longer_side();
            longest_side = greater(longest_side, size);
            *key = match size {
                _ if size > S::ZERO => size.size_class().into(),
                _ if size == S::ZERO => POINT,
                _ => NO_KEY,
            };
            if let Some(count) = census.get_mut(*key as usize) {
                *count += 1;
            }
        }
        let [census @ .., points] = census;
        if points > 0 {
            self.grids[0] = Grid::of_points(points, class_of_points(boxes, points));
        }
        self.grid_count = Grid::plan(&census, &mut self.grids, points);
        self.longest_side = longest_side;

        let grids = &self.grids[..self.grid_count];
        for (edges, key) in boxes.iter().zip(keys.iter_mut()) {
            if let Some(grid) =
                grids.iter().find(|grid| if grid.has_points { *key == POINT } else { *key <= u32::from(grid.class) })
            {
                *key = grid.first + grid.bucket(grid.cell(edges.min()));
            }
        }
        // Counting in a loop of its own, no load waits for a division.
        let starts = &mut self.bucket_starts[..self.len];
        starts.fill(0);
        for &key in &*keys {
            if let Some(count) = starts.get_mut(key as usize) {
                *count += 1;
            }
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        // Each bucket fills from its end, which leaves its entry at its start.
        for (index, &key) in keys.iter().enumerate().rev() {
            if let Some(start) = starts.get_mut(key as usize) {
                *start -= 1;
                self.order[*start as usize] = index as u32;
            }
        }
    }

    #[inline(never)]
    fn bundle_crowded_grids(&mut self) {
        for level in 0..self.grid_count {
            if self.search(level).is_crowded_with_slivers() {
                self.grids[level].is_bundled = true;
                for bucket in 0..self.grids[level].buckets {
                    let places = self.search(level).places_of(bucket);
                    sort_into_bundles(&mut self.order[places], &self.boxes, &mut self.keys);
                }
            }
        }
    }
}

/// The size class of cells that have about one of so many points each. It goes by the middling distance between two
/// points that are far apart in the list, so a stray does not change it.
fn class_of_points<S: Scalar>(boxes: &[Edges<S>], count: u32) -> u8 {
    let points = || boxes.iter().filter(|edges| edges.longer_side() == S::ZERO).map(Edges::min);
    let mut census = [0; SIZE_CLASSES];
    for (one, other) in points().zip(points().skip(count as usize / 2)) {
        census[usize::from((one - other).largest_part().size_class())] += 1;
    }
    let mut seen = 0;
    let middling = census.iter().position(|&more| {
        seen += more;
        seen > count / 4
    });
    (middling.unwrap_or(0) as u8).saturating_sub(count.ilog2() as u8 / 2)
}

#[inline(always)]
fn scan<S: Scalar>(boxes: &[Edges<S>], target: &Edges<S>, mut visit: impl FnMut(usize)) {
    let area = target.area();
    for (index, edges) in boxes.iter().enumerate() {
        if edges.overlaps(&area) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::num::vec2;

    /// Whether a column of boxes of one size, each `pitch` below the last, is sorted into bundles.
    fn is_bundled(width: i32, height: i32, pitch: i32) -> bool {
        let mut broad = Broadphase::<i32, 400>::new();
        broad.rebuild((0..400).map(|index| Aabb::new(vec2(0, index * pitch), vec2(width, height)))).unwrap();
        broad.grids[0].is_bundled
    }

    #[test]
    fn points_fill_many_buckets_in_a_world_of_any_size() {
        let mut random = fastrand::Rng::with_seed(1);
        for side in [0.01, 1.0, 1e5] {
            let mut points = [(); 1000].map(|()| vec2(random.f32(), random.f32()) * side);
            points[7] = vec2(-1e7, 1e7);
            let mut broad = Broadphase::<f32, 1000>::new();
            broad.rebuild(points.map(|point| Aabb::new(point, vec2(0.0, 0.0)))).unwrap();
            let fullest = (0..broad.grids[0].buckets).map(|bucket| broad.search(0).places_of(bucket).len()).max();
            assert!(broad.grids[0].has_points && fullest <= Some(20), "{fullest:?} in {side}");
        }
    }

    #[test]
    fn only_slivers_that_crowd_their_cells_are_bundled() {
        assert!(is_bundled(200, 1, 2));
        assert!(is_bundled(1, 200, 2));
        assert!(!is_bundled(200, 1, 100));
        assert!(!is_bundled(200, 25, 2));
    }
}
