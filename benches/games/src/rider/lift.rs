//! The lift and the player, which every version of the rider shares.

use sweepkit::{Vec2, vec2};

use crate::raw::{Edges, PIXEL};
use crate::runner::level::Input;

pub const LIFT: Edges = Edges::from_pixels(40, 46, 44, 4);
pub const RIDER: Edges = Edges::from_pixels(56, 32, 10, 14);

pub fn lift_motion(time: u32) -> Vec2<i32> {
    if time % 256 < 128 { vec2(144, 24) } else { vec2(-144, -24) }
}

/// Paces about the lift's middle, and jumps now and then. `offset` is from the lift's left to the rider's.
pub fn input(time: u32, offset: i32) -> Input {
    let goal = if time % 160 < 80 { 10 * PIXEL } else { 24 * PIXEL };
    Input { run: (goal - offset).clamp(-PIXEL, PIXEL), jumps: time % 89 == 88 }
}
