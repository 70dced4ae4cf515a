//! The example games, and the replay. The terminal, the page, the Game Boy Advance and the firmware all use this crate.
//!
//! All but the `terminal` module is `no_std`, with no allocator.

#![cfg_attr(not(feature = "terminal"), no_std)]

pub mod breakout;
pub mod common;
pub mod pinball;
pub mod platformer;
pub mod pool;
pub mod replay;
pub mod snake;
#[cfg(feature = "terminal")]
pub mod terminal;
