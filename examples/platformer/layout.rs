//! Where everything in the platformer is, in whole pixels.

use crate::common::canvas::{Area, FIELD};

/// The hero at the start, and after a fall.
pub const START: Area = Area::new(12, 133, 9, 12);

/// Left, right and top, each one pixel thin and just out of sight.
pub const WALLS: [Area; 3] = [
    Area::new(FIELD.left - 1, FIELD.top, 1, FIELD.height()),
    Area::new(FIELD.right, FIELD.top, 1, FIELD.height()),
    Area::new(FIELD.left, FIELD.top - 1, FIELD.width(), 1),
];
/// Solid on every side: the left bank, the right bank and the island.
pub const BLOCKS: [Area; 3] = [Area::new(0, 145, 72, 15), Area::new(168, 145, 72, 15), Area::new(99, 76, 42, 12)];
/// Solid only from above: low left, high left and right.
pub const LEDGES: [Area; 3] = [Area::new(12, 118, 36, 3), Area::new(15, 67, 60, 3), Area::new(165, 85, 42, 3)];
pub const LAVA: Area = Area::new(72, 154, 96, 6);

pub const COINS: [Area; 11] = [
    coin(54, 136),
    coin(105, 136),
    coin(129, 136),
    coin(186, 136),
    coin(219, 103),
    coin(183, 76),
    coin(144, 46),
    coin(117, 67),
    coin(78, 37),
    coin(42, 58),
    coin(27, 109),
];

const fn coin(left: i32, top: i32) -> Area {
    Area::new(left, top, 6, 6)
}

/// The steps after which both moving platforms are back where they began.
pub const ROUND_TRIP: i32 = 240;

/// All that each moving platform covers in a round trip.
pub const TRACKS: [Area; 2] = [Area::new(72, 145, 96, 3), Area::new(207, 85, 30, 63)];

/// The platforms that move, at a step of their round trip: the ferry, then the lift.
pub fn platforms(clock: i32) -> [Area; 2] {
    // A pixel a step, with a wait at each end.
    let travel = |length: i32| {
        let wait = (ROUND_TRIP / 2 - length) / 2;
        (clock.min(ROUND_TRIP - clock) - wait).max(0).min(length)
    };
    [Area::new(72 + travel(66), 145, 30, 3), Area::new(207, 145 - travel(60), 30, 3)]
}
