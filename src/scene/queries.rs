//! The `Scene` trait, and the questions that every scene answers.

use super::{Corridor, Obstacle};
use crate::error::debug_check;
use crate::num::{Scalar, Unit, Vec2};
use crate::query::Collide;
use crate::shape::{Flight, Geometry, Hit, Ray};

/// The number that a scene is measured in.
pub(crate) type ScalarOf<L> = <<L as Scene>::Shape as Geometry>::Scalar;

/// Anything that can list the obstacles near a corridor.
///
/// Arrays and slices of shapes (their `Id` is the index) or of [`Obstacle`]s are scenes, and so is
/// a reference to a scene. A game's own level becomes one with a single method:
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
pub trait Scene {
    /// The game's name for an obstacle.
    type Id: Copy;

    /// The obstacles' shape. Use [`Shape`](crate::Shape) for a mix of boxes and circles.
    type Shape: Geometry;

    /// Visits every obstacle that may be in the corridor during the step, each at most once.
    /// Visiting far ones too is harmless.
    fn near(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        visit: impl FnMut(Obstacle<Self::Id, Self::Shape>),
    );

    /// The first obstacle that a shape meets along a motion, as by [`Collide::sweep`].
    #[track_caller]
    fn first_hit(
        &self,
        shape: &impl Collide<Self::Shape, Scalar = ScalarOf<Self>>,
        motion: Vec2<ScalarOf<Self>>,
    ) -> Option<(Self::Id, Hit<ScalarOf<Self>>)> {
        let (flight, mut first) = (Flight::new(*shape, motion), None);
        near_flight(self, &flight, |obstacle| {
            keep_earliest(&mut first, obstacle.id, obstacle.hit_by(&flight, Unit::ZERO))
        });
        first
    }

    /// The first obstacle that a ray meets, as by [`Ray::cast`].
    #[track_caller]
    fn raycast(&self, ray: Ray<ScalarOf<Self>>) -> Option<(Self::Id, Hit<ScalarOf<Self>>)> {
        let mut first = None;
        near_flight(self, &ray.flight(), |obstacle| {
            keep_earliest(&mut first, obstacle.id, obstacle.hit_by_ray(ray))
        });
        first
    }
}

/// Visits the obstacles near a flight, or none if it is bad input. So a scene never sees a bad corridor.
#[inline]
#[track_caller]
fn near_flight<L: Scene + ?Sized, G: Geometry<Scalar = ScalarOf<L>>>(
    scene: &L,
    flight: &Flight<G, ScalarOf<L>>,
    visit: impl FnMut(Obstacle<L::Id, L::Shape>),
) {
    debug_check(|| flight.validate());
    if flight.validate().is_ok() {
        scene.near(Corridor::of(flight), visit);
    }
}

#[inline(always)]
pub(crate) fn keep_earliest<T, S: Scalar>(
    earliest: &mut Option<(T, Hit<S>)>,
    owner: T,
    hit: Option<Hit<S>>,
) {
    if let Some(hit) = hit
        && earliest.as_ref().is_none_or(|(_, earliest)| hit.precedes(earliest))
    {
        *earliest = Some((owner, hit));
    }
}
