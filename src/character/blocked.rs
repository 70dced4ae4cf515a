//! What a hiker does at each kind of face.
//!
//! | It meets | On a floor | In the air |
//! | --- | --- | --- |
//! | A floor | Changes to it | Lands |
//! | A wall | Steps up, or stops | Goes along it |
//! | A level ceiling | Stops | Slips round its corner, or goes along it |
//! | A steep face or a slanted ceiling | Stops | Slides along it |

use super::footing::{Blocker, Reach};
use super::look::{Hold, toward};
use super::moment::Moment;
use super::outline::{Meeting, Outline, Piece};
use super::slide::{along_ceiling, off_cliff};
use super::stride::{Hiker, Stride};
use crate::motion::Outcome;
use crate::num::{Axis, Direction, Scalar, Unit, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::shape::Slant;

/// A slide that meets this many faces at one spot is in a wedge.
const WEDGE_STALLS: u8 = 3;

/// A hiker that meets this many is stuck, and ends its step.
const MAX_STALLS: u8 = 16;

/// The result of a change of course. An `Err` ends the step at once, with that outcome.
type Going = Result<(), Outcome>;

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// Goes as far as a blocker, and changes course there.
    pub(super) fn meet(&mut self, Blocker { meeting, piece }: &Blocker<S, Id>, stride: &Stride<S>) -> Going {
        let (place, time) = self.partway(stride, meeting.share);
        let (outline, face) = (Outline::of(piece, time), meeting.face);
        let slant = outline.slant.as_ref().filter(|_| meeting.is_slanted);
        let is_floor = face == Direction::Up && slant.is_none_or(|slant| !self.gait.is_too_steep(slant));
        let is_wedged = self.floor.is_some() && !is_floor && face.axis() == Axis::Y;
        self.count_stall(piece)?;
        if is_wedged && self.stop_short_of(piece, meeting, stride)? {
            return Ok(());
        }

        let mut place =
            if is_floor || slant.is_none() { self.flush(place, &outline, face) } else { self.outside(place, &outline) };
        if let Some(floor) = self.floor.as_ref().filter(|_| face != Direction::Down || !piece.is_still()) {
            let level = self.flush(place, &Outline::of(floor, time), Direction::Up).y;
            place.y =
                if is_floor || (self.is_rising() && face.axis() == Axis::X) { lesser(place.y, level) } else { level };
        }
        let has_arrived = self.arrive(place, time);

        if is_floor {
            self.stand_on(piece)
        } else if is_wedged {
            Err(self.stuck())
        } else if let Some(slant) = slant {
            self.slide(piece, slant);
            Ok(())
        } else if has_arrived && (if face == Direction::Down { self.slip_round(piece) } else { self.step_up(face)? }) {
            Ok(())
        } else {
            self.go_along(piece, face)
        }
    }

    /// Notes that it meets one more piece, and ends the step if that is too many.
    fn count_stall(&mut self, piece: &Piece<S, Id>) -> Going {
        self.is_pressed |= !piece.is_still() || self.floor.as_ref().is_some_and(|floor| !floor.is_still());
        self.stalls += 1;
        if self.stalls > MAX_STALLS { Err(self.stuck()) } else { Ok(()) }
    }

    /// Whether a move to `place` is more than rounding, or than being shaken in a wedge.
    #[inline(never)]
    pub(super) fn is_progress(&self, place: Vec2<S>) -> bool {
        self.wedge.is_none()
            && place.minus(self.place).largest_part() > rounding::along_slant(&self.walker.shape, self.place)
    }

    /// How a step ends that can go no further. A piece that moves into the body later in the step crushes it too.
    fn stuck(&self) -> Outcome {
        let mut is_pressed = self.is_pressed;
        self.terrain.each(&self.body, Vec2::ZERO, &mut |piece: &Piece<S, Id>| {
            is_pressed |= self.is_kept_out_of(piece) && Outline::of(piece, Unit::ONE).holds(&self.body);
        });
        if is_pressed { Outcome::Crushed } else { Outcome::Done }
    }

    /// Goes on along a wall or a level ceiling.
    fn go_along(&mut self, piece: &Piece<S, Id>, face: Direction) -> Going {
        // Keep to the level face even where the piece slants away, since a straight way there would cut its crest.
        self.aim = self.flush(self.aim, &Outline { slant: None, ..Outline::of(piece, Unit::ONE) }, face);
        self.follow(face, piece.motion)?;
        if self.is_rising() {
            self.leave_floor();
        }
        Ok(())
    }

    /// Moves to a place that is clear of one face, but may have rounded into another piece. If it has, the
    /// hiker stops a little short, or else stays where it is so that only its aim changes. Returns false in
    /// the last case.
    fn arrive(&mut self, mut place: Vec2<S>, time: S::Unit) -> bool {
        let way_back = self.place.minus(place);
        let axis = if magnitude(way_back.x) > magnitude(way_back.y) { Axis::X } else { Axis::Y };
        let grain = self.grain();
        for _ in 0..8 {
            let body = self.body_at(place);
            if place == self.place || self.is_free(&body, &body, None) {
                self.stalls = if self.is_progress(place) { 1 } else { self.stalls };
                self.move_to(place, time);
                return true;
            }
            let back = self.place.minus(place).on(axis);
            place = place.with(axis, place.on(axis).plus(greater(-grain, lesser(back, grain))));
        }
        false
    }

    #[inline(never)]
    pub(super) fn stand_on(&mut self, floor: &Piece<S, Id>) -> Going {
        self.floor = Some(*floor);
        self.follow(Direction::Up, floor.motion)
    }

    /// Keeps to a face from now on, as a walk among boxes does.
    fn follow(&mut self, face: Direction, motion: Vec2<S>) -> Going {
        let hold = Hold { face, retreat: toward(face, motion), since: Moment::START };
        if self.walker.hold(hold) {
            return Err(Outcome::Crushed);
        }
        self.walker.give_way_to(hold);
        Ok(())
    }

    /// Shortens a stride along the floor so that it ends at a ceiling or a steep face. Returns whether it
    /// found a clear place to end.
    ///
    /// Two slants rarely cross at a whole number, so the last clear place is found by bisection.
    fn stop_short_of(
        &mut self,
        piece: &Piece<S, Id>,
        meeting: &Meeting<S>,
        stride: &Stride<S>,
    ) -> Result<bool, Outcome> {
        let Some(floor) = &self.floor else { return Ok(false) };
        let (ground, outline) = (Outline::of(floor, stride.until), Outline::of(piece, stride.until));
        let is_clear = |x: S| {
            let body = self.body_at(self.flush(vec2(x, self.place.y), &ground, Direction::Up));
            outline.is_cleared_by(&body, meeting.face, meeting.is_slanted)
        };
        let later = floor.motion.x.minus(floor.motion.x.scale(stride.until));
        let idle = self.place.x.plus(self.motion_left(floor).x.minus(later));
        let (mut clear, mut blocked) = (idle, stride.end.x);
        let mut face = Axis::X.direction(blocked < clear);
        if !is_clear(idle) {
            // The body is blocked even if it stands still. A steep face that closes on it pushes it, and a
            // ceiling crushes it. If nothing is closing, the cause is a landing that rounded the body
            // slightly too far in.
            let is_closing = piece.motion != floor.motion;
            let wall = outline
                .slant
                .as_ref()
                .filter(|slant| meeting.is_slanted && (!is_closing || self.gait.is_too_steep(slant)));
            let Some(&Slant { side, .. }) = wall.or(ground.slant.as_ref().filter(|_| !is_closing)) else {
                return Ok(false);
            };
            let mut push = if side.is_positive() { self.grain() } else { self.grain().negated() };
            while !is_clear(clear) {
                if !(idle.plus(push).is_within_limit() && push.is_within_limit()) {
                    return Ok(false);
                }
                (blocked, clear, push, face) = (clear, idle.plus(push), push.plus(push), side);
            }
        }
        // A body that already leans on the face cannot move at all, so test the very next position first.
        let mut middle = if blocked > clear { clear.plus(clear.grain()) } else { clear.minus(clear.grain()) };
        for _ in 0..64 {
            if middle <= lesser(clear, blocked) || middle >= greater(clear, blocked) {
                break;
            }
            *(if is_clear(middle) { &mut clear } else { &mut blocked }) = middle;
            middle = clear.plus(blocked.minus(clear).halved());
        }
        (self.aim.x, self.walker.own.y) = (clear.plus(later), S::ZERO);
        let is_pushed = toward(face, vec2(clear.minus(idle), S::ZERO)) < S::ZERO;
        self.follow(face, if is_pushed { piece.motion } else { floor.motion }).map(|()| true)
    }

    /// Gets onto the kerb whose `face` it is against, if that is low enough and there is room. Says whether it did.
    fn step_up(&mut self, face: Direction) -> Result<bool, Outcome> {
        let is_stepping = self.is_walking && self.floor.is_some() && toward(face, self.walker.own) > S::ZERO;
        let up = if is_stepping { self.gait.step_up.plus(self.seam) } else { self.seam };
        if (up == S::ZERO && self.floor.is_none()) || self.stalls > MAX_STALLS / 2 {
            return Ok(false);
        }
        let Some(kerb) = &self.find_floor(Reach { up, down: self.seam, kerb: Some(face) }) else { return Ok(false) };
        let place = self.flush(self.place, &Outline::of(kerb, self.time), Direction::Up);
        if !self.shift_to(place, face) {
            return Ok(false);
        }
        self.stand_on(kerb).map(|()| true)
    }

    /// Moves a jump aside, out from under the corner of a ceiling. Says whether it did.
    fn slip_round(&mut self, piece: &Piece<S, Id>) -> bool {
        let (outline, place) = (Outline::of(piece, self.time), self.place);
        let gaps = outline.sides.gaps(&self.body);
        let face = Axis::X.direction(gaps[Direction::Right] > gaps[Direction::Left]);
        let is_wanted = self.is_rising() && self.gait.corner_correction > S::ZERO && self.stalls <= MAX_STALLS / 2;
        let has_slipped = is_wanted
            && gaps[face].negated() <= self.gait.corner_correction.plus(self.seam)
            && self.shift_to(self.flush(place, &outline, face), Direction::Down);
        if has_slipped {
            self.aim.x =
                if self.aim.x == place.x { self.place.x } else { self.aim.x.plus(self.place.x.minus(place.x)) };
        }
        has_slipped
    }

    /// Moves straight to a place in no time, if the way is free and nothing there blocks it with the same `face`.
    fn shift_to(&mut self, place: Vec2<S>, face: Direction) -> bool {
        let (body, time) = (self.body_at(place), Some(self.time));
        let way = body.joined(&self.body);
        let is_free = self.is_free(&body.grown_at(face, self.grain()), &body, time) && self.is_free(&way, &way, None);
        if is_free {
            self.move_to(place, self.time);
        }
        is_free
    }

    /// Goes on through the air along a steep face or a slanted ceiling, or comes to rest in a wedge.
    #[inline(never)]
    fn slide(&mut self, piece: &Piece<S, Id>, slant: &Slant<S>) {
        let (carry, own) = (self.motion_left(piece), &mut self.walker.own);
        let motion = slant.mirrored(self.aim.minus(self.place).minus(carry));
        let (is_cliff, mut rest) = (slant.top == Direction::Up, Vec2::ZERO);
        if self.stalls > WEDGE_STALLS {
            if is_cliff && own.y >= S::ZERO {
                self.wedge = Some(piece.id);
            }
            *own = Vec2::ZERO;
        } else if is_cliff {
            rest = off_cliff(slant, motion);
            own.x = if toward(slant.side, *own) > S::ZERO { S::ZERO } else { own.x };
        } else {
            (rest, *own) = (along_ceiling(slant, motion), slant.mirrored(along_ceiling(slant, slant.mirrored(*own))));
        }
        self.aim = self.place.plus(slant.mirrored(rest)).plus(carry);
        if rest != Vec2::ZERO || carry != Vec2::ZERO {
            self.aim = self.outside(self.aim, &Outline::of(piece, Unit::ONE));
        }
    }
}
