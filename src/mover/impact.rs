//! A mover's question to the game, and the game's answers.

use super::bounce::Bounce;
use super::search::Blocker;
use super::step::{Phase, Step};
use super::surface::{Turn, rest_of};
use crate::error::debug_check;
use crate::num::{Scalar, Vec2, greater};
use crate::scene::Obstacle;
use crate::shape::{Flight, Geometry, Hit};

/// A collision between a [`Mover`](crate::Mover) and an obstacle, for you to respond to.
///
/// Call one of [`bounce`](Self::bounce), [`bounce_with`](Self::bounce_with), [`slide`](Self::slide),
/// [`redirect`](Self::redirect) and [`stop`](Self::stop). Dropping the impact without a response is the same
/// as `stop`.
///
/// Responses are calculated relative to the obstacle, so a moving paddle adds its speed to a bounce. But no
/// bounce leaves the mover faster than its speed at the start of the step, plus twice that of the fastest surface
/// that has hit it. After a response, the motion points into the surface only if that limit or a [set
/// speed](Bounce::at_speed) holds it back. The surface then pushes the mover for the rest of the step.
///
/// ```
/// use sweepkit::{Aabb, Direction, Mover, vec2};
///
/// let floor = [Aabb::new(vec2(0, 16), vec2(100, 16))];
/// let mut mover = Mover::new(Aabb::new(vec2(0, 0), vec2(8, 8)), vec2(20, 16));
/// while let Some(impact) = mover.advance(&floor) {
///     if impact.hit.side() == Direction::Up { impact.slide() } else { impact.bounce() }
/// }
/// assert_eq!(mover.shape().position, vec2(20, 8));
/// ```
#[derive(Debug)]
pub struct Impact<'a, G: Geometry, Id, Target: Geometry> {
    /// The id of the obstacle that was hit.
    pub id: Id,
    /// Where and when the mover hit the obstacle. `hit.time` is measured from the start of the step, not from
    /// the previous impact.
    pub hit: Hit<G::Scalar>,
    obstacle: Obstacle<Id, Target>,
    step: &'a mut Step<G>,
    /// Whether its bounces must lose nothing.
    is_elastic: bool,
}

impl<'a, S: Scalar, G: Geometry<Scalar = S>, Id: Copy, Target: Geometry<Scalar = S>> Impact<'a, G, Id, Target> {
    /// The impact that `step` is asking about.
    pub(crate) fn new(step: &'a mut Step<G>, id: Id, Blocker { obstacle, hit }: Blocker<'_, Target>) -> Self {
        Self {
            id,
            hit: Hit { time: step.elapsed, ..*hit },
            obstacle: obstacle.map_id(|()| id),
            step,
            is_elastic: false,
        }
    }

    pub(crate) fn elastic_if(self, is_elastic: bool) -> Self {
        Self { is_elastic, ..self }
    }

    /// The mover's shape at the impact.
    pub fn shape(&self) -> G {
        self.step.shape
    }

    /// The mover's motion just before the impact. This is the motion for a whole step, not the part that remains.
    pub fn motion(&self) -> Vec2<S> {
        self.step.motion
    }

    /// How hard the mover hit: the speed at which it approached the surface along the normal, in units a step.
    pub fn speed(&self) -> S {
        self.step.surface.map_or(S::ZERO, |surface| greater(S::ZERO, surface.closing_speed(self.step.motion)))
    }

    /// The motion of the obstacle's surface at the point of the hit, over a whole step. This equals the
    /// obstacle's motion unless the obstacle is turning.
    pub fn surface_motion(&self) -> Vec2<S> {
        self.step.carry
    }

    /// The obstacle as the scene listed it, with its shape at the start of the step. For its shape at the
    /// impact, use [`obstacle_shape`](Self::obstacle_shape).
    pub fn obstacle(&self) -> Obstacle<Id, Target> {
        self.obstacle
    }

    /// The obstacle's shape at the moment of the impact, after any moving or turning up to then.
    ///
    /// If the scene is a [`chain`](crate::Scene::chain), the shape is an [`Either`](crate::Either). Call
    /// [`bounds`](Geometry::bounds) on it to get its position without a `match`.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Geometry, Mover, Obstacle, vec2};
    ///
    /// let paddle = [Obstacle::new((), Aabb::new(vec2(0, 100), vec2(40, 6))).moving(vec2(8, 0))];
    /// let mut mover = Mover::new(Circle::new(vec2(30, 92), 3), vec2(0, 10));
    /// assert_eq!(mover.advance(&paddle).unwrap().obstacle_shape().bounds().center(), vec2(24, 103));
    /// ```
    pub fn obstacle_shape(&self) -> Target {
        self.obstacle.shape.during(self.hit.time, self.hit.time).anchored_at(self.hit.target_position)
    }

    /// Reflects the motion off the surface. Off a box's face that is not moving, the speed is kept exactly.
    ///
    /// Two facing walls can be so close that bouncing between them would use up the mover's impacts. The
    /// mover then travels straight along the gap for the rest of the step.
    pub fn bounce(self) {
        self.step.bounce::<Target>();
    }

    /// Bounces as `bounce` describes: with a loss of speed, with friction or at a set speed.
    ///
    /// If the mover is too slow to leave the surface, it slides along it instead. See [`Bounce`] for an example.
    ///
    /// # Panics
    ///
    /// In debug builds, if the bounce is bad input. In release builds the step ends here as
    /// [`Outcome::Invalid`](crate::Outcome::Invalid).
    #[track_caller]
    pub fn bounce_with(self, bounce: Bounce<S>) {
        debug_check(|| bounce.validate());
        let Some(side) = self.step.new_side() else { return };
        match bounce.validate() {
            Ok(()) => self.step.bounce_with::<Target>(&if self.is_elastic { bounce.elastic() } else { bounce }, side),
            Err(error) => self.step.refuse(error),
        }
    }

    /// Slides along the surface: drops the part of the motion that points into it, and keeps the rest.
    pub fn slide(self) {
        if let Some(side) = self.step.new_side() {
            self.step.slide::<Target>(side);
        }
    }

    /// Stops the mover against the obstacle, and reports no more impacts in this step.
    ///
    /// The mover's motion becomes the obstacle's. So it is zero for an obstacle that is not moving, and a
    /// moving obstacle carries the mover for the rest of the step.
    pub fn stop(self) {
        self.step.stop::<Target>();
    }

    /// Continues with a motion of your choice, for example to aim a ball off a paddle.
    ///
    /// Pass the motion for a whole step: the mover travels only the fraction that remains of this one. Any
    /// part of the motion that points into the surface is dropped. This method consumes the impact, so read
    /// what you need from it first.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, vec2};
    ///
    /// let paddle = Aabb::new(vec2(0, 100), vec2(40, 6));
    /// let mut mover = Mover::new(Circle::new(vec2(30, 90), 4), vec2(0, 12));
    /// while let Some(impact) = mover.advance(&[paddle]) {
    ///     let off_center = impact.hit.point.x - paddle.center().x;
    ///     impact.redirect(vec2(off_center, -12));
    /// }
    /// assert_eq!((mover.shape().center, mover.motion()), (vec2(35, 90), vec2(10, -12)));
    /// ```
    ///
    /// # Panics
    ///
    /// In debug builds, if the motion is not finite or leads past the limit. In release builds the
    /// step ends here as [`Outcome::Invalid`](crate::Outcome::Invalid).
    pub fn redirect(self, whole_step_motion: Vec2<S>) {
        self.step.redirect::<Target>(whole_step_motion);
    }
}

/// The answers to an impact on a `T`. Each turns the whole step's motion, and then the rest of this step.
impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    fn bounce<T: Geometry<Scalar = S>>(&mut self) {
        let Some(surface) = &self.surface else { return };
        let motion = surface.turn(self.motion, Turn::Bounce);
        if let Some(slower) = self.capped(motion) {
            return self.set_out::<T>(slower);
        }
        self.motion = motion;
        self.phase = Phase::Travelling;
        self.side = None;
        self.deflect::<T>(Turn::Bounce);
    }

    fn redirect<T: Geometry<Scalar = S>>(&mut self, motion: Vec2<S>) {
        let remaining = rest_of(motion, self.elapsed);
        debug_check(|| Flight::new(self.shape, remaining).validate());
        self.set_remaining(remaining);
        if let Some(surface) = self.surface.as_ref().filter(|_| self.phase != Phase::Finished) {
            self.set_out::<T>(surface.slide(motion));
        }
    }

    /// Continues with a new `motion`. If the surface is faster, it pushes the mover for the rest of the step.
    pub(super) fn set_out<T: Geometry<Scalar = S>>(&mut self, motion: Vec2<S>) {
        self.motion = motion;
        self.phase = Phase::Travelling;
        self.side = None;
        self.remaining = self.rest_beside_surface(motion);
        self.deflect::<T>(Turn::Slide);
    }

    /// The part of a whole step's `motion` that remains in this step. It is rounded relative to the latest
    /// surface, so that a ball with the same motion as that surface stays flush with it.
    pub(super) fn rest_beside_surface(&self, motion: Vec2<S>) -> Vec2<S> {
        rest_of(self.carry, self.elapsed).plus(rest_of(motion.minus(self.carry), self.elapsed))
    }

    /// The speed at the start of the step, plus twice that of the fastest surface so far.
    pub(super) fn top_speed(&self) -> S {
        self.start_motion.length().plus(self.fastest_surface.length().multiple(2))
    }

    /// A slower motion to leave with, if a bounce would give too fast a one. A pinched ball would otherwise gain
    /// speed at every bounce. Neither a still surface nor a first bounce can give too much.
    pub(super) fn capped(&self, motion: Vec2<S>) -> Option<Vec2<S>> {
        if self.carry == Vec2::ZERO || self.motion == self.start_motion {
            return None;
        }
        // In a crowd, another ball may have made it faster.
        let top = greater(self.top_speed(), self.motion.length());
        let (speed, direction) = S::polar(motion)?;
        (speed > top).then(|| Vec2::along(direction, top))
    }
}
