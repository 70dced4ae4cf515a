//! What a mover crossed on its way.

use super::moving_shape::Mover;
use super::outcome::Outcome;
use super::path::Waypoint;
use crate::collide::Collide;
use crate::error::{Error, debug_check};
use crate::num::{Scalar, Unit, UnitArithmetic};
use crate::scene::{Corridor, Hits, Obstacle, Scene, Touches, TriggerEvents, TriggerTracker, partway_depth};
use crate::shape::{Flight, Geometry, Hit};

impl<S: Scalar, G: Geometry<Scalar = S>, const TURNS: usize> Mover<G, TURNS> {
    /// Returns the first `N` triggers that the mover touched along its path, including the path after each bounce.
    ///
    /// Keep triggers, such as coins, in a separate scene that you do not pass to [`advance`](Self::advance),
    /// and call this after the step has finished. Each trigger is listed once, in time order. One that the
    /// mover started inside has a time of 0 and a depth above zero.
    ///
    /// Write `crossed::<8, _>`, where the `_` stands for the scene's type.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, vec2};
    ///
    /// let walls = [Aabb::new(vec2(100, -50), vec2(1, 100))];
    /// let coins = [Circle::new(vec2(-40, 0), 2), Circle::new(vec2(50, 0), 2)];
    ///
    /// let mut mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(300, 0));
    /// while let Some(impact) = mover.advance(&walls) {
    ///     impact.bounce();
    /// }
    /// assert!(mover.crossed::<8, _>(&coins).into_iter().map(|(coin, _)| coin).eq([1, 0]));
    /// ```
    #[must_use]
    pub fn crossed<const N: usize, L>(&self, triggers: &L) -> Hits<L::Id, S, N>
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        G: Collide<L::Shape>,
    {
        let mut hits = Hits::new();
        for (index, (from, to)) in self.legs().enumerate() {
            triggers.near(Corridor::of(&self.flight(from, to)), |trigger| {
                let hit = self.crossing(from, to, &trigger, triggers);
                // Ids need not be comparable, so ask the earlier legs whether they met it.
                let is_new =
                    || self.legs().take(index).all(|(from, to)| self.crossing(from, to, &trigger, triggers).is_none());
                hits.add(trigger.id, hit.filter(|_| is_new()));
            });
        }
        hits
    }

    /// Updates `tracker` with this step's path, and returns the enter, stay and exit events.
    ///
    /// Call it after the step has finished. It passes the triggers that the mover [crossed](Self::crossed),
    /// and those that it ends inside, to [`TriggerTracker::update`], which describes the order of the events.
    /// Obstacles that share an id, such as the tiles of a lake, are one trigger. A mover never counts as inside
    /// a one-way trigger, so crossing one gives `Enter` and then `Exit`.
    ///
    /// ```
    /// use sweepkit::{Aabb, Mover, TriggerEvent, TriggerTracker, vec2};
    ///
    /// let walls: [Aabb<i32>; 0] = [];
    /// let checkpoints = [Aabb::new(vec2(50, 0), vec2(4, 8))];
    /// let mut tracker = TriggerTracker::<usize, 4>::new();
    ///
    /// let mut mover = Mover::new(Aabb::new(vec2(0, 0), vec2(8, 8)), vec2(100, 0));
    /// while mover.advance(&walls).is_some() {}
    /// let events = mover.track(&checkpoints, &mut tracker)?;
    /// assert!(events.eq([(0, TriggerEvent::Enter), (0, TriggerEvent::Exit)]));
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if the mover touched more than `N` triggers, or the error from [`Geometry::validate`]
    /// if its shape is bad input. The tracker is then unchanged.
    pub fn track<Id: Copy + PartialEq, Target: Geometry<Scalar = S>, const N: usize>(
        &self,
        triggers: &(impl Scene<Id = Id, Shape = Target> + ?Sized),
        tracker: &mut TriggerTracker<Id, N>,
    ) -> Result<TriggerEvents<Id, N>, Error>
    where
        G: Collide<Target>,
    {
        self.shape().validate()?;
        let (mut touches, mut fits) = (Touches::new(tracker), Ok(()));
        // Only new triggers need to be put in order of time.
        let mut crossed = Hits::<Id, S, N>::new();
        for (from, to) in self.legs() {
            triggers.near(Corridor::of(&self.flight(from, to)), |trigger| {
                match self.crossing(from, to, &trigger, triggers) {
                    Some(_) if touches.is_old(trigger.id) => fits = fits.and(touches.add(trigger.id, false)),
                    hit => crossed.add_once(trigger.id, hit),
                }
            });
        }
        fits = fits.and(if crossed.is_truncated() { Err(Error::Full) } else { Ok(()) });
        for &(id, _) in &crossed {
            fits = fits.and(touches.add(id, false));
        }
        triggers.near(Corridor::of(&Flight::still(self.shape())), |trigger| {
            if trigger.is_solid() && self.shape().pair_overlaps(&trigger.end_shape()) {
                fits = fits.and(touches.add(trigger.id, true));
            }
        });
        fits.map(|()| tracker.apply(touches))
    }

    /// The straight parts of the path. A shape that is bad input has none.
    fn legs(&self) -> impl Iterator<Item = (Waypoint<S>, Waypoint<S>)> {
        let start = Waypoint { position: self.step.start.anchor(), time: Unit::ZERO };
        let end = Waypoint { position: self.shape().anchor(), time: Unit::ONE };
        let turns = self.path.turns();
        let is_valid = !matches!(self.outcome(), Outcome::Invalid(_)) || self.shape().validate().is_ok();
        [start].into_iter().chain(turns.clone()).zip(turns.chain([end])).filter(move |_| is_valid)
    }

    fn flight(&self, from: Waypoint<S>, to: Waypoint<S>) -> Flight<G, S> {
        Flight::to(self.shape().anchored_at(from.position), to.position)
    }

    /// The hit on a trigger during one leg, with its time counted over the whole step.
    fn crossing<Id: Copy, Target: Geometry<Scalar = S>>(
        &self,
        from: Waypoint<S>,
        to: Waypoint<S>,
        trigger: &Obstacle<Id, Target>,
        triggers: &(impl Scene<Shape = Target> + ?Sized),
    ) -> Option<Hit<S>>
    where
        G: Collide<Target>,
    {
        debug_check(|| Flight::new(trigger.shape, trigger.motion).validate());
        let leg = self.flight(from, to);
        let target = trigger.shape.during(from.time, to.time).translated(trigger.motion.scale(from.time));
        let target_end = trigger.shape.anchor().plus(trigger.motion.scale(to.time));
        let (target, of_step) = (Flight::to(target, target_end), |share| from.time.toward(to.time, share));
        let mut hit = G::pair_sweep(&leg, &target)?;
        let depth_at = |place, share| partway_depth(triggers, &leg.shape.anchored_at(place), of_step(share));
        let trigger = Obstacle { shape: target.shape, ..*trigger };
        let counts = trigger.blocks(&mut hit, &leg.shape, leg.motion.minus(target.motion), depth_at);
        counts.then(|| Hit { time: of_step(hit.time), ..hit })
    }
}
