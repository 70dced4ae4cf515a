//! Lets a step pause in the middle of a leg, which a crowd needs in order to run many balls' steps side by side.

use super::bounce::Bounce;
use super::obstacles::{Name, Obstacles};
use super::outcome::Outcome;
use super::search::Search;
use super::step::{MAX_PUSHES, Phase, Step};
use super::surface::{Surface, rest_of};
use crate::collide::Collide;
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2};
use crate::shape::{Flight, Geometry};

/// The results of a leg's search that a crowd keeps until it runs the leg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast<U> {
    /// When a blocker or the end of a dash cuts the leg short.
    pub(crate) turn: Option<U>,
    pub(crate) is_near_obstacle: bool,
}

impl<U> Forecast<U> {
    pub(crate) const CLEAR: Self = Self { turn: None, is_near_obstacle: false };
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    /// Summarises the search of the next leg.
    pub(crate) fn forecast<T: Geometry<Scalar = S>>(&self, search: &Search<T>) -> Forecast<S::Unit> {
        let turn = self.share_run(search).map(|share| self.elapsed.toward(Unit::ONE, share));
        Forecast { turn, is_near_obstacle: search.near_count > 0 }
    }

    /// How much of the leg is done at a `time`.
    fn share_at(&self, time: S::Unit) -> S::Unit {
        let since = |time: S::Unit| S::ONE.wide_scale(time.unit_sum(-self.elapsed));
        match time {
            _ if time <= self.elapsed => Unit::ZERO,
            _ if self.elapsed == Unit::ZERO => time,
            _ => S::wide_share(since(time), since(Unit::ONE)),
        }
    }

    /// What is left of the leg at a `time` that is not before its start.
    pub(crate) fn leg_from(&self, time: S::Unit) -> Flight<G, S> {
        let leg = self.leg();
        if time <= self.elapsed || self.remaining == Vec2::ZERO {
            return leg;
        }
        let travel = self.remaining.scale(self.share_at(time));
        Flight { shape: self.shape.translated(travel), motion: self.remaining.minus(travel), end: leg.end }
    }

    /// Moves to a rounded `place` on the leg, reached at `time`, or as near to it as `scene` allows.
    pub(crate) fn pause_at<T: Geometry<Scalar = S>>(
        &mut self,
        place: Vec2<S>,
        time: S::Unit,
        scene: Option<&dyn Obstacles<T>>,
    ) where
        G: Collide<T>,
    {
        let share = self.share_at(time);
        let mut goal = self.goal(share);
        goal.place = place;
        goal.time = time;
        if let Some(scene) = scene {
            self.settle(&mut goal, share, scene, Vec2::ZERO);
        }
        self.go_to(&goal);
        self.surface = None;
        self.side = None;
        if scene.is_some_and(|scene| {
            self.elapsed < time && can_reach(scene, &Flight::still(self.shape), (self.elapsed, time))
        }) {
            self.elapsed = time;
        }
    }

    /// Its motion after it bounces off a ball at a set `speed`.
    ///
    /// If it rattles between that ball and a wall, and goes into the wedge that they make, it turns back. A long run of
    /// bounces would lead to that.
    pub(crate) fn paced_off_ball(&mut self, bounce: &Bounce<S>, normal: Vec2<S::Unit>, speed: S) -> Vec2<S> {
        let is_wedged = self.is_rattling && self.remaining.wide_component(normal) < Default::default();
        self.start_motion = bounce.paced(if is_wedged { -self.motion } else { self.motion }, normal, speed);
        self.is_rattling = false;
        self.start_motion
    }

    /// Takes a ball that it keeps meeting as a surface, so that it goes along the channel between that and a wall.
    pub(crate) fn note_ball(&mut self, normal: Vec2<S::Unit>) {
        self.surface = Some(Surface { normal, motion: self.carry, lead: S::ZERO, radius: S::ZERO, rounding: S::ZERO });
        self.was_touching = false;
    }

    /// Goes with a `carry` for the rest of the step, unless an obstacle pushes it. To take on a new carry counts
    /// as a push.
    pub(crate) fn wait(&mut self, carry: Vec2<S>) {
        let pushes_left = match self.phase {
            Phase::Finished => return,
            Phase::Pushed { pushes_left } => pushes_left.saturating_sub(u8::from(carry != self.carry)),
            _ => MAX_PUSHES,
        };
        self.phase = Phase::Pushed { pushes_left };
        self.outcome = Outcome::OutOfImpacts;
        self.carry = carry;
        self.set_remaining(rest_of(carry, self.elapsed));
    }

    /// Whether it may still take on another's carry.
    pub(crate) fn can_be_carried(&self) -> bool {
        !matches!(self.phase, Phase::Finished | Phase::Pushed { pushes_left: 0 })
    }

    /// Whether both do nothing but go with the same carry, so that they cannot meet.
    pub(crate) fn rides_with(&self, other: &Self) -> bool {
        self.carry == other.carry
            && [self, other].iter().all(|step| step.remaining == rest_of(step.carry, step.elapsed))
    }

    /// Goes back to where it began, and from there as far with a `carry` as a sweep can take it.
    pub(crate) fn take_back<T: Geometry<Scalar = S>>(&mut self, carry: Vec2<S>, scene: &dyn Obstacles<T>)
    where
        G: Collide<T>,
    {
        self.shape = self.start;
        if carry != Vec2::ZERO && Flight::new(self.start, carry).validate().is_ok() {
            self.elapsed = Unit::ZERO;
            self.remaining = carry;
            self.carry = carry;
            let mut goal = self.goal(Unit::ONE);
            self.settle(&mut goal, Unit::ONE, scene, Vec2::ZERO);
            self.go_to(&goal);
        }
    }
}

/// Whether nothing blocks a leg that lasts from one time until another.
pub(crate) fn can_reach<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    times: (S::Unit, S::Unit),
) -> bool {
    let mut search = Search::new();
    search.sweep(scene, leg, times, Name::Forget);
    leg.validate().is_ok() && search.hit.is_none()
}
