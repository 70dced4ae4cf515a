//! A shape as line segments.

use crate::num::{Scalar, Unit, Vec2, vec2};
use crate::shape::{Geometry, Slope};

/// The sines from none to a quarter turn, in millionths. So a circle has 32 segments.
const SINES: [i32; 9] = [0, 195_090, 382_683, 555_570, 707_107, 831_470, 923_880, 980_785, 1_000_000];

/// Goes once round a shape, as it is at the start of the step. One of no size gets a segment of no length.
pub(super) fn outline<S: Scalar>(shape: &impl Geometry<Scalar = S>, mut segment: impl FnMut(Vec2<S>, Vec2<S>)) {
    let (mut first, mut latest, mut is_point) = (None, Vec2::ZERO, true);
    each_corner(&shape.during(Unit::ZERO, Unit::ZERO), |corner| {
        if first.is_some() && corner != latest {
            segment(latest, corner);
            is_point = false;
        }
        first.get_or_insert(corner);
        latest = corner;
    });
    if let Some(first) = first.filter(|&first| is_point || first != latest) {
        segment(latest, first);
    }
}

fn each_corner<S: Scalar>(shape: &impl Geometry<Scalar = S>, mut visit: impl FnMut(Vec2<S>)) {
    let ((min, max), radius) = (shape.extent(), shape.curve_radius());
    if let Some(slope) = shape.slope() {
        return each_corner_of_slope(&slope, visit);
    } else if shape.is_box() {
        return [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].into_iter().for_each(visit);
    }
    // A circle is a capsule of no length. Each end has two quarters of it.
    let spine = shape.spine_at(Unit::ZERO).unwrap_or(Vec2::ZERO);
    let start = min + vec2(radius, radius) + (-spine).map(S::positive_part);
    let along = spine.direction().unwrap_or(vec2(Unit::ONE, Unit::ZERO));
    let across = along.tangent();
    for (center, from) in [(start + spine, -across), (start + spine, along), (start, across), (start, -along)] {
        for (cosine, sine) in SINES.into_iter().rev().zip(SINES) {
            let part = |way, millionths| Vec2::along(way, radius.scale(Unit::ratio(millionths, 1_000_000)));
            visit(center + part(from, cosine) + part(from.tangent(), sine));
        }
    }
}

fn each_corner_of_slope<S: Scalar>(slope: &Slope<S>, visit: impl FnMut(Vec2<S>)) {
    let ([left, right], min, max) = (slope.face(), slope.bounds.min(), slope.bounds.max());
    let base = if slope.is_ceiling() { min.y } else { max.y };
    let corners = [vec2(min.x, left.y), left, right, vec2(max.x, right.y), vec2(max.x, base), vec2(min.x, base)];
    corners.into_iter().filter(|_| !slope.is_empty()).for_each(visit);
}
