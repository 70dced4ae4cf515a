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
//! A track is never calculated from a position partway through the step, so it contains no rounding error.
//! The body ends exactly flush with a face that it follows, and exactly where it aimed on an axis that
//! nothing blocked. If two faces that are closing on each other block the body at the same moment, it is
//! crushed.
//!
//! A walk is a series of *looks*, or passes over the blocks near the body. The first look finds the ground.
//! Each later look finds the first face that blocks the body, which the body then follows. Once no face
//! blocks it, a last look finds what it touches.

use super::block::Block;
use super::look::{Contact, Hold, Look, Walker};
use super::sides::{Course, Sides};
use super::touches::{Stance, Touches};
use crate::motion::{Outcome, Path, Waypoint};
use crate::num::{Scalar, Vec2};
use crate::shape::{Aabb, Anchored, Flight, Geometry};

/// How often a body may change track in one step. Only a crowd of ever faster pushers comes near it.
const MAX_TURNS: u8 = 64;

/// One step of a body among boxes.
#[repr(C)]
pub(super) struct Walk<S: Scalar> {
    turns: u8,
    wants_to_drop: bool,
    /// Whether a moving block may have taken the body out of the area that has been read.
    has_strayed: bool,
    pub(super) outcome: Outcome,
    pub(super) walker: Walker<S>,
    /// What the game asked for.
    motion: Vec2<S>,
    /// The motion of the ground that the body set out from.
    carry: Vec2<S>,
    pub(super) path: Path<S, 16>,
}

impl<S: Scalar> Walk<S> {
    /// Begins a walk in `place`, which spares a small processor the copy.
    #[inline(never)]
    pub(super) fn start<'a>(
        place: &'a mut Option<Self>,
        shape: &Aabb<S>,
        motion: &Vec2<S>,
        stance: Stance,
    ) -> &'a mut Self {
        place.insert(Self::new(*shape, *motion, stance))
    }

    #[inline(always)]
    fn new(shape: Aabb<S>, motion: Vec2<S>, stance: Stance) -> Self {
        let walker = Walker::new(shape, motion, stance);
        let wants_to_drop = stance.is_dropping;
        Self {
            turns: 0,
            wants_to_drop,
            has_strayed: false,
            outcome: Outcome::Done,
            walker,
            motion,
            carry: Vec2::ZERO,
            path: Path::new(),
        }
    }

    /// Where the body ends, if nothing more blocks it.
    pub(super) fn end(&self) -> Vec2<S> {
        self.walker.course.to.position()
    }

    /// The body at the start of its tracks, and their motion: what the next look needs to know about.
    #[inline(always)]
    pub(super) fn way(&self) -> (Aabb<S>, Vec2<S>) {
        let from = self.walker.course.from.position();
        (self.walker.shape.anchored_at(from), self.end().minus(from))
    }

    /// Finishes the current look with its last `blocks`, and acts on the result. If `is_whole`, those blocks
    /// are all that are near, so this runs the following looks too. Returns true if the step is over, and
    /// false if the caller must read the scene again.
    #[inline(never)]
    pub(super) fn go_on<Id: Copy>(
        &mut self,
        blocks: &[Block<S, Id>],
        is_whole: bool,
        touches: &mut Touches<Id>,
    ) -> bool {
        self.has_strayed = !is_whole;
        loop {
            self.walker.look_at(blocks, touches);
            match (self.walker.look, &self.walker.found) {
                (Look::Touches, _) => break,
                (Look::Ground, None) => self.walker.look = Look::Contact,
                (Look::Ground, Some(ground)) => self.set_out(ground.motion),
                (Look::Contact, Some(_)) => self.follow(),
                (Look::Wall, Some(_)) if !S::IS_EXACT => self.stop_at(self.walker.shape.position, Look::Touches),
                (Look::Contact | Look::Wall, _) => self.walker.look = Look::Touches,
            }
            self.walker.found = None;
            touches.clear();
            if self.has_strayed {
                return false;
            }
        }
        let Walker { is_dropping, is_at_ledge, own, .. } = &mut self.walker;
        if *is_dropping {
            own.y += touches.go_on_dropping(self.motion, self.carry, *is_at_ledge);
        }
        true
    }

    /// Adds the motion of the ground that the look has found to the body's. The body stays on that ground unless
    /// it is jumping or dropping.
    fn set_out(&mut self, carry: Vec2<S>) {
        let walker = &mut self.walker;
        (walker.look, walker.is_dropping, self.carry) =
            (Look::Contact, self.wants_to_drop && walker.is_on_ledge, carry);
        walker.course.to = Sides::of_body(&walker.shape.translated(self.motion.plus(self.carry)));
        if self.motion.y >= S::ZERO && !walker.is_dropping {
            self.follow();
        }
        if self.carry != Vec2::ZERO && self.walker.look == Look::Contact {
            self.stray();
        }
    }

    /// Changes to the track of the face that the look has found.
    #[inline(never)]
    fn follow(&mut self) {
        let Some(Contact { entry, track: [from, to], motion }) = self.walker.found else { return };
        let (walker, face, hold) = (&mut self.walker, entry.face, Hold::new(&entry, motion));
        let is_pinched = walker.hold(hold);
        (walker.now, self.turns) = (entry.time, self.turns + 1);
        // If two faces crush the body and one of them is still, the body stays flush with the still one.
        if !is_pinched || hold.retreat == S::ZERO {
            let size = walker.shape.size.on(face.axis());
            walker.course.from.put_against(face, from, size, &walker.start);
            walker.course.to.put_against(face, to, size, &walker.start);
        }
        if is_pinched || self.turns > MAX_TURNS {
            return self.halt(if is_pinched { Outcome::Crushed } else { Outcome::OutOfImpacts });
        }
        walker.give_way_to(hold);
        if !entry.time.is_start() {
            self.add_turn();
        }
        if hold.retreat != S::ZERO {
            self.stray();
        }
    }

    /// Adds the place where the body is now, rounded, to its path. Gives that place.
    #[inline(never)]
    fn add_turn(&mut self) -> Vec2<S> {
        let ((from, motion), time) = (self.way(), self.walker.now.time());
        let position = from.position.plus(motion.scale(time));
        self.path.add(Waypoint { position, time });
        position
    }

    /// Notes that a moving block has changed the body's course, and halts the body if that leads past the limit.
    #[inline(never)]
    fn stray(&mut self) {
        self.has_strayed = true;
        if let Err(error) = Flight::to(self.walker.shape, self.end()).validate() {
            self.halt(Outcome::Invalid(error));
        }
    }

    /// Ends the step where the body is now.
    #[inline(never)]
    fn halt(&mut self, outcome: Outcome) {
        // Whole numbers round no further than to the next edge, but a float can round into a wall.
        let place = self.add_turn();
        self.stop_at(place, if S::IS_EXACT { Look::Touches } else { Look::Wall });
        self.outcome = outcome;
    }

    fn stop_at(&mut self, place: Vec2<S>, look: Look) {
        let end = Sides::of_body(&self.walker.shape.anchored_at(place));
        (self.walker.course, self.walker.look, self.has_strayed) = (Course { from: end, to: end }, look, true);
    }
}
