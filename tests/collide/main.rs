//! Overlap, contact, sweep and ray cast of two shapes, and the numbers beneath them.

#[macro_use]
extern crate support;

mod arithmetic;
mod exact;
mod generate;
mod geometry;
mod guarantees;
mod properties;
mod reference;
mod rounding;
mod small_integers;
mod ties;
mod vectors;
mod worked_cases;
