//! Cells, boards, snakes and tile maps.

mod cell;
mod cells_along;
mod lattice;
mod occupancy;
mod shaped;
mod tile_map;
mod together;
mod trail;
mod walk;

pub use cell::Cell;
pub use cells_along::CellsAlong;
pub use occupancy::{Occupancy, words_for};
pub use shaped::Shaped;
pub use tile_map::{Tile, TileMap};
pub use together::TrailMove;
pub use trail::{Blocked, Trail};
