//! The `Scene` trait, and the questions that every scene answers.

use super::earliest::Earliest;
use super::nearest::{Radius, nearest};
use super::outline::outline;
use super::push_out::push_out;
use super::rays::exposed_hit;
use super::wrapping::Wrapping;
use super::{Chain, Corridor, Filter, Hits, Layers, MapIds, Moving, Obstacle, Only};
use crate::collide::Collide;
use crate::error::check;
use crate::num::{Scalar, Vec2};
use crate::shape::{Aabb, Flight, Geometry, Hit, Ray};

/// The same as the public `ScalarOf`. Signatures use this one, which their documentation spells out.
pub(crate) type ScalarOf<L> = <<L as Scene>::Shape as Geometry>::Scalar;

/// A collection of obstacles that you can query, such as a level.
///
/// An array or a slice of shapes is a scene, in which each obstacle's `Id` is its index. So is an array or a
/// slice of [`Obstacle`]s, which carry their own ids, and so is a reference to any scene. You can call these
/// methods directly on a `Vec`, but to pass one as an argument, write `&list[..]`:
///
/// ```
/// use sweepkit::{Aabb, Circle, Mover, Ray, Scene, vec2};
///
/// let walls = vec![Aabb::new(vec2(50, -20), vec2(4, 40))];
/// let (index, hit) = walls.raycast(Ray::new(vec2(0, 0), vec2(100, 0))).unwrap();
/// assert_eq!((index, hit.point), (0, vec2(50, 0)));
///
/// let mut mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(100, 0));
/// assert!(mover.advance(&walls[..]).is_some());
/// ```
///
/// To combine several scenes into one level, use [`map_ids`](Self::map_ids) and [`chain`](Self::chain). To
/// make a type of your own a scene, implement [`near`](Self::near), the only required method:
///
/// ```
/// use sweepkit::{Aabb, Circle, Corridor, Obstacle, Scene, Vec2, vec2};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Thing {
///     Wall(usize),
///     Paddle,
/// }
///
/// struct Level {
///     walls: [Aabb<i32>; 1],
///     paddle: Aabb<i32>,
///     paddle_motion: Vec2<i32>,
/// }
///
/// impl Scene for Level {
///     type Id = Thing;
///     type Shape = Aabb<i32>;
///
///     fn near(&self, corridor: Corridor<i32>, mut visit: impl FnMut(Obstacle<Thing, Aabb<i32>>)) {
///         self.walls.near(corridor, |wall| visit(wall.map_id(Thing::Wall)));
///         visit(Obstacle::new(Thing::Paddle, self.paddle).moving(self.paddle_motion));
///     }
/// }
///
/// let level = Level {
///     walls: [Aabb::new(vec2(0, 0), vec2(240, 1))],
///     paddle: Aabb::new(vec2(100, 150), vec2(40, 6)),
///     paddle_motion: vec2(3, 0),
/// };
/// let (thing, _) = level.first_hit(&Circle::new(vec2(120, 80), 3), vec2(0, 500)).unwrap();
/// assert_eq!(thing, Thing::Paddle);
/// ```
///
/// If two hits happen at the same time, a hit on a face is chosen over a hit on a corner. If that does not
/// decide it, the obstacle that `near` visits first is chosen. Bad input panics in debug builds, and hits
/// nothing in release builds.
#[diagnostic::on_unimplemented(note = "pass a `Vec` of shapes or obstacles as a slice: `&list[..]`")]
pub trait Scene {
    /// The value that identifies an obstacle in a query's result, such as an index or an enum of your own.
    type Id: Copy;

    /// The obstacles' shape. Use [`Shape`](crate::Shape) for a mix of boxes and circles.
    type Shape: Geometry;

    /// Calls `visit` for every obstacle that may be in `corridor` at any time during the step.
    ///
    /// An implementation must not visit an obstacle twice. It may visit obstacles outside the corridor, or
    /// all of them: that costs time, but changes no result.
    fn near(&self, corridor: Corridor<ScalarOf<Self>>, visit: impl FnMut(Obstacle<Self::Id, Self::Shape>));

    /// Sweeps `shape` along `motion`, and returns the first obstacle that it hits. [`Collide::sweep`] says
    /// what counts as a hit. See [`Scene`] for an example.
    #[track_caller]
    #[must_use]
    fn first_hit(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
        motion: Vec2<ScalarOf<Self>>,
    ) -> Option<(Self::Id, Hit<ScalarOf<Self>>)> {
        let (flight, mut first) = (Flight::new(*shape, motion), Earliest::new());
        if check(flight.validate()) {
            self.find_earliest(Corridor::of(&flight), &mut first, |obstacle| {
                Some((obstacle.id, obstacle.hit_by(&flight, self)?))
            });
        }
        first.found
    }

    /// Returns the first obstacle that `ray` hits. [`Ray`] says what counts as a hit. See [`Scene`] for an example.
    #[track_caller]
    #[must_use]
    fn raycast(&self, ray: Ray<ScalarOf<Self>>) -> Option<(Self::Id, Hit<ScalarOf<Self>>)> {
        let mut first = Earliest::new();
        if check(ray.validate()) {
            self.find_earliest(Corridor::of(&ray.flight()), &mut first, |obstacle| {
                Some((obstacle.id, exposed_hit(self, &obstacle, ray)?))
            });
        }
        first.found
    }

    /// Sweeps `shape` along the whole of `motion` without stopping, and returns the first `N` hits in time order.
    ///
    /// ```
    /// use sweepkit::{Circle, Scene, vec2};
    ///
    /// let pins = [Circle::new(vec2(60, 3), 2), Circle::new(vec2(30, -3), 2)];
    /// let hits = pins.all_hits::<8>(&Circle::new(vec2(0, 0), 4), vec2(100, 0));
    /// assert_eq!((hits.len(), hits[0].0), (2, 1));
    /// ```
    #[track_caller]
    #[must_use]
    fn all_hits<const N: usize>(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
        motion: Vec2<ScalarOf<Self>>,
    ) -> Hits<Self::Id, ScalarOf<Self>, N> {
        let (flight, mut hits) = (Flight::new(*shape, motion), Hits::new());
        near_flight(self, &flight, |obstacle| hits.add(obstacle.id, obstacle.hit_by(&flight, self)));
        hits
    }

    /// Returns the first `N` obstacles that `ray` hits, in time order. See [`Hits`] for an example.
    #[track_caller]
    #[must_use]
    fn raycast_all<const N: usize>(&self, ray: Ray<ScalarOf<Self>>) -> Hits<Self::Id, ScalarOf<Self>, N> {
        let mut hits = Hits::new();
        near_flight(self, &ray.flight(), |obstacle| hits.add(obstacle.id, exposed_hit(self, &obstacle, ray)));
        hits
    }

    /// Returns up to `N` obstacles that `shape` overlaps, in the order in which the scene lists them.
    ///
    /// Moving obstacles are tested where they start the step, and one-way obstacles are included. Each hit
    /// has a time of 0, the depth of the overlap, and a normal that points along the shortest way out.
    ///
    /// ```
    /// use sweepkit::{Circle, Scene, vec2};
    ///
    /// let enemies = [Circle::new(vec2(90, 0), 4), Circle::new(vec2(20, 0), 4)];
    /// let caught = enemies.all_overlaps::<8>(&Circle::new(vec2(0, 0), 30));
    /// assert_eq!((caught[0].0, caught[0].1.depth), (1, 14));
    /// ```
    #[track_caller]
    #[must_use]
    fn all_overlaps<const N: usize>(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
    ) -> Hits<Self::Id, ScalarOf<Self>, N> {
        let mut hits = Hits::new();
        near_flight(self, &Flight::still(*shape), |obstacle| {
            let hit = shape.sweep(Vec2::ZERO, &obstacle.shape);
            hits.add(obstacle.id, hit.map(|hit| Hit { on_corner: false, ..hit }));
        });
        hits
    }

    /// Returns the first obstacle, in the scene's order, that `shape` overlaps.
    ///
    /// Moving obstacles are tested where they start the step, and one-way obstacles are included.
    ///
    /// ```
    /// use sweepkit::{Aabb, Scene, vec2};
    ///
    /// let ladders = [0, 64].map(|x| Aabb::new(vec2(x, 0), vec2(16, 96)));
    /// assert_eq!(ladders.first_overlap(&Aabb::new(vec2(60, 20), vec2(8, 12))), Some(1));
    /// ```
    #[track_caller]
    #[must_use]
    fn first_overlap(&self, shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>) -> Option<Self::Id> {
        let mut first = None;
        self.each_overlap(shape, |id| first = first.or(Some(id)));
        first
    }

    /// Calls `visit` for every obstacle that `shape` overlaps, in the scene's order, however many there are. It tests them as
    /// [`first_overlap`](Self::first_overlap) does.
    ///
    /// ```
    /// use sweepkit::{Circle, Scene, vec2};
    ///
    /// let bullets: Vec<_> = (0..2000).map(|x| Circle::new(vec2(x, 0), 1)).collect();
    /// let mut is_gone = [false; 2000];
    /// bullets.each_overlap(&Circle::new(vec2(0, 0), 500), |index| is_gone[index] = true);
    /// assert!(is_gone[500] && !is_gone[501]);
    /// ```
    #[track_caller]
    fn each_overlap(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
        mut visit: impl FnMut(Self::Id),
    ) {
        if check(shape.validate()) {
            self.near(Corridor::of(&Flight::still(*shape)), |obstacle| {
                if shape.overlaps(&obstacle.shape) {
                    visit(obstacle.id);
                }
            });
        }
    }

    /// Returns the obstacle nearest to `shape` and its [distance](Collide::distance), or `None` if no
    /// obstacle is within `reach`.
    ///
    /// Moving obstacles are measured where they start the step, and one-way obstacles are included. Of two at
    /// the same distance, the one that the scene lists first is chosen.
    ///
    /// The search widens from the shape and stops once it has the answer. `reach` may be infinite. A
    /// [`TileMap`](crate::TileMap) made from a closure has no known edge, so it is searched for at least 900 tiles
    /// each way. Going much further without an answer is [bad input](crate::Error::TooMuchWork).
    ///
    /// ```
    /// use sweepkit::{Circle, Scene, vec2};
    ///
    /// let enemies = [Circle::new(vec2(90, 0), 4), Circle::new(vec2(0, -30), 4)];
    /// let player = Circle::new(vec2(0, 0), 6);
    /// assert_eq!(enemies.nearest(&player, 100), Some((1, 20)));
    /// assert_eq!(enemies.nearest(&player, 19), None);
    /// ```
    #[track_caller]
    #[must_use]
    fn nearest(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
        reach: ScalarOf<Self>,
    ) -> Option<(Self::Id, ScalarOf<Self>)> {
        nearest(self, shape, reach)
    }

    /// Returns the first obstacle in the scene's order that [contains](Geometry::contains) `point`. Moving
    /// obstacles are tested where they start the step.
    ///
    /// ```
    /// use sweepkit::{Aabb, Scene, vec2};
    ///
    /// let buttons = [0, 16].map(|x| Aabb::new(vec2(x, 0), vec2(16, 16)));
    /// assert_eq!(buttons.at_point(vec2(16, 4)), Some(1)); // on the seam
    /// ```
    #[track_caller]
    #[must_use]
    fn at_point(&self, point: Vec2<ScalarOf<Self>>) -> Option<Self::Id> {
        let mut found = None;
        near_flight(self, &Ray::new(point, Vec2::ZERO).flight(), |obstacle| {
            found = found.or_else(|| Geometry::contains(&obstacle.shape, point).then_some(obstacle.id));
        });
        found
    }

    /// Finds a short offset that moves `shape` out of all the solid obstacles. Use it after a spawn or a teleport.
    ///
    /// The offset is zero if the shape overlaps nothing. It never takes the shape through a separate wall
    /// that the shape did not overlap. A shape that is buried in a block of touching obstacles is brought out
    /// through that block, though. The result is `None` if no way out is found within eight pushes.
    ///
    /// ```
    /// use sweepkit::{Aabb, Scene, vec2};
    ///
    /// let floor = [Aabb::new(vec2(0, 16), vec2(16, 16)), Aabb::new(vec2(16, 16), vec2(16, 16))];
    /// assert_eq!(floor.push_out(&Aabb::new(vec2(14, 17), vec2(4, 4))), Some(vec2(0, -5)));
    /// ```
    #[track_caller]
    #[must_use]
    fn push_out(&self, shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>) -> Option<Vec2<ScalarOf<Self>>> {
        if check(shape.validate()) { push_out(self, shape) } else { None }
    }

    /// Calls `segment` with the two ends of each line in the outline of every obstacle near `area`. Draw those to see the level
    /// as the crate sees it.
    ///
    /// An obstacle is outlined where it starts the step, and a circle has up to 32 segments.
    ///
    /// ```
    /// use sweepkit::{Aabb, Scene, Slope, vec2};
    ///
    /// let ramp = [Slope::floor(Aabb::new(vec2(0, 0), vec2(40, 30)), 0, 30)];
    /// let mut lengths = Vec::new();
    /// ramp.outline(Aabb::new(vec2(0, 0), vec2(240, 160)), |_id, from, to| lengths.push(from.distance(to)));
    /// assert_eq!(lengths, [50, 30, 40]);
    /// ```
    #[track_caller]
    fn outline(
        &self,
        area: Aabb<ScalarOf<Self>>,
        mut segment: impl FnMut(Self::Id, Vec2<ScalarOf<Self>>, Vec2<ScalarOf<Self>>),
    ) {
        let corridor = Corridor::of(&Flight::still(area));
        near_flight(self, &Flight::still(area), |obstacle| {
            if obstacle.may_enter(&corridor) && obstacle.shape.validate().is_ok() {
                outline(&obstacle.shape, |from, to| segment(obstacle.id, from, to));
            }
        });
    }

    /// A view of this scene that repeats once across each edge and corner of `area`, as in Asteroids.
    ///
    /// A rock that sticks out at the right edge can then be hit at the left. The copies share its id, so a shape that is
    /// nearly as large as the area can meet one id twice. The view moves nothing: when a thing leaves the area, put it back
    /// yourself. An area with no width or no height is bad input, and has no obstacles in release builds.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Scene, vec2};
    ///
    /// let (screen, rocks) = (Aabb::new(vec2(0, 0), vec2(160, 120)), [Circle::new(vec2(158, 60), 10)]);
    /// let ship = Circle::new(vec2(8, 60), 4);
    /// assert_eq!(rocks.wrapping(screen).first_overlap(&ship), Some(0));
    /// ```
    #[track_caller]
    #[must_use]
    fn wrapping(&self, area: Aabb<ScalarOf<Self>>) -> impl Scene<Id = Self::Id, Shape = Self::Shape> {
        Wrapping::new(self, area)
    }

    /// A view of this scene with only the obstacles that are on any of `layers`. See [`Layers`] for an example.
    #[must_use]
    fn only(&self, layers: Layers) -> Only<'_, Self> {
        Only { scene: self, layers }
    }

    /// A view of this scene in which `rename` converts each obstacle's id. See [`chain`](Self::chain) for an example.
    #[must_use]
    fn map_ids<NewId: Copy, F: Fn(Self::Id) -> NewId>(&self, rename: F) -> MapIds<'_, Self, F> {
        MapIds { scene: self, rename }
    }

    /// A view of this scene with only the obstacles for which `keep` returns true.
    ///
    /// ```
    /// use sweepkit::{Circle, Scene, vec2};
    ///
    /// let (ships, me) = ([0, 50, 20].map(|x| Circle::new(vec2(x, 0), 4)), 0);
    /// let others = ships.filter(|ship| ship.id() != me);
    /// assert_eq!(others.nearest(&ships[me], 100), Some((2, 12)));
    /// ```
    #[must_use]
    fn filter<F: Fn(&Obstacle<Self::Id, Self::Shape>) -> bool>(&self, keep: F) -> Filter<'_, Self, F> {
        Filter { scene: self, keep }
    }

    /// A view of this scene in which `motion` is added to every obstacle's motion.
    ///
    /// As with [`Obstacle::moving`], the scene gives the positions at the start of the step, and you move
    /// your own data after the step.
    ///
    /// ```
    /// use sweepkit::{Circle, Occupancy, Scene, vec2};
    ///
    /// let invaders = Occupancy::new(1, 1, [1])?;
    /// let (shot, tiles) = (Circle::new(vec2(8, 30), 2), invaders.tiles(vec2(0, 0), vec2(16, 8)));
    /// let (_, hit) = tiles.moving(vec2(0, 30)).first_hit(&shot, vec2(0, -10)).unwrap();
    /// assert_eq!(hit.position, vec2(8, 25));
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    #[must_use]
    fn moving(&self, motion: Vec2<ScalarOf<Self>>) -> Moving<'_, Self> {
        Moving { scene: self, motion }
    }

    /// Combines this scene and `other` into one.
    ///
    /// The two must have the same `Id` type, which [`map_ids`](Self::map_ids) can arrange, but their shapes
    /// may differ. This scene's obstacles are visited first, so they win a [tie](Scene) between two hits.
    ///
    /// Views such as `map_ids` are cheap to make, and only borrow the level. Make them inside the call that
    /// uses them, and you can change the level between calls:
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Mover, Scene, vec2};
    ///
    /// #[derive(Clone, Copy)]
    /// enum Thing {
    ///     Wall(usize),
    ///     Peg(usize),
    /// }
    ///
    /// let walls = [Aabb::new(vec2(-20, -50), vec2(1, 100))];
    /// let mut pegs = vec![Circle::new(vec2(30, 0), 6)];
    ///
    /// let mut mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(100, 0));
    /// while let Some(impact) = mover.advance(&walls.map_ids(Thing::Wall).chain(pegs.map_ids(Thing::Peg))) {
    ///     if let Thing::Peg(index) = impact.id {
    ///         pegs.remove(index);
    ///     }
    ///     impact.bounce();
    /// }
    /// assert!(pegs.is_empty() && mover.shape().center == vec2(30, 0));
    /// ```
    #[must_use]
    fn chain<Other>(self, other: Other) -> Chain<Self, Other>
    where
        Self: Sized,
        Other: Scene<Id = Self::Id, Shape: Geometry<Scalar = ScalarOf<Self>>>,
    {
        Chain { first: self, second: other }
    }

    /// Offers `first` the hit that `test` finds on each obstacle near a corridor, as if in the order of `near`.
    ///
    /// A tile map and a broadphase stop once they are past the earliest hit, and every view passes this on to its parts.
    /// Code outside the crate cannot name [`Earliest`], and so can neither call this nor replace it.
    #[doc(hidden)]
    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        first.offer_near(self, corridor, test);
    }

    /// How far around a shape it costs little to look. A list shows all that it has at once.
    ///
    /// Code outside the crate cannot name [`Radius`] either.
    #[doc(hidden)]
    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        Radius(Scalar::ZERO)
    }
}

/// Visits the obstacles near a flight, or none if it is bad input. So a scene never sees a bad corridor.
#[track_caller]
fn near_flight<L: Scene + ?Sized, G: Geometry<Scalar = ScalarOf<L>>>(
    scene: &L,
    flight: &Flight<G, ScalarOf<L>>,
    mut visit: impl FnMut(Obstacle<L::Id, L::Shape>),
) {
    if check(flight.validate()) {
        let corridor = Corridor::of(flight);
        scene.near(corridor, |obstacle| {
            if obstacle.may_block(&corridor) {
                visit(obstacle);
            }
        });
    }
}
