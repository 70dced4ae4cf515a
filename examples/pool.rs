//! Pool in a terminal.
//!
//! ```text
//! cargo run --example pool                     # f32
//! cargo run --example pool --features fixed    # I16F16
//! cargo run --release --example pool -- --auto 200000 --speed 100
//! ```
//!
//! Pot all fifteen balls, in any order. Each is worth 100 more than the last, until a shot pots
//! nothing or pots the cue ball. That shot also costs a try. `--speed` is that of a shot at full
//! power. The break is twice as fast.
//!
//! The game itself is in `showcase/src/pool`.

use showcase::pool::rules::Pool;
use showcase::terminal;

#[cfg(feature = "fixed")]
type Number = fixed::types::I16F16;
#[cfg(not(feature = "fixed"))]
type Number = f32;

const ABOUT: terminal::About = terminal::About {
    name: "pool",
    keys: "←→ aim  ↑↓ power  space hit  p pause",
    keys_for_two: None,
    in_doubt: terminal::InDoubt::Released,
    speed: 7.0,
    top_speed: 100.0,
    switch: None,
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| Pool::<Number>::new(options.speed(), options.seed))
}
