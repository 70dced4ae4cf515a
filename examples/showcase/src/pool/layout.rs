//! Where everything on the pool table is, in whole pixels.
//!
//! No ball fits between a cushion and a pocket, so the two together close the table.

use crate::common::canvas::Area;

/// Across, then down.
pub type Spot = (i32, i32);

/// The cue ball and the rack.
pub const BALLS: usize = 16;
pub const BALL_RADIUS: i32 = 4;

/// The space between the cushions.
pub const CLOTH: Area = Area::new(15, 37, 210, 102);
/// The width of a cushion and the wood behind it.
pub const RAIL: i32 = 12;
const MIDDLE: Spot = (120, 88);
pub const HEAD_SPOT: Spot = (66, MIDDLE.1);
/// Where the first ball of the rack stands.
pub const FOOT_SPOT: Spot = (165, MIDDLE.1);

/// How far short of a corner a cushion ends, and how far short of the middle.
const CORNER_GAP: i32 = 11;
const MIDDLE_GAP: i32 = 8;
const LONG_CUSHION: i32 = CLOTH.width() / 2 - CORNER_GAP - MIDDLE_GAP;
const SHORT_CUSHION: i32 = CLOTH.height() - 2 * CORNER_GAP;

pub const CUSHIONS: [Area; 6] = [
    Area::new(CLOTH.left + CORNER_GAP, CLOTH.top - RAIL, LONG_CUSHION, RAIL),
    Area::new(MIDDLE.0 + MIDDLE_GAP, CLOTH.top - RAIL, LONG_CUSHION, RAIL),
    Area::new(CLOTH.left + CORNER_GAP, CLOTH.bottom, LONG_CUSHION, RAIL),
    Area::new(MIDDLE.0 + MIDDLE_GAP, CLOTH.bottom, LONG_CUSHION, RAIL),
    Area::new(CLOTH.left - RAIL, CLOTH.top + CORNER_GAP, RAIL, SHORT_CUSHION),
    Area::new(CLOTH.right, CLOTH.top + CORNER_GAP, RAIL, SHORT_CUSHION),
];

/// The middle ones are set back, so that a ball can roll along the cushion past them.
pub const POCKETS: [Spot; 6] = [
    (CLOTH.left, CLOTH.top),
    (MIDDLE.0, CLOTH.top - 5),
    (CLOTH.right, CLOTH.top),
    (CLOTH.left, CLOTH.bottom),
    (MIDDLE.0, CLOTH.bottom + 5),
    (CLOTH.right, CLOTH.bottom),
];
/// The circle that a ball must touch. The hole is drawn wider, so by then the ball's centre is at its edge.
pub const POCKET_RADIUS: i32 = 4;

/// The places for a potted cue ball, best first. No ball can cover two, so one is always clear.
pub fn return_spots() -> impl Iterator<Item = Spot> {
    const APART: i32 = 4 * BALL_RADIUS + 1;
    const OFFSETS: [i32; 4] = [0, -APART, APART, -2 * APART];
    (0..BALLS).map(|index| (HEAD_SPOT.0 + OFFSETS[index / 4], HEAD_SPOT.1 + OFFSETS[index % 4]))
}
