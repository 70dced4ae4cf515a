//! The phases of a step, and the running of a leg.
//!
//! One rule keeps the shape clear: **it goes only where an exact sweep against every obstacle, still or moving,
//! can take it.** If a rounded place fails that, it tries one beside it, and then an earlier one.
//!
//! ```text
//!                 an impact
//!   Travelling ---------------> Asking       the game answers through `Impact`
//!     |  |  ^                    |  |
//!     |  |  +--- bounce, slide --+  | stop, or no answer
//!     |  |       or redirect        v
//!     |  +--- out of impacts --> Pushed      moving obstacles push it, and the game is not asked
//!     |                             |
//!     +------> Finished <-----------+        a leg meets nothing, or the mover is crushed
//! ```

use super::obstacles::{Name, Obstacles};
use super::outcome::Outcome;
use super::search::{Blocker, Search, is_long};
use super::squeeze::{Dash, Squeeze, wall_and_pusher};
use super::surface::{Surface, Turn, rest_of};
use super::wedge::Side;
use crate::collide::Collide;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater, lesser};
use crate::shape::{Flight, Geometry};

/// How many impacts a mover may have without the game being asked. One more crushes it.
pub(super) const MAX_PUSHES: u8 = 24;

/// At this many of those, the last ones, it rides with the surface. At the others it slides.
const RIDES: u8 = 4;

/// How many places beside a rounded one are tried before an earlier one is. In floats, two surfaces that move as
/// one round differently, and a mover that rests between them must be lifted off both.
const EXACT_LIFTS: u8 = 1;
const FLOAT_LIFTS: u8 = 8;

/// What a step does next. See the diagram above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The mover runs a leg, and reports the impact that ends it.
    Travelling,
    /// The mover waits for the game's answer to an impact.
    Asking,
    /// The mover runs a leg, and does not report the impact that ends it.
    Pushed {
        pushes_left: u8,
    },
    Finished,
}

/// All of a mover's state except its path. The fields keep this order, since a long run of zeros is slow to clear.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Step<G: Geometry> {
    pub(crate) phase: Phase,
    pub(crate) outcome: Outcome,
    pub(crate) shape: G,
    /// The motion over a whole step, as turned by the answers so far.
    pub(crate) motion: Vec2<G::Scalar>,
    /// The motion that is left of this step. Answers turn this directly, because recalculating it from
    /// `motion` would build up rounding errors.
    pub(crate) remaining: Vec2<G::Scalar>,
    /// The time of the step, from 0 to 1, at which the mover is at `shape`.
    pub(crate) elapsed: <G::Scalar as Scalar>::Unit,
    /// The motion of whatever the mover last met, over a whole step.
    pub(crate) carry: Vec2<G::Scalar>,
    pub(crate) impacts_left: usize,
    pub(crate) start: G,
    /// The motion at the start of the step, or at the latest bounce at a set speed. It limits the speed that a
    /// bounce or a crush leaves.
    pub(crate) start_motion: Vec2<G::Scalar>,
    /// The motion of the fastest surface that it has met.
    pub(super) fastest_surface: Vec2<G::Scalar>,
    /// The lead of the latest surface that turned.
    last_lead: G::Scalar,
    /// The surface of the latest impact.
    pub(super) surface: Option<Surface<G::Scalar>>,
    /// Whether the mover touched that surface already when its leg began.
    pub(super) was_touching: bool,
    /// Whether the mover is crossing a channel more often than it has impacts left.
    pub(super) is_rattling: bool,
    /// Where the next leg ends, if nothing blocks it sooner.
    pub(super) dash: Option<Dash<G::Scalar>>,
    /// What may become one side of a wedge. Only `slide` and `bounce_with` leave one.
    pub(super) side: Option<Side<G::Scalar>>,
}

/// A point on a leg.
#[derive(Clone, Copy)]
pub(super) struct Goal<S: Scalar> {
    /// The time of the step.
    pub(super) time: S::Unit,
    /// How far the mover has gone along the leg's own line.
    travel: Vec2<S>,
    pub(super) place: Vec2<S>,
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    #[inline]
    #[track_caller]
    pub(crate) fn new(shape: G, motion: Vec2<S>, impacts_left: usize) -> Self {
        let validity = Flight::new(shape, motion).validate_mover();
        debug_check(|| validity);
        Self {
            start: shape,
            start_motion: motion,
            shape,
            motion: if motion.is_number() { motion } else { Vec2::ZERO },
            remaining: motion,
            elapsed: Unit::ZERO,
            carry: Vec2::ZERO,
            fastest_surface: Vec2::ZERO,
            last_lead: S::ZERO,
            surface: None,
            was_touching: false,
            is_rattling: false,
            dash: None,
            side: None,
            impacts_left,
            phase: if validity.is_ok() { Phase::Travelling } else { Phase::Finished },
            outcome: validity.map_or_else(Outcome::Invalid, |()| Outcome::Done),
        }
    }

    /// Ends the step with a result that a character's own code has calculated.
    pub(crate) fn end_at(&mut self, position: Vec2<S>, motion: Vec2<S>, outcome: Outcome) {
        self.shape = self.shape.anchored_at(position);
        self.motion = motion;
        self.finish(outcome);
    }

    fn finish(&mut self, outcome: Outcome) {
        self.phase = Phase::Finished;
        self.outcome = outcome;
    }

    /// The rest of the step, if nothing blocks it.
    pub(crate) fn leg(&self) -> Flight<G, S> {
        Flight::new(self.shape, self.remaining)
    }

    /// Sweeps the next leg through the scene, and leaves what it finds in `search`. A bad obstacle ends the step.
    pub(crate) fn search<T: Geometry<Scalar = S>>(&mut self, scene: &dyn Obstacles<T>, search: &mut Search<T>)
    where
        G: Collide<T>,
    {
        let leg = self.leg();
        if is_long(&self.shape, self.remaining) {
            search.sweep_long(scene, &leg, self.elapsed);
        } else {
            search.sweep(scene, &leg, (self.elapsed, Unit::ONE), Name::Keep);
        }
        if let Some(error) = search.error.take() {
            self.remaining = Vec2::ZERO;
            self.dash = None;
            search.hit = None;
            self.refuse(error);
        }
    }

    /// How much of a searched leg is done when it ends early, at its blocker or at the end of a dash.
    pub(super) fn share_run<T: Geometry<Scalar = S>>(&self, search: &Search<T>) -> Option<S::Unit> {
        let share = search.hit.as_ref().map(|hit| hit.time);
        self.dash.map(|dash| share.map_or(dash.share, |share| lesser(share, dash.share))).or(share)
    }

    /// Runs a last leg, which is known to meet nothing.
    pub(crate) fn run_out(&mut self) {
        self.shape = self.leg().end_shape();
        self.phase = Phase::Finished;
    }

    /// Runs a searched leg that ends early. If the game is to answer an impact, the phase is then `Asking`.
    #[inline(never)]
    pub(crate) fn run_leg<T: Geometry<Scalar = S>>(&mut self, search: &mut Search<T>, scene: &dyn Obstacles<T>)
    where
        G: Collide<T>,
    {
        let Some(share) = self.share_run(search) else { return };
        let (leg_start, leg_motion, is_alone) = (self.elapsed, self.remaining, search.near_count == 1);
        let mut blocker = search.blocker().filter(|blocker| blocker.hit.time <= share);

        let mut goal = self.goal(share);
        if let Some(blocker) = &mut blocker {
            goal.place = blocker.flush_place(goal.place, goal.time);
        }
        if share == Unit::ZERO || !(is_alone && blocker.as_ref().is_some_and(Blocker::is_surely_clear)) {
            self.settle(&mut goal, share, scene, blocker.as_ref().map_or(Vec2::ZERO, |it| it.obstacle.motion));
        }
        self.go_to(&goal);

        let Some(blocker) = &mut blocker else { return self.deflect::<T>(Turn::Slide) };
        blocker.move_to(goal.time);
        blocker.hit.position = goal.place;
        let surface = Surface::at(blocker.obstacle, blocker.hit, &self.shape, self.motion);
        // A shape that goes along a surface can round into it at the very end of the step. That is no impact.
        let can_round = !S::IS_EXACT || T::CAN_TURN;
        if can_round && goal.time == Unit::ONE && !surface.after(leg_start).blocks(leg_motion) {
            self.phase = Phase::Finished;
        } else {
            self.meet::<T>(surface, share);
        }
    }

    /// Takes note of the `surface` that ended a leg after `share` of it, and of how it lies to the one before.
    /// Two that face each other are a channel. If the mover touches both and they close, it is crushed.
    fn meet<T: Geometry<Scalar = S>>(&mut self, mut surface: Surface<S>, share: S::Unit) {
        let is_soon = share < S::Unit::SIXTEENTH;
        if T::CAN_TURN && surface.lead > S::ZERO {
            // A turning surface that catches the mover again has shown that its last lead was too small.
            surface.lead = greater(surface.lead, lesser(self.last_lead.multiple(2), surface.motion.largest_part()));
            self.last_lead = surface.lead;
        }
        if surface.motion.wide_dot(surface.motion) > self.fastest_surface.wide_dot(self.fastest_surface) {
            self.fastest_surface = surface.motion;
        }
        let earlier = self.surface.replace(surface);
        let is_channel = earlier.is_some_and(|earlier| earlier.faces(&surface));
        self.carry = surface.motion;
        self.is_rattling = is_channel && self.is_too_short(share);
        let touches_both = core::mem::replace(&mut self.was_touching, share == Unit::ZERO) && share == Unit::ZERO;
        let is_closing = |earlier: Surface<S>| earlier.after(self.elapsed).blocks(rest_of(self.carry, self.elapsed));
        if is_channel && touches_both && earlier.is_some_and(is_closing) {
            return self.crush();
        }
        self.count_impact::<T>();
        if let (Phase::Pushed { .. }, Some(earlier)) = (self.phase, &earlier)
            && is_soon
            && earlier.motion != surface.motion
            && earlier.after(self.elapsed).blocks(self.remaining)
        {
            let (wall, pusher) = wall_and_pusher(&surface, earlier);
            if let Some(squeeze) = Squeeze::of::<T>(self.remaining, wall, pusher, self.elapsed) {
                self.squeeze_along(wall, squeeze);
            }
        }
    }

    /// Whether legs of this `share` of the rest of the step would use up the impacts.
    fn is_too_short(&self, share: S::Unit) -> bool {
        share < Unit::ratio(1, i32::try_from(self.impacts_left).map_or(i32::MAX, |left| left.saturating_add(1)))
    }

    /// Where the mover is when `share` of the leg is done. Its travel is calculated relative to the latest
    /// surface, so that both round alike and stay flush.
    pub(super) fn goal(&self, share: S::Unit) -> Goal<S> {
        let time = if self.elapsed == Unit::ZERO { share } else { self.elapsed.toward(Unit::ONE, share) };
        let (before, after) = (rest_of(self.carry, self.elapsed), rest_of(self.carry, time));
        let travel = self.remaining.minus(before).scale(share).plus(before.minus(after));
        Goal { time, travel, place: self.shape.anchor().plus(travel) }
    }

    /// Changes a goal until an exact sweep reaches it. The mover goes there to meet something that moves by `motion_met`.
    ///
    /// Each try is twice as far short as the last, and the final one is the leg's start.
    pub(super) fn settle<T: Geometry<Scalar = S>>(
        &self,
        goal: &mut Goal<S>,
        share: S::Unit,
        scene: &dyn Obstacles<T>,
        motion_met: Vec2<S>,
    ) where
        G: Collide<T>,
    {
        let length = greater(self.remaining.largest_part(), motion_met.largest_part());
        let grain = greater(goal.place.largest_part(), greater(length, self.shape.curve_radius())).grain();
        let (mut tried, mut shortfall) = (share, grain);
        while tried > Unit::ZERO {
            if let Some(place) = self.clear_place(goal.place, goal.time, scene, grain) {
                goal.place = place;
                return;
            }
            tried = greater(Unit::ZERO, share.unit_sum(-shortfall.share_of(greater(length, shortfall))));
            *goal = self.goal(tried);
            shortfall = shortfall.plus(shortfall);
        }
        goal.place = self.shape.anchor();
    }

    /// The place `aim` if a sweep reaches it by `time`, or else one that is a few grains further from what blocks
    /// that sweep.
    ///
    /// An earlier place is no cure on a slant that the leg runs along, since all of its line may round into that.
    /// Nor is it at the end of the step.
    fn clear_place<T: Geometry<Scalar = S>>(
        &self,
        aim: Vec2<S>,
        time: S::Unit,
        scene: &dyn Obstacles<T>,
        grain: S,
    ) -> Option<Vec2<S>>
    where
        G: Collide<T>,
    {
        let (mut check, mut place, mut lift) = (Search::new(), aim, grain);
        let (mut first, mut opposite) = (None, Vec2::default());
        for _ in 0..=if S::IS_EXACT { EXACT_LIFTS } else { FLOAT_LIFTS } {
            let leg = Flight::to(self.shape, place);
            validate(&leg).ok()?;
            check.sweep(scene, &leg, (self.elapsed, time), Name::Forget);
            let Some(Blocker { obstacle, hit }) = check.blocker() else { return Some(place) };
            let first = *first.get_or_insert(hit.normal);
            if hit.normal.is_axis() && ((S::IS_EXACT && !T::CAN_TURN) || (obstacle.is_still() && first == hit.normal)) {
                break;
            }
            place = aim.plus(Vec2::along(first, lift));
            if !S::IS_EXACT {
                opposite = if first.cosine(hit.normal) < Unit::ratio(1, 2) { hit.normal } else { opposite };
                place = place.plus(Vec2::along(opposite, lift));
            }
            lift = lift.plus(lift);
        }
        None
    }

    /// Moves to a goal that is known to be clear. That ends any dash.
    pub(super) fn go_to(&mut self, goal: &Goal<S>) {
        self.shape = self.shape.anchored_at(goal.place);
        self.elapsed = goal.time;
        self.remaining = self.dash.take().map_or(self.remaining.minus(goal.travel), |dash| dash.rest);
    }

    /// Chooses the phase that follows an impact.
    fn count_impact<T: Geometry<Scalar = S>>(&mut self) {
        let pushes_left = match self.phase {
            Phase::Pushed { pushes_left: 0 } => return self.crush(),
            Phase::Pushed { pushes_left } => pushes_left - 1,
            _ if self.impacts_left > 0 => {
                self.phase = Phase::Asking;
                self.impacts_left -= 1;
                return;
            }
            _ => {
                self.outcome = Outcome::OutOfImpacts;
                return self.ride::<T>(MAX_PUSHES);
            }
        };
        if pushes_left < RIDES {
            return self.ride::<T>(pushes_left);
        }
        self.phase = Phase::Pushed { pushes_left };
        self.deflect::<T>(Turn::Slide);
    }

    /// Goes with the latest surface.
    fn ride<T: Geometry<Scalar = S>>(&mut self, pushes_left: u8) {
        self.phase = Phase::Pushed { pushes_left };
        self.remaining = rest_of(self.carry, self.elapsed);
        self.deflect::<T>(Turn::Slide);
    }

    /// The answer `stop`, which is also what no answer means.
    pub(crate) fn stop<T: Geometry<Scalar = S>>(&mut self) {
        self.motion = self.carry;
        self.outcome = Outcome::Stopped;
        self.ride::<T>(MAX_PUSHES);
    }

    /// Turns the rest of the step at the latest surface, or sends it along a channel that it rattles in. `T` is the
    /// type of the scene's shapes.
    pub(super) fn deflect<T: Geometry<Scalar = S>>(&mut self, turn: Turn) {
        let Some(surface) = &self.surface else { return };
        let remaining =
            surface.after(self.elapsed).turn(self.remaining, if self.is_rattling { Turn::Follow } else { turn });
        self.set_remaining(if T::CAN_TURN { surface.ahead(remaining, self.elapsed) } else { remaining });
    }

    /// Ends the step as invalid if `remaining` is bad input, or leads past the limit.
    pub(crate) fn set_remaining(&mut self, remaining: Vec2<S>) {
        self.remaining = remaining;
        if let Err(error) = validate(&self.leg()) {
            self.refuse(error);
        }
    }

    /// Ends the step where it is, because of bad input.
    pub(crate) fn refuse(&mut self, error: Error) {
        self.finish(Outcome::Invalid(error));
    }

    /// Ends the step where it is, for lack of room, and takes back any speed that the mover has gained. It would
    /// otherwise gain more in each step of a long pinch.
    pub(crate) fn crush(&mut self) {
        self.finish(Outcome::Crushed);
        if !self.motion.is_within_limit()
            || self.motion.wide_dot(self.motion) > self.start_motion.wide_dot(self.start_motion)
        {
            self.motion = self.start_motion;
        }
    }
}

/// Validates a leg. A sweep finds nothing on one that leads past the limit.
fn validate<G: Geometry>(leg: &Flight<G, G::Scalar>) -> Result<(), Error> {
    leg.validate()
}
