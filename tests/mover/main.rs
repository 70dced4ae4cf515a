//! Balls that are pinched, heaped, putted or thrown at a ledge. Lengths are in pixels.

#[macro_use]
extern crate support;

mod ledges;
mod pinches;
mod pixels;
mod play;
