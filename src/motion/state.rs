//! The chain of legs that makes up a step.

use super::Outcome;
use super::legs::{Blocker, Course, ends_in, rounding_near};
use super::surface::Surface;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater};
use crate::query::Collide;
use crate::scene::{Obstacle, Scene};
use crate::shape::{Flight, Geometry, Hit};

/// How many unreported impacts may follow a stop, while moving obstacles push the mover.
const MAX_SILENT_IMPACTS: u8 = 16;

/// All of a mover that does not depend on its cap.
#[derive(Clone, Debug)]
pub(super) struct State<G: Geometry> {
    pub(super) start: G,
    start_motion: Vec2<G::Scalar>,
    pub(super) shape: G,
    /// The motion over a whole step, as turned by the responses so far.
    pub(super) motion: Vec2<G::Scalar>,
    /// The motion that is left of this step. It is turned by itself, so that no rounding builds up.
    remaining: Vec2<G::Scalar>,
    pub(super) elapsed: <G::Scalar as Scalar>::Unit,
    /// The surface of the latest impact.
    pub(super) surface: Option<Surface<G::Scalar>>,
    previous: Option<Previous<G::Scalar>>,
    pub(super) impacts_left: usize,
    silent_impacts: u8,
    pub(super) awaits_answer: bool,
    pub(super) is_finished: bool,
    pub(super) outcome: Outcome,
}

/// An answer to an impact.
#[derive(Clone, Copy)]
pub(super) enum Response<S> {
    Bounce,
    Slide,
    Stop,
    Redirect(Vec2<S>),
}

/// The surface before the latest one.
#[derive(Clone, Copy, Debug)]
struct Previous<S: Scalar> {
    surface: Surface<S>,
    /// How far the mover has gone since, in that surface's frame.
    travel: Vec2<S>,
}

impl<S: Scalar> Previous<S> {
    /// The gap between the mover and this surface.
    fn play(&self) -> S {
        greater(S::ZERO, self.travel.component(self.surface.normal))
    }

    /// Whether `shape` is still at the spot where it met this surface.
    fn is_touching(&self, shape: &impl Geometry<Scalar = S>) -> bool {
        self.travel.largest_part() <= rounding_near(shape, self.surface.motion)
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>> State<G> {
    #[track_caller]
    pub(super) fn new(shape: G, motion: Vec2<S>, impacts_left: usize) -> Self {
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
            surface: None,
            previous: None,
            impacts_left,
            silent_impacts: 0,
            awaits_answer: false,
            is_finished: validity.is_err(),
            outcome: validity.map_or_else(Outcome::Invalid, |()| Outcome::Done),
        }
    }

    /// Runs one leg. Says whether it ends at a `blocker` that the game is to answer.
    #[inline(always)]
    pub(super) fn run_leg<L>(&mut self, scene: &L, blocker: &mut Blocker<L>) -> bool
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let mut leg = Flight::new(self.shape, self.remaining);
        let nearby = self.course(scene).find_blocker(&leg, self.elapsed, blocker);
        if let Some((obstacle, hit)) = blocker {
            let (set_out, target) = (self.elapsed, &self.place_at_hit(obstacle, hit));
            if nearby.still_count > u8::from(obstacle.is_still()) {
                self.course(scene).retreat(&mut leg, hit, target);
            }
            if self.meet(Surface::at(obstacle, hit, self.motion), hit, set_out) {
                return self.awaits_answer;
            }
        } else {
            self.shape = leg.end_shape();
        }
        self.is_finished = true;
        // A step of one leg was swept exactly, and needs no check.
        if nearby.any_moving && self.surface.is_some() {
            leg = Flight::still(self.shape);
            if !self.course(scene).push_clear(&mut leg) {
                self.crush();
            }
            self.shape = leg.shape;
        }
        false
    }

    #[inline(always)]
    fn course<'a, L: ?Sized>(&'a self, scene: &'a L) -> Course<'a, L, G> {
        Course { scene, start: &self.start }
    }

    /// Runs the clock on to a hit, and gives the obstacle's shape then.
    #[inline(never)]
    fn place_at_hit<Id: Copy, T: Geometry<Scalar = S>>(&mut self, obstacle: &Obstacle<Id, T>, hit: &mut Hit<S>) -> T
    where
        G: Collide<T>,
    {
        self.elapsed = self.elapsed.toward(Unit::ONE, hit.time);
        let flight = obstacle.flight_from(self.elapsed);
        let target = if self.elapsed == Unit::ONE { flight.end_shape() } else { flight.shape };
        if hit.time > Unit::ZERO && !obstacle.is_still() {
            // Later legs work the obstacle's place out from the step's time, which rounds otherwise.
            let shift = target.anchor() - hit.target_position;
            // What set out inside is not to be freed here, which would make it jump.
            let is_clear = |position| hit.depth > S::ZERO || !ends_in(&Flight::to(self.shape, position), &target);
            hit.position = (hit.position + shift).nudged(hit.normal, hit.position.largest_part(), is_clear);
            (hit.target_position, hit.point) = (target.anchor(), hit.point + shift);
        }
        target
    }

    /// Moves to the hit that ends a leg, and decides what follows. Says whether it was an impact.
    #[inline(never)]
    fn meet(&mut self, surface: Surface<S>, hit: &mut Hit<S>, set_out: S::Unit) -> bool {
        // Floats can round a shape that only moves beside a surface into it.
        let is_rounding = hit.time == Unit::ONE && !surface.after(set_out).blocks(self.remaining);
        self.previous = self.surface.replace(surface).map(|surface| {
            let carried = surface.after(set_out).motion - surface.after(self.elapsed).motion;
            Previous { surface, travel: (hit.position - self.shape.anchor()).minus(carried) }
        });
        self.shape = self.shape.anchored_at(hit.position);
        self.remaining -= self.remaining.scale(hit.time);
        hit.time = self.elapsed;

        if is_rounding {
            return false;
        } else if self.is_pinched(&surface) || self.silent_impacts == MAX_SILENT_IMPACTS {
            self.crush();
        } else if self.outcome != Outcome::Done {
            self.silent_impacts += 1;
            self.turn_remaining(&surface, false);
        } else if self.impacts_left == 0 {
            self.outcome = Outcome::OutOfImpacts;
            self.ride(&surface);
        } else {
            self.impacts_left -= 1;
            self.awaits_answer = true;
        }
        true
    }

    /// Whether opposite faces are closing on the mover with no play left.
    fn is_pinched(&self, surface: &Surface<S>) -> bool {
        self.previous.is_some_and(|previous| {
            let closing = || previous.surface.after(self.elapsed).closing_speed(surface.after(self.elapsed).motion);
            surface.faces(&previous.surface) && previous.is_touching(&self.shape) && closing() > previous.play()
        })
    }

    #[inline(never)]
    pub(super) fn respond(&mut self, response: Response<S>) {
        self.awaits_answer = false;
        let Some(surface) = self.surface else { return };
        match response {
            Response::Bounce | Response::Slide => {}
            Response::Stop => {
                (self.outcome, self.motion) = (Outcome::Stopped, surface.motion);
                return self.ride(&surface);
            }
            Response::Redirect(motion) => {
                let remaining = motion.minus(motion.scale(self.elapsed));
                debug_check(|| Flight::new(self.shape, remaining).validate());
                self.set_remaining(remaining);
                if self.is_finished {
                    return;
                }
                self.motion = motion;
            }
        }
        let bounces = matches!(response, Response::Bounce);
        let slides = !bounces && surface.blocks(self.motion);
        self.motion = if bounces { surface.bounce(self.motion) } else { surface.slide(self.motion) };
        if let Some(other) = self.turn_remaining(&surface, bounces).filter(|_| slides) {
            self.motion = surface.wedge(&other, self.motion);
        }
    }

    /// Turns the rest of the step at `surface`. Gives the previous surface if the two wedge it.
    fn turn_remaining(&mut self, surface: &Surface<S>, bounces: bool) -> Option<Surface<S>> {
        let surface = surface.after(self.elapsed);
        let mut follows = !bounces && surface.blocks(self.remaining);
        let mut remaining = if bounces { surface.bounce(self.remaining) } else { surface.slide(self.remaining) };
        let mut wedge = None;
        if let Some(previous) = self.previous {
            let other = previous.surface.after(self.elapsed);
            let is_channel = surface.faces(&other);
            // Rattling between facing walls would use up the impacts, so go straight along them.
            let crossings = i32::try_from(self.impacts_left).map_or(i32::MAX, |left| left.saturating_add(1));
            if is_channel && other.closing_speed(remaining) > previous.play().repeated(crossings) {
                (remaining, follows) = (surface.follow(remaining), true);
            }
            // A bounce finds its own way out of a wedge, but a slide goes back and forth for ever.
            // Flat walls are no wedge: if they close, the next impact finds whether there is room.
            let is_flat = is_channel && surface.normal.is_axis() && other.normal.is_axis();
            if follows && !is_flat && other.blocks(remaining) && previous.is_touching(&self.shape) {
                (remaining, wedge) = (surface.wedge(&other, remaining), Some(previous.surface));
            }
        }
        self.set_remaining(surface.ahead(remaining));
        wedge
    }

    /// Spends the rest of the step with a surface.
    fn ride(&mut self, surface: &Surface<S>) {
        let surface = surface.after(self.elapsed);
        self.set_remaining(surface.ahead(surface.motion));
    }

    fn set_remaining(&mut self, remaining: Vec2<S>) {
        self.remaining = remaining;
        if let Err(error) = Flight::new(self.shape, remaining).validate() {
            (self.outcome, self.is_finished) = (Outcome::Invalid(error), true);
        }
    }

    /// A pinched ball gains speed at every bounce, and would be fired through what pinches it.
    fn crush(&mut self) {
        (self.outcome, self.is_finished) = (Outcome::Crushed, true);
        if !self.motion.is_within_limit() || self.motion.dot(self.motion) > self.start_motion.dot(self.start_motion) {
            self.motion = self.start_motion;
        }
    }
}
