//! The example games on a Game Boy Advance: what the programs in `bin/` share.

#![no_std]

pub mod console;
mod copy;
pub mod cycles;
pub mod fast;
pub mod player;
pub mod screen;
pub mod status;

/// The console has no floating-point unit.
pub type Number = fixed::types::I24F8;

/// How many pixels the ball, the hero and the snake move in a step.
pub const SPEED: Number = Number::lit("1.25");
