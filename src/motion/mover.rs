//! The chain of legs that makes up a step.

use super::Impact;
use super::legs::{Course, rounding_near};
use super::surface::Surface;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater};
use crate::query::Collide;
use crate::scene::{Obstacle, Scene};
use crate::shape::{Anchored, Flight, Geometry, Hit};

/// How many unreported impacts may follow a stop, while moving obstacles push the mover.
const MAX_SILENT_IMPACTS: u8 = 16;

/// How a [`Mover`]'s step ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The whole step was spent, or what was left of it led into a wedge.
    Done,
    /// The game stopped the mover at an impact, or gave no answer.
    Stopped,
    /// There were more impacts than [`Mover::max_impacts`] allows. The mover waits at the next one
    /// and keeps its motion.
    OutOfImpacts,
    /// Moving obstacles left no room. The mover is clear of the still ones, and no faster than it began.
    Crushed,
    /// The input was bad, or a response would have led past the limit. The mover stayed where it was.
    Invalid(Error),
}

/// Carries one shape through a scene for one step, impact by impact.
///
/// A mover that starts clear ends clear of the still, solid obstacles and on its own side of them,
/// whatever its speed. Flush boxes act as one surface. Moving obstacles push it. An obstacle that
/// it starts inside blocks only motion that goes deeper.
///
/// It holds no borrow of the scene between impacts, so the game can change the level as it goes.
///
/// ```
/// use sweepkit::{Aabb, Circle, Mover, vec2};
///
/// let mut bricks = vec![Aabb::new(vec2(0, 0), vec2(32, 16))];
/// let mut mover = Mover::new(Circle::new(vec2(16, 30), 4), vec2(2, -30));
/// while let Some(impact) = mover.advance(&bricks[..]) {
///     bricks.remove(impact.id);
///     impact.bounce();
/// }
/// assert_eq!((mover.shape().center, mover.motion()), (vec2(18, 40), vec2(2, 30)));
/// ```
#[derive(Clone, Debug)]
pub struct Mover<G: Geometry, const MAX_IMPACTS: usize = 16> {
    state: State<G>,
}

/// All of a mover that does not depend on its cap.
#[derive(Clone, Debug)]
pub(super) struct State<G: Geometry> {
    start: G,
    start_motion: Vec2<G::Scalar>,
    pub(super) shape: G,
    /// The motion over a whole step, as turned by the responses so far.
    pub(super) motion: Vec2<G::Scalar>,
    /// The motion that is left of this step. It is turned by itself, so that no rounding builds up.
    remaining: Vec2<G::Scalar>,
    elapsed: <G::Scalar as Scalar>::Unit,
    /// The surface of the latest impact.
    pub(super) surface: Option<Surface<G::Scalar>>,
    /// The one before, with how far the mover has since gone from it.
    previous: Option<(Surface<G::Scalar>, Vec2<G::Scalar>)>,
    impacts_left: usize,
    silent_impacts: u8,
    saw_motion: bool,
    awaits_answer: bool,
    is_finished: bool,
    outcome: Outcome,
}

/// An answer to an impact.
#[derive(Clone, Copy)]
pub(super) enum Response<S> {
    Bounce,
    Slide,
    Stop,
    Redirect(Vec2<S>),
}

impl<S: Scalar, G: Geometry<Scalar = S>> Mover<G> {
    /// Begins a step in which `shape` tries to move by `motion`, with at most 16 impacts.
    ///
    /// # Panics
    ///
    /// In debug builds, on bad input (see [`Geometry::validate`]) or a shape with no width or height;
    /// use a [`Ray`](crate::Ray) for a bullet. In release builds the step ends as [`Outcome::Invalid`].
    #[track_caller]
    pub fn new(shape: G, motion: Vec2<S>) -> Self {
        let (min, max) = shape.extent();
        let area = if min.x < max.x && min.y < max.y { Ok(()) } else { Err(Error::NoArea) };
        let validity = Flight::new(shape, motion).validate().and(area);
        debug_check(|| validity);
        let state = State {
            start: shape,
            start_motion: motion,
            shape,
            motion: if motion.is_number() { motion } else { Vec2::ZERO },
            remaining: motion,
            elapsed: Unit::ZERO,
            surface: None,
            previous: None,
            impacts_left: 16,
            silent_impacts: 0,
            saw_motion: false,
            awaits_answer: false,
            is_finished: validity.is_err(),
            outcome: validity.map_or_else(Outcome::Invalid, |()| Outcome::Done),
        };
        Self { state }
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>, const MAX_IMPACTS: usize> Mover<G, MAX_IMPACTS> {
    /// Changes the cap on impacts in the step.
    ///
    /// ```
    /// # use sweepkit::{Circle, Mover, vec2};
    /// let mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(9000, 7000)).max_impacts::<64>();
    /// ```
    #[must_use]
    pub fn max_impacts<const CAP: usize>(mut self) -> Mover<G, CAP> {
        self.state.impacts_left = CAP.saturating_sub(MAX_IMPACTS - self.state.impacts_left);
        Mover { state: self.state }
    }

    /// Moves on to the next impact, or to the end of the step if there is none.
    ///
    /// Call it until it gives `None`: even after a stop, moving obstacles have the rest of the step
    /// to push the mover.
    pub fn advance<L>(&mut self, scene: &L) -> Option<Impact<'_, G, L::Id, L::Shape>>
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let state = &mut self.state;
        if state.awaits_answer {
            state.respond(Response::Stop);
        }
        while !state.is_finished {
            if let Some((obstacle, hit)) = state.run_leg(scene) {
                return Some(Impact::new(state, obstacle, hit));
            }
        }
        None
    }

    /// The shape where it is now.
    pub fn shape(&self) -> G {
        self.state.shape
    }

    /// The motion over a whole step, as the responses have turned it: the one to start the next step with.
    pub fn motion(&self) -> Vec2<S> {
        self.state.motion
    }

    /// How the step ended, once [`advance`](Self::advance) has given `None`.
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>> State<G> {
    /// Runs one leg, and gives the impact at its end if the game is to answer it.
    #[expect(clippy::type_complexity, reason = "it is an obstacle of the scene and a hit")]
    fn run_leg<L>(&mut self, scene: &L) -> Option<(Obstacle<L::Id, L::Shape>, Hit<S>)>
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let start = self.start;
        let course = Course { scene, start: &start };
        let leg = Flight::new(self.shape, self.remaining);
        let Some((obstacle, mut hit)) =
            course.first_blocker(&leg, self.elapsed, &mut self.saw_motion)
        else {
            self.shape = leg.end_shape();
            self.finish(&course);
            return None;
        };
        let surface = Surface { normal: hit.normal, motion: obstacle.motion };
        // Floats can round a shape that only moves beside a surface into it. That is no impact.
        let is_rounding =
            hit.time == Unit::ONE && !surface.after(self.elapsed).blocks(self.remaining);
        self.arrive(&course, &obstacle, &mut hit);
        self.surface = Some(surface);
        if is_rounding {
            self.finish(&course);
        } else if self.is_pinched(&surface) || self.silent_impacts == MAX_SILENT_IMPACTS {
            self.crush();
        } else if self.outcome != Outcome::Done {
            self.silent_impacts += 1;
            self.turn_remaining(&surface, Surface::slide);
        } else if self.impacts_left == 0 {
            self.outcome = Outcome::OutOfImpacts;
            self.set_remaining(surface.after(self.elapsed).motion);
        } else {
            self.impacts_left -= 1;
            self.awaits_answer = true;
            return Some((obstacle, hit));
        }
        None
    }

    /// Moves to a hit, and restates it for the whole step.
    fn arrive<L>(
        &mut self,
        course: &Course<'_, L, G>,
        obstacle: &Obstacle<L::Id, L::Shape>,
        hit: &mut Hit<S>,
    ) where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let (set_out, from) = (self.elapsed, self.shape.anchor());
        if hit.time > Unit::ZERO {
            self.remaining -= self.remaining.scale(hit.time);
            self.elapsed = set_out.then(hit.time);
            let flight = obstacle.flight_from(self.elapsed);
            let target = if self.elapsed == Unit::ONE { flight.end_shape() } else { flight.shape };
            if !obstacle.is_still() {
                // Later legs work the obstacle's place out from the step's time, which rounds otherwise.
                let shift = target.anchor() - hit.target_position;
                let is_clear = |position| !self.shape.anchored_at(position).pair_overlaps(&target);
                hit.position = (hit.position + shift).nudged(
                    hit.normal,
                    hit.position.largest_part(),
                    is_clear,
                );
                (hit.target_position, hit.point) = (target.anchor(), hit.point + shift);
            }
            hit.position = course.reachable(&self.shape, hit.position, &target);
            self.shape = self.shape.anchored_at(hit.position);
        }
        hit.time = self.elapsed;
        self.previous = self.surface.map(|surface| {
            let carried = surface.after(set_out).motion - surface.after(self.elapsed).motion;
            (surface, (hit.position - from).minus(carried))
        });
    }

    /// The previous surface, if the mover has not left the spot where it met it.
    fn still_touching(&self) -> Option<Surface<S>> {
        let (surface, travel) = self.previous?;
        (travel.largest_part() <= rounding_near(&self.shape, surface.motion)).then_some(surface)
    }

    /// Whether opposite faces are closing on the mover with no play left.
    fn is_pinched(&self, surface: &Surface<S>) -> bool {
        let (Some(previous), Some((_, travel))) = (self.still_touching(), self.previous) else {
            return false;
        };
        let closing =
            previous.after(self.elapsed).closing_speed(surface.after(self.elapsed).motion);
        surface.faces(&previous) && closing > greater(S::ZERO, travel.component(previous.normal))
    }

    pub(super) fn respond(&mut self, response: Response<S>) {
        self.awaits_answer = false;
        let Some(surface) = self.surface else { return };
        let turn = match response {
            Response::Bounce => Surface::bounce,
            Response::Slide => Surface::slide,
            Response::Stop => {
                (self.outcome, self.motion) = (Outcome::Stopped, surface.motion);
                return self.set_remaining(surface.after(self.elapsed).motion);
            }
            Response::Redirect(motion) => {
                let remaining = motion.minus(motion.scale(self.elapsed));
                self.set_remaining(remaining);
                debug_check(|| Flight::new(self.shape, remaining).validate());
                if self.is_finished {
                    return;
                }
                self.motion = motion;
                Surface::slide
            }
        };
        self.motion = turn(&surface, self.motion);
        if self.turn_remaining(&surface, turn)
            && let Some((previous, _)) = self.previous
        {
            self.motion = surface.wedge(&previous, self.motion);
        }
    }

    /// Turns the rest of the step at `surface`, minding the previous one. Says whether they wedge it.
    fn turn_remaining(
        &mut self,
        surface: &Surface<S>,
        turn: fn(&Surface<S>, Vec2<S>) -> Vec2<S>,
    ) -> bool {
        let surface = surface.after(self.elapsed);
        let mut remaining = turn(&surface, self.remaining);
        let mut is_wedged = false;
        if let Some((previous, travel)) = self.previous {
            let previous = previous.after(self.elapsed);
            // Rattling between facing walls would use up the impacts, so go straight along them.
            let crossings =
                i32::try_from(self.impacts_left).map_or(i32::MAX, |left| left.saturating_add(1));
            let room = greater(S::ZERO, travel.component(previous.normal)).repeated(crossings);
            if surface.faces(&previous) && previous.closing_speed(remaining) > room {
                remaining = surface.follow(remaining);
            }
            // A bounce finds its own way out of a wedge; a slide goes back and forth for ever.
            let rebound = S::ZERO.minus(surface.closing_speed(remaining));
            let is_sliding = rebound
                <= remaining.largest_part().grain().repeated(if S::IS_EXACT { 1 } else { 32 });
            is_wedged = is_sliding && self.still_touching().is_some() && previous.blocks(remaining);
            if is_wedged
                && surface.faces(&previous)
                && surface.normal.is_axis()
                && previous.normal.is_axis()
            {
                // Flat walls that close on the mover: the next impact finds out whether there is room.
                is_wedged = false;
            } else if is_wedged {
                remaining = surface.wedge(&previous, remaining);
            }
        }
        self.set_remaining(remaining);
        is_wedged
    }

    fn set_remaining(&mut self, remaining: Vec2<S>) {
        self.remaining = remaining;
        if let Err(error) = Flight::new(self.shape, remaining).validate() {
            (self.outcome, self.is_finished) = (Outcome::Invalid(error), true);
        }
    }

    fn finish<L>(&mut self, course: &Course<'_, L, G>)
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        self.is_finished = true;
        // A step of one leg was swept exactly, and needs no check.
        if self.saw_motion && self.surface.is_some() && !course.push_clear(&mut self.shape) {
            self.crush();
        }
    }

    /// A pinched ball gains speed at every bounce, and would be fired through what pinches it.
    fn crush(&mut self) {
        (self.outcome, self.is_finished) = (Outcome::Crushed, true);
        if !self.motion.is_within_limit()
            || self.motion.dot(self.motion) > self.start_motion.dot(self.start_motion)
        {
            self.motion = self.start_motion;
        }
    }
}
