//! Freeing a shape from several obstacles at once.
//!
//! Taking the deepest contact again and again finds the way out of a corner, but can go back and
//! forth across a seam for ever. Going straight in one direction cannot. So try both, and keep the
//! shortest that does not lead through a wall.

use super::{Corridor, Obstacle, ScalarOf, Scene};
use crate::collide::Collide;
use crate::num::{Direction, Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding::nudge;
use crate::shape::{Flight, Geometry, Ray};

/// How many obstacles deep a way out may be.
const MAX_PUSHES: i32 = 8;

pub(super) fn push_out<L: Scene + ?Sized>(
    scene: &L,
    shape: &impl Collide<L::Shape, Scalar = ScalarOf<L>>,
) -> Option<Vec2<ScalarOf<L>>> {
    let ways = [None].into_iter().chain(Direction::ALL.map(Some));
    let mut best = None;
    for push in ways.filter_map(|direction| escape(scene, shape, direction)) {
        if push == Vec2::ZERO {
            return Some(push);
        }
        // A way that crosses nothing loses only to a shorter one.
        if best.is_some_and(|(best, _)| best <= (Crossing::Nothing, push.wide_dot(push))) {
            continue;
        }
        let rank = (crossing(scene, shape, push), push.wide_dot(push));
        if rank.0 != Crossing::Wall && best.is_none_or(|(best, _)| rank < best) {
            best = Some((rank, push));
        }
    }
    best.map(|(_, push)| push)
}

/// What a push takes the middle of a shape through, of the obstacles that it starts clear of. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Crossing {
    Nothing,
    /// Only obstacles that touch the one before, as when the shape is buried under a layer of tiles.
    Rock,
    /// An obstacle with open space in front of it.
    Wall,
}

fn crossing<S, L, G>(scene: &L, shape: &G, push: Vec2<S>) -> Crossing
where
    S: Scalar,
    L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
    G: Collide<L::Shape, Scalar = S>,
{
    let solid_hit =
        |obstacle: &Obstacle<L::Id, L::Shape>, ray: Ray<S>| ray.cast(&obstacle.shape).filter(|_| obstacle.is_solid());
    let (way, mut worst) = (Ray::new(shape.bounds().center(), push), Crossing::Nothing);
    scene.near(Corridor::of(&way.flight()), |obstacle| {
        let Some(hit) = solid_hit(&obstacle, way).filter(|_| !shape.pair_overlaps(&obstacle.shape)) else { return };
        let (spot, mut is_buried) = (Ray::new(hit.position, Vec2::ZERO), false);
        scene.near(Corridor::of(&spot.flight()), |other| {
            let comes_before =
                || solid_hit(&other, way).is_some_and(|first| first.time < hit.time || first.depth > S::ZERO);
            is_buried |= solid_hit(&other, spot).is_some() && comes_before();
        });
        worst = worst.max(if is_buried { Crossing::Rock } else { Crossing::Wall });
    });
    worst
}

/// Pushes a shape out of whatever it is deepest in, until it is clear: in one direction if one is
/// given, and else by each contact's own.
fn escape<S, L, G>(scene: &L, shape: &G, direction: Option<Direction>) -> Option<Vec2<S>>
where
    S: Scalar,
    L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
    G: Collide<L::Shape, Scalar = S>,
{
    let (mut total, mut previous) = (Vec2::ZERO, None);
    for pushes in 0..=MAX_PUSHES {
        let moved = shape.translated(total);
        moved.validate().ok()?;
        let mut deepest: Option<(S, Vec2<S::Unit>, L::Shape)> = None;
        scene.near(Corridor::of(&Flight::still(moved)), |obstacle| {
            if !(moved.overlaps(&obstacle.shape) && obstacle.is_solid()) {
                return;
            }
            let (depth, normal) = if let Some(direction) = direction {
                let depth = obstacle.shape.bounds().edge(direction) - moved.bounds().edge(direction.opposite());
                (magnitude(depth), direction.normal())
            } else {
                let contact = moved.pair_contact(&obstacle.shape);
                (contact.depth, contact.normal)
            };
            if deepest.is_none_or(|(deepest, ..)| depth > deepest) {
                deepest = Some((depth, normal, obstacle.shape));
            }
        });
        let Some((depth, normal, obstacle)) = deepest else { return Some(total) };
        // If the first pushes have not done it, rounding may be bouncing it from side to side.
        let slack = moved.anchor().largest_part().grain().repeated(greater(pushes - 2, 0));
        total = total.plus(push_beside(previous.replace(normal), normal, depth, slack));
        let largest = greater(moved.anchor().largest_part(), total.largest_part());
        total = nudge(total, normal, largest, |total| !shape.translated(total).pair_overlaps(&obstacle))?;
    }
    None
}

/// A push of `depth` along `normal`. In a wedge that would lead back into the `previous` surface,
/// so it goes along that one instead, until it is `slack` clear of both.
fn push_beside<S: Scalar>(previous: Option<Vec2<S::Unit>>, normal: Vec2<S::Unit>, depth: S, slack: S) -> Vec2<S> {
    let wedge = previous.filter(|previous| previous.cosine(normal) < Unit::ZERO);
    match wedge.map(|previous| (previous, previous.tangent().cosine(normal))) {
        Some((previous, sine)) if sine != Unit::ZERO => {
            let length = depth.plus(slack).plus(slack).unscale(sine);
            Vec2::along(previous.tangent(), length).plus(Vec2::along(previous, slack))
        }
        _ => Vec2::along(normal, depth),
    }
}
