//! Bounces that come to rest, and crowds of balls.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod bounces;
mod clashes;
mod obstacles;
mod play;
mod table;
