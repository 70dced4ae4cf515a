//! A mover's question to the game, and the game's answers.

use super::bounce::Bounce;
use super::contacts::{Contacts, Leaving};
use super::search::Blocker;
use super::squeeze::Squeeze;
use super::step::{Phase, Step};
use super::surface::Surface;
use crate::error::debug_check;
use crate::num::{Scalar, Vec2, greater};
use crate::scene::Obstacle;
use crate::shape::{Flight, Geometry, Hit};

/// A [`Mover`](crate::Mover) has met an obstacle, and waits for an answer. No answer means [`stop`](Self::stop).
///
/// Answers work in the obstacle's frame, so a moving paddle adds its speed to a bounce. None leaves
/// the motion pointing into the surface, except a bounce [at a set speed](Bounce::at_speed) off a faster one.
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
    /// The obstacle's name.
    pub id: Id,
    /// Where and how they met. Its time counts over the whole step.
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

    /// The mover's motion over a whole step, as it arrives.
    pub fn motion(&self) -> Vec2<S> {
        self.step.motion
    }

    /// How hard it hit: the speed at which the two close along the normal, over a whole step.
    pub fn speed(&self) -> S {
        self.step.surface().map_or(S::ZERO, |surface| greater(S::ZERO, surface.closing_speed(self.step.motion)))
    }

    /// The motion of the surface where they touch, over a whole step. It is the obstacle's own, unless that turns.
    pub fn surface_motion(&self) -> Vec2<S> {
        self.step.surface().map_or(Vec2::ZERO, |surface| surface.motion)
    }

    /// The obstacle as the scene listed it. At the impact it is at `hit.target_position`.
    pub fn obstacle(&self) -> Obstacle<Id, Target> {
        self.obstacle
    }

    /// The obstacle's shape at the impact, wherever it has moved or turned to by then. In a
    /// [`chain`](crate::Scene::chain) it is an [`Either`](crate::Either), whose `bounds` say where it is.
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

    /// Reflects the motion. Off a still face it keeps its speed exactly.
    ///
    /// Between facing walls that are so close that it would use up its impacts, it spends the rest of the step going along them.
    pub fn bounce(self) {
        self.step.bounce::<Target>();
    }

    /// Bounces with a loss, with friction or at a set speed. A bounce that is too slow to leave the surface slides. See
    /// [`Bounce`] for an example.
    ///
    /// # Panics
    ///
    /// In debug builds, if the bounce is bad input. In release builds the step ends here as
    /// [`Outcome::Invalid`](crate::Outcome::Invalid).
    #[track_caller]
    pub fn bounce_with(self, bounce: Bounce<S>) {
        debug_check(|| bounce.validate());
        match bounce.validate() {
            Ok(()) => self.step.bounce_with::<Target>(&if self.is_elastic { bounce.elastic() } else { bounce }),
            Err(error) => self.step.refuse(error),
        }
    }

    /// Keeps the part of the motion that runs along the surface.
    pub fn slide(self) {
        self.step.slide::<Target>();
    }

    /// Stays with the obstacle for the rest of the step, and reports no more impacts. The motion
    /// becomes the obstacle's own, which is zero for a still one.
    pub fn stop(self) {
        self.step.stop::<Target>();
    }

    /// Goes on with a motion of the game's choosing, given for a whole step. Any part of it that
    /// points into the surface is dropped. It uses up the impact, so work the motion out first.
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
    fn surface(&self) -> Option<&Surface<S>> {
        self.contacts.as_ref().map(|contacts| &contacts.latest)
    }

    #[inline(never)]
    fn bounce<T: Geometry<Scalar = S>>(&mut self) {
        let Some(contacts) = &mut self.contacts else { return };
        (self.motion, self.phase, contacts.motion_before_slides) =
            (contacts.latest.bounce(self.motion), Phase::Travelling, None);
        self.deflect::<T>(true);
    }

    /// In a wedge that is wider than a right angle, a slide down one side goes on up the other, and the next
    /// step brings it back. So a slide stops once it opposes the motion that its run of slides began with.
    #[inline(never)]
    pub(super) fn slide<T: Geometry<Scalar = S>>(&mut self) {
        let Some(Contacts { latest: surface, motion_before_slides, leaving, .. }) = &mut self.contacts else { return };
        let slid = surface.slide(self.motion).minus(surface.motion);
        if motion_before_slides.is_some_and(|first| slid.dot(first.minus(surface.motion)) < Default::default()) {
            (self.motion, self.phase, *leaving) = (surface.motion, Phase::Travelling, Leaving::Wedged);
            let remaining = surface.motion_after(self.elapsed);
            return self.leave::<T>(remaining);
        }
        motion_before_slides.get_or_insert(self.motion);
        self.go_along::<T>();
    }

    #[inline(never)]
    fn redirect<T: Geometry<Scalar = S>>(&mut self, motion: Vec2<S>) {
        let remaining = motion.minus(motion.scale(self.elapsed));
        debug_check(|| Flight::new(self.shape, remaining).validate());
        self.set_remaining(remaining);
        if let Some(contacts) = self.contacts.as_mut().filter(|_| self.phase != Phase::Finished) {
            (self.motion, contacts.motion_before_slides) = (motion, None);
            self.go_along::<T>();
        }
    }

    /// Drops the part of the motion that points into the surface.
    fn go_along<T: Geometry<Scalar = S>>(&mut self) {
        let Some(surface) = self.surface() else { return };
        let is_blocked = surface.blocks(self.motion);
        (self.motion, self.phase) = (surface.slide(self.motion), Phase::Travelling);
        if let Some((pusher, wall)) = self.deflect::<T>(false).filter(|_| is_blocked).zip(self.surface()) {
            // The speed of a dash is for this step alone. Kept, it would shoot the mover out in the next.
            if let Squeeze { motion, dash: None } = Squeeze::of(wall.slide(self.motion), wall, &pusher) {
                self.motion = motion;
            }
        }
    }
}
