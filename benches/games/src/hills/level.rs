//! The map and the player, which both versions of the walk share.

use crate::raw::{Edges, PIXEL};
use crate::runner::level::{self as runner, Input};

pub type Map = [[u8; 40]; 5];

pub static MAP: Map = [
    *b"........................................",
    *b"........................................",
    *b"......../#BA..............ab##\\.........",
    *b"......ab####\\..1234#5678./#####BA.......",
    *b"########################################",
];

pub const HERO: Edges = Edges::from_pixels(32, 48, 10, 14);

/// The heights of a tile's left and right sides.
#[inline]
pub fn heights(map: &Map, column: i32, row: i32) -> Option<(i32, i32)> {
    let (left, right) = match *map.get(row as usize)?.get(column as usize)? {
        b'#' => (16, 16),
        b'/' => (0, 16),
        b'\\' => (16, 0),
        b'a' => (0, 8),
        b'b' => (8, 16),
        b'A' => (8, 0),
        b'B' => (16, 8),
        digit @ b'1'..=b'4' => (4 * i32::from(digit - b'1'), 4 * i32::from(digit - b'0')),
        digit @ b'5'..=b'8' => (4 * i32::from(b'9' - digit), 4 * i32::from(b'8' - digit)),
        _ => return None,
    };
    Some((left * PIXEL, right * PIXEL))
}

/// Runs and rests as the runner does, but seldom jumps. So nine steps in ten are on the ground, where slopes cost most.
pub fn input(time: u32) -> Input {
    Input { jumps: time % 350 == 349, ..runner::input(time) }
}
