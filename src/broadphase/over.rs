//! A broadphase and a slice, as one scene.

use super::Broadphase;
use super::edges::Edges;
use crate::num::{Scalar, vec2};
use crate::rounding;
use crate::scene::{Corridor, Obstacle, Scene};
use crate::shape::Geometry;

/// How many nearby obstacles are sorted. With more, a loop over all the boxes has them in order.
const MAX_SORTED: usize = 64;

/// A slice of shapes or obstacles that a broadphase speeds up. See [`Broadphase::over`] for an example.
#[derive(Debug)]
pub struct Over<'a, S, T, const N: usize> {
    pub(super) broadphase: &'a Broadphase<S, N>,
    pub(super) obstacles: &'a [T],
}

impl<S, T, const N: usize> Clone for Over<'_, S, T, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, T, const N: usize> Copy for Over<'_, S, T, N> {}

impl<S: Scalar, T: Copy, const N: usize> Over<'_, S, T, N> {
    /// Visits in the slice's order, so that ties fall as they do without a broadphase.
    fn each_near(&self, corridor: Corridor<S>, mut visit: impl FnMut(usize, T)) {
        if self.broadphase.len != self.obstacles.len() {
            // The boxes are stale, and say nothing about which obstacle is where.
            return self.obstacles.iter().enumerate().for_each(|(index, &obstacle)| visit(index, obstacle));
        }
        let (min, max) = (corridor.min, corridor.max);
        let margin = rounding::of_round_bounds(self.broadphase.longest_side);
        let area = Edges::between(min - vec2(margin, margin), max + vec2(margin, margin));
        let mut nearby = heapless::Vec::<usize, MAX_SORTED>::new();
        let mut fits = self.broadphase.has_grids();
        self.broadphase.query_grids(0, &area, &mut |index| {
            fits = fits && nearby.insert(nearby.partition_point(|&other| other < index), index).is_ok();
        });
        let visit = |index: usize| {
            if let Some(&obstacle) = self.obstacles.get(index) {
                visit(index, obstacle);
            }
        };
        if fits { nearby.iter().copied().for_each(visit) } else { self.broadphase.scan_all(&area, visit) }
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>, const N: usize> Scene for Over<'_, S, G, N> {
    type Id = usize;
    type Shape = G;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<usize, G>)) {
        self.each_near(corridor, |index, shape| visit(Obstacle::new(index, shape)));
    }
}

impl<S: Scalar, Id: Copy, G: Geometry<Scalar = S>, const N: usize> Scene for Over<'_, S, Obstacle<Id, G>, N> {
    type Id = Id;
    type Shape = G;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Id, G>)) {
        self.each_near(corridor, |_, obstacle| visit(obstacle));
    }
}
