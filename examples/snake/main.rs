//! Snake in a terminal.
//!
//! ```text
//! cargo run --example snake
//! cargo run --example snake -- --wrap --speed 2
//! cargo run --release --example snake -- --auto 1000000
//! ```
//!
//! Start reading at `rules.rs`. It is `no_std`, as are `layout.rs`, `draw.rs` and `auto.rs`, and
//! all four use integers alone.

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

use rules::{Edges, Snake};

const ABOUT: terminal::About = terminal::About {
    name: "snake",
    keys: "←↑↓→ turn  space start  p pause",
    speed: 1.25,
    top_speed: layout::CELL_SIZE as f64,
    switch: Some(("--wrap", "join opposite edges, in place of walls")),
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| {
        let edges = if options.switch { Edges::Joined } else { Edges::Walls };
        Snake::new(common::auto::subpixels(options.speed::<f32>()), edges, options.seed)
    })
}
