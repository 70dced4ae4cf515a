//! The phases of a step, and the running of a leg.
//!
//! ```text
//!                 an impact
//!   Travelling ---------------> Asking       the game answers through `Impact`
//!     |  |  ^                    |  |
//!     |  |  +--- bounce, slide --+  | stop, or no answer
//!     |  |       or redirect        v
//!     |  +--- out of impacts --> Riding      moving obstacles still push it
//!     |                             |
//!     +------> Finished <-----------+        a leg meets nothing, or the mover is crushed
//! ```

use super::contacts::{Contacts, Leaving};
use super::obstacles::Obstacles;
use super::outcome::Outcome;
use super::search::{Blocker, Search};
use super::settle::{Goal, align_hit, can_reach, push_clear};
use super::squeeze::Dash;
use super::surface::Surface;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2};
use crate::query::Collide;
use crate::rounding;
use crate::shape::{Flight, Geometry};

/// The most times that moving obstacles may push a riding mover in one step. One more push crushes it.
pub(super) const MAX_PUSHES: u8 = 16;

/// What a step does next. See the diagram above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The mover runs a leg, and reports the impact that ends it.
    Travelling,
    /// The mover waits for the game's answer to an impact.
    Asking,
    /// The mover stays with the surface that it last met. Further impacts make it slide, and are not reported.
    Riding {
        pushes_left: u8,
    },
    Finished,
}

/// What ends a leg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LegEnd {
    Impact,
    /// A dash has ended, and the mover continues at a lower speed.
    Slowed,
    /// The step's time is up, and only [`Step::finish`] is left.
    Spent,
}

/// All of a mover's state except its path. The most used fields come first, because a small processor reaches
/// those with shorter instructions.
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
    pub(crate) impacts_left: usize,
    pub(crate) start: G,
    /// If the step ends in a crush and `motion` has become faster than this, `motion` is reset to this.
    pub(crate) start_motion: Vec2<G::Scalar>,
    /// The surfaces that the mover has met. This is `None` until the first impact.
    pub(super) contacts: Option<Contacts<G::Scalar>>,
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    #[inline(always)]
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
            contacts: None,
            impacts_left,
            phase: if validity.is_ok() { Phase::Travelling } else { Phase::Finished },
            outcome: validity.map_or_else(Outcome::Invalid, |()| Outcome::Done),
        }
    }

    /// Ends the step with a result that a character's own code has calculated.
    pub(crate) fn end_at(&mut self, position: Vec2<S>, motion: Vec2<S>, outcome: Outcome) {
        (self.shape, self.motion) = (self.shape.anchored_at(position), motion);
        (self.phase, self.outcome) = (Phase::Finished, outcome);
    }

    /// Sweeps the next leg through the scene, and leaves what it finds in `search`.
    #[inline(always)]
    pub(crate) fn search<T: Geometry<Scalar = S>>(&self, scene: &dyn Obstacles<T>, search: &mut Search<T>)
    where
        G: Collide<T>,
    {
        (search.hit, search.still_count, search.is_any_moving) = (None, 0, false);
        scene.each_near(&self.leg(), |obstacle| search.add(obstacle, &self.leg(), self.elapsed, &self.start));
    }

    /// The rest of the step, if nothing blocks it.
    #[inline(always)]
    pub(crate) fn leg(&self) -> Flight<G, S> {
        Flight::new(self.shape, self.remaining)
    }

    /// Runs the leg that has been searched. If the game is to answer an impact, the phase is then `Asking`.
    ///
    /// This function's scene queries are the deepest point of a step's stack. To keep its own frame small,
    /// the work that needs no scene is in separate functions, which have returned before each query.
    pub(crate) fn run_leg<T: Geometry<Scalar = S>>(
        &mut self,
        search: &mut Search<T>,
        scene: &dyn Obstacles<T>,
    ) -> LegEnd
    where
        G: Collide<T>,
    {
        let Some(goal) = &mut self.aim(search) else {
            self.shape = self.leg().end_shape();
            return LegEnd::Spent;
        };
        while goal.is_blocked(scene) {
            self.back_off(goal);
        }
        if goal.is_carried && !S::IS_EXACT {
            // In floats the mover and its platform round differently. A tiny overlap with one platform would
            // make the mover catch on the edge of the next.
            let mut shape = goal.leg.end_shape();
            if push_clear(scene, &mut shape, &self.start, goal.arrival) {
                goal.leg.end = shape.anchor();
            }
        }
        self.arrive(goal, search)
    }

    #[inline(never)]
    pub(super) fn back_off<T: Geometry<Scalar = S>>(&self, goal: &mut Goal<G, T>) {
        goal.back_off(self.followed().map(|surface| surface.normal));
    }

    /// The surface that the mover is going along, if any.
    fn followed(&self) -> Option<&Surface<S>> {
        self.contacts
            .as_ref()
            .filter(|contacts| !matches!(contacts.leaving, Leaving::Apart))
            .map(|contacts| &contacts.latest)
    }

    /// The time of the step when `share` of the leg is done, and how far the mover has gone by then.
    ///
    /// If the mover follows a surface, its travel is calculated relative to that surface, so that both round
    /// alike and stay flush.
    pub(super) fn progress(&self, share: S::Unit) -> (S::Unit, Vec2<S>) {
        let arrival = if self.elapsed == Unit::ZERO { share } else { self.elapsed.toward(Unit::ONE, share) };
        let Some(surface) = self.followed() else { return (arrival, self.remaining.scale(share)) };
        let own = self.remaining.minus(surface.motion_after(self.elapsed));
        (arrival, own.scale(share).plus(surface.carry(self.elapsed, arrival)))
    }

    /// Finds where a searched leg ends early, at its blocker or at the end of a dash. Returns `None` if it
    /// runs in full.
    #[inline(never)]
    fn aim<T: Geometry<Scalar = S>>(&self, search: &mut Search<T>) -> Option<Goal<G, T>>
    where
        G: Collide<T>,
    {
        let still_count = search.still_count;
        let dash = self.dash().filter(|dash| search.hit.as_ref().is_none_or(|hit| hit.time > dash.share));
        let blocker = search.blocker().filter(|_| dash.is_none());
        let (arrival, travel) =
            self.progress(dash.map(|dash| dash.share).or(blocker.as_ref().map(|found| found.hit.time))?);
        let (mut place, mut met, mut is_in_doubt, mut is_carried) =
            (self.shape.anchor().plus(travel), None, true, false);
        if let Some(Blocker { obstacle, hit }) = blocker {
            let target = met.insert(obstacle.shape_at(arrival));
            is_carried = hit.time > Unit::ZERO && self.followed().is_some_and(|surface| surface.motion != Vec2::ZERO);
            // If the obstacle or the followed surface moves, the sweep rounded its position differently from
            // how the next leg will.
            if is_carried || (hit.time > Unit::ZERO && !obstacle.is_still()) {
                align_hit(hit, self.shape.anchored_at(place), target, self.followed().map(|surface| surface.normal));
            }
            // The hit is clear of its own obstacle, but may have rounded into another.
            (place, is_in_doubt) = (hit.position, still_count > u8::from(obstacle.is_still()));
        }
        let leg = Flight::to(self.shape, place);
        Some(Goal { is_in_doubt, is_carried, is_lifted: false, leg, arrival, travel, met, shortfall: S::ZERO })
    }

    /// Moves to a goal that is known to be clear. If the goal is an impact, records the blocker's surface.
    #[inline(never)]
    fn arrive<T: Geometry<Scalar = S>>(&mut self, goal: &Goal<G, T>, search: &mut Search<T>) -> LegEnd {
        let (leg_start, moved) = (self.elapsed, goal.leg.end.minus(self.shape.anchor()));
        (self.shape, self.elapsed) = (self.shape.anchored_at(goal.leg.end), goal.arrival);
        let Some(Blocker { obstacle, hit }) = search.blocker().filter(|_| goal.met.is_some()) else {
            self.end_dash();
            return LegEnd::Slowed;
        };
        hit.position = goal.leg.end;
        let surface = Surface::at(obstacle, hit, &self.shape, self.motion);
        // In floats, a shape that moves parallel to a surface can round into it at the very end of the step.
        // That is not an impact.
        let is_impact = hit.time < Unit::ONE || surface.after(leg_start).blocks(self.remaining);
        self.remaining -= goal.travel;
        let coarseness = rounding::of_surface(&obstacle.shape);
        match &mut self.contacts {
            Some(contacts) => contacts.add(
                surface,
                coarseness,
                &self.shape,
                moved.minus(contacts.latest.carry(leg_start, goal.arrival)),
            ),
            None => self.contacts = Some(Contacts::first(surface, coarseness)),
        }
        if !is_impact {
            return LegEnd::Spent;
        }
        self.meet::<T>();
        LegEnd::Impact
    }

    /// The dash that the mover is making, if any.
    pub(super) fn dash(&self) -> Option<&Dash<S>> {
        if let Some(Contacts { leaving: Leaving::Dashing(dash), .. }) = &self.contacts { Some(dash) } else { None }
    }

    /// Slows down at the end of a dash.
    fn end_dash(&mut self) {
        if let Some(&Dash { share, cruise }) = self.dash()
            && let Some(Contacts { latest, leaving, .. }) = &mut self.contacts
        {
            *leaving = Leaving::Along;
            let remaining = latest.after(self.elapsed).follow(cruise.minus(cruise.scale(share)));
            self.set_remaining(remaining);
        }
    }

    /// Ends a step whose time has run out, and makes sure that the mover is clear of the moving obstacles too.
    #[inline(never)]
    pub(crate) fn finish<T: Geometry<Scalar = S>>(&mut self, scene: &dyn Obstacles<T>, is_any_moving: bool)
    where
        G: Collide<T>,
    {
        self.phase = Phase::Finished;
        // A step of one leg was swept exactly, and needs no check.
        let Some(contacts) = &self.contacts else { return };
        let mut is_clear = !is_any_moving || push_clear(scene, &mut self.shape, &self.start, Unit::ONE);
        // Rounding would put a wedged mover in a slightly different place in each step, and a tight wedge may
        // have only one clear place. So keep the mover where it began, relative to the wedge.
        let stay = Flight::new(self.start, contacts.latest.motion);
        let moved = self.shape.anchor().minus(stay.end);
        let must_stay = if is_clear { contacts.is_shaking(moved, &self.shape) } else { contacts.move_as_one() };
        if must_stay && can_reach(scene, &stay, None) {
            let mut shape = stay.end_shape();
            if push_clear(scene, &mut shape, &self.start, Unit::ONE) {
                (self.shape, is_clear) = (shape, true);
            }
        }
        if !is_clear {
            self.crush();
        }
    }

    /// Chooses the phase that follows an impact.
    fn meet<T: Geometry<Scalar = S>>(&mut self) {
        let is_pinched = self.contacts.as_ref().is_some_and(|contacts| contacts.is_pinch(self.elapsed));
        match self.phase {
            _ if is_pinched => self.crush(),
            Phase::Riding { pushes_left: 0 } => self.crush(),
            Phase::Riding { pushes_left } => {
                self.phase = Phase::Riding { pushes_left: pushes_left - 1 };
                self.deflect::<T>(false);
            }
            _ if self.impacts_left == 0 => self.ride::<T>(Outcome::OutOfImpacts),
            _ => (self.phase, self.impacts_left) = (Phase::Asking, self.impacts_left - 1),
        }
    }

    /// The answer `stop`, which is also what no answer means.
    #[inline(never)]
    pub(crate) fn stop<T: Geometry<Scalar = S>>(&mut self) {
        self.motion = self.contacts.map_or(Vec2::ZERO, |contacts| contacts.latest.motion);
        self.ride::<T>(Outcome::Stopped);
    }

    /// Spends the rest of the step with the latest surface.
    fn ride<T: Geometry<Scalar = S>>(&mut self, outcome: Outcome) {
        (self.phase, self.outcome) = (Phase::Riding { pushes_left: MAX_PUSHES }, outcome);
        if let Some(contacts) = &mut self.contacts {
            contacts.leaving = Leaving::Along;
            let remaining = contacts.latest.motion_after(self.elapsed);
            self.leave::<T>(remaining);
        }
    }

    /// Turns the remaining motion at the latest surface. If two surfaces wedge the mover, returns the one
    /// that pushes it.
    pub(super) fn deflect<T: Geometry<Scalar = S>>(&mut self, bounces: bool) -> Option<Surface<S>> {
        let contacts = self.contacts.as_mut()?;
        let (remaining, pusher) = contacts.deflect(self.remaining, self.elapsed, bounces, self.impacts_left);
        self.leave::<T>(remaining);
        pusher
    }

    /// Leaves the latest surface, with `remaining` as the rest of the step. `T` is the type of the scene's shapes.
    pub(super) fn leave<T: Geometry<Scalar = S>>(&mut self, remaining: Vec2<S>) {
        let if_rotating = self.contacts.as_ref().filter(|_| T::CAN_TURN);
        self.set_remaining(if_rotating.map_or(remaining, |contacts| contacts.latest.ahead(remaining, self.elapsed)));
    }

    /// Ends the step as invalid if `remaining` is bad input, or leads past the limit.
    pub(crate) fn set_remaining(&mut self, remaining: Vec2<S>) {
        self.remaining = remaining;
        if let Err(error) = Flight::new(self.shape, remaining).validate() {
            self.refuse(error);
        }
    }

    /// Ends the step where it is, because of bad input.
    #[inline(always)]
    pub(crate) fn refuse(&mut self, error: Error) {
        (self.phase, self.outcome) = (Phase::Finished, Outcome::Invalid(error));
    }

    /// Ends the step as crushed, and takes back any speed that the mover has gained. A pinched ball speeds up
    /// at every bounce, and would otherwise shoot through the obstacle in the next step.
    pub(crate) fn crush(&mut self) {
        (self.phase, self.outcome) = (Phase::Finished, Outcome::Crushed);
        if !self.motion.is_within_limit() || self.motion.dot(self.motion) > self.start_motion.dot(self.start_motion) {
            self.motion = self.start_motion;
        }
    }
}
