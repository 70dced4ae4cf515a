//! Firmware that lets breakout and snake play themselves, and reports by semihosting.
//!
//! ```text
//! cargo run --release                                                    # Cortex-M0, I24F8
//! cargo run --release --target thumbv7em-none-eabihf --features float    # Cortex-M4F, f32
//! ```

#![no_std]
#![no_main]

mod screen;
mod stack;

use cortex_m_semihosting::{debug, hprintln};
use panic_semihosting as _;
use showcase::breakout::rules::Breakout;
use showcase::common::auto::{Autoplay, Report, SUBPIXELS, play_itself};
use showcase::common::canvas::Draw;
use showcase::snake::rules::{Edges, Snake};
use sweepkit::Scalar;

use screen::Screen;

#[cfg(feature = "float")]
type Number = f32;
#[cfg(not(feature = "float"))]
type Number = fixed::types::I24F8;

/// How much of each game is played. Nothing waits for a clock, so it takes far less.
const SECONDS: u32 = 180;
const SEED: u32 = 1;

#[cortex_m_rt::entry]
fn main() -> ! {
    let faults = run("breakout --one-ball", Breakout::new(Number::ratio(5, 4), SEED))
        + run("breakout --one-ball --speed 500", Breakout::new(Number::from_i32(500), SEED))
        + run("snake", Snake::new(SUBPIXELS * 5 / 4, Edges::Walls, SEED))
        + run("snake --speed 12 --wrap", Snake::new(SUBPIXELS * 12, Edges::Joined, SEED));
    debug::exit(if faults == 0 { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    loop {
        cortex_m::asm::wfi();
    }
}

/// Plays `game` under its referee and then on the screen, and gives the number of faults.
///
/// `name` is the command line that plays the same game in a terminal.
fn run<G: Autoplay + Draw>(name: &str, game: G) -> u32 {
    let steps = SECONDS * G::STEPS_A_SECOND;
    let Report { score, faults, hash } = play_itself(&mut game.clone(), steps);
    hprintln!("{}: steps={} score={} faults={} hash={:08x}", name, steps, score, faults, hash);
    let mut screen = Screen::default();
    let stack = play_on(&mut screen, game, steps);
    hprintln!("  pixels={} picture={:08x} stack={}", screen.pixels, screen.checksum, stack);
    faults
}

/// The game loop. It gives the most bytes of stack that a step took.
///
/// On a board, read buttons in place of the autopilot and wait for a 60 Hz timer between steps.
fn play_on(screen: &mut Screen, mut game: impl Autoplay + Draw, steps: u32) -> usize {
    let (mut shown, mut peak) = (None, 0);
    for _ in 0..steps {
        let buttons = game.autopilot();
        peak = peak.max(stack::used_by(&mut || game.step(buttons)));
        let Ok(()) = game.draw(shown.as_ref(), screen);
        shown = Some(game.clone());
    }
    peak
}
