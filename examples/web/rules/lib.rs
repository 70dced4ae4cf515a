//! Breakout's rules alone, in `f32`, to show what one game weighs with no drawing.

#![no_std]

#[allow(dead_code, reason = "this module neither draws nor referees")]
#[path = "../../common/mod.rs"]
mod common;
#[path = "../src/global.rs"]
mod global;
#[path = "../src/panic.rs"]
mod panic;

#[path = "../../breakout"]
mod breakout {
    mod layout;
    pub mod rules;
}

use breakout::rules::Breakout;
use common::game::{Buttons, Game};
use global::Global;

static GAME: Global<Option<Breakout<f32>>> = Global::new(None);

#[unsafe(no_mangle)]
extern "C" fn start(speed: f32, seed: u32) {
    GAME.with(|game| *game = Some(Breakout::new(speed, seed)));
}

/// Plays a step, and gives the score.
#[unsafe(no_mangle)]
extern "C" fn step(buttons: u8) -> u32 {
    GAME.with(|game| {
        let Some(game) = game else { return 0 };
        game.step(Buttons(buttons));
        game.score()
    })
}
