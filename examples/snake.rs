//! Snake in a terminal.
//!
//! ```text
//! cargo run --example snake
//! cargo run --example snake -- --wrap --speed 2
//! cargo run --example snake -- --players 2
//! cargo run --release --example snake -- --auto 1000000
//! ```
//!
//! The game itself is in `showcase/src/snake`.

use showcase::common::auto::subpixels;
use showcase::snake::duel::rules::Duel;
use showcase::snake::layout::CELL_SIZE;
use showcase::snake::rules::{Edges, Snake};
use showcase::terminal;

const ABOUT: terminal::About = terminal::About {
    name: "snake",
    keys: "←↑↓→ turn  space start  p pause",
    keys_for_two: Some("wasd blue  ←↑↓→ green  space start  p pause"),
    in_doubt: terminal::InDoubt::Released,
    speed: 1.25,
    top_speed: CELL_SIZE as f64,
    switch: Some(("--wrap", "join opposite edges, in place of walls")),
};

fn main() -> std::process::ExitCode {
    let speed = |options: &terminal::Options| subpixels(options.speed::<f32>());
    let edges = |options: &terminal::Options| if options.switch { Edges::Joined } else { Edges::Walls };
    terminal::run_for_one_or_two(
        &ABOUT,
        |options| Snake::new(speed(options), edges(options), options.seed),
        |options| Duel::new(speed(options), edges(options), options.seed),
    )
}
