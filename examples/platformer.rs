//! A one-screen platformer in a terminal: take every coin, and keep out of the lava.
//!
//! ```text
//! cargo run --example platformer                     # f32
//! cargo run --example platformer --features fixed    # I24F8
//! cargo run --release --example platformer -- --auto 1000000
//! ```
//!
//! The game itself is in `showcase/src/platformer`.

use showcase::platformer::rules::Platformer;
use showcase::terminal;

#[cfg(feature = "fixed")]
type Number = fixed::types::I24F8;
#[cfg(not(feature = "fixed"))]
type Number = f32;

const ABOUT: terminal::About = terminal::About {
    name: "platformer",
    keys: "←→ run  space jump  ↓ drop  p pause",
    keys_for_two: None,
    in_doubt: terminal::InDoubt::Held,
    speed: 1.25,
    top_speed: 2000.0,
    switch: None,
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| Platformer::<Number>::new(options.speed()))
}
