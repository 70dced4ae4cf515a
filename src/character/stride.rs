//! A *stride* is a straight part of a hike. It ends where the floor bends, or at the end of the step.
//!
//! A box rests on a slope by one corner, and moves horizontally while it straddles a crest. So crossing one
//! tile can take three strides:
//!
//! ```text
//!              +---+     +---+
//!       +---+  |   | --> |   | -->
//!       |   |  +---o-----o---+
//!       +---o    .'      |
//!            `.-'        |
//! ```
//!
//! Each stride takes its x from the motion, and then calculates its y from the floor at that x. So rounding
//! errors do not build up in either.

use super::gait::Gait;
use super::look::Walker;
use super::moment::Moment;
use super::outline::{Outline, Piece};
use super::sides::{Sides, place_before};
use super::terrain::Terrain;
use crate::motion::{Path, Waypoint};
use crate::num::{Axis, Direction, Scalar, Unit, UnitArithmetic, Vec2, greater, lesser, magnitude};
use crate::shape::Anchored;

/// A [`Walker`] on its way over slopes and kerbs. Its place is always clear of the still pieces.
#[repr(C)]
pub(super) struct Hiker<'a, S: Scalar, Id> {
    /// Whether it set out along the floor. Only then does it step up and snap down.
    pub(super) is_walking: bool,
    pub(super) has_moved: bool,
    /// Whether any piece that the hiker has met is moving.
    pub(super) is_pressed: bool,
    /// How many faces the hiker has met since it last made progress.
    pub(super) stalls: u8,
    pub(super) place: Vec2<S>,
    /// The body at that place.
    pub(super) body: Sides<S>,
    /// When it is there.
    pub(super) time: S::Unit,
    /// Where it ends the step, if nothing more blocks it. On a floor, only the x counts.
    pub(super) aim: Vec2<S>,
    /// How far rounding can misalign two neighbouring tiles. It is zero in integers.
    pub(super) seam: S,
    pub(super) gait: &'a Gait<S>,
    pub(super) terrain: &'a Terrain<'a, S, Id>,
    pub(super) path: &'a mut Path<S, 16>,
    pub(super) walker: Walker<S>,
    pub(super) floor: Option<Piece<S, Id>>,
    /// The steep face that it has come to rest on, wedged against something else.
    pub(super) wedge: Option<Id>,
}

/// Where a straight part of the step ends.
#[derive(Clone, Copy)]
pub(super) struct Stride<S: Scalar> {
    pub(super) end: Vec2<S>,
    pub(super) until: S::Unit,
    /// Whether the floor bends or ends there.
    pub(super) is_at_bend: bool,
}

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// The stride to take from here.
    #[inline(never)]
    pub(super) fn next_stride(&self) -> Stride<S> {
        let mut stride = Stride { end: self.aim, until: Unit::ONE, is_at_bend: false };
        let Some(floor) = &self.floor else { return stride };
        let mut outline = Outline::of(floor, Unit::ONE);
        let ahead = self.aim.x.minus(self.place.x).minus(self.motion_left(floor).x);
        if ahead != S::ZERO {
            let (heading, body) = (Axis::X.direction(ahead > S::ZERO), &self.body);
            let now = Outline::of(floor, self.time);
            let bend = Bend::ahead(&now, body, heading);
            if bend.distance(&outline, &self.body_at(self.aim)) <= S::ZERO {
                let share = greater(bend.distance(&now, body), S::ZERO).share_of(magnitude(ahead));
                (stride.until, stride.is_at_bend) = (self.time.toward(Unit::ONE, share), true);
                if stride.until < Unit::ONE {
                    outline = Outline::of(floor, stride.until);
                    stride.end.x = bend.place(&outline, self.walker.shape.size.x);
                }
                if !S::IS_EXACT && floor.is_still() && (stride.end.x > self.aim.x) == (ahead > S::ZERO) {
                    stride.end.x = self.aim.x;
                }
            }
        }
        stride.end = self.flush(stride.end, &outline, Direction::Up);
        if self.is_rising() {
            stride.end.y =
                lesser(stride.end.y, self.place.y.plus(self.walker.own.y.scale(stride.until.unit_sum(-self.time))));
        }
        stride
    }

    /// Whether the hiker is jumping upward. A slope can lift it faster than the jump does, but cannot hold it down.
    pub(super) fn is_rising(&self) -> bool {
        self.walker.own.y < S::ZERO
    }

    /// Lets go of the floor, and goes on through the air.
    pub(super) fn leave_floor(&mut self) {
        if let Some(floor) = &self.floor {
            let rise = self.walker.own.y.minus(self.walker.own.y.scale(self.time));
            self.aim.y = self.place.y.plus(self.motion_left(floor).y).plus(rise);
        }
        self.floor = None;
    }

    #[inline(never)]
    pub(super) fn move_to(&mut self, place: Vec2<S>, time: S::Unit) {
        if place == self.place && time == self.time {
            return;
        }
        if core::mem::replace(&mut self.has_moved, true) {
            self.path.add(Waypoint { position: self.place, time: self.time });
        }
        if time != self.time {
            self.walker.holds.iter_mut().flatten().for_each(|hold| hold.since = Moment::past());
        }
        (self.place, self.body, self.time) = (place, self.body_at(place), time);
    }

    #[inline(never)]
    pub(super) fn body_at(&self, place: Vec2<S>) -> Sides<S> {
        Sides::of_body(&self.walker.shape.anchored_at(place))
    }

    /// A place that is moved straight onto one face of a piece.
    pub(super) fn flush(&self, place: Vec2<S>, outline: &Outline<S>, face: Direction) -> Vec2<S> {
        let mut body = self.body_at(place);
        let edge = outline.box_for(&body)[face];
        body.put_against(face, edge, self.walker.shape.size.on(face.axis()), &self.walker.start);
        body.position()
    }

    /// How far a piece has yet to move in this step.
    #[inline(never)]
    pub(super) fn motion_left(&self, piece: &Piece<S, Id>) -> Vec2<S> {
        piece.motion.minus(piece.motion.scale(self.time))
    }
}

/// The next place where a floor bends or ends: when one `side` of the body gets to its crest, or else to its far end.
#[derive(Clone, Copy)]
struct Bend {
    heading: Direction,
    side: Direction,
    is_crest: bool,
}

impl Bend {
    fn ahead<S: Scalar>(floor: &Outline<S>, body: &Sides<S>, heading: Direction) -> Self {
        let crest = floor.slant.as_ref().filter(|slant| {
            let (corner, is_downhill) = (body[slant.side], slant.side == heading);
            slant.top == Direction::Up && if is_downhill { corner > slant.crest.x } else { corner < slant.crest.x }
        });
        Self { heading, side: crest.map_or(heading, |slant| slant.side), is_crest: crest.is_some() }
    }

    fn edge<S: Scalar>(&self, floor: &Outline<S>) -> S {
        floor.slant.as_ref().filter(|_| self.is_crest).map_or(floor.sides[self.side], |slant| slant.crest.x)
    }

    /// How far a body has to go to get there.
    #[inline(never)]
    fn distance<S: Scalar>(&self, floor: &Outline<S>, body: &Sides<S>) -> S {
        let gap = self.edge(floor).minus(body[self.side]);
        if self.side == self.heading { gap.negated() } else { gap }
    }

    /// The x of a body of this `width` that is there. A float may be a grain past it, and is never short.
    fn place<S: Scalar>(&self, floor: &Outline<S>, width: S) -> S {
        let edge = self.edge(floor);
        if self.side == Direction::Right {
            return edge.negated();
        }
        let place = place_before(edge, width);
        let is_short = !S::IS_EXACT && self.heading == Direction::Right && place + width < edge;
        if is_short { place + greater(magnitude(place), magnitude(edge)).grain() } else { place }
    }
}
