//! Bounces that come to rest, and crowds of balls.

#[macro_use]
extern crate support;

mod bounces;
mod clashes;
mod obstacles;
mod play;
mod table;
