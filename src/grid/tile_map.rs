//! A grid of tiles as a scene.

use core::fmt;

use super::lattice::Lattice;
use super::walk::Grid;
use super::{Cell, CellsAlong, Occupancy};
use crate::error::{Error, check, debug_check};
use crate::num::{Direction, Scalar, Vec2, vec2};
use crate::scene::{Corridor, Earliest, Obstacle, Scene};
use crate::shape::{Aabb, Hit, Ray};

/// What a cell of a [`TileMap`] holds. See [`TileMap`] for an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// A box that blocks from every side.
    Solid,
    /// A box that blocks only at this face, as [`Obstacle::one_way`] does.
    OneWay(Direction),
}

/// A grid of tiles as a [`Scene`]. It stores no tiles: it reads your level through a closure.
///
/// Each obstacle's `Id` is its [`Cell`], and neighbouring tiles always meet with no gap.
///
/// A map is cheap to make, and awkward to keep in a struct because its type includes the closure's. So keep
/// your level data, and make a new map in each step. To add moving platforms, use the pair
/// `(tiles, platforms)`, which is also a scene.
///
/// The number of tiles that a sweep reads is proportional to its length. [`raycast`](Scene::raycast) and
/// [`first_hit`](Scene::first_hit) stop reading at their first hit. A [tie](Scene) between two hits goes to
/// the tile that comes first row by row.
///
/// ```
/// use sweepkit::{Cell, Circle, Scene, Tile, TileMap, vec2};
///
/// const LEVEL: [&[u8]; 2] = [b"...#", b"####"];
/// let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |cell: Cell| {
///     match LEVEL.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) {
///         Some(b'#') => Tile::Solid,
///         _ => Tile::Empty,
///     }
/// });
///
/// let (cell, hit) = tiles.first_hit(&Circle::new(vec2(8, 12), 4), vec2(500, 0)).unwrap();
/// assert_eq!((cell, hit.position), (Cell::new(3, 0), vec2(44, 12)));
/// ```
#[derive(Clone, Copy)]
pub struct TileMap<S, Source> {
    pub(super) lattice: Lattice<S>,
    pub(super) source: Source,
}

impl<S: Scalar, Source: Fn(Cell) -> Tile> TileMap<S, Source> {
    /// Makes a map that calls `tile_at` to learn what each cell holds. `origin` is the top left corner of
    /// cell (0, 0).
    ///
    /// The map has no edges, so `tile_at` must handle any cell, including negative ones.
    pub const fn new(origin: Vec2<S>, tile_size: Vec2<S>, tile_at: Source) -> Self {
        Self { lattice: Lattice { origin, tile_size }, source: tile_at }
    }
}

impl<S: Scalar, Source> TileMap<S, Source> {
    /// The cell whose tile [contains](Aabb::contains) a point.
    ///
    /// ```
    /// use sweepkit::{Aabb, Cell, Tile, TileMap, vec2};
    ///
    /// let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |_| Tile::Empty);
    /// let cell = tiles.cell_at(vec2(16, -1));
    /// assert_eq!(cell, Cell::new(1, -1));
    /// assert_eq!(tiles.bounds_of(cell), Aabb::new(vec2(16, -16), vec2(16, 16)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn cell_at(&self, point: Vec2<S>) -> Cell {
        debug_check(|| Ray::new(point, Vec2::ZERO).validate());
        if check(self.validate()) { self.lattice.cell_at(point) } else { Cell::default() }
    }

    /// The box that a cell covers, clipped to [`Scalar::LIMIT`]. In floats its edges are rounded so that it
    /// meets its neighbours exactly. See [`cell_at`](Self::cell_at) for an example.
    #[track_caller]
    #[must_use]
    pub fn bounds_of(&self, cell: Cell) -> Aabb<S> {
        if check(self.validate()) { self.lattice.bounds_of(cell) } else { Aabb::default() }
    }

    /// The cells that a ray crosses, empty or not, in order from the ray's start to its end.
    ///
    /// Each cell shares a side with the one before, so a line of sight cannot slip between two tiles that
    /// meet at a corner. Where the ray passes exactly through a corner, the list steps sideways first, and
    /// then up or down.
    ///
    /// ```
    /// use sweepkit::{Cell, Ray, Tile, TileMap, vec2};
    ///
    /// let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |_| Tile::Empty);
    /// let lit = tiles.cells_along(Ray::new(vec2(8, 8), vec2(32, 12)));
    /// assert!(lit.eq([(0, 0), (1, 0), (1, 1), (2, 1)].map(|(x, y)| Cell::new(x, y))));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn cells_along(&self, ray: Ray<S>) -> CellsAlong<S> {
        CellsAlong::new(self.lattice, ray, check(self.validate().and(ray.validate())))
    }

    /// Checks the origin and the tile size. A bad map panics in debug builds when it is used, and
    /// has no tiles in release builds.
    ///
    /// # Errors
    ///
    /// Those of [`Geometry::validate`](crate::Geometry::validate), and [`Error::NoArea`].
    pub fn validate(&self) -> Result<(), Error> {
        self.lattice.validate()
    }
}

impl<S: Scalar, Source: Tiles> Scene for TileMap<S, Source> {
    type Id = Cell;
    type Shape = Aabb<S>;

    #[inline]
    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Cell, Aabb<S>>)) {
        debug_check(|| self.validate());
        let grid = Grid { lattice: self.lattice, board_size: self.source.size() };
        let read = |cell| Some((cell, self.source.tile(cell))).filter(|&(_, tile)| tile != Tile::Empty);
        grid.each_near(&corridor, read, |(cell, tile), bounds| visit(obstacle(cell, tile, bounds)));
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<S>,
        first: &mut Earliest<Name, S>,
        mut test: impl FnMut(Obstacle<Cell, Aabb<S>>) -> Option<(Name, Hit<S>)>,
    ) {
        debug_check(|| self.validate());
        let grid = Grid { lattice: self.lattice, board_size: self.source.size() };
        grid.find_earliest(&corridor, first, |cell| match self.source.tile(cell) {
            Tile::Empty => None,
            tile => test(obstacle(cell, tile, self.lattice.bounds_of(cell))),
        });
    }
}

/// The obstacle for a tile that is not empty.
fn obstacle<S: Scalar>(cell: Cell, tile: Tile, bounds: Aabb<S>) -> Obstacle<Cell, Aabb<S>> {
    let one_way = if let Tile::OneWay(face) = tile { Some(face) } else { None };
    Obstacle { one_way, ..Obstacle::new(cell, bounds) }
}

impl<S: fmt::Debug, Source> fmt::Debug for TileMap<S, Source> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lattice { origin, tile_size } = &self.lattice;
        formatter.debug_struct("TileMap").field("origin", origin).field("tile_size", tile_size).finish_non_exhaustive()
    }
}

/// Level data: a `Fn(Cell) -> Tile`, or a reference to an [`Occupancy`].
trait Tiles {
    fn tile(&self, cell: Cell) -> Tile;

    /// The columns and rows, from zero, beyond which all is empty.
    fn size(&self) -> Option<Vec2<i32>>;
}

impl<F: Fn(Cell) -> Tile> Tiles for F {
    fn tile(&self, cell: Cell) -> Tile {
        self(cell)
    }

    fn size(&self) -> Option<Vec2<i32>> {
        None
    }
}

impl<Words: AsRef<[u32]>> Tiles for &Occupancy<Words> {
    fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { Tile::Solid } else { Tile::Empty }
    }

    fn size(&self) -> Option<Vec2<i32>> {
        Some(vec2(self.width().into(), self.height().into()))
    }
}
