//! The `Scene` trait, and the questions that every scene answers.

use super::hits::Earliest;
use super::nearest::nearest;
use super::push_out::push_out;
use super::{Chain, Corridor, Filter, Hits, Layers, MapIds, Moving, Obstacle, Only};
use crate::error::check;
use crate::num::Vec2;
use crate::query::Collide;
use crate::shape::{Flight, Geometry, Hit, Ray};

/// The same as the public `ScalarOf`. Signatures use this one, which their documentation spells out.
pub(crate) type ScalarOf<L> = <<L as Scene>::Shape as Geometry>::Scalar;

/// Anything that can list the obstacles near a corridor.
///
/// Arrays and slices of shapes (their `Id` is the index) or of [`Obstacle`]s are scenes, and so is
/// a reference to a scene. A `Vec` has these methods through its slice. Where a scene is an argument,
/// pass it as `&list[..]`:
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
/// Put a level together from such parts with [`map_ids`](Self::map_ids) and [`chain`](Self::chain). A level with
/// a structure of its own becomes a scene with a single method:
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
/// Of two hits at the same time, a face beats a corner, and then the obstacle visited first wins.
/// Bad input panics in debug builds, and hits nothing in release builds.
#[diagnostic::on_unimplemented(note = "pass a `Vec` of shapes or obstacles as a slice: `&list[..]`")]
pub trait Scene {
    /// The game's name for an obstacle.
    type Id: Copy;

    /// The obstacles' shape. Use [`Shape`](crate::Shape) for a mix of boxes and circles.
    type Shape: Geometry;

    /// Visits every obstacle that may be in the corridor during the step, each at most once.
    /// Visiting far ones too is harmless.
    fn near(&self, corridor: Corridor<ScalarOf<Self>>, visit: impl FnMut(Obstacle<Self::Id, Self::Shape>));

    /// The first obstacle that a shape meets along a motion, as by [`Collide::sweep`]. See [`Scene`]
    /// for an example.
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
                Some((obstacle.id, obstacle.hit_by(&flight)?))
            });
        }
        first.found
    }

    /// The first obstacle that a ray meets, as by [`Ray::cast`]. See [`Scene`] for an example.
    #[track_caller]
    #[must_use]
    fn raycast(&self, ray: Ray<ScalarOf<Self>>) -> Option<(Self::Id, Hit<ScalarOf<Self>>)> {
        let mut first = Earliest::new();
        if check(ray.validate()) {
            self.find_earliest(Corridor::of(&ray.flight()), &mut first, |obstacle| {
                Some((obstacle.id, obstacle.hit_by_ray(ray)?))
            });
        }
        first.found
    }

    /// The first `N` obstacles that a shape would meet along a motion if none stopped it, in time order.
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
        near_flight(self, &flight, |obstacle| hits.add(obstacle.id, obstacle.hit_by(&flight)));
        hits
    }

    /// The first `N` obstacles along a ray, in time order. See [`Hits`] for an example.
    #[track_caller]
    #[must_use]
    fn raycast_all<const N: usize>(&self, ray: Ray<ScalarOf<Self>>) -> Hits<Self::Id, ScalarOf<Self>, N> {
        let mut hits = Hits::new();
        near_flight(self, &ray.flight(), |obstacle| hits.add(obstacle.id, obstacle.hit_by_ray(ray)));
        hits
    }

    /// The first `N` obstacles that a shape overlaps where they start the step, one-way ones too,
    /// in the order visited. Each hit has time 0, a depth, and the normal of the way out.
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

    /// The obstacle with the least [distance](Collide::distance) from a shape, and that distance, if it is no
    /// more than `reach`. Obstacles count where they start the step, one-way ones too. The first visited wins a tie.
    ///
    /// It looks no further than the answer. If there is none, a tile map reads every tile within reach.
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

    /// The first obstacle visited that [contains](Geometry::contains) a point, where it starts the step.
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

    /// A short move that frees a shape from all the solid obstacles, as after a spawn or a teleport.
    ///
    /// It is zero for a shape that is clear. It never leads through a wall that the shape is clear of, though
    /// a shape that is buried in a mass of touching obstacles is brought out through them. It is `None` if
    /// eight pushes find no such way out.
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

    /// This scene with only the obstacles that are on any of these layers. See [`Layers`] for an example.
    #[must_use]
    fn only(&self, layers: Layers) -> Only<'_, Self> {
        Only { scene: self, layers }
    }

    /// This scene with each obstacle under a new name. See [`chain`](Self::chain) for an example.
    #[must_use]
    fn map_ids<NewId: Copy, F: Fn(Self::Id) -> NewId>(&self, rename: F) -> MapIds<'_, Self, F> {
        MapIds { scene: self, rename }
    }

    /// This scene with only the obstacles for which `keep` is true.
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

    /// This scene with `motion` added to that of every obstacle. As with [`Obstacle::moving`], the scene is
    /// where it starts the step, and the game moves it afterwards.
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

    /// This scene and another as one. They have one type of name, and any shapes. This one wins a tie.
    ///
    /// Views are cheap and only borrow the level. Make them in the call that uses them, and the game is free
    /// to change the level between calls:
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
    /// A tile map stops reading once it is past the earliest hit, and every view passes this on to its parts.
    /// Code outside the crate cannot name [`Earliest`], and so can neither call this nor replace it.
    #[doc(hidden)]
    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.near(corridor, |obstacle| first.offer(test(obstacle)));
    }
}

/// Visits the obstacles near a flight, or none if it is bad input. So a scene never sees a bad corridor.
#[track_caller]
fn near_flight<L: Scene + ?Sized, G: Geometry<Scalar = ScalarOf<L>>>(
    scene: &L,
    flight: &Flight<G, ScalarOf<L>>,
    visit: impl FnMut(Obstacle<L::Id, L::Shape>),
) {
    if check(flight.validate()) {
        scene.near(Corridor::of(flight), visit);
    }
}
