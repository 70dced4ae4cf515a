//! From a time of entry to a position that is really clear.
//!
//! Start + motion × time rounds to a place inside the target about four times in ten. So each
//! answer here is checked with the same overlap test that users call, and nudged until it passes.

use super::difference::{Difference, Part};
use super::entry::Entry;
use crate::num::{Scalar, Unit, Vec2, greater, lesser, processor, vec2};
use crate::rounding::nudge;
use crate::shape::{Anchored, Body, BoxOrCircle, Contact, Flight, Hit};

pub(super) type Moving<S> = Flight<Body<S>, S>;

/// The hit that an entry leads to.
#[inline(always)]
pub(super) fn hit_at<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, entry: &Entry<S>) -> Hit<S> {
    let (mut shape, mut other) = (mover.shape, target.shape);
    if entry.time > Unit::ZERO {
        (shape, other) = rounded_places(mover, target, entry);
        shape.position = if entry.part.is_face {
            flush_with(&shape, &other, entry.part, mover, target.motion == Vec2::ZERO && !entry.on_corner)
        } else {
            clear_of_curve(&shape, &other, entry.part.normal)
        };
    }
    hit_between(&shape, &other, entry)
}

/// Both shapes at the time of an entry. The target is then in its place, and the mover is but for rounding.
#[inline(always)]
pub(super) fn rounded_places<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, entry: &Entry<S>) -> (Body<S>, Body<S>) {
    let (mut shape, mut other) = (mover.shape, target.shape);
    (shape.position, other.position) = mover.anchors_at(target, entry.time);
    if !S::IS_EXACT && target.motion != Vec2::ZERO && entry.time < Unit::ONE {
        // The time's error leaves a gap, and closing all of it would take the mover off its path.
        other.position += Vec2::along(entry.part.normal, gap(&shape, &other, entry.part).halved());
    }
    if target.motion != Vec2::ZERO
        && !entry.part.is_face
        && !(processor::IS_LARGE && shape.is_far_from_limit(shape.position))
    {
        // At the very edge of the range the mover cannot step away, so the target gives way instead.
        let grain = shape.position.map(S::grain);
        let away = shape.position.plus(entry.part.normal.pick(-grain, Vec2::ZERO, grain));
        other.position = other.position.minus(away.minus(within_limit(&shape, away)));
    }
    (shape, other)
}

/// The hit of two shapes that are already in their places.
#[inline(always)]
pub(super) fn hit_between<S: Scalar>(shape: &Body<S>, other: &Body<S>, entry: &Entry<S>) -> Hit<S> {
    let (normal, depth) = (entry.part.normal, entry.depth);
    let point = if !S::IS_EXACT && depth == S::ZERO && other.radius > shape.radius {
        // Near a graze a float's normal is less sure than its position, so go by the sharper shape.
        other.position.zip(shape.position, greater).zip(shape.far_corner(), lesser) - Vec2::along(normal, shape.radius)
    } else {
        contact_point(shape, other, entry.part)
    };
    let Entry { time, on_corner, .. } = *entry;
    Hit { time, position: shape.position, target_position: other.position, normal, point, depth, on_corner }
}

/// The position of `shape`, which is at one face of `target` but for rounding, taken from that face's own edge.
#[inline(always)]
pub(super) fn flush_with<S: Scalar>(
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
#[inline(always)]
pub(super) fn gap<S: Scalar>(shape: &Body<S>, target: &Body<S>, part: Part<S::Unit>) -> S {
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
