//! A mover's question to the game.

use super::state::{Response, State};
use crate::num::{Scalar, Vec2, greater};
use crate::scene::Obstacle;
use crate::shape::{Geometry, Hit};

/// A [`Mover`](crate::Mover) has met an obstacle, and waits for an answer. No answer means [`stop`](Self::stop).
///
/// Answers work in the obstacle's frame, so a moving paddle adds its speed to a bounce. None leaves
/// the motion pointing into the surface.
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
    mover: &'a mut State<G>,
}

impl<'a, S: Scalar, G: Geometry<Scalar = S>, Id: Copy, Target: Geometry<Scalar = S>> Impact<'a, G, Id, Target> {
    #[inline(always)]
    pub(super) fn new(mover: &'a mut State<G>, obstacle: Obstacle<Id, Target>, hit: Hit<S>) -> Self {
        Self { id: obstacle.id, hit, obstacle, mover }
    }

    /// The mover's shape at the impact.
    pub fn shape(&self) -> G {
        self.mover.shape
    }

    /// The mover's motion over a whole step, as it arrives.
    pub fn motion(&self) -> Vec2<S> {
        self.mover.motion
    }

    /// How hard it hit: the speed at which the two close along the normal, over a whole step.
    pub fn speed(&self) -> S {
        self.mover.surface.map_or(S::ZERO, |surface| greater(S::ZERO, surface.closing_speed(self.mover.motion)))
    }

    /// The obstacle as the scene listed it. At the impact it is at `hit.target_position`.
    pub fn obstacle(&self) -> Obstacle<Id, Target> {
        self.obstacle
    }

    /// The obstacle's shape at the impact, wherever it has moved or turned to by then.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, Obstacle, vec2};
    ///
    /// let paddle = [Obstacle::new((), Aabb::new(vec2(0, 100), vec2(40, 6))).moving(vec2(8, 0))];
    /// let mut mover = Mover::new(Circle::new(vec2(30, 92), 3), vec2(0, 10));
    /// assert_eq!(mover.advance(&paddle).unwrap().obstacle_shape().center(), vec2(24, 103));
    /// ```
    pub fn obstacle_shape(&self) -> Target {
        self.obstacle.shape.during(self.hit.time, self.hit.time).anchored_at(self.hit.target_position)
    }

    /// Reflects the motion. Off a still face it keeps its speed exactly.
    #[inline(always)]
    pub fn bounce(self) {
        self.mover.respond(Response::Bounce);
    }

    /// Keeps the part of the motion that runs along the surface.
    #[inline(always)]
    pub fn slide(self) {
        self.mover.respond(Response::Slide);
    }

    /// Stays with the obstacle for the rest of the step, and reports no more impacts. The motion
    /// becomes the obstacle's own, which is zero for a still one.
    #[inline(always)]
    pub fn stop(self) {
        self.mover.respond(Response::Stop);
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
    #[inline(always)]
    pub fn redirect(self, whole_step_motion: Vec2<S>) {
        self.mover.respond(Response::Redirect(whole_step_motion));
    }
}
