//! Lets a step pause in the middle of a leg, which a crowd needs in order to run many balls' steps side by side.

use super::obstacles::Obstacles;
use super::outcome::Outcome;
use super::search::Search;
use super::settle::{Goal, push_clear};
use super::step::{MAX_PUSHES, Phase, Step};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, lesser};
use crate::query::Collide;
use crate::shape::{Flight, Geometry};

/// The results of a leg's search that a crowd keeps until it runs the leg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast<U> {
    /// When a blocker or the end of a dash cuts the leg short.
    pub(crate) turn: Option<U>,
    pub(crate) is_near_still: bool,
    pub(crate) is_near_moving: bool,
}

impl<U> Forecast<U> {
    pub(crate) const CLEAR: Self = Self { turn: None, is_near_still: false, is_near_moving: false };
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    /// Summarises the search of the next leg.
    pub(crate) fn forecast<T: Geometry<Scalar = S>>(&self, search: &Search<T>) -> Forecast<S::Unit> {
        let shares = [search.hit.as_ref().map(|hit| hit.time), self.dash().map(|dash| dash.share)];
        let share = shares.into_iter().flatten().reduce(lesser);
        Forecast {
            turn: share.map(|share| self.progress(share).0),
            is_near_still: search.still_count > 0,
            is_near_moving: search.is_any_moving,
        }
    }

    /// What is left of the leg at a `time` that is not before its start.
    pub(crate) fn leg_from(&self, time: S::Unit) -> Flight<G, S> {
        let leg = self.leg();
        if time <= self.elapsed || self.remaining == Vec2::ZERO {
            return leg;
        }
        let since = |time: S::Unit| S::ONE.wide_scale(time.unit_sum(-self.elapsed));
        let share = if self.elapsed == Unit::ZERO { time } else { S::wide_share(since(time), since(Unit::ONE)) };
        let travel = self.remaining.scale(share);
        Flight { shape: self.shape.translated(travel), motion: self.remaining.minus(travel), end: leg.end }
    }

    /// Moves to a rounded `place` on the leg, reached at `time`, and forgets the surfaces met so far. If
    /// `scene` is given and the place has rounded into one of its obstacles, the mover backs off until it is
    /// clear.
    pub(crate) fn pause_at<T: Geometry<Scalar = S>>(
        &mut self,
        place: Vec2<S>,
        time: S::Unit,
        scene: Option<&dyn Obstacles<T>>,
    ) where
        G: Collide<T>,
    {
        let mut leg = Flight::to(self.shape, place);
        if let Some(scene) = scene {
            let mut goal = Goal {
                is_in_doubt: true,
                is_carried: false,
                is_lifted: false,
                leg,
                arrival: time,
                travel: leg.motion,
                shortfall: S::ZERO,
                met: None,
            };
            while goal.is_blocked(scene) {
                self.back_off(&mut goal);
            }
            leg = goal.leg;
        }
        (self.shape, self.elapsed, self.contacts) = (leg.end_shape(), time, None);
    }

    /// Stands still for the rest of the step, unless an obstacle pushes it.
    pub(crate) fn wait(&mut self) {
        self.remaining = Vec2::ZERO;
        if self.phase != Phase::Finished {
            self.outcome = Outcome::OutOfImpacts;
        }
        if self.phase == Phase::Travelling {
            self.phase = Phase::Riding { pushes_left: MAX_PUSHES };
        }
    }

    /// Runs a last leg that is known to meet nothing.
    pub(crate) fn run_out<T: Geometry<Scalar = S>>(&mut self, scene: &dyn Obstacles<T>, is_near_moving: bool)
    where
        G: Collide<T>,
    {
        self.shape = self.leg().end_shape();
        // A pause rounds the position as an impact does, but records no contact, so `finish` skips its check.
        let has_paused = self.contacts.is_none() && self.elapsed > Unit::ZERO;
        self.finish(scene, is_near_moving);
        if has_paused && is_near_moving {
            self.leave_moving(scene);
        }
    }

    /// Pushes the mover out of any moving obstacle that rounding has left it in. If that fails, the mover is crushed.
    pub(crate) fn leave_moving<T: Geometry<Scalar = S>>(&mut self, scene: &dyn Obstacles<T>)
    where
        G: Collide<T>,
    {
        if !push_clear(scene, &mut self.shape, &self.start, Unit::ONE) {
            self.crush();
        }
    }
}
