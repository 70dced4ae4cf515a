//! The map and the player, which every version of the runner shares.

use crate::raw::{Edges, PIXEL};

pub type Map = [[u8; 24]; 8];

pub static MAP: Map = [
    *b"########################",
    *b"#......................#",
    *b"#......................#",
    *b"#......................#",
    *b"#.......###.......##...#",
    *b"#.............#........#",
    *b"#....#.......##......#.#",
    *b"########################",
];

/// The side of a tile in pixels, unless a row says otherwise.
pub const TILE_PIXELS: i32 = 16;
pub const TILE: i32 = TILE_PIXELS * PIXEL;

pub const GRAVITY: i32 = 64;
pub const JUMP_SPEED: i32 = 1_150;
pub const TOP_FALL_SPEED: i32 = 5 * PIXEL;

/// The hero, a little above the floor of a map with tiles of this size.
pub const fn hero(tile_pixels: i32) -> Edges {
    Edges::from_pixels(2 * tile_pixels, 7 * tile_pixels - 16, 10, 14)
}

#[inline]
pub fn is_solid(map: &Map, column: i32, row: i32) -> bool {
    map.get(row as usize).and_then(|tiles| tiles.get(column as usize)).is_some_and(|&tile| tile == b'#')
}

/// What the player asks for in a step.
#[derive(Clone, Copy, Default)]
pub struct Input {
    pub run: i32,
    pub jumps: bool,
}

/// Runs to and fro, with rests and jumps.
pub fn input(time: u32) -> Input {
    let way = if time % 660 < 330 { 1 } else { -1 };
    Input { run: if time % 200 < 180 { way * 420 } else { 0 }, jumps: time % 59 == 58 }
}
