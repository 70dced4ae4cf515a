//! Where a straight part of a step ends.
//!
//! Guarantee 7 rests on one rule: the mover only ever goes to a place that an exact sweep against
//! the still obstacles can reach.

use crate::num::{Scalar, Unit, Vec2, greater, vec2};
use crate::query::Collide;
use crate::scene::{Corridor, Obstacle, Scene, is_beyond, keep_earliest};
use crate::shape::{Flight, Geometry, Hit};

/// How often the end of a step pushes the mover out of something, before it counts as crushed.
const MAX_PUSHES: usize = 8;

type ObstacleOf<L> = Obstacle<<L as Scene>::Id, <L as Scene>::Shape>;

/// A scene, as seen by a mover that began the step as `start`.
pub(super) struct Course<'a, L: ?Sized, G> {
    pub(super) scene: &'a L,
    pub(super) start: &'a G,
}

impl<S, L, G> Course<'_, L, G>
where
    S: Scalar,
    L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
    G: Collide<L::Shape, Scalar = S>,
{
    /// The first thing to block a leg that sets out at `elapsed`. Sets `saw_motion` if anything near it moves.
    ///
    /// It is kept out of line so that its locals are off the stack during the deeper [`Self::reachable`].
    #[inline(never)]
    pub(super) fn first_blocker(
        &self,
        leg: &Flight<G, S>,
        elapsed: S::Unit,
        saw_motion: &mut bool,
    ) -> Option<(ObstacleOf<L>, Hit<S>)> {
        let mut first = None;
        self.scene.near(Corridor::of(leg), |obstacle| {
            *saw_motion |= !obstacle.is_still();
            let target = obstacle.flight_from(elapsed);
            let hit = G::pair_sweep(leg, &target).filter(|hit| {
                if hit.depth == S::ZERO {
                    return obstacle.blocks(hit, &leg.shape, &target.shape);
                }
                let is_solid = obstacle.one_way.is_none()
                    || self.has_sunk_into(&obstacle, &leg.shape, &target.shape);
                is_solid && leg.shape.goes_deeper(leg.motion.minus(target.motion), &target.shape)
            });
            keep_earliest(&mut first, obstacle, hit);
        });
        first
    }

    /// Whether only rounding has put the mover into a moving one-way face, which must still hold it.
    fn has_sunk_into(&self, obstacle: &ObstacleOf<L>, shape: &G, target: &L::Shape) -> bool {
        obstacle.one_way.is_some_and(|face| {
            let depth = shape.bounds().edge(face.opposite()) - target.bounds().edge(face);
            let is_shallow = greater(depth, -depth) <= rounding_near(shape, obstacle.motion);
            is_shallow && !obstacle.is_still() && is_beyond(self.start, face, &obstacle.shape)
        })
    }

    /// Whether no still obstacle is in the way, leaving aside those that the mover starts inside.
    ///
    /// For `met`, the obstacle that the leg ends at, only the end counts: after a graze, the
    /// straight line to a rounded position may clip it.
    fn can_reach(&self, leg: &Flight<G, S>, met: Option<&L::Shape>) -> bool {
        let mut is_open = leg.validate().is_ok();
        if is_open {
            self.scene.near(Corridor::of(leg), |obstacle| {
                if obstacle.is_still()
                    && (met != Some(&obstacle.shape)
                        || leg.end_shape().pair_overlaps(&obstacle.shape))
                {
                    is_open &=
                        obstacle.hit_by(leg, Unit::ZERO).is_none_or(|hit| hit.depth > S::ZERO);
                }
            });
        }
        is_open
    }

    /// The place nearest to `position` that `shape` can reach. A position that was rounded clear
    /// of `met` may lie in its neighbour, and then this backs off along the path.
    pub(super) fn reachable(&self, shape: &G, position: Vec2<S>, met: &L::Shape) -> Vec2<S> {
        let travel = position - shape.anchor();
        let distance = travel.largest_part();
        let mut retreat = S::ZERO;
        while retreat < distance {
            let place = if retreat == S::ZERO {
                position
            } else {
                position - travel.scale(retreat.share_of(distance))
            };
            if self.can_reach(&Flight::to(*shape, place), Some(met)) {
                return place;
            }
            retreat =
                greater(retreat.repeated(2), greater(position.largest_part(), distance).grain());
        }
        shape.anchor()
    }

    /// Pushes `shape` out of the moving obstacles, where they end the step, as far as the still ones
    /// allow. Only rounding leaves it in one, so the pushes are tiny. Says whether it came clear.
    pub(super) fn push_clear(&self, shape: &mut G) -> bool {
        for _ in 0..MAX_PUSHES {
            let Some(push) = self.next_push(shape) else { return true };
            let ways = [push, vec2(push.x, S::ZERO), vec2(S::ZERO, push.y)];
            let is_open = |&way: &Vec2<S>| {
                way != Vec2::ZERO && self.can_reach(&Flight::new(*shape, way), None)
            };
            let Some(way) = ways.into_iter().find(is_open) else { return false };
            *shape = shape.translated(way);
        }
        self.next_push(shape).is_none()
    }

    fn next_push(&self, shape: &G) -> Option<Vec2<S>> {
        let mut push = None;
        self.scene.near(Corridor::of(&Flight::still(*shape)), |obstacle| {
            let target = obstacle.shape.translated(obstacle.motion);
            if push.is_none()
                && !obstacle.is_still()
                && shape.pair_overlaps(&target)
                && !self.start.pair_overlaps(&obstacle.shape)
                && (obstacle.one_way.is_none() || self.has_sunk_into(&obstacle, shape, &target))
            {
                push = Some(shape.pair_contact(&target).push);
            }
        });
        push
    }
}

/// How far rounding can misplace a shape that has been moving by about `motion`.
pub(super) fn rounding_near<S: Scalar>(shape: &impl Geometry<Scalar = S>, motion: Vec2<S>) -> S {
    let (min, max) = shape.extent();
    let grain =
        greater(greater(min.largest_part(), max.largest_part()), motion.largest_part()).grain();
    if S::IS_EXACT { grain } else { grain.repeated(4) }
}
