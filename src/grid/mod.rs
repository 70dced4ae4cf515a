//! Cells, boards, snakes and tile maps.

mod cell;
mod lattice;
mod occupancy;
mod tile_map;
mod trail;
mod walk;

pub use cell::Cell;
pub use occupancy::{Occupancy, words_for};
pub use tile_map::{Tile, TileMap};
pub use trail::{Blocked, Trail};
