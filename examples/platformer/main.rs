//! A one-screen platformer in a terminal: take every coin, and keep out of the lava.
//!
//! ```text
//! cargo run --example platformer                     # f32
//! cargo run --example platformer --features fixed    # I24F8
//! cargo run --release --example platformer -- --auto 1000000
//! ```
//!
//! Start reading at `rules.rs`, then `level.rs` and `layout.rs`. All but this file and the tests are `no_std`.

mod auto;
#[path = "../common/mod.rs"]
mod common;
mod draw;
mod layout;
mod level;
mod referee;
mod rules;
#[path = "../common/terminal/mod.rs"]
mod terminal;
#[cfg(test)]
mod tests;

#[cfg(feature = "fixed")]
type Number = fixed::types::I24F8;
#[cfg(not(feature = "fixed"))]
type Number = f32;

const ABOUT: terminal::About = terminal::About {
    name: "platformer",
    keys: "←→ run  space jump  ↓ drop  p pause",
    keys_for_two: None,
    speed: 1.25,
    top_speed: 2000.0,
    switch: None,
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| rules::Platformer::<Number>::new(options.speed()))
}
