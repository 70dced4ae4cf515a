//! Snake in a terminal.
//!
//! ```text
//! cargo run --example snake
//! cargo run --example snake -- --wrap --speed 2
//! cargo run --example snake -- --players 2
//! cargo run --release --example snake -- --auto 1000000
//! ```
//!
//! Start reading at `rules.rs`. It is `no_std`, as are `layout.rs`, `draw.rs` and `auto.rs`, and
//! all four use integers alone. The game for two is in `duel/`.

mod auto;
#[path = "../common/mod.rs"]
mod common;
mod draw;
mod duel;
mod layout;
mod rules;
#[path = "../common/terminal/mod.rs"]
mod terminal;
#[cfg(test)]
mod tests;

use duel::rules::Duel;
use rules::{Edges, Snake};

const ABOUT: terminal::About = terminal::About {
    name: "snake",
    keys: "←↑↓→ turn  space start  p pause",
    keys_for_two: Some("wasd blue  ←↑↓→ green  space start  p pause"),
    speed: 1.25,
    top_speed: layout::CELL_SIZE as f64,
    switch: Some(("--wrap", "join opposite edges, in place of walls")),
};

fn main() -> std::process::ExitCode {
    let speed = |options: &terminal::Options| common::auto::subpixels(options.speed::<f32>());
    let edges = |options: &terminal::Options| if options.switch { Edges::Joined } else { Edges::Walls };
    terminal::run_for_one_or_two(
        &ABOUT,
        |options| Snake::new(speed(options), edges(options), options.seed),
        |options| Duel::new(speed(options), edges(options), options.seed),
    )
}
