//! A step, as the game sees it.

use super::impact::Impact;
use super::obstacles::{Named, Obstacles};
use super::outcome::Outcome;
use super::path::{Path, Waypoint};
use super::search::{Blocker, Search};
use super::step::{Phase, Step};
use crate::collide::Collide;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Vec2};
use crate::scene::Scene;
use crate::shape::Geometry;

/// Moves one shape through a scene for one step, and lets you respond to each collision.
///
/// Make a new mover in each step, call [`advance`](Self::advance) until it returns `None`, and then copy
/// [`shape`](Self::shape) and [`motion`](Self::motion) back to your game.
///
/// - If the shape starts clear of the solid obstacles that are not moving, it never ends inside one or passes
///   through one, at any speed.
/// - Boxes that meet edge to edge act as one surface, so the shape does not catch on their seams.
/// - Moving obstacles push the shape.
/// - If the shape starts inside an obstacle, that obstacle blocks only motion that would take it deeper.
///
/// The mover does not borrow the scene between impacts, so you can change the level during the step.
/// [`max_impacts`](Self::max_impacts) and [`without_path`](Self::without_path) set the `const` parameters.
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
    /// In debug builds, on bad input (see [`Geometry::validate`]) or if the shape has no width or no height.
    /// In release builds the step ends as [`Outcome::Invalid`]. For a bullet with no size, use a
    /// [`Ray`](crate::Ray).
    #[inline(always)]
    #[track_caller]
    pub fn new(shape: G, motion: Vec2<S>) -> Self {
        Self { step: Step::new(shape, motion, 16), path: Path::new() }
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>, const TURNS: usize> Mover<G, TURNS> {
    /// Sets the most impacts that the step may have. The default is 16. A step that needs more ends early, as
    /// [`Outcome::OutOfImpacts`].
    ///
    /// ```
    /// # use sweepkit::{Circle, Mover, vec2};
    /// let mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(9000, 7000)).max_impacts::<64>();
    /// ```
    ///
    /// # Panics
    ///
    /// In debug builds, if the step has already begun and its path has more than `CAP` turns.
    #[must_use]
    #[track_caller]
    pub fn max_impacts<const CAP: usize>(mut self) -> Mover<G, CAP> {
        debug_check(|| if self.path.fits(CAP) { Ok(()) } else { Err(Error::Full) });
        self.step.impacts_left = CAP.saturating_sub(TURNS - self.step.impacts_left);
        let mut path = Path::new();
        self.path.turns().for_each(|turn| path.add(turn));
        Mover { step: self.step, path }
    }

    /// Stops the mover from recording its path, which only [`crossed`](Self::crossed) and
    /// [`track`](Self::track) need.
    ///
    /// This saves 12 bytes (24 in `f64`) for each impact that the mover allows, which matters on a
    /// microcontroller's stack. If you also call [`max_impacts`](Self::max_impacts), call that first.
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
    /// Moves the shape to its next impact and returns that impact, or finishes the step and returns `None`.
    ///
    /// Keep calling this until it returns `None`, even after [`Impact::stop`]: moving obstacles can still
    /// push the shape during the rest of the step.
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

    /// Runs the rest of the step, calls `answer` for each impact, and returns the finished mover.
    ///
    /// The scene stays borrowed throughout. To change it between impacts, loop over [`advance`](Self::advance).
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
            if self.step.share_run(search).is_none() {
                self.step.run_out();
                break;
            }
            self.step.run_leg(search, scene);
            if HAS_PATH && self.step.phase != Phase::Travelling {
                self.path.add(Waypoint { position: self.step.shape.anchor(), time: self.step.elapsed });
            }
            if self.step.phase == Phase::Asking {
                return search.blocker();
            }
        }
        None
    }

    /// The shape at its current position. Once the step has finished, this is where it ended.
    pub fn shape(&self) -> G {
        self.step.shape
    }

    /// The motion for a whole step, as changed by the responses so far. Use it as the next step's motion.
    pub fn motion(&self) -> Vec2<S> {
        self.step.motion
    }

    /// How far the shape has moved since the step began.
    ///
    /// If this shape is an obstacle for another mover, as a paddle is for a ball, pass this to
    /// [`Obstacle::moving`](crate::Obstacle::moving). To update the shape's own position, use
    /// [`shape`](Self::shape): in floats, adding the displacement to the old position can round to a point
    /// inside a wall.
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

    /// How the step ended. Before the step [is finished](Self::is_finished), the value can still change.
    pub fn outcome(&self) -> Outcome {
        self.step.outcome
    }

    /// When in the step the mover ran out of room, if it was [crushed](Outcome::Crushed). A game that stops its
    /// paddle at that time keeps it clear of the shape.
    pub fn crushed_at(&self) -> Option<S::Unit> {
        (self.step.outcome == Outcome::Crushed).then_some(self.step.elapsed)
    }
}
