//! A step, as the game sees it.

use super::impact::Impact;
use super::obstacles::{Named, Obstacles};
use super::outcome::Outcome;
use super::path::{Path, Waypoint};
use super::search::{Blocker, Search};
use super::step::{LegEnd, Phase, Step};
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Vec2};
use crate::query::Collide;
use crate::scene::Scene;
use crate::shape::Geometry;

/// Carries one shape through a scene for one step, impact by impact.
///
/// A mover that starts clear ends clear of the still, solid obstacles and on its own side of them,
/// whatever its speed. Flush boxes act as one surface. Moving obstacles push it. An obstacle that
/// it starts inside blocks only motion that goes deeper.
///
/// It holds no borrow of the scene between impacts, so the game can change the level as it goes.
/// [`max_impacts`](Self::max_impacts) and [`without_path`](Self::without_path) set its `const` parameters.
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
#[repr(C)]
pub struct Mover<G: Geometry, const TURNS: usize = 16, const HAS_PATH: bool = true> {
    pub(crate) step: Step<G>,
    pub(crate) path: Path<G::Scalar, TURNS>,
}

impl<S: Scalar, G: Geometry<Scalar = S>> Mover<G> {
    /// Begins a step in which `shape` tries to move by `motion`, with at most 16 impacts.
    ///
    /// # Panics
    ///
    /// In debug builds, on bad input (see [`Geometry::validate`]) or a shape with no width or height;
    /// use a [`Ray`](crate::Ray) for a bullet. In release builds the step ends as [`Outcome::Invalid`].
    #[inline(always)]
    #[track_caller]
    pub fn new(shape: G, motion: Vec2<S>) -> Self {
        Self { step: Step::new(shape, motion, 16), path: Path::new() }
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>, const TURNS: usize> Mover<G, TURNS> {
    /// Changes the cap on impacts in the step.
    ///
    /// ```
    /// # use sweepkit::{Circle, Mover, vec2};
    /// let mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(9000, 7000)).max_impacts::<64>();
    /// ```
    ///
    /// # Panics
    ///
    /// In debug builds, if the step is under way and has already turned more often than that.
    #[must_use]
    #[track_caller]
    pub fn max_impacts<const CAP: usize>(mut self) -> Mover<G, CAP> {
        debug_check(|| if self.path.fits(CAP) { Ok(()) } else { Err(Error::Full) });
        self.step.impacts_left = CAP.saturating_sub(TURNS - self.step.impacts_left);
        let mut path = Path::new();
        self.path.turns().for_each(|turn| path.add(turn));
        Mover { step: self.step, path }
    }

    /// Forgets the path, which only [`crossed`](Self::crossed) and [`track`](Self::track) need. That
    /// saves 12 bytes (24 in `f64`) for each impact that the cap allows, which counts on a
    /// microcontroller's stack. Set the cap first.
    ///
    /// ```
    /// # use sweepkit::{Circle, Mover, vec2};
    /// let mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(9000, 7000)).max_impacts::<64>();
    /// assert!(size_of_val(&mover) > 4 * size_of_val(&mover.without_path()));
    /// ```
    ///
    /// Such a mover cannot be asked about triggers:
    ///
    /// ```compile_fail,E0599
    /// # use sweepkit::{Circle, Mover, vec2};
    /// let coin = Circle::new(vec2(50, 0), 2);
    /// Mover::new(Circle::new(vec2(0, 0), 4), vec2(90, 0)).without_path().crossed::<1, _>(&[coin]);
    /// ```
    #[must_use]
    pub fn without_path(self) -> Mover<G, 0, false> {
        Mover { step: self.step, path: Path::new() }
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>, const TURNS: usize, const HAS_PATH: bool> Mover<G, TURNS, HAS_PATH> {
    /// Moves on to the next impact, or to the end of the step if there is none.
    ///
    /// Call it until it gives `None`: even after a stop, moving obstacles have the rest of the step
    /// to push the mover.
    ///
    /// Pass a `Vec` as a slice, `&list[..]`. See [`Mover`] for an example.
    pub fn advance<L>(&mut self, scene: &L) -> Option<Impact<'_, G, L::Id, L::Shape>>
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let scene = Named::new(scene);
        let mut search = Search::new();
        let blocker = self.next_impact(&scene, &mut search)?;
        Some(Impact::new(&mut self.step, scene.kept()?, blocker))
    }

    /// Runs the rest of the step with one `answer` for every impact, and gives the finished mover. To change the
    /// scene between impacts, loop over [`advance`](Self::advance) instead.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, vec2};
    ///
    /// let wall = [Aabb::new(vec2(20, -50), vec2(1, 100))];
    /// let mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(40, 8)).run(&wall, |impact| impact.slide());
    /// assert_eq!(mover.shape().center, vec2(16, 8));
    /// ```
    #[must_use = "the mover holds where the shape ends"]
    #[inline]
    pub fn run<L>(mut self, scene: &L, mut answer: impl FnMut(Impact<'_, G, L::Id, L::Shape>)) -> Self
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        while let Some(impact) = self.advance(scene) {
            answer(impact);
        }
        self
    }

    /// Runs legs until one ends at an impact that the game is to answer.
    pub(crate) fn next_impact<'a, T: Geometry<Scalar = S>>(
        &mut self,
        scene: &dyn Obstacles<T>,
        search: &'a mut Search<T>,
    ) -> Option<Blocker<'a, T>>
    where
        G: Collide<T>,
    {
        if self.step.phase == Phase::Asking {
            self.step.stop::<T>();
        }
        while self.step.phase != Phase::Finished {
            self.step.search(scene, search);
            if search.hit.is_none() && self.step.contacts.is_none() {
                // Most steps are one leg that meets nothing. It was swept exactly, and needs no check.
                (self.step.shape, self.step.phase) = (self.step.leg().end_shape(), Phase::Finished);
                break;
            }
            if self.run_and_record_leg(search, scene) == LegEnd::Spent {
                self.step.finish(scene, search.is_any_moving);
                break;
            }
            if self.step.phase == Phase::Asking {
                return search.blocker();
            }
        }
        None
    }

    #[inline(never)]
    fn run_and_record_leg<T: Geometry<Scalar = S>>(
        &mut self,
        search: &mut Search<T>,
        scene: &dyn Obstacles<T>,
    ) -> LegEnd
    where
        G: Collide<T>,
    {
        let end = self.step.run_leg(search, scene);
        if end == LegEnd::Impact && HAS_PATH {
            self.path.add(Waypoint { position: self.step.shape.anchor(), time: self.step.elapsed });
        }
        end
    }

    /// The shape where it is now.
    pub fn shape(&self) -> G {
        self.step.shape
    }

    /// The motion over a whole step, as the responses have turned it: the one to start the next step with.
    pub fn motion(&self) -> Vec2<S> {
        self.step.motion
    }

    /// How far the shape has come since the step began. Give this to [`moving`](crate::Obstacle::moving)
    /// if it is itself an obstacle for something else. Take its new place from [`shape`](Self::shape): in floats,
    /// the start plus this can round into a wall.
    ///
    /// ```
    /// use sweepkit::{Aabb, Mover, vec2};
    ///
    /// let mut paddle = Mover::new(Aabb::new(vec2(0, 3), vec2(4, 40)), vec2(0, -10));
    /// while paddle.advance(&[Aabb::new(vec2(0, -1), vec2(240, 1))]).is_some() {}
    /// assert_eq!(paddle.displacement(), vec2(0, -3));
    /// ```
    pub fn displacement(&self) -> Vec2<S> {
        let (start, now) = (self.step.start.anchor(), self.step.shape.anchor());
        if start.is_number() { now.minus(start) } else { Vec2::ZERO }
    }

    /// Whether the step is over, so that [`advance`](Self::advance) has nothing left to do.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, vec2};
    ///
    /// let wall = [Aabb::new(vec2(20, -50), vec2(1, 100))];
    /// let mut mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(40, 0));
    /// mover.advance(&wall).unwrap().bounce();
    /// assert!(!mover.is_finished());
    /// assert!(mover.advance(&wall).is_none() && mover.is_finished());
    /// ```
    pub fn is_finished(&self) -> bool {
        self.step.phase == Phase::Finished
    }

    /// How the step ended. Until it [is finished](Self::is_finished), this only says how it has gone so far.
    pub fn outcome(&self) -> Outcome {
        self.step.outcome
    }
}
