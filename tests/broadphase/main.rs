//! The broadphase against the plain loop.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod capacity;
mod crowds;
mod over;
mod overlaps;
mod slivers;
