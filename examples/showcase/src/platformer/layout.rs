//! Where everything in the platformer is, in whole pixels.

use sweepkit::Cell;

use crate::common::canvas::{Area, FIELD};

pub const TILE: i32 = 12;
pub const COLUMNS: usize = 20;
pub const ROWS: usize = 12;

/// The level, of which the last row is half off the screen. [`ground_at`] says what the letters are.
const LEVEL: [[u8; COLUMNS]; ROWS] = [
    *br"####WV..........vw##",
    *br"##WV........o.....vw",
    *br"WVo..o..............",
    *br"====QP....o.........",
    *br"......QPcde\...o....",
    *br"........w##W..===...",
    *br"..o...............o.",
    *br".===................",
    *br"s....o..........o...",
    *br"S.../#BA.o..o..12###",
    *br"########......######",
    *br"########~~~~~~######",
];
pub const COIN: u8 = b'o';
pub const LAVA: u8 = b'~';

pub const COIN_COUNT: usize = {
    let (letters, mut count, mut index) = (LEVEL.as_flattened(), 0, 0);
    while index < letters.len() {
        count += (letters[index] == COIN) as usize;
        index += 1;
    }
    count
};

/// The hero at the start, and after a fall.
pub const START: Area = Area::new(24, 130, 9, 12);
/// The height of one stair.
pub const STAIR: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Floor,
    /// A floor that is too steep to climb. The rules find that out from its heights.
    Cliff,
    /// A floor that is solid only from above.
    Ledge,
    Ceiling,
}

/// The letter in a cell. All round the level is solid.
pub fn letter_at(cell: Cell) -> u8 {
    *LEVEL.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).unwrap_or(&b'#')
}

/// The ground in a cell, with its heights at the left and at the right. A ceiling's are depths.
pub fn ground_at(cell: Cell) -> Option<(Kind, i32, i32)> {
    Some(match letter_at(cell) {
        b'#' => (Kind::Floor, 12, 12),
        // Hills of 1:1, 1:2 and 1:3.
        b'/' => (Kind::Floor, 0, 12),
        b'\\' => (Kind::Floor, 12, 0),
        b'B' => (Kind::Floor, 12, 6),
        b'A' => (Kind::Floor, 6, 0),
        b'c' => (Kind::Floor, 0, 4),
        b'd' => (Kind::Floor, 4, 8),
        b'e' => (Kind::Floor, 8, 12),
        // Stairs.
        b'1' => (Kind::Floor, STAIR, STAIR),
        b'2' => (Kind::Floor, 2 * STAIR, 2 * STAIR),
        // A face of 2:1 is one line through two cells, and each cell clips it.
        b's' => (Kind::Cliff, 12, -12),
        b'S' => (Kind::Cliff, 24, 0),
        // A level ledge, and a ramp.
        b'=' => (Kind::Ledge, 12, 12),
        b'Q' => (Kind::Ledge, 12, 6),
        b'P' => (Kind::Ledge, 6, 0),
        b'v' => (Kind::Ceiling, 0, 6),
        b'w' => (Kind::Ceiling, 6, 12),
        b'W' => (Kind::Ceiling, 12, 6),
        b'V' => (Kind::Ceiling, 6, 0),
        _ => return None,
    })
}

pub const fn area_of(cell: Cell) -> Area {
    Area::new(FIELD.left + cell.x * TILE, FIELD.top + cell.y * TILE, TILE, TILE)
}

/// The part of a cell that its coin fills.
pub const fn coin_in(cell: Cell) -> Area {
    area_of(cell).inset(3, 3)
}

/// The steps after which both lifts are back where they began.
pub const ROUND_TRIP: i32 = 240;

/// The lifts at a step of their round trip: the ferry over the lava, then the hoist at the right.
pub fn lifts(clock: i32) -> [Area; 2] {
    // A pixel a step, with a wait at each end.
    let travel = |length: i32| {
        let wait = (ROUND_TRIP / 2 - length) / 2;
        (clock.min(ROUND_TRIP - clock) - wait).max(0).min(length)
    };
    [Area::new(96 + travel(48), 142, 24, 3), Area::new(204, 130 - travel(48), 33, 3)]
}
