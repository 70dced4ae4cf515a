//! The example games and the lab as one WebAssembly module, with no allocator and no bindgen.
//!
//! To add a game, give it a `game!` line here, and an entry in `page/games.js`.

#![no_std]

mod arcade;
mod lab;

use showcase::breakout::rules::multiball::Multiball;
use showcase::common::auto::SUBPIXELS;
use showcase::pinball::rules::Pinball;
use showcase::platformer::rules::Platformer;
use showcase::pool::rules::Pool;
use showcase::snake::rules::{Edges, Snake};

use arcade::game;

// Each scalar brings its own copy of the library, so all of the page keeps to `f32`.
game!("breakout", Multiball<f32>, |seed| Multiball::start(1.75, seed));
game!("pinball", Pinball<f32>, |seed| Pinball::new(5.5, seed));
game!("platformer", Platformer<f32>, |_| Platformer::new(1.25));
game!("pool", Pool<f32>, |seed| Pool::new(7.0, seed), Pool::point);
game!("snake", Snake, |seed| Snake::new(SUBPIXELS * 5 / 4, Edges::Walls, seed));
