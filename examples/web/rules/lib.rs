//! Breakout's rules alone, in `f32`, to show what one game weighs with no drawing.

#![no_std]

use showcase::breakout::rules::Breakout;
use showcase::common::game::{Buttons, Game};
use web_runtime::Global;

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
