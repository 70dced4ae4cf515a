//! Where everything in breakout is, in whole pixels.

use sweepkit::{Cell, Occupancy, words_for};

use crate::common::canvas::{Area, FIELD};

/// Left, right and top, each one pixel thin. The sides run on below the screen to the drain.
pub const WALLS: [Area; 3] = [
    Area::new(FIELD.left, FIELD.top, 1, DRAIN.bottom - FIELD.top),
    Area::new(FIELD.right - 1, FIELD.top, 1, DRAIN.bottom - FIELD.top),
    Area::new(FIELD.left, FIELD.top, FIELD.width(), 1),
];
/// A ball that reaches this has just gone out of sight.
pub const DRAIN: Area = Area::new(FIELD.left, FIELD.bottom + 2 * BALL_RADIUS, FIELD.width(), 1);

pub const BALL_RADIUS: i32 = 2;
pub const PADDLE_WIDTH: i32 = 36;
pub const PADDLE_TOP: i32 = 151;
/// How far the paddle reaches past each end of its picture, so that a near miss is a hit.
pub const PADDLE_GRACE: i32 = 2;
/// The furthest that the paddle's middle goes to the left and to the right.
pub const PADDLE_TRAVEL: (i32, i32) = (21, 219);

pub const COLUMNS: i32 = 12;
pub const ROWS: i32 = 6;

/// The paddle as it is drawn.
pub const fn paddle_area(middle: i32) -> Area {
    Area::new(middle - PADDLE_WIDTH / 2, PADDLE_TOP, PADDLE_WIDTH, 3)
}

pub const fn brick_area(brick: Cell) -> Area {
    Area::new(12 + 18 * brick.x, FIELD.top + 18 + 6 * brick.y, 18, 6)
}

/// Whether a brick here releases a ball, in a game that has room for more.
pub const fn holds_ball(brick: Cell) -> bool {
    (brick.x + 3 * brick.y) & 7 == 1
}

/// The wall of bricks, at a bit each.
pub type Bricks = Occupancy<[u32; words_for(COLUMNS as u16, ROWS as u16)]>;

/// For each level, a word for each row and a bit for each column.
#[rustfmt::skip]
const LEVELS: [[u16; ROWS as usize]; 4] = [
    [0b111111111111; ROWS as usize],
    [
        0b000001100000,
        0b000011110000,
        0b000111111000,
        0b001111111100,
        0b011111111110,
        0b111111111111,
    ],
    [
        0b111111111111,
        0b100000000001,
        0b101111111101,
        0b101111111101,
        0b100000000001,
        0b111110011111,
    ],
    [
        0b110011110011,
        0b110011110011,
        0b001100001100,
        0b001100001100,
        0b110011110011,
        0b110011110011,
    ],
];

/// The bricks that a level starts with. The first level is 1.
pub fn bricks_of_level(level: u32) -> Bricks {
    let rows = &LEVELS[(level.wrapping_sub(1) % LEVELS.len() as u32) as usize];
    let mut bricks = Bricks::empty::<{ COLUMNS as u16 }, { ROWS as u16 }>();
    for (y, bits) in (0..).zip(rows) {
        for brick in places_in_row(y).filter(|place| (bits >> place.x) & 1 == 1) {
            // Every place is on the board, so this cannot fail.
            let _ = bricks.insert(brick);
        }
    }
    bricks
}

/// The places in a row of the wall, with a brick or without.
pub fn places_in_row(y: i32) -> impl Iterator<Item = Cell> {
    (0..COLUMNS).map(move |x| Cell::new(x, y))
}
