//! A grid whose tiles have shapes of their own.

use super::lattice::Lattice;
use super::walk::Grid;
use super::{Cell, TileMap};
use crate::error::debug_check;
use crate::num::{Scalar, Vec2, greater};
use crate::rounding;
use crate::scene::{Corridor, Earliest, Obstacle, Scene};
use crate::shape::{Aabb, Geometry, Hit};

/// The `Source` type of a map made by [`TileMap::shaped`], which has an example. It wraps your closure.
#[derive(Clone, Copy, Debug)]
pub struct Shaped<F>(F);

impl<F> Shaped<F> {
    #[inline]
    fn tile<S: Scalar, Id, G: Geometry<Scalar = S>>(&self, cell: Cell, bounds: Aabb<S>) -> Option<Obstacle<Id, G>>
    where
        F: Fn(Cell, Aabb<S>) -> Option<Obstacle<Id, G>>,
    {
        let tile = self.0(cell, bounds)?;
        debug_assert!(!sticks_out(&tile.shape, &bounds), "the tile in {cell:?} sticks out of its cell");
        Some(tile)
    }
}

/// Whether a shape reaches further out of a box than rounding explains.
fn sticks_out<S: Scalar>(shape: &impl Geometry<Scalar = S>, bounds: &Aabb<S>) -> bool {
    let (min, max) = shape.extent();
    let excess = bounds.min().minus(min).zip(max.minus(bounds.max()), greater);
    let rounding = rounding::in_floats(rounding::of_place(bounds, bounds.size));
    shape.validate().is_ok() && !shape.is_turning() && greater(excess.x, excess.y) > rounding
}

impl<S: Scalar, F> TileMap<S, Shaped<F>> {
    /// Makes a map in which you choose each tile's id and shape, such as a slope, a half-height tile or a round peg.
    ///
    /// `tile_at` receives a cell and that cell's box, and returns the obstacle there, or `None` for an empty
    /// cell. It must handle any cell, including negative ones. A query reads only the cells near its path, so
    /// an obstacle that sticks out of its cell's box is bad input, and panics in debug builds.
    ///
    /// ```
    /// use sweepkit::{Aabb, Cell, Character, Gait, Obstacle, Slope, TileMap, vec2};
    ///
    /// let tiles = TileMap::shaped(vec2(0, 0), vec2(16, 16), |cell: Cell, bounds| {
    ///     let (left, right) = match [b"..ab", b"####"].get(cell.y as usize)?.get(cell.x as usize)? {
    ///         b'#' => (16, 16),
    ///         b'a' => (0, 8),
    ///         b'b' => (8, 16),
    ///         _ => return None,
    ///     };
    ///     Some(Obstacle::new(cell, Slope::floor(bounds, left, right)))
    /// });
    /// let mut hero = Character::new(Aabb::new(vec2(20, 4), vec2(8, 12)));
    /// let velocity = hero.move_and_slide_with(vec2(24, 1), &tiles, Gait::new().step_up(4)).motion();
    /// assert_eq!((hero.body.position, velocity), (vec2(44, -6), vec2(24, 0)));
    /// assert_eq!(hero.ground(), Some(Cell::new(3, 0)));
    /// ```
    pub const fn shaped<Id, G>(origin: Vec2<S>, tile_size: Vec2<S>, tile_at: F) -> Self
    where
        G: Geometry<Scalar = S>,
        F: Fn(Cell, Aabb<S>) -> Option<Obstacle<Id, G>>,
    {
        Self { lattice: Lattice { origin, tile_size }, source: Shaped(tile_at) }
    }
}

impl<S: Scalar, Id: Copy, G: Geometry<Scalar = S>, F> Scene for TileMap<S, Shaped<F>>
where
    F: Fn(Cell, Aabb<S>) -> Option<Obstacle<Id, G>>,
{
    type Id = Id;
    type Shape = G;

    #[inline]
    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Id, G>)) {
        debug_check(|| self.validate());
        Grid { lattice: self.lattice, board_size: None }.each_near(&corridor, Some, |cell, bounds| {
            if let Some(tile) = self.source.tile(cell, bounds) {
                visit(tile);
            }
        });
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<S>,
        first: &mut Earliest<Name, S>,
        mut test: impl FnMut(Obstacle<Id, G>) -> Option<(Name, Hit<S>)>,
    ) {
        debug_check(|| self.validate());
        let grid = Grid { lattice: self.lattice, board_size: None };
        grid.find_earliest(&corridor, first, |cell| test(self.source.tile(cell, self.lattice.bounds_of(cell))?));
    }
}
