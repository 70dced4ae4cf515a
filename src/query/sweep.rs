//! From a time of entry to a position that is really clear.
//!
//! Start + motion × time rounds to a place inside the target about four times in ten. So each
//! answer here is checked with the same overlap test that users call, and nudged until it passes.

use super::difference::{Difference, Part};
use super::entry::{Entry, find_entry};
use crate::num::{Scalar, Unit, Vec2, greater, lesser, processor, vec2};
use crate::rounding::nudge;
use crate::shape::{Body, BoxOrCircle, Contact, Flight, Hit};

type Moving<S> = Flight<Body<S>, S>;

/// Sweeps `mover` against `target`, whose boundary counts only if it is `CLOSED`.
///
/// Only the bounds test is inlined, so that a miss stays short. Each pair gets its own copy of the
/// rest, without the arithmetic on the size or radius that it lacks.
#[inline(always)]
pub(super) fn sweep<S: Scalar, const CLOSED: bool>(
    mover: &Flight<impl BoxOrCircle<Number = S>, S>,
    target: &Flight<impl BoxOrCircle<Number = S>, S>,
) -> Option<Hit<S>> {
    #[inline(never)]
    fn rest<S: Scalar, const CLOSED: bool>(
        mover: &Flight<impl BoxOrCircle<Number = S>, S>,
        target: &Flight<impl BoxOrCircle<Number = S>, S>,
    ) -> Option<Hit<S>> {
        sweep_nearby(&mover.of_body(), &target.of_body(), CLOSED)
    }
    if may_reach(&mover.of_body(), &target.of_body(), CLOSED) { rest::<S, CLOSED>(mover, target) } else { None }
}

/// [`sweep`] against a target that is known to stand still, which takes less code and no copies.
#[inline(always)]
pub(super) fn sweep_still<S: Scalar>(
    mover: &impl BoxOrCircle<Number = S>,
    motion: Vec2<S>,
    target: &impl BoxOrCircle<Number = S>,
) -> Option<Hit<S>> {
    #[inline(never)]
    fn rest<S: Scalar>(
        mover: &impl BoxOrCircle<Number = S>,
        motion: Vec2<S>,
        target: &impl BoxOrCircle<Number = S>,
    ) -> Option<Hit<S>> {
        sweep_nearby(&Flight::new(mover.body(), motion), &Flight::still(target.body()), false)
    }
    if may_reach(&Flight::new(mover.body(), motion), &Flight::still(target.body()), false) {
        rest(mover, motion, target)
    } else {
        None
    }
}

#[inline(always)]
fn may_reach<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> bool {
    let end = Difference::new(&mover.end_shape(), &target.end_shape());
    Difference::new(&mover.shape, &target.shape).may_reach(&end, closed)
}

/// The rest of a sweep, after its bounds test.
#[inline(always)]
fn sweep_nearby<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
    #[inline(never)]
    fn shared_by_all_pairs<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
        Some(hit_at(mover, target, &first_entry(mover, target, closed)?))
    }
    if processor::IS_DOWNLOADED {
        return shared_by_all_pairs(mover, target, closed);
    }
    Some(hit_at(mover, target, &first_entry(mover, target, closed)?))
}

#[inline(always)]
fn first_entry<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Entry<S>> {
    if !(mover.is_valid() && target.is_valid()) {
        return None;
    }
    let start = Difference::new(&mover.shape, &target.shape);
    if start.overlaps() {
        let (part, depth) = start.way_out();
        return Some(Entry { depth, ..Entry::new(Unit::ZERO, part) });
    }
    find_entry(&start, mover.motion - target.motion, closed).or_else(|| entry_by_rounding(mover, target))
}

#[inline(always)]
fn hit_at<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, entry: &Entry<S>) -> Hit<S> {
    let (mut shape, mut other, depth) = (mover.shape, target.shape, entry.depth);
    if entry.time > Unit::ZERO {
        (shape.position, other.position) = mover.anchors_at(target, entry.time);
        if !S::IS_EXACT && target.motion != Vec2::ZERO && entry.time < Unit::ONE {
            // The time's error leaves a gap, and closing all of it would take the mover off its path.
            other.position += Vec2::along(entry.part.normal, gap(&shape, &other, entry.part).halved());
        }
        if target.motion != Vec2::ZERO && !entry.part.is_face {
            // At the very edge of the range the mover cannot step away, so the target gives way instead.
            let grain = shape.position.map(S::grain);
            let away = shape.position.plus(entry.part.normal.pick(-grain, Vec2::ZERO, grain));
            other.position = other.position.minus(away.minus(within_limit(&shape, away)));
        }
        shape.position = if entry.part.is_face {
            flush_with(&shape, &other, entry.part, mover, target.motion == Vec2::ZERO && !entry.on_corner)
        } else {
            clear_of_curve(&shape, &other, entry.part.normal)
        };
    }
    let normal = entry.part.normal;
    let point = if !S::IS_EXACT && depth == S::ZERO && other.radius > shape.radius {
        // Near a graze a float's normal is less sure than its position, so go by the sharper shape.
        other.position.zip(shape.position, greater).zip(shape.far_corner(), lesser) - Vec2::along(normal, shape.radius)
    } else {
        contact_point(&shape, &other, entry.part)
    };
    let Entry { time, on_corner, .. } = *entry;
    Hit { time, position: shape.position, target_position: other.position, normal, point, depth, on_corner }
}

/// In floats a path that misses can still round to an end that overlaps. That is a hit at time 1.
#[inline]
fn entry_by_rounding<S: Scalar>(mover: &Moving<S>, target: &Moving<S>) -> Option<Entry<S>> {
    let end = Difference::new(&mover.end_shape(), &target.end_shape());
    if S::IS_EXACT || !end.overlaps() {
        return None;
    }
    let mut entry = Entry::new(Unit::ONE, end.way_out().0);
    entry.on_corner |= (mover.motion - target.motion).component(entry.part.normal) < S::ZERO;
    Some(entry)
}

/// The position of `shape`, which is at one face of `target` but for rounding, taken from that face's own edge.
#[inline(always)]
fn flush_with<S: Scalar>(
    shape: &Body<S>,
    target: &Body<S>,
    face: Part<S::Unit>,
    mover: &Moving<S>,
    is_plain_face: bool,
) -> Vec2<S> {
    let (normal, radius) = (face.normal, shape.radius + target.radius);
    let margin = vec2(radius, radius);
    let position = normal.pick(target.position - margin - shape.size, shape.position, target.far_corner() + margin);
    if S::IS_EXACT {
        return position;
    }
    let is_level = |position| gap(&shape.placed(position), target, face) >= S::ZERO;
    let position = nudge(position, normal, position.component(normal), is_level).unwrap_or(position);
    // A mover that rounding would send backward stays, or it might back into a facing wall.
    let start = mover.shape.position;
    let is_backward = (position - start).component(normal) > S::ZERO && mover.motion.component(normal) < S::ZERO;
    if is_plain_face && is_backward { normal.pick(start, position, start) } else { position }
}

/// The position of `shape`, which is at a curve of `target` but for rounding, just outside it.
#[inline]
fn clear_of_curve<S: Scalar>(shape: &Body<S>, target: &Body<S>, normal: Vec2<S::Unit>) -> Vec2<S> {
    let (mut position, radius) = (shape.position, shape.radius + target.radius);
    if !S::IS_EXACT {
        position -= Vec2::along(normal, gap(shape, target, Part::curve(normal)));
    }
    // At the very edge of the range, only the other axis has room to step.
    let held = |position| within_limit(shape, position);
    let magnitude = greater(position.largest_part(), radius);
    held(nudge(position, normal, magnitude, |position| is_clear(shape, held(position), target)).unwrap_or(position))
}

/// The nearest position to this one at which `shape` is within the limit.
fn within_limit<S: Scalar>(shape: &Body<S>, position: Vec2<S>) -> Vec2<S> {
    let room = S::LIMIT - S::LIMIT.grain() - shape.radius;
    position.zip(shape.size, |part, size| greater(-room, lesser(part, room - size)))
}

/// How far apart two shapes are that all but touch at `part`.
#[inline]
fn gap<S: Scalar>(shape: &Body<S>, target: &Body<S>, part: Part<S::Unit>) -> S {
    let difference = Difference::new(shape, target);
    let distance = if part.is_face {
        // The face's edge, picked out by products since a choice would be mispredicted.
        let normal_where = |keep: fn(_, _) -> _| part.normal.map(|part| keep(part, Unit::ZERO));
        -difference.low.component(normal_where(lesser)) - difference.high.component(normal_where(greater))
    } else {
        difference.offset_from_core().component(part.normal)
    };
    distance - difference.radius
}

#[inline]
fn is_clear<S: Scalar>(shape: &Body<S>, position: Vec2<S>, target: &Body<S>) -> bool {
    !Difference::new(&shape.placed(position), target).overlaps()
}

/// The point of the target's surface that the mover touches: for two faces, the middle of what they share.
#[inline(always)]
fn contact_point<S: Scalar>(mover: &Body<S>, target: &Body<S>, part: Part<S::Unit>) -> Vec2<S> {
    let (low, high) = (target.position, target.far_corner());
    let mut point = mover.position;
    if mover.size != Vec2::ZERO {
        point = (low.zip(point, greater) + high.zip(mover.far_corner(), lesser)).map(S::halved);
    }
    point = point.zip(low, greater).zip(high, lesser);
    if part.is_face {
        point = part.normal.pick(low, point, high);
    }
    if target.radius > S::ZERO { point + Vec2::along(part.normal, target.radius) } else { point }
}

/// The way out for a `mover` that overlaps `target`.
pub(super) fn contact<S: Scalar>(mover: &Body<S>, target: &Body<S>) -> Contact<S> {
    let (part, depth) = Difference::new(mover, target).way_out();
    let normal = part.normal;
    let push = Vec2::along(normal, depth);
    let is_clear = |push| is_clear(mover, mover.position.plus(push), target);
    let magnitude = greater(mover.position.plus(push).largest_part(), greater(depth, mover.radius + target.radius));
    Contact { normal, depth, push: nudge(push, normal, magnitude, is_clear).unwrap_or(push) }
}
