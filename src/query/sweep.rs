//! From a time of entry to a position that is really clear.
//!
//! Start + motion × time rounds to a place inside the target about four times in ten. So each
//! answer here is checked with the same overlap test that users call, and nudged until it passes.

use super::difference::Difference;
use super::entry::{Entry, find_entry};
use crate::num::{Direction, Scalar, Unit, Vec2, greater, lesser};
use crate::shape::{Basic, Body, Contact, Flight, Hit};

type Moving<S> = Flight<Body<S>, S>;

/// Sweeps `mover` against `target`, whose boundary counts only if it is `closed`.
#[inline(always)]
pub(super) fn sweep<S: Scalar>(
    mover: Moving<S>,
    target: Moving<S>,
    closed: bool,
) -> Option<Hit<S>> {
    let start = Difference::new(&mover.shape, &target.shape);
    let end = Difference::new(&mover.end_shape(), &target.end_shape());
    if start.may_reach(&end, closed) { sweep_nearby(&mover, &target, closed) } else { None }
}

/// The rest of a sweep, kept out of line so that all pairs share one copy.
#[inline(never)]
fn sweep_nearby<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
    if !(is_valid(mover) && is_valid(target)) {
        return None;
    }
    let start = Difference::new(&mover.shape, &target.shape);
    let motion = mover.motion - target.motion;
    let (mut shape, mut other, mut depth) = (mover.shape, target.shape, S::ZERO);
    let entry = if start.overlaps() {
        let normal;
        (normal, depth) = start.way_out();
        Entry { time: Unit::ZERO, normal, on_corner: !normal.is_axis() }
    } else {
        find_entry(&start, motion, closed).or_else(|| entry_by_rounding(mover, target))?
    };
    if entry.time > Unit::ZERO {
        (shape, other) = places_at_entry(mover, target, &entry);
    }
    let point = if !S::IS_EXACT && depth == S::ZERO && other.radius > shape.radius {
        // Near a graze a float's normal is less sure than its position, so go by the sharper shape.
        other.position.zip(shape.position, greater).zip(shape.far_corner(), lesser)
            - Vec2::along(entry.normal, shape.radius)
    } else {
        contact_point(&shape, &other, entry.normal)
    };
    Some(Hit {
        time: entry.time,
        position: shape.position,
        target_position: other.position,
        normal: entry.normal,
        point,
        depth,
        on_corner: entry.on_corner,
    })
}

#[inline]
fn is_valid<S: Scalar>(flight: &Moving<S>) -> bool {
    flight.shape.validate().is_ok() && flight.end_shape().validate().is_ok()
}

/// In floats a path that misses can still round to an end that overlaps. That is a hit at time 1.
#[inline]
fn entry_by_rounding<S: Scalar>(mover: &Moving<S>, target: &Moving<S>) -> Option<Entry<S>> {
    let end = Difference::new(&mover.end_shape(), &target.end_shape());
    if S::IS_EXACT || !end.overlaps() {
        return None;
    }
    let normal = end.way_out().0;
    let on_corner = !normal.is_axis() || (mover.motion - target.motion).component(normal) < S::ZERO;
    Some(Entry { time: Unit::ONE, normal, on_corner })
}

/// Both shapes at the time of entry, touching but not overlapping.
#[inline]
fn places_at_entry<S: Scalar>(
    mover: &Moving<S>,
    target: &Moving<S>,
    entry: &Entry<S>,
) -> (Body<S>, Body<S>) {
    let travel = mover.motion.scale(entry.time);
    let mut shape = mover.shape.placed(mover.shape.position + travel);
    let mut other = target.shape;
    let is_still = target.motion == Vec2::ZERO;
    if !is_still {
        other.position = if S::IS_EXACT {
            // Rounding the relative motion keeps the gap between the shapes within one rounding.
            other.position + (travel - (mover.motion - target.motion).scale(entry.time))
        } else if entry.time == Unit::ONE {
            target.end
        } else {
            other.position + target.motion.scale(entry.time)
        };
    }

    let (normal, radius) = (entry.normal, shape.radius + other.radius);
    let side = Direction::nearest(normal);
    let axis = side.axis();
    if normal.is_axis() {
        let flush = match side.is_positive() {
            true => other.far_corner().on(axis) + radius,
            false => other.position.on(axis) - radius - shape.size.on(axis),
        };
        shape.position = shape.position.with(axis, flush);
    } else if !S::IS_EXACT {
        let gap = Difference::new(&shape, &other).offset_from_core().component(normal) - radius;
        shape.position -= Vec2::along(normal, gap);
    }

    let magnitude = match normal.is_axis() {
        true => Vec2::ZERO.with(axis, shape.position.on(axis)).largest_part(),
        false => greater(shape.position.largest_part(), radius),
    };
    let is_clear = |position| !Difference::new(&shape.placed(position), &other).overlaps();
    shape.position = shape.position.nudged(normal, magnitude, is_clear);

    // A mover that rounding would send backward stays, or it might back into a facing wall.
    let start = mover.shape.position.on(axis);
    if !S::IS_EXACT
        && is_still
        && !entry.on_corner
        && mover.motion.component(normal) < S::ZERO
        && (shape.position.on(axis) > start) == side.is_positive()
    {
        shape.position = shape.position.with(axis, start);
    }
    (shape, other)
}

/// The point of the target's surface that the mover touches: for two faces, the middle of what they share.
#[inline]
fn contact_point<S: Scalar>(mover: &Body<S>, target: &Body<S>, normal: Vec2<S::Unit>) -> Vec2<S> {
    let (low, high) = (target.position, target.far_corner());
    let shared = low.zip(mover.position, greater) + high.zip(mover.far_corner(), lesser);
    let mut point = shared.map(S::halved).zip(low, greater).zip(high, lesser);
    if normal.is_axis() {
        let side = Direction::nearest(normal);
        point =
            point.with(side.axis(), if side.is_positive() { high } else { low }.on(side.axis()));
    }
    if target.radius > S::ZERO { point + Vec2::along(normal, target.radius) } else { point }
}

/// The way out for a `mover` that overlaps `target`.
pub(super) fn contact<S: Scalar>(mover: &Body<S>, target: &Body<S>) -> Contact<S> {
    let (normal, depth) = Difference::new(mover, target).way_out();
    let push = Vec2::along(normal, depth);
    let is_clear =
        |push| !Difference::new(&mover.placed(mover.position.plus(push)), target).overlaps();
    let magnitude = greater(
        mover.position.plus(push).largest_part(),
        greater(depth, mover.radius + target.radius),
    );
    Contact { normal, depth, push: push.nudged(normal, magnitude, is_clear) }
}
