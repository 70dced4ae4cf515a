//! Breakout in a terminal.
//!
//! ```text
//! cargo run --example breakout                     # f32
//! cargo run --example breakout --features fixed    # I24F8
//! cargo run --release --example breakout -- --auto 1000000 --speed 500
//! ```
//!
//! After a game over, space starts again and the down arrow continues against the same bricks.
//!
//! Start reading at `rules.rs`. It is `no_std`, as are `layout.rs`, `draw.rs` and `auto.rs`.

mod auto;
#[path = "../common/mod.rs"]
mod common;
mod draw;
mod layout;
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
    name: "breakout",
    keys: "←→ move  space serve  p pause",
    keys_for_two: None,
    speed: 1.25,
    // The most that every scalar can keep within its limit.
    top_speed: 2000.0,
    switch: None,
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| rules::Breakout::<Number>::new(options.speed(), options.seed))
}
