//! What the example games share on every target: `no_std`, with no allocator and no formatting.
//!
//! Include this file as the module `common` at the root of a program. The front end for terminals,
//! in `terminal/`, needs `std` and is included on its own.

pub mod auto;
#[cfg(test)]
pub mod budget;
pub mod canvas;
mod font;
pub mod game;
#[cfg(test)]
pub mod saves;
