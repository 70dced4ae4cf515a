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

use super::contacts::Contacts;
use super::obstacles::Obstacles;
use super::outcome::Outcome;
use super::search::{Blocker, Search, search};
use super::settle::{align_hit, push_clear, retreat};
use super::surface::Surface;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2};
use crate::query::Collide;
use crate::shape::{Flight, Geometry};

/// How often moving obstacles may push a mover that is riding, before it counts as crushed.
const MAX_PUSHES: u8 = 16;

/// What a step does next. See the diagram above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// It runs a leg, and reports the impact that ends it.
    Travelling,
    /// It waits for the answer to an impact.
    Asking,
    /// It stays with the surface that it last met. Impacts make it slide, and are not reported.
    Riding {
        pushes_left: u8,
    },
    Finished,
}

/// All of a mover but its path.
#[derive(Clone, Debug)]
pub(crate) struct Step<G: Geometry> {
    pub(crate) start: G,
    start_motion: Vec2<G::Scalar>,
    pub(crate) shape: G,
    /// The motion over a whole step, as turned by the answers so far.
    pub(crate) motion: Vec2<G::Scalar>,
    /// The motion that is left of this step. It is turned by itself, so that no rounding builds up.
    pub(crate) remaining: Vec2<G::Scalar>,
    /// The time of the step, from 0 to 1, at which the mover is at `shape`.
    pub(crate) elapsed: <G::Scalar as Scalar>::Unit,
    /// There are none before the first impact.
    pub(super) contacts: Option<Contacts<G::Scalar>>,
    pub(crate) impacts_left: usize,
    pub(crate) phase: Phase,
    pub(crate) outcome: Outcome,
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    #[track_caller]
    pub(crate) fn new(shape: G, motion: Vec2<S>, impacts_left: usize) -> Self {
        let (min, max) = shape.extent();
        let area = if min.x < max.x && min.y < max.y { Ok(()) } else { Err(Error::NoArea) };
        let validity = Flight::new(shape, motion).validate().and(area);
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

    /// Runs one leg, and gives what it ended at. If the game is to answer that, the phase is then `Asking`.
    pub(crate) fn run_leg<T: Geometry<Scalar = S>>(&mut self, scene: &dyn Obstacles<T>) -> Option<Blocker<T>>
    where
        G: Collide<T>,
    {
        let leg = Flight::new(self.shape, self.remaining);
        let Search { mut blocker, still_nearby, is_any_moving } = search(scene, &leg, self.elapsed, &self.start);
        match &mut blocker {
            Some(found) => {
                let has_neighbours = still_nearby > u8::from(found.obstacle.is_still());
                if self.travel_to(found, scene, has_neighbours) {
                    self.meet::<T>();
                    return blocker;
                }
            }
            None => self.shape = leg.end_shape(),
        }
        self.phase = Phase::Finished;
        // A step of one leg was swept exactly, and needs no check.
        if is_any_moving && self.contacts.is_some() && !push_clear(scene, &mut self.shape, &self.start) {
            self.crush();
        }
        None
    }

    /// Moves to a blocker, and notes its surface. Says whether that is an impact: floats can also round a
    /// shape that only moves beside a surface into it, at the very end of the step.
    fn travel_to<T: Geometry<Scalar = S>>(
        &mut self,
        Blocker { obstacle, hit }: &mut Blocker<T>,
        scene: &dyn Obstacles<T>,
        has_neighbours: bool,
    ) -> bool
    where
        G: Collide<T>,
    {
        let (set_out, arrival) = (self.elapsed, self.elapsed.toward(Unit::ONE, hit.time));
        let (travel, flight) = (self.remaining.scale(hit.time), obstacle.flight_from(arrival));
        let target = if arrival == Unit::ONE { flight.end_shape() } else { flight.shape };
        if hit.time > Unit::ZERO && !obstacle.is_still() {
            align_hit(hit, self.shape, &target);
        }
        if has_neighbours {
            hit.position = retreat(scene, self.shape, hit.position, travel, Some(&target));
        }

        let surface = Surface::at(obstacle, hit, self.motion);
        let is_impact = hit.time < Unit::ONE || surface.after(set_out).blocks(self.remaining);
        let moved = hit.position - self.shape.anchor();
        (self.shape, self.elapsed) = (self.shape.anchored_at(hit.position), arrival);
        self.remaining -= travel;
        self.contacts = Some(self.contacts.map_or(Contacts::first(surface), |contacts| {
            let carried = contacts.latest.after(set_out).motion - contacts.latest.after(arrival).motion;
            contacts.then(surface, &self.shape, moved.minus(carried))
        }));
        is_impact
    }

    /// Chooses the phase that follows an impact.
    fn meet<T: Geometry<Scalar = S>>(&mut self) {
        let is_pinched = self.contacts.is_some_and(|contacts| contacts.is_pinch(self.elapsed));
        match self.phase {
            _ if is_pinched => self.crush(),
            Phase::Riding { pushes_left: 0 } => self.crush(),
            Phase::Riding { pushes_left } => {
                self.phase = Phase::Riding { pushes_left: pushes_left - 1 };
                self.turn::<T>(false);
            }
            _ if self.impacts_left == 0 => self.ride::<T>(Outcome::OutOfImpacts),
            _ => (self.phase, self.impacts_left) = (Phase::Asking, self.impacts_left - 1),
        }
    }

    /// The answer `stop`, which is also what no answer means.
    pub(crate) fn stop<T: Geometry<Scalar = S>>(&mut self) {
        self.motion = self.contacts.map_or(Vec2::ZERO, |contacts| contacts.latest.motion);
        self.ride::<T>(Outcome::Stopped);
    }

    /// Spends the rest of the step with the latest surface.
    fn ride<T: Geometry<Scalar = S>>(&mut self, outcome: Outcome) {
        (self.phase, self.outcome) = (Phase::Riding { pushes_left: MAX_PUSHES }, outcome);
        if let Some(Contacts { latest, .. }) = self.contacts {
            self.leave::<T>(&latest, latest.after(self.elapsed).motion);
        }
    }

    /// Turns the rest of the step at the latest surface. Gives the previous one if the two wedge the mover.
    pub(super) fn turn<T: Geometry<Scalar = S>>(&mut self, bounces: bool) -> Option<Surface<S>> {
        let contacts = self.contacts?;
        let turned = contacts.turn(self.remaining, self.elapsed, bounces, self.impacts_left);
        self.leave::<T>(&contacts.latest, turned.remaining);
        turned.wedge
    }

    /// Sets out from a `surface` of a `T`, with `remaining` as the rest of the step.
    fn leave<T: Geometry<Scalar = S>>(&mut self, surface: &Surface<S>, remaining: Vec2<S>) {
        self.set_remaining(if T::CAN_TURN { surface.ahead(remaining, self.elapsed) } else { remaining });
    }

    /// Ends the step as invalid if `remaining` is bad input, or leads past the limit.
    pub(crate) fn set_remaining(&mut self, remaining: Vec2<S>) {
        self.remaining = remaining;
        if let Err(error) = Flight::new(self.shape, remaining).validate() {
            (self.phase, self.outcome) = (Phase::Finished, Outcome::Invalid(error));
        }
    }

    /// Ends the step as crushed. A pinched ball gains speed at every bounce, and the next step would fire
    /// it through what pinches it, so that speed is taken back.
    pub(crate) fn crush(&mut self) {
        (self.phase, self.outcome) = (Phase::Finished, Outcome::Crushed);
        if !self.motion.is_within_limit() || self.motion.dot(self.motion) > self.start_motion.dot(self.start_motion) {
            self.motion = self.start_motion;
        }
    }
}
