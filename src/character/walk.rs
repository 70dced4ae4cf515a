//! A character's step among boxes.
//!
//! On each axis the body keeps to a *track*: a coordinate at the start of the step and one at its end, with
//! even motion between. It sets out on its own track. When a face blocks it, it changes to that face's track
//! on that axis, and leaves the other axis alone.
//!
//! ```text
//!   x |            , own track
//!     |          ,
//!     | . . . . o-------- a wall's track
//!     |       /
//!     |     /
//!     +-------------------- time
//!     0                   1
//! ```
//!
//! A track is never worked out from a place on the way, so nothing is rounded into it. The body ends exactly
//! flush with what it follows, and exactly where it aimed on an axis that nothing blocked. If two faces that close
//! on each other block it at the same moment, it is crushed.

use super::edges::Edges;
use super::face::{Course, Entry};
use super::nearby::{Block, Nearby};
use super::touches::{Stance, Touches, blocked_speed, ground_rank};
use crate::motion::{Mover, Outcome, Phase, Waypoint};
use crate::num::{Axis, Direction, Scalar, Unit, Vec2, magnitude};
use crate::rounding;
use crate::shape::{Aabb, Flight, Geometry};

/// How often a body may change track in one step. Only a crowd of ever faster pushers comes near it.
const MAX_TURNS: u8 = 64;

/// The body's coordinate on one axis, at the start and at the end of the step.
#[derive(Clone, Copy)]
struct Track<S> {
    from: S,
    to: S,
}

/// A face that the body runs into, and follows from then on.
#[derive(Clone, Copy)]
struct Contact<S: Scalar> {
    entry: Entry<S>,
    track: Track<S>,
    /// The block's own.
    motion: Vec2<S>,
}

/// What last blocked the body on one axis.
#[derive(Clone, Copy)]
struct Hold<S: Scalar> {
    face: Direction,
    /// The face's own, on that axis.
    speed: S,
    since: S::Unit,
}

impl<S: Scalar> Hold<S> {
    /// Whether the `other` face is opposite this one and moves toward it.
    fn is_closed_on_by(&self, other: &Self) -> bool {
        self.face != other.face
            && if other.face.is_positive() { other.speed > self.speed } else { other.speed < self.speed }
    }
}

struct Walk<'a, 'b, S: Scalar, Id> {
    /// It has the body's start, and takes its path, its outcome, and what is left of its own motion.
    mover: &'a mut Mover<Aabb<S>>,
    nearby: &'a mut Nearby<'b, S, Id>,
    /// Both tracks.
    course: Course<S>,
    now: S::Unit,
    holds: [Option<Hold<S>>; 2],
    /// How far off rounding can put a face. It is zero in integers.
    give: S,
    /// Whether the ledges that the body starts on let it through.
    is_dropping: bool,
}

/// Runs the step that `mover` has yet to begin, and fills in what the body then `touches`.
pub(super) fn step_among_boxes<S: Scalar, Id: Copy>(
    mover: &mut Mover<Aabb<S>>,
    stance: Stance,
    touches: &mut Touches<Id>,
    nearby: &mut Nearby<'_, S, Id>,
) {
    let (body, motion) = (mover.step.start, mover.step.motion);
    let course = Course { from: Edges::of(&body), to: Edges::of(&body.translated(motion)) };
    let give = stance.give(&body);
    let mut walk = Walk { mover, nearby, course, now: Unit::ZERO, holds: [None; 2], give, is_dropping: false };

    let carry = walk.set_out(stance, motion);
    for turns in 0.. {
        if walk.mover.is_finished() {
            break;
        }
        match walk.first_contact() {
            Some(_) if turns == MAX_TURNS => walk.halt(Outcome::OutOfImpacts),
            Some(contact) => walk.follow(&contact),
            None => break,
        }
    }
    (walk.mover.step.shape.position, walk.mover.step.phase) = (walk.course.to.min, Phase::Finished);

    let is_at_ledge = walk.find_touches(touches);
    if walk.is_dropping {
        walk.mover.step.motion.y += touches.go_on_dropping(motion, carry, is_at_ledge);
    }
}

impl<S: Scalar, Id: Copy> Walk<'_, '_, S, Id> {
    /// Finds the ground, and adds its motion to the body's. Gives that motion.
    fn set_out(&mut self, stance: Stance, motion: Vec2<S>) -> Vec2<S> {
        let (body, Course { from, to }, give) = (self.mover.step.start, self.course, self.give);
        let mut ground: Option<((S, S), Block<S, ()>)> = None;
        self.nearby.search(&from, &to, give, |blocks| {
            for block in blocks {
                let is_underfoot = Edges::of(&block.shape).gaps_to(&from).flush_face(give) == Some(Direction::Up);
                if is_underfoot
                    && block.one_way.is_none_or(|face| face == Direction::Up && stance.stands_on_ledges(motion))
                {
                    let rank = ground_rank(&body, &block.shape, block.motion);
                    if ground.is_none_or(|(best, _)| rank < best) {
                        ground = Some((rank, block.map_id(|_| ())));
                    }
                }
            }
        });
        let Some((_, ground)) = ground else { return Vec2::ZERO };

        self.is_dropping = stance.is_dropping && !ground.is_solid();
        self.course.to = Edges::of(&body.translated(motion.plus(ground.motion)));
        if motion.y >= S::ZERO && !self.is_dropping {
            let (track, face) = (track_along(&Course::of(&ground), Direction::Up, &body), Direction::Up);
            self.holds[Axis::Y as usize] = Some(Hold { face, speed: ground.motion.y, since: Unit::ZERO });
            self.set_track(Axis::Y, track);
            self.mover.step.motion.y = S::ZERO;
        }
        self.check_limit();
        ground.motion
    }

    /// The first face that blocks the body from now on.
    fn first_contact(&mut self) -> Option<Contact<S>> {
        let Self { course, now, holds, give, is_dropping, .. } = *self;
        let (body, mut first) = (self.mover.step.start, None::<Contact<S>>);
        self.nearby.search(&course.from, &course.to, give, |blocks| {
            for block in blocks {
                let mut way = Course::of(block);
                if way.is_missed_by(&course) || (is_dropping && is_ledge_under(block, &body, give)) {
                    continue;
                }
                way.cut_back(block, &Edges::of(&body), give);
                let Some(entry) = way.entry(&course, now, block.one_way, give) else { continue };
                let is_rounding =
                    !S::IS_EXACT && is_tight_fit(holds[entry.face.axis() as usize], entry.face, block.motion);
                if !is_rounding && first.is_none_or(|first| entry.precedes(&first.entry)) {
                    first = Some(Contact { entry, track: track_along(&way, entry.face, &body), motion: block.motion });
                }
            }
        });
        first
    }

    /// Changes to the track of a face.
    fn follow(&mut self, &Contact { entry: Entry { time, face, .. }, track, motion }: &Contact<S>) {
        let (axis, speed) = (face.axis(), motion.on(face.axis()));
        let hold = Hold { face, speed, since: time };
        let before = self.holds[axis as usize].replace(hold);
        self.now = time;
        if before.is_some_and(|before| before.since == time && before.is_closed_on_by(&hold)) {
            // The face that stands still wins.
            if speed == S::ZERO {
                self.set_track(axis, track);
            }
            return self.halt(Outcome::Crushed);
        }
        self.set_track(axis, track);
        let own = &mut self.mover.step.motion;
        *own = own.with(axis, blocked_speed(own.on(axis), face, speed));
        if time > Unit::ZERO {
            self.mover.path.add(Waypoint { position: self.place(), time });
        }
        self.check_limit();
    }

    fn set_track(&mut self, axis: Axis, track: Track<S>) {
        let size = self.mover.step.start.size;
        self.course.from = Edges::new(self.course.from.min.with(axis, track.from), size);
        self.course.to = Edges::new(self.course.to.min.with(axis, track.to), size);
    }

    /// Where the body is now, rounded.
    fn place(&self) -> Vec2<S> {
        self.course.from.min.plus(self.course.to.min.minus(self.course.from.min).scale(self.now))
    }

    /// Halts the body if a moving block would take it past the limit.
    fn check_limit(&mut self) {
        if let Err(error) = Flight::to(self.mover.step.start, self.course.to.min).validate() {
            self.halt(Outcome::Invalid(error));
        }
    }

    /// Ends the step where the body is now.
    fn halt(&mut self, outcome: Outcome) {
        let start = Edges::of(&self.mover.step.start);
        let mut end = Edges::new(self.place(), self.mover.step.start.size);
        // Whole numbers round no further than to the next edge, but a float can round into a wall.
        if !S::IS_EXACT {
            let mut is_inside = false;
            self.nearby.search(&end, &end, self.give, |blocks| {
                let walls = blocks.iter().filter(|block| block.is_solid() && block.is_still());
                let is_entered = |wall: Edges<S>| wall.gaps_to(&end).is_overlap() && !wall.gaps_to(&start).is_overlap();
                is_inside |= walls.map(|wall| Edges::of(&wall.shape)).any(is_entered);
            });
            end = if is_inside { start } else { end };
        }
        self.course.to = end;
        self.mover.path.add(Waypoint { position: end.min, time: self.now });
        (self.mover.step.phase, self.mover.step.outcome) = (Phase::Finished, outcome);
    }

    /// Finds what is against each side at the end of the step. Says whether the feet are still level with a
    /// ledge that they are dropping through.
    fn find_touches(&mut self, touches: &mut Touches<Id>) -> bool {
        let Self { course: Course { to: end, .. }, holds, give, is_dropping, .. } = *self;
        let (start, body, own) = (self.mover.step.start, self.mover.step.shape, self.mover.step.motion);
        let reach = rounding::in_floats(rounding::of_place(&body, Vec2::ZERO));
        let (mut ground, mut is_at_ledge) = (None, false);
        *touches = Touches::NONE;
        self.nearby.search(&end, &end, reach, |blocks| {
            for block in blocks {
                let bounds = block.shape.translated(block.motion);
                let Some(face) = Edges::of(&bounds).gaps_to(&end).flush_face(reach) else { continue };
                if let Some(one_way) = block.one_way {
                    // A one-way face counts unless the body is on its way out through it.
                    let speed = own.on(face.axis());
                    let is_leaving = if face.is_positive() { speed > S::ZERO } else { speed < S::ZERO };
                    let has_blocked = holds[face.axis() as usize].is_some_and(|hold| hold.face == face);
                    let is_dropped = is_dropping && is_ledge_under(block, &start, give);
                    is_at_ledge |= is_dropped && face == Direction::Up;
                    if one_way != face || is_dropped || (is_leaving && !has_blocked) {
                        continue;
                    }
                }
                let side = &mut touches.sides[face.opposite() as usize];
                let rank = (face == Direction::Up).then(|| ground_rank(&body, &bounds, block.motion));
                if side.is_none() || (rank.is_some() && rank < ground) {
                    (*side, ground) = (Some(block.id), rank.or(ground));
                }
            }
        });
        is_at_ledge
    }
}

/// The track of a `body` that stays flush with one face of a block.
fn track_along<S: Scalar>(block: &Course<S>, face: Direction, body: &Aabb<S>) -> Track<S> {
    Track { from: block.from.flush_place(face, body), to: block.to.flush_place(face, body) }
}

/// Whether a block is a one-way ledge whose top is level with the feet of `body`.
fn is_ledge_under<S: Scalar, Id>(block: &Block<S, Id>, body: &Aabb<S>, give: S) -> bool {
    block.one_way == Some(Direction::Up) && magnitude(block.shape.position.y.minus(body.max().y)) <= give
}

/// Whether a moving `face` is opposite the one that holds the body, but does not close on it. The body then
/// fits between the two, and only rounding says otherwise.
fn is_tight_fit<S: Scalar>(hold: Option<Hold<S>>, face: Direction, motion: Vec2<S>) -> bool {
    let other = Hold { face, speed: motion.on(face.axis()), since: Unit::ZERO };
    motion != Vec2::ZERO && hold.is_some_and(|hold| hold.face != face && !hold.is_closed_on_by(&other))
}
