//! The example games on a Game Boy Advance: what the programs in `bin/` share.

#![no_std]

#[path = "../../common/mod.rs"]
pub mod common;
pub mod console;
mod copy;
pub mod cycles;
pub mod fast;
pub mod player;
pub mod screen;
pub mod status;

#[path = "../../breakout"]
pub mod breakout {
    mod auto;
    mod draw;
    mod layout;
    pub mod rules;
}

#[path = "../../platformer"]
pub mod platformer {
    mod auto;
    mod draw;
    mod layout;
    mod level;
    mod referee;
    pub mod rules;
}

#[path = "../../snake"]
pub mod snake {
    mod auto;
    mod draw;
    mod layout;
    pub mod rules;
}

/// The console has no floating-point unit.
pub type Number = fixed::types::I24F8;

/// How many pixels the ball, the hero and the snake move in a step.
pub const SPEED: Number = Number::lit("1.25");
