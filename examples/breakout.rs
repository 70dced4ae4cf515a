//! Breakout in a terminal.
//!
//! ```text
//! cargo run --example breakout                     # f32
//! cargo run --example breakout --features fixed    # I24F8
//! cargo run --release --example breakout -- --auto 1000000 --speed 500
//! ```
//!
//! A brick with a hole in it releases another ball, up to four in play. A life is lost when the last one drains.
//! `--one-ball` plays the game of the small targets, which has no such bricks.
//!
//! After a game over, space starts again and the down arrow continues against the same bricks.
//!
//! The game itself is in `showcase/src/breakout`.

use showcase::breakout::rules::Breakout;
use showcase::breakout::rules::multiball::Multiball;
use showcase::terminal;

#[cfg(feature = "fixed")]
type Number = fixed::types::I24F8;
#[cfg(not(feature = "fixed"))]
type Number = f32;

const ONE_BALL: &str = "--one-ball";

const ABOUT: terminal::About = terminal::About {
    name: "breakout",
    keys: "←→ move  space serve  p pause",
    keys_for_two: None,
    in_doubt: terminal::InDoubt::Creeping,
    speed: 1.25,
    // The most that every scalar can keep within its limit.
    top_speed: 2000.0,
    switch: Some((ONE_BALL, "no brick releases another ball")),
};

fn main() -> std::process::ExitCode {
    // The two games are different types, so the choice comes before the other options are read.
    if std::env::args_os().any(|argument| argument == ONE_BALL) {
        terminal::run(&ABOUT, |options| Breakout::<Number>::new(options.speed(), options.seed))
    } else {
        terminal::run(&ABOUT, |options| Multiball::<Number>::start(options.speed(), options.seed))
    }
}
