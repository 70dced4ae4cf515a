//! A *hike* is a character's step over slopes and kerbs.
//!
//! It works like the walk among boxes, and uses the same [`Walker`] to record what blocks and touches the
//! body. But on a slanted floor y depends on x, so no track lasts for the whole step. The step is therefore
//! cut into *strides*. A stride is a pair of tracks that lasts until the floor bends or a face blocks the
//! body. At a bend the hiker looks for its next floor, and at a face it changes course.

use core::cell::Cell;

use super::footing::Reach;
use super::gait::Gait;
use super::look::Walker;
use super::outline::Outline;
use super::sides::Sides;
use super::stride::Hiker;
use super::stroll::stroll;
use super::terrain::{Reader, Terrain};
use super::touches::{Stance, Touches};
use crate::motion::{Mover, Outcome, Path};
use crate::num::{Direction, Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding;
use crate::scene::Scene;
use crate::shape::{Aabb, Flight, Geometry};

/// The most strides in one step, which is about forty tiles of hills. After that, the hiker stands still for
/// the rest of the step.
const MAX_STRIDES: u8 = 128;

/// Runs the step that `mover` has yet to begin, and fills in what the body then `touches` and the `slant` of
/// its ground. Returns true if anything round was within reach, in which case the caller must discard the
/// results.
#[inline(always)]
pub(super) fn step_over_terrain<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<L::Id>,
    slant: &mut Vec2<S>,
    scene: &L,
    gait: &Gait<S>,
) -> bool {
    let reader = Reader { scene, has_curve: Cell::new(false) };
    step(mover, touches, slant, &mut Terrain::new(&reader), gait);
    reader.has_curve.get()
}

/// The part of [`step_over_terrain`] that does not depend on the scene's type, and so is compiled only once.
fn step<S: Scalar, Id: Copy>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<Id>,
    slant: &mut Vec2<S>,
    terrain: &mut Terrain<'_, S, Id>,
    gait: &Gait<S>,
) {
    keep_usual_area(terrain, &mover.shape(), mover.motion(), touches.stance(), gait);
    if stroll(mover, touches, slant, terrain, gait).is_none() {
        hike(mover, touches, slant, terrain, gait);
    }
}

/// Caches the pieces in the area that most steps stay within. For a long step that area would hold too many
/// tiles, so nothing is cached, and each stride reads the scene along its own path.
fn keep_usual_area<S: Scalar, Id: Copy>(
    terrain: &mut Terrain<'_, S, Id>,
    body: &Aabb<S>,
    motion: Vec2<S>,
    stance: Stance,
    gait: &Gait<S>,
) {
    if motion.largest_part() <= body.size.largest_part().multiple(2) {
        let run = if stance.is_on_floor { magnitude(motion.x) } else { S::ZERO };
        let climb = if gait.steepest.y > gait.steepest.x { run.plus(run) } else { run }.plus(seam_of(body, stance));
        let area = Sides::of_body(body).swept(motion);
        terrain.keep(&area.grown_at(Direction::Up, climb).grown_at(Direction::Down, climb));
    }
}

/// See [`Hiker::seam`].
fn seam_of<S: Scalar>(body: &Aabb<S>, stance: Stance) -> S {
    rounding::in_floats(greater(stance.give(body), rounding::of_ground(body.size.y)))
}

/// Runs any step, stride by stride.
#[inline(never)]
fn hike<S: Scalar, Id: Copy>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<Id>,
    slant: &mut Vec2<S>,
    terrain: &Terrain<'_, S, Id>,
    gait: &Gait<S>,
) {
    let (body, motion, stance) = (mover.shape(), mover.motion(), touches.stance());
    let mut hiker = Hiker {
        is_walking: false,
        has_moved: false,
        is_pressed: false,
        stalls: 0,
        place: body.position,
        body: Sides::of_body(&body),
        time: Unit::ZERO,
        aim: body.position.plus(motion),
        seam: seam_of(&body, stance),
        gait,
        terrain,
        path: &mut mover.path,
        floor: None,
        wedge: None,
        walker: Walker::new(body, motion, stance),
    };
    let carry = hiker.set_out(stance.is_dropping);
    let outcome = hiker.go().err().unwrap_or(Outcome::Done);
    hiker.settle_in_wedge();
    let last_ground = touches.sides[Direction::Down as usize];
    if let Some(ground) = hiker.find_touches(touches) {
        (touches.is_on_slant, *slant) = (true, ground);
    }
    hiker.stand_in_wedge(touches, last_ground.filter(|_| motion.y == S::ZERO));
    let (mut own, place) = (hiker.walker.own, hiker.place);
    if hiker.walker.is_dropping {
        own.y += touches.go_on_dropping(motion, carry, hiker.walker.is_at_ledge);
    }
    mover.step.end_at(place, own, outcome);
}

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// Finds the ground, adds its motion to the body's, and returns that motion. The body stays on the ground
    /// unless it is jumping or dropping.
    fn set_out(&mut self, wants_to_drop: bool) -> Vec2<S> {
        let (give, motion) = (self.walker.give, self.walker.own);
        let ground = self.find_floor(Reach { up: give, down: give, kerb: None });
        self.walker.counts_ledges = true;
        let Some(ground) = &ground else { return Vec2::ZERO };
        self.aim = self.place.plus(motion.plus(ground.motion));
        self.walker.is_dropping = wants_to_drop && !ground.is_solid();
        self.is_walking = motion.y >= S::ZERO && !self.walker.is_dropping && self.stand_on(ground).is_ok();
        ground.motion
    }

    /// Takes strides until the step is spent.
    fn go(&mut self) -> Result<(), Outcome> {
        for count in 0..u8::MAX {
            if count == MAX_STRIDES {
                self.aim = self.floor.as_ref().map_or(self.place, |floor| self.place.plus(self.motion_left(floor)));
            }
            let stride = self.next_stride();
            Flight::to(self.walker.shape, stride.end).validate().map_err(Outcome::Invalid)?;
            if let Some(blocker) = &self.find_blocker(&stride) {
                self.meet(blocker, &stride)?;
                continue;
            }
            if stride.is_at_bend && self.is_progress(stride.end) {
                self.stalls = 0;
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
        self.leave_floor();
        let down = if self.is_walking { self.gait.snap_down.plus(self.seam) } else { self.seam };
        let floor = self.find_floor(Reach { up: self.seam, down, kerb: None });
        let Some(floor) = floor.as_ref().filter(|_| !self.is_rising()) else {
            self.is_walking = false;
            return Ok(());
        };
        let place = self.flush(self.place, &Outline::of(floor, self.time), Direction::Up);
        // In floats the next floor may be a grain higher. Do not move up here: the next stride does so, with a sweep.
        if place.y > self.place.y.plus(self.seam) {
            self.move_to(place, self.time);
        }
        self.stand_on(floor)
    }

    /// Puts a wedged body back where it began, unless it has gone further down. Otherwise rounding would move
    /// it to a different place in each step.
    fn settle_in_wedge(&mut self) {
        let Walker { start, shape, .. } = &self.walker;
        if self.wedge.is_some() && self.place.y <= shape.position.y && self.is_free(start, start, Some(Unit::ONE)) {
            (self.place, self.body, *self.path) = (shape.position, *start, Path::new());
        }
    }

    /// If the body has no other ground, makes the wedge that it rests in its ground. A body with no downward
    /// motion does not find the wedge again, so if it is still between the two faces it keeps `idle_ground`.
    fn stand_in_wedge(&self, touches: &mut Touches<Id>, idle_ground: Option<Id>) {
        let [_, ground, left, right] = &mut touches.sides;
        if ground.is_none() {
            let is_still_wedged = self.place == self.walker.shape.position && left.is_some() && right.is_some();
            *ground = if is_still_wedged && self.wedge.is_none() { idle_ground } else { self.wedge };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::num::vec2;
    use crate::scene::Obstacle;
    use crate::shape::Slope;

    /// Plays on random hills with stray pieces among them, and holds each step that strolls against a hike.
    fn count_strolls_with_the_bits_of_a_hike<S: Scalar>(scale: impl Fn(i32) -> S) -> [u32; 3] {
        let mut random = fastrand::Rng::with_seed(12);
        let vector = |x, y| vec2(scale(x), scale(y));
        let (mut strolls, mut on_slants, mut on_ledges) = (0, 0, 0);
        for _ in 0..1500 {
            let mut height = 12;
            let pieces: [Obstacle<usize, Slope<S>>; 12] = core::array::from_fn(|id| {
                if id < 8 {
                    let left = height + if random.u8(..6) == 0 { random.i32(-2..3) } else { 0 };
                    height = if random.u8(..3) == 0 { left } else { (left + random.i32(-13..14)).clamp(0, 36) };
                    let area = Aabb::new(vector((id as i32 - 4) * 12, 0), vector(12, 36));
                    let one_way = (random.u8(..4) == 0).then_some(Direction::Up);
                    return Obstacle { one_way, ..Obstacle::new(id, Slope::floor(area, scale(left), scale(height))) };
                }
                let area = Aabb::new(vector(random.i32(-90..90), random.i32(-12..30)), vector(12, 12));
                let cut = if random.u8(..4) == 0 { Slope::ceiling } else { Slope::floor };
                let slope = cut(area, scale(random.i32(-4..20)), scale(random.i32(-4..20)));
                let one_way = if random.u8(..3) == 0 {
                    Some(Direction::Up)
                } else {
                    Direction::ALL.get(random.usize(..16)).copied()
                };
                Obstacle { one_way, ..Obstacle::new(id, slope).moving(vector(0, i32::from(random.u8(..16) == 0))) }
            });
            let reader = Reader { scene: &pieces, has_curve: Cell::new(false) };
            let gait = Gait::new().max_slope(scale(random.i32(1..6)), scale(2)).step_up(scale(2)).snap_down(scale(2));
            let (mut body, mut touches) = (Aabb::new(vector(2, -24), vector(random.i32(1..15), 9)), Touches::NONE);
            for _ in 0..60 {
                let motion = vector(random.i32(-3..4), random.i32(-2..6));
                touches.is_dropping |= random.u8(..20) == 0;
                let mut terrain = Terrain::new(&reader);
                keep_usual_area(&mut terrain, &body, motion, touches.stance(), &gait);
                let mut guess = (Mover::new(body, motion), touches, Vec2::ZERO);
                let (mut mover, mut slant) = (Mover::new(body, motion), Vec2::ZERO);
                hike(&mut mover, &mut touches, &mut slant, &terrain, &gait);
                if stroll(&mut guess.0, &mut guess.1, &mut guess.2, &terrain, &gait).is_some() {
                    let end = |mover: &Mover<Aabb<S>>| (mover.shape(), mover.motion(), mover.outcome());
                    assert_eq!((end(&guess.0), guess.1, guess.2), (end(&mover), touches, slant));
                    assert!(mover.path.fits(0));
                    (strolls, on_slants) = (strolls + 1, on_slants + u32::from(touches.is_on_slant));
                    on_ledges += u32::from(
                        touches.sides[Direction::Down as usize].is_some_and(|id| pieces[id].one_way.is_some()),
                    );
                }
                body = mover.shape();
            }
        }
        [strolls, on_slants, on_ledges]
    }

    #[test]
    fn stroll_gives_the_bits_of_a_hike_in_integers() {
        for unit in [1, 7, 100_003] {
            let [strolls, on_slants, on_ledges] = count_strolls_with_the_bits_of_a_hike(|value| value * unit);
            assert!(on_slants > 2000, "only {on_slants} of {strolls} strolls ended on a slant");
            assert!(on_ledges > 500, "only {on_ledges} of {strolls} strolls ended on a ledge");
        }
    }

    #[test]
    fn stroll_gives_the_bits_of_a_hike_in_floats() {
        let [strolls, ..] = count_strolls_with_the_bits_of_a_hike(|value| value as f32 * 0.1);
        assert!(strolls > 2000, "only {strolls} steps strolled");
    }
}
