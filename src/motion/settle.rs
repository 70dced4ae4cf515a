//! From a rounded position to one that is really clear.
//!
//! One rule keeps a mover from ever going through a wall: it only goes to a place that an exact
//! sweep against the still obstacles can reach.

use super::obstacles::{Name, Nameless, Obstacles};
use super::search::{overlap, sweep};
use super::surface::is_narrow;
use crate::num::{Axis, Scalar, Unit, Vec2, greater};
use crate::query::Collide;
use crate::rounding::{self, nudge};
use crate::shape::{Flight, Geometry, Hit};

/// How often the end of a step pushes the mover out of something, before it counts as crushed.
const MAX_PUSHES: usize = 12;

/// Whether no still obstacle is in the way of a leg, leaving aside those that it starts inside.
///
/// For `met`, the obstacle that the leg ends at, only the end counts: after a graze, the straight
/// line to a rounded position may clip it.
pub(crate) fn can_reach<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> bool {
    leg.validate().is_ok() && obstruction(scene, leg, met).is_none()
}

/// The normal of a still obstacle that is in the way of a leg, as for [`can_reach`].
fn obstruction<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> Option<Vec2<S::Unit>> {
    let mut normal = None;
    scene.each_near(leg, |obstacle| {
        if normal.is_none()
            && obstacle.is_still()
            && (met != Some(&obstacle.shape) || overlap(&leg.end_shape(), &obstacle.shape).is_some())
            && let Some(hit) = &sweep(leg, &Flight::still(obstacle.shape))
            && hit.depth == S::ZERO
            && obstacle.blocks(hit, &leg.shape, &obstacle.shape)
        {
            normal = Some(hit.normal);
        }
        Name::Forget
    });
    normal
}

/// A place that `shape` can reach: `wanted` itself, or else one that is a little short of `travel`.
///
/// A position that was rounded clear of `met` may lie in its neighbour. This backs off along the leg's own
/// line, because the line to the rounded position may stray into a floor that the leg slides along. Every
/// place on that line may round into a slanted floor, so each is also tried just off the `followed` surface.
pub(super) fn retreat<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    shape: G,
    wanted: Vec2<S>,
    travel: Vec2<S>,
    met: Option<&T>,
    followed: Option<Vec2<S::Unit>>,
) -> Vec2<S> {
    let (start, length) = (shape.anchor(), travel.largest_part());
    let (mut place, mut shortfall) = (wanted, greater(start.largest_part(), length).grain());
    let is_open = |place| can_reach(scene, &Flight::to(shape, place), met);
    while place != start && !is_open(place) {
        if let Some(slant) = followed.filter(|normal| !normal.is_axis()) {
            let lifted = place.plus(Vec2::along(slant, rounding::of_place(&shape, travel)));
            if can_reach(scene, &Flight::to(shape, lifted), None) {
                return lifted;
            }
        }
        place = if shortfall < length { start + (travel - travel.scale(shortfall.share_of(length))) } else { start };
        shortfall = shortfall.plus(shortfall);
    }
    place
}

/// Moves a hit to where later legs will take the obstacle to be, which is `target`.
///
/// A sweep places a moving obstacle by the share of the leg, and later legs by the time of the step. Those
/// round differently. `on_course` is the mover at that time of the step. If the hit is on a face, the mover
/// keeps `on_course`'s coordinate along that face. If not, and the hit presses it into a `followed` face, it keeps
/// `on_course`'s coordinate across that one.
pub(super) fn align_hit<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    hit: &mut Hit<S>,
    on_course: G,
    target: &T,
    followed: Option<Vec2<S::Unit>>,
) {
    let shift = target.anchor() - hit.target_position;
    let (mut position, mut way_out) = (hit.position + shift, hit.normal);
    let is_pressed =
        |face: &Vec2<S::Unit>| face.cosine(hit.normal) < Unit::ZERO && !is_narrow(face.tangent().cosine(hit.normal));
    if let Some(axis) = hit.normal.axis().map(Axis::other).or(followed.filter(is_pressed).and_then(Vec2::axis)) {
        (position, way_out) = (position.with(axis, on_course.anchor().on(axis)), way_out.with(axis, Unit::ZERO));
    }
    // If the mover started inside this obstacle, leave it there: pushing it out would teleport it.
    let is_clear = |position| hit.depth > S::ZERO || overlap(&on_course.anchored_at(position), target).is_none();
    hit.position = nudge(position, way_out, position.largest_part(), is_clear).unwrap_or(position);
    (hit.target_position, hit.point) = (target.anchor(), hit.point + shift);
}

/// Pushes `shape` out of the moving obstacles, where they are at `time`, as far as the still ones allow.
/// Only rounding leaves it in one, so the pushes are tiny. Says whether it came clear.
///
/// A push that would lead into the surface that it last met goes along that surface instead.
pub(super) fn push_clear<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    shape: &mut G,
    start: &G,
    time: S::Unit,
) -> bool {
    let (mut beside, mut slack) = (None::<Vec2<S::Unit>>, S::ZERO);
    for _ in 0..=MAX_PUSHES {
        let mut found = None;
        scene.each_near(&Flight::still(*shape), |obstacle| {
            found = found.or_else(|| way_out_of(obstacle, shape, start, time));
            Name::Forget
        });
        let Some((normal, depth)) = found else { return true };
        // A float's push could be too small to move the shape at all.
        let mut push =
            Vec2::along(normal, depth.plus(rounding::in_floats(rounding::spare(shape.anchor().largest_part()))));
        if let Some(other) = beside.filter(|other| other.cosine(normal) < Unit::ZERO) {
            let sine = other.tangent().cosine(normal);
            if !is_narrow(sine) {
                // Each try leaves more room for the rounding of the push itself. A face needs none.
                slack = slack.plus(rounding::of_place(shape, Vec2::ZERO));
                let lift = if other.is_axis() { S::ZERO } else { slack };
                push = Vec2::along(other.tangent(), depth.plus(slack).plus(lift).unscale(sine))
                    .plus(Vec2::along(other, lift));
            }
        }
        let leg = Flight::new(*shape, push);
        if leg.validate().is_err() {
            break;
        }
        let wall = obstruction(scene, &leg, None);
        if wall.is_none() {
            *shape = leg.end_shape();
        }
        beside = wall.or(Some(normal));
    }
    false
}

/// The way for `shape` out of a moving obstacle at a time, unless it began the step deep inside.
fn way_out_of<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    obstacle: &Nameless<T>,
    shape: &G,
    start: &G,
    time: S::Unit,
) -> Option<(Vec2<S::Unit>, S)> {
    let target = obstacle.shape_at(time);
    if obstacle.is_still() {
        return None;
    }
    let (normal, depth) = overlap(shape, &target).filter(|_| obstacle.holds(shape, &target, start))?;
    let is_shallow = !S::IS_EXACT && depth <= rounding::of_gap(shape, &obstacle.shape, obstacle.motion);
    (is_shallow || overlap(start, &obstacle.shape).is_none()).then_some((normal, depth))
}
