//! Freeing a shape from several obstacles at once.
//!
//! Taking the deepest contact again and again finds the way out of a corner, but can go back and
//! forth across a seam for ever. Going straight in one direction cannot. So try both, and keep the
//! shortest.

use super::{Corridor, ScalarOf, Scene};
use crate::num::{Direction, Scalar, Unit, Vec2, greater, magnitude};
use crate::query::Collide;
use crate::rounding::nudge;
use crate::shape::{Flight, Geometry};

/// How many obstacles deep a way out may be.
const MAX_PUSHES: i32 = 8;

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
    let (mut total, mut previous) = (Vec2::ZERO, None);
    for pushes in 0..=MAX_PUSHES {
        let moved = shape.translated(total);
        moved.validate().ok()?;
        let mut deepest: Option<(S, Vec2<S::Unit>, L::Shape)> = None;
        scene.near(Corridor::of(&Flight::still(moved)), |obstacle| {
            let Some(contact) = moved.contact(&obstacle.shape).filter(|_| obstacle.is_solid()) else {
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
