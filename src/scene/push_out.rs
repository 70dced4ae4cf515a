//! Freeing a shape from several obstacles at once.
//!
//! Taking the deepest contact again and again finds the way out of a corner, but can go back and
//! forth across a seam for ever. Going straight in one direction cannot. So try both, and keep the
//! shortest.

use super::{Corridor, ScalarOf, Scene};
use crate::num::{Direction, Scalar, Vec2, greater, magnitude};
use crate::query::Collide;
use crate::shape::{Flight, Geometry};

/// How many obstacles deep a way out may be.
const MAX_PUSHES: usize = 8;

pub(super) fn push_out<L: Scene + ?Sized>(
    scene: &L,
    shape: &impl Collide<L::Shape, Scalar = ScalarOf<L>>,
) -> Option<Vec2<ScalarOf<L>>> {
    let mut shortest = escape(scene, shape, None);
    if shortest != Some(Vec2::ZERO) {
        for push in Direction::ALL.into_iter().filter_map(|direction| escape(scene, shape, Some(direction))) {
            if shortest.is_none_or(|shortest| push.dot(push) < shortest.dot(shortest)) {
                shortest = Some(push);
            }
        }
    }
    shortest
}

/// Pushes a shape out of whatever it is deepest in, until it is clear: in one direction if one is
/// given, and else by each contact's own.
fn escape<S, L, G>(scene: &L, shape: &G, direction: Option<Direction>) -> Option<Vec2<S>>
where
    S: Scalar,
    L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
    G: Collide<L::Shape, Scalar = S>,
{
    let mut total = Vec2::ZERO;
    for _ in 0..=MAX_PUSHES {
        let moved = shape.translated(total);
        moved.validate().ok()?;
        let mut deepest: Option<(S, Vec2<S::Unit>, L::Shape)> = None;
        scene.near(Corridor::of(&Flight::still(moved)), |obstacle| {
            let Some(contact) = moved.contact(&obstacle.shape).filter(|_| obstacle.one_way.is_none()) else {
                return;
            };
            let (depth, normal) = direction.map_or((contact.depth, contact.normal), |direction| {
                let depth = obstacle.shape.bounds().edge(direction) - moved.bounds().edge(direction.opposite());
                (magnitude(depth), direction.normal())
            });
            if deepest.is_none_or(|(deepest, ..)| depth > deepest) {
                deepest = Some((depth, normal, obstacle.shape));
            }
        });
        let Some((depth, normal, obstacle)) = deepest else { return Some(total) };
        total = total.plus(Vec2::along(normal, depth));
        let largest = greater(moved.anchor().largest_part(), total.largest_part());
        total = total.nudged(normal, largest, |total| !shape.translated(total).pair_overlaps(&obstacle));
    }
    None
}
