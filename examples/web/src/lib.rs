//! The example games and the lab as one WebAssembly module, with no allocator and no bindgen.
//!
//! To add a game, give it a module and a `game!` line here, and an entry in `page/games.js`.

#![no_std]

mod arcade;
#[allow(dead_code, reason = "the page neither referees the games nor repaints them in part")]
#[path = "../../common/mod.rs"]
mod common;
mod global;
mod lab;
mod panic;

use arcade::game;
use common::auto::SUBPIXELS;

#[path = "../../breakout"]
mod breakout {
    mod auto;
    mod draw;
    mod layout;
    pub mod rules;
}

#[path = "../../pinball"]
mod pinball {
    mod auto;
    mod draw;
    mod layout;
    mod rod;
    pub mod rules;
}

#[path = "../../platformer"]
mod platformer {
    mod auto;
    mod draw;
    mod layout;
    mod level;
    mod referee;
    pub mod rules;
}

#[path = "../../pool"]
mod pool {
    mod auto;
    mod cue;
    mod draw;
    mod layout;
    mod pointer;
    mod referee;
    pub mod rules;
    mod stroke;
    mod table;
}

#[allow(dead_code, reason = "the page plays between walls only")]
#[path = "../../snake"]
mod snake {
    mod auto;
    mod draw;
    mod layout;
    pub mod rules;
}

use breakout::rules::multiball::Multiball;
use pinball::rules::Pinball;
use platformer::rules::Platformer;
use pool::rules::Pool;
use snake::rules::{Edges, Snake};

// Each scalar brings its own copy of the library, so all of the page keeps to `f32`.
game!("breakout", Multiball<f32>, |seed| Multiball::start(1.75, seed));
game!("pinball", Pinball<f32>, |seed| Pinball::new(5.5, seed));
game!("platformer", Platformer<f32>, |_| Platformer::new(1.25));
game!("pool", Pool<f32>, |seed| Pool::new(7.0, seed), Pool::point);
game!("snake", Snake, |seed| Snake::new(SUBPIXELS * 5 / 4, Edges::Walls, seed));
