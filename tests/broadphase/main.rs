//! The broadphase against the plain loop.

#[macro_use]
extern crate support;

mod capacity;
mod crowds;
mod over;
mod overlaps;
mod slivers;
