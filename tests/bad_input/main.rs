//! NaN, infinities, negative sizes and values past the limit.
//!
//! Debug builds must panic with the cause, and release builds must carry on unharmed, so each
//! build has tests that the other lacks: run this with and without `--release`.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "broadphase")]
mod broadphase;
mod crowds;
mod grids_and_time;
mod questions;
mod samples;
mod slopes;
#[cfg(feature = "spin")]
mod spin;
mod validation;

#[cfg(debug_assertions)]
mod debug_characters;
#[cfg(debug_assertions)]
mod debug_panics;
#[cfg(not(debug_assertions))]
mod release_arithmetic;
#[cfg(not(debug_assertions))]
mod release_characters;
#[cfg(not(debug_assertions))]
mod release_movers;
#[cfg(not(debug_assertions))]
mod release_queries;
