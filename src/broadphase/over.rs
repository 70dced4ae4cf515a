//! A broadphase and a slice, as one scene.

use super::Broadphase;
use super::edges::Edges;
use crate::num::{Scalar, Unit, vec2};
use crate::rounding;
use crate::scene::{Corridor, Earliest, Obstacle, Radius, Ranked, Scene};
use crate::shape::{Geometry, Hit};

/// How many nearby obstacles are sorted. With more, a loop over all the boxes has them in order.
const MAX_SORTED: usize = 64;

/// How many cells long the first piece of a search along a path is.
const CELLS_PER_PIECE: i32 = 3;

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

impl<S: Scalar, T: Listed<Shape: Geometry<Scalar = S>>, const N: usize> Over<'_, S, T, N> {
    /// The length of the broadphase's cells, if they help. Once the slice has grown or shrunk, the boxes say nothing about
    /// which obstacle is where.
    fn cell_length(&self) -> Option<S> {
        self.broadphase.cell_length().filter(|_| !self.is_stale())
    }

    fn is_stale(&self) -> bool {
        self.broadphase.len != self.obstacles.len()
    }

    fn area_of(&self, corridor: &Corridor<S>) -> Edges<S> {
        let margin = rounding::of_round_bounds(self.broadphase.longest_side);
        Edges::between(corridor.min - vec2(margin, margin), corridor.max + vec2(margin, margin))
    }

    fn obstacle(&self, index: usize) -> Obstacle<T::Id, T::Shape> {
        self.obstacles[index].at(index)
    }
}

impl<S: Scalar, T: Listed<Shape: Geometry<Scalar = S>>, const N: usize> Scene for Over<'_, S, T, N> {
    type Id = T::Id;
    type Shape = T::Shape;

    /// It visits in the slice's order, so that ties fall as they do without a broadphase.
    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<T::Id, T::Shape>)) {
        let visit = |index: usize| visit(self.obstacle(index));
        if self.is_stale() {
            return (0..self.obstacles.len()).for_each(visit);
        }
        let (area, mut nearby) = (self.area_of(&corridor), heapless::Vec::<usize, MAX_SORTED>::new());
        let mut fits = self.broadphase.has_grids();
        self.broadphase.query_grids(0, &area, &mut |index| {
            fits = fits && nearby.push(index).is_ok();
            // Too few move to be worth a search or a call to `memmove`.
            let mut place = nearby.len() - 1;
            while fits && place > 0 && nearby[place - 1] > index {
                nearby.swap(place - 1, place);
                place -= 1;
            }
        });
        if fits { nearby.iter().copied().for_each(visit) } else { self.broadphase.scan_all(&area, visit) }
    }

    /// It searches one piece of the path after another, until it is past the earliest hit. The pieces grow, so that a path
    /// through nothing has few.
    fn find_earliest<Name>(
        &self,
        corridor: Corridor<S>,
        first: &mut Earliest<Name, S>,
        mut test: impl FnMut(Obstacle<T::Id, T::Shape>) -> Option<(Name, Hit<S>)>,
    ) {
        let Some(cell) = self.cell_length() else { return first.offer_near(self, corridor, test) };
        let (length, mut best) = (corridor.motion.largest_part(), Ranked::new());
        let (mut from, mut gone) = (Unit::ZERO, S::ZERO);
        while from < Unit::ONE && best.time().or(first.time()).is_none_or(|time| time >= from) {
            let piece = cell.repeated(CELLS_PER_PIECE).plus(gone.halved().halved());
            // A piece whose bounds have more cells than there are boxes costs as much as all that is left.
            let is_last =
                piece >= length - gone || piece.floor_quotient(cell).unsigned_abs() as usize > self.obstacles.len();
            gone = if is_last { length } else { gone + piece };
            let until = if is_last { Unit::ONE } else { gone.share_of(length) };
            let piece = if is_last && from == Unit::ZERO { corridor } else { corridor.during(from, until) };
            let area = self.area_of(&piece);
            // Beyond the level, the cells would fold onto buckets that are full of other boxes.
            if self.broadphase.extent.overlaps(&area.area()) {
                self.broadphase.query_grids(0, &area, &mut |index| {
                    let obstacle = self.obstacle(index);
                    if obstacle.may_block(&piece) {
                        best.offer(index, test(obstacle));
                    }
                });
            }
            from = until;
        }
        first.offer(best.found());
    }

    fn first_radius(&self) -> Radius<S> {
        self.cell_length().map_or(Radius::WHOLE_WORLD, Radius)
    }
}

/// An item of a slice that is a scene: a shape, whose id is its index, or an obstacle.
pub trait Listed: Copy {
    type Id: Copy;
    type Shape: Geometry;

    fn at(self, index: usize) -> Obstacle<Self::Id, Self::Shape>;
}

impl<G: Geometry> Listed for G {
    type Id = usize;
    type Shape = G;

    fn at(self, index: usize) -> Obstacle<usize, G> {
        Obstacle::new(index, self)
    }
}

impl<Id: Copy, G: Geometry> Listed for Obstacle<Id, G> {
    type Id = Id;
    type Shape = G;

    fn at(self, _index: usize) -> Self {
        self
    }
}
