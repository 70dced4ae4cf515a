//! Slopes: their shape, sweeps against them, and walks over them.

#[macro_use]
extern crate support;

mod balls;
mod exact;
mod flips;
mod gaits;
mod hills;
mod moving;
mod shapes;
mod snags;
mod stage;
mod sweeps;
