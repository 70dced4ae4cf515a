//! From a rounded position to one that is really clear.
//!
//! One rule keeps a mover from ever going through a wall: it only goes to a place that an exact
//! sweep against the still obstacles can reach.

use super::obstacles::{Name, Nameless, Obstacles};
use crate::num::{Scalar, Vec2, greater, vec2};
use crate::query::Collide;
use crate::rounding::{self, nudge};
use crate::shape::{Flight, Geometry, Hit};

/// How often the end of a step pushes the mover out of something, before it counts as crushed.
const MAX_PUSHES: usize = 8;

/// Whether no still obstacle is in the way of a leg, leaving aside those that it starts inside.
///
/// For `met`, the obstacle that the leg ends at, only the end counts: after a graze, the straight
/// line to a rounded position may clip it.
pub(crate) fn can_reach<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> bool {
    let mut is_open = leg.validate().is_ok();
    if is_open {
        scene.each_near(leg, |obstacle| {
            let counts = || met != Some(&obstacle.shape) || leg.end_shape().pair_overlaps(&obstacle.shape);
            if obstacle.is_still() && counts() {
                is_open &= obstacle.hit_by(leg).is_none_or(|hit| hit.depth > S::ZERO);
            }
            Name::Forget
        });
    }
    is_open
}

/// A place that `shape` can reach: `wanted` itself, or else one that is a little short of `travel`.
///
/// A position that was rounded clear of `met` may lie in its neighbour. This backs off along the leg's own
/// line, because the line to the rounded position may stray into a floor that the leg slides along.
pub(super) fn retreat<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    shape: G,
    wanted: Vec2<S>,
    travel: Vec2<S>,
    met: Option<&T>,
) -> Vec2<S> {
    let (start, length) = (shape.anchor(), travel.largest_part());
    let (mut place, mut shortfall) = (wanted, greater(start.largest_part(), length).grain());
    while place != start && !can_reach(scene, &Flight::to(shape, place), met) {
        place = if shortfall < length { start + (travel - travel.scale(shortfall.share_of(length))) } else { start };
        shortfall = shortfall.plus(shortfall);
    }
    place
}

/// Moves a hit on a moving obstacle to where later legs will take that obstacle to be, which is `target`.
///
/// A sweep places the obstacle by the share of the leg, and later legs by the time of the step. Those
/// round differently.
pub(super) fn align_hit<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    hit: &mut Hit<S>,
    shape: G,
    target: &T,
) {
    let shift = target.anchor() - hit.target_position;
    // If the mover started inside this obstacle, leave it there: pushing it out would teleport it.
    let is_clear = |position| hit.depth > S::ZERO || !shape.anchored_at(position).pair_overlaps(target);
    let position = hit.position + shift;
    hit.position = nudge(position, hit.normal, hit.position.largest_part(), is_clear).unwrap_or(position);
    (hit.target_position, hit.point) = (target.anchor(), hit.point + shift);
}

/// Pushes `shape` out of the moving obstacles, where they end the step, as far as the still ones allow.
/// Only rounding leaves it in one, so the pushes are tiny. Says whether it came clear.
pub(super) fn push_clear<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    shape: &mut G,
    start: &G,
) -> bool {
    for pushes in 0..=MAX_PUSHES {
        let mut push = None;
        scene.each_near(&Flight::still(*shape), |obstacle| {
            push = push.or_else(|| push_out_of(obstacle, shape, start));
            Name::Forget
        });
        let Some(push) = push else { return true };
        // The whole push, or else its part along either axis.
        let ways = [push, vec2(push.x, S::ZERO), vec2(S::ZERO, push.y)];
        let is_open = |&way: &Vec2<S>| way != Vec2::ZERO && can_reach(scene, &Flight::new(*shape, way), None);
        match ways.into_iter().find(is_open) {
            Some(way) if pushes < MAX_PUSHES => *shape = shape.translated(way),
            _ => break,
        }
    }
    false
}

/// The push that frees `shape` from a moving obstacle at the end of the step, unless it began the step deep inside.
fn push_out_of<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    obstacle: &Nameless<T>,
    shape: &G,
    start: &G,
) -> Option<Vec2<S>> {
    let target = obstacle.end_shape();
    if obstacle.is_still() || !shape.pair_overlaps(&target) || !obstacle.holds(shape, &target, start) {
        return None;
    }
    let contact = shape.pair_contact(&target);
    let is_shallow = contact.depth <= rounding::in_floats(rounding::of_gap(shape, &obstacle.shape, obstacle.motion));
    (is_shallow || !start.pair_overlaps(&obstacle.shape)).then_some(contact.push)
}
