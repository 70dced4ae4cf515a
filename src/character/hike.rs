//! A walk over slopes and kerbs.
//!
//! It is the walk among boxes, cut into *strides*. The same [`Walker`] finds the same entries, holds and touches.
//! But where a floor is slanted, y depends on x, so no track lasts the whole step. A stride is a pair of tracks that lasts
//! until the floor bends or a face blocks it. At a bend the walker looks for its next floor, and at a face it changes course.

use core::cell::Cell;

use super::footing::Reach;
use super::gait::Gait;
use super::look::Walker;
use super::stride::{Hiker, outline_at};
use super::terrain::{Reader, Terrain};
use super::touches::Touches;
use crate::motion::{Mover, Outcome, Path};
use crate::num::{Direction, Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding;
use crate::scene::Scene;
use crate::shape::{Aabb, Flight, Geometry};

/// How many strides a walker may take, which is some forty tiles of hills. It then stands still for the rest of the step.
const MAX_STRIDES: u8 = 128;

/// Runs the step that `mover` has yet to begin, and fills in what the body then `touches` and the `slant` of its
/// ground. Says whether anything round was within reach, which makes all of that void.
#[inline(always)]
pub(super) fn step_over_terrain<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<L::Id>,
    slant: &mut Vec2<S>,
    scene: &L,
    gait: &Gait<S>,
) -> bool {
    let reader = Reader { scene, has_curve: Cell::new(false) };
    hike(mover, touches, slant, &mut Terrain::new(&reader), gait);
    reader.has_curve.get()
}

#[inline(never)]
fn hike<S: Scalar, Id: Copy>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<Id>,
    slant: &mut Vec2<S>,
    terrain: &mut Terrain<'_, S, Id>,
    gait: &Gait<S>,
) {
    let (body, motion, stance) = (mover.shape(), mover.motion(), touches.stance());
    let walker = Walker::new(body, motion, stance);
    let seam = rounding::in_floats(greater(walker.give, rounding::of_ground(body.size.y)));
    // Most steps stay within this. A long one would read too many tiles, and reads along each stride instead.
    if motion.largest_part() <= body.size.largest_part().multiple(2) {
        let climb = if stance.is_on_floor { magnitude(motion.x).multiple(2) } else { S::ZERO }.plus(seam);
        terrain.keep(&walker.start.swept(motion).grown_at(Direction::Up, climb).grown_at(Direction::Down, climb));
    }
    let mut hiker = Hiker {
        is_walking: false,
        has_moved: false,
        is_pressed: false,
        stalls: 0,
        place: body.position,
        time: Unit::ZERO,
        aim: body.position.plus(motion),
        seam,
        gait,
        terrain,
        path: &mut mover.path,
        floor: None,
        wedge: None,
        walker,
    };
    let carry = hiker.set_out(stance.is_dropping);
    let outcome = hiker.go().err().unwrap_or(Outcome::Done);
    // Each step would round a wedged body to another place, so it only ever goes further down.
    if hiker.wedge.is_some()
        && hiker.place.y <= body.position.y
        && hiker.is_free(&hiker.walker.start, &hiker.walker.start, Some(Unit::ONE))
    {
        (hiker.place, *hiker.path) = (body.position, Path::new());
    }
    let last_ground = touches.sides[Direction::Down as usize];
    if let Some(ground) = hiker.find_touches(touches) {
        (touches.is_on_slant, *slant) = (true, ground);
    }
    let [_, ground, left, right] = &mut touches.sides;
    if ground.is_none() {
        // With no motion down, nothing finds the wedge again.
        let is_still_wedged = motion.y == S::ZERO && hiker.place == body.position && left.is_some() && right.is_some();
        *ground = hiker.wedge.or(last_ground.filter(|_| is_still_wedged));
    }
    let (mut own, place) = (hiker.walker.own, hiker.place);
    if hiker.walker.is_dropping {
        own.y += touches.go_on_dropping(motion, carry, hiker.walker.is_at_ledge);
    }
    mover.step.end_at(place, own, outcome);
}

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// Finds the ground and gives its motion, which it adds to the body's. The body keeps to it unless it jumps or drops.
    fn set_out(&mut self, wants_to_drop: bool) -> Vec2<S> {
        let (give, motion) = (self.walker.give, self.walker.own);
        let ground = self.find_floor(Reach { up: give, down: give, kerb: None });
        self.walker.counts_ledges = true;
        let Some(ground) = ground else { return Vec2::ZERO };
        self.aim = self.place.plus(motion.plus(ground.motion));
        self.walker.is_dropping = wants_to_drop && !ground.is_solid();
        self.is_walking = motion.y >= S::ZERO && !self.walker.is_dropping && self.stand_on(ground).is_ok();
        ground.motion
    }

    /// Takes strides until the step is spent.
    fn go(&mut self) -> Result<(), Outcome> {
        for count in 0..u8::MAX {
            if count == MAX_STRIDES {
                self.aim = self.floor.map_or(self.place, |floor| self.place.plus(self.motion_left(&floor)));
            }
            let stride = self.next_stride();
            Flight::to(self.walker.shape, stride.end).validate().map_err(Outcome::Invalid)?;
            if let Some(blocker) = &self.find_blocker(&stride) {
                self.meet(blocker, &stride)?;
                continue;
            }
            self.move_to(stride.end, stride.until);
            if !stride.is_at_bend {
                return if count < MAX_STRIDES { Ok(()) } else { Err(Outcome::OutOfImpacts) };
            }
            self.pass_bend()?;
        }
        Err(Outcome::OutOfImpacts)
    }

    /// Goes on to the next floor, or else into the air.
    fn pass_bend(&mut self) -> Result<(), Outcome> {
        self.stalls = 0;
        self.leave_floor();
        let down = if self.is_walking { self.gait.snap_down.plus(self.seam) } else { self.seam };
        let Some(floor) = self.find_floor(Reach { up: self.seam, down, kerb: None }).filter(|_| !self.is_rising())
        else {
            self.is_walking = false;
            return Ok(());
        };
        let place = self.flush(self.place, &outline_at(&floor, self.time), Direction::Up);
        // A float's next floor may be a grain higher. The next stride is swept, and takes it up there.
        if place.y > self.place.y.plus(self.seam) {
            self.move_to(place, self.time);
        }
        self.stand_on(floor)
    }
}
