//! What the example games share on every target: `no_std`, with no allocator and no formatting.

pub mod auto;
#[cfg(test)]
pub mod budget;
pub mod canvas;
mod font;
pub mod game;
pub mod intermission;
#[cfg(test)]
pub mod saves;
