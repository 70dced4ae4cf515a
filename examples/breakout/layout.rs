//! Where everything in breakout is, in whole pixels.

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

pub const COLUMNS: u8 = 12;
pub const ROWS: u8 = 6;

/// The paddle as it is drawn.
pub const fn paddle_area(middle: i32) -> Area {
    Area::new(middle - PADDLE_WIDTH / 2, PADDLE_TOP, PADDLE_WIDTH, 3)
}

/// A place in the wall of bricks.
#[derive(Clone, Copy)]
pub struct Brick {
    pub column: u8,
    pub row: u8,
}

impl Brick {
    pub const fn area(self) -> Area {
        Area::new(12 + 18 * self.column as i32, FIELD.top + 18 + 6 * self.row as i32, 18, 6)
    }
}

/// A set of bricks: a word for each row and a bit for each column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bricks(pub [u16; ROWS as usize]);

impl Bricks {
    #[rustfmt::skip]
    const LEVELS: [Self; 4] = [
        Self([0b111111111111; ROWS as usize]),
        Self([
            0b000001100000,
            0b000011110000,
            0b000111111000,
            0b001111111100,
            0b011111111110,
            0b111111111111,
        ]),
        Self([
            0b111111111111,
            0b100000000001,
            0b101111111101,
            0b101111111101,
            0b100000000001,
            0b111110011111,
        ]),
        Self([
            0b110011110011,
            0b110011110011,
            0b001100001100,
            0b001100001100,
            0b110011110011,
            0b110011110011,
        ]),
    ];

    /// The bricks that a level starts with. The first level is 1.
    pub const fn of_level(level: u32) -> Self {
        Self::LEVELS[(level.wrapping_sub(1) % Self::LEVELS.len() as u32) as usize]
    }

    pub fn remove(&mut self, brick: Brick) {
        self.0[usize::from(brick.row)] &= !(1 << brick.column);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; ROWS as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = Brick> {
        (0..ROWS).flat_map(|row| self.in_row(row))
    }

    pub fn in_row(&self, row: u8) -> impl Iterator<Item = Brick> {
        let bits = self.0[usize::from(row)];
        (0..COLUMNS)
            .filter(move |column| (bits >> column) & 1 == 1)
            .map(move |column| Brick { column, row })
    }
}
