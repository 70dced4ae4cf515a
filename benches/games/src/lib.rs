//! Small games whose whole steps are measured, each with sweepkit and by hand.
//!
//! To add one, give it a folder here, implement [`Game`] for each version, and list them in `rows.rs`.

#![no_std]

pub mod ball;
mod game;
pub mod hills;
pub mod raw;
pub mod rider;
mod rows;
pub mod runner;

pub use game::{Cost, Events, Game, STEPS, play};
pub use rows::{Meter, NAMES, measure_rows};
