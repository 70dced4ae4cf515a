//! Where everything on the pinball table is, in whole pixels.
//!
//! Nothing can pinch the ball. Each ramp ends at its flipper's pivot and is as thick, so the two
//! make one surface, and the ball fits between the flippers at any angle.

/// Across, then down.
pub type Spot = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Wall,
    /// Its upper side kicks the ball.
    Sling,
    Bumper,
    /// The floor of the lane. It takes back a ball that falls in.
    Plunger,
    Flipper,
}

/// A capsule on the table.
#[derive(Clone, Copy)]
pub struct Part {
    pub kind: Kind,
    pub start: Spot,
    pub end: Spot,
    pub radius: i32,
}

pub const BALL_RADIUS: i32 = 3;
pub const BALL_START: Spot = (212, 146);
/// A ball whose centre is below this has gone out of sight.
pub const DRAIN: i32 = 163;
/// The table is symmetrical about this, but for the lane.
pub const MIDDLE: i32 = 120;

/// Where the ramps begin. Below this there is no post for a ball to balance on.
pub const RAMP_TOP: i32 = 112;

/// The parts that stay still.
pub const PARTS: [Part; 18] = [
    part(Kind::Bumper, (120, 54), (120, 54), 8),
    part(Kind::Bumper, (86, 66), (86, 66), 8),
    part(Kind::Bumper, (154, 66), (154, 66), 8),
    part(Kind::Sling, (56, 92), (72, 112), 2),
    part(Kind::Sling, (184, 92), (168, 112), 2),
    part(Kind::Plunger, (209, 151), (215, 151), 1),
    // The ramps, and the lane's inner wall.
    part(Kind::Wall, (36, RAMP_TOP), FLIPPERS[0].start, 3),
    part(Kind::Wall, (204, RAMP_TOP), FLIPPERS[1].start, 3),
    wall((206, 66), (206, 190)),
    // The rim, clockwise.
    wall((34, 190), (34, 56)),
    wall((34, 56), (38, 42)),
    wall((38, 42), (47, 31)),
    wall((47, 31), (62, 25)),
    wall((62, 25), (190, 25)),
    wall((190, 25), (205, 31)),
    wall((205, 31), (214, 42)),
    wall((214, 42), (218, 56)),
    wall((218, 56), (218, 190)),
];

/// Left and right, when level. Each turns about its start.
pub const FLIPPERS: [Part; 2] =
    [part(Kind::Flipper, (89, 138), (113, 138), 3), part(Kind::Flipper, (151, 138), (127, 138), 3)];
/// How many degrees a flipper turns above and below level.
pub const SWING: i32 = 28;
/// How many degrees a flipper falls in a step. It rises twice as fast.
pub const NOTCH: i32 = 7;

pub const LAMPS: [Spot; 7] = [(52, 70), (66, 46), (98, 38), (120, 88), (142, 38), (174, 46), (188, 70)];
pub const LAMP_RADIUS: i32 = 3;

const fn part(kind: Kind, start: Spot, end: Spot, radius: i32) -> Part {
    Part { kind, start, end, radius }
}

const fn wall(start: Spot, end: Spot) -> Part {
    part(Kind::Wall, start, end, 1)
}
