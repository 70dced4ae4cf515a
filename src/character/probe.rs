//! What a character stands on and leans against, found by very short sweeps.

use crate::motion::{Name, Named, Obstacles};
use crate::num::{Direction, Scalar, Unit, Vec2, greater};
use crate::query::{Collide, Pair};
use crate::scene::{Corridor, Obstacle, ScalarOf, Scene};
use crate::shape::{Aabb, Anchored, Flight, Geometry};

/// What a body touches on one side.
pub(super) struct Touch<S, Id> {
    pub(super) id: Id,
    /// Its own motion.
    pub(super) motion: Vec2<S>,
    /// Where the body is flush with it.
    pub(super) position: Vec2<S>,
    /// The least is the ground: how fast it sinks, then how far it is from the body's middle.
    rank: (S, S),
}

/// What a probe finds against one side of a body, with the obstacles where they are at `time`.
pub(super) fn touch<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    probe: &Flight<Aabb<S>, S>,
    side: Direction,
    scene: &L,
    time: S::Unit,
    counts_one_way: bool,
) -> Option<Touch<S, L::Id>>
where
    Aabb<S>: Collide<L::Shape, Scalar = S>,
{
    let body = &probe.shape;
    probe.validate().ok()?;
    let mut best: Option<Touch<S, ()>> = None;
    let scene = Named::new(scene);
    <dyn Obstacles<_>>::each_near(&scene, probe, |obstacle| {
        let target = obstacle.flight_from(time).shape;
        let Some(hit) = Pair::pair_sweep(probe, &Flight::still(target)) else { return Name::Forget };
        let is_solid = obstacle.one_way.is_none() || (counts_one_way && obstacle.blocks(&hit, body, &target));
        let is_against = hit.depth == S::ZERO && hit.side() == side.opposite();
        if is_solid && is_against && obstacle.flight_from(Unit::ZERO).validate().is_ok() {
            let (bounds, middle) = (target.bounds(), body.center().x);
            let offset = greater(bounds.min().x - middle, middle - bounds.max().x);
            let rank = (obstacle.motion.y, offset);
            if best.as_ref().is_none_or(|best| rank < best.rank) {
                best = Some(Touch { id: obstacle.id, motion: obstacle.motion, position: hit.position, rank });
                return Name::Keep;
            }
        }
        Name::Forget
    });
    let Touch { motion, position, rank, .. } = best?;
    Some(Touch { id: scene.kept()?, motion, position, rank })
}

/// A scene without the one-way ledges that are level with the feet of the probe `from`.
pub(super) struct Dropping<'a, L: ?Sized, S> {
    pub(super) scene: &'a L,
    pub(super) from: Option<Flight<Aabb<S>, S>>,
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Scene for Dropping<'_, L, S>
where
    Aabb<S>: Collide<L::Shape, Scalar = S>,
{
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        self.scene.near(corridor, |obstacle| {
            let is_underfoot = |probe: Flight<Aabb<S>, S>| {
                let top = obstacle.shape.bounds().min().y;
                let is_level = probe.shape.max().y <= top && top < probe.end_shape().max().y;
                let is_on_curve = || !obstacle.shape.is_box() && probe.end_shape().pair_overlaps(&obstacle.shape);
                obstacle.one_way == Some(Direction::Up) && (is_level || is_on_curve())
            };
            if !self.from.is_some_and(is_underfoot) {
                visit(obstacle);
            }
        });
    }
}
