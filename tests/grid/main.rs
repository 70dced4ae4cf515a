//! Boards, snakes, tile maps and time, in worked cases and seeded properties.

#[macro_use]
extern crate support;

mod drawing;

mod cells_along;
mod clock;
mod lattice;
mod occupancy;
mod substeps;
mod tile_lists;
mod tile_reads;
mod together;
mod trail;
mod worked_cases;
