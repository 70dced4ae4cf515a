//! A moving box, circle or ray against a slope.
//!
//! A box or a ray has one corner that can meet the face, and whatever else it meets is a part of the
//! slope's bounds. A circle meets the first of three things: the face, and the two boxes that it runs between.
//!
//! ```text
//!           .o-----+
//!    face .' |     |
//!       .'   | back|
//!      o-----+- - -+
//!      | base      |
//!      +-----------+
//! ```

use super::Pair;
use super::slope::corner_of;
use super::sweep::may_reach;
use crate::num::{Direction, Scalar, Unit, Vec2, greater, lesser, magnitude, processor, vec2};
use crate::rounding::{self, nudge};
use crate::shape::{
    Aabb, Anchored, BoxOrCircle, Circle, Contact, Crossing, Flight, Geometry, Hit, Ray, RayTarget, Slope, SlopeFace,
};

type Target<S> = Flight<Slope<S>, S>;

/// Whether a path reaches the slope's bounds. Most do not.
#[inline(always)]
pub(super) fn may_meet<S: Scalar>(
    mover: &Flight<impl BoxOrCircle<Number = S>, S>,
    target: &Target<S>,
    closed: bool,
) -> bool {
    may_reach(&mover.of_body(), &target.with_shape(target.shape.bounds.body()), closed)
}

/// Whether a path begins and ends out of reach in front of the face's line. That is quicker to see than any hit.
#[inline]
fn stays_in_front<S: Scalar>(mover: &Flight<impl BoxOrCircle<Number = S>, S>, target: &Target<S>) -> bool {
    let Some(slant) = target.shape.slant().filter(|_| processor::IS_LARGE) else { return false };
    let (corner, edge) = (corner_of(&mover.shape, &slant), slant.edge());
    let motions = mover.motion.largest_part().plus(target.motion.largest_part());
    let margin =
        rounding::search_margin(rounding::magnitude_of(&mover.shape, &target.shape).plus(motions)).multiple(16);
    let reach = mover.shape.body().radius.plus(margin);
    let (start, motion) = (corner.minus(slant.foot), slant.mirrored(mover.motion).minus(slant.mirrored(target.motion)));
    let gap = lesser(start.cross(edge), start.plus(motion).cross(edge));
    (gap > Default::default()) & S::compare_square(gap, reach.wide_product(reach), edge.wide_dot(edge)).is_gt()
}

#[inline(never)]
pub(super) fn sweep<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    mover: &Flight<G, S>,
    target: &Target<S>,
) -> Option<Hit<S>> {
    if stays_in_front(mover, target) {
        return None;
    }
    let slope = &target.shape;
    let at_bounds = G::pair_sweep(mover, &target.with_shape(slope.bounds)).filter(|_| !slope.is_empty())?;
    let Some(slant) = slope.slant() else { return Some(at_bounds) };
    if at_bounds.depth > S::ZERO && mover.shape.pair_overlaps(slope) {
        return Some(from_inside(&mover.shape, slope, &slant, at_bounds));
    }
    let body = mover.shape.body();
    let hit = if G::CAN_BE_CIRCLE && body.radius > S::ZERO {
        ball_hit(&mover.with_shape(Circle::new(body.position, body.radius)), target, &slant)
    } else {
        corner_hit(mover, target, &slant, at_bounds, false)
    };
    // In floats a path that misses can still round to an end that overlaps.
    let hit = hit.or_else(|| {
        let (shape, slope) = (mover.end_shape(), target.end_shape());
        (!S::IS_EXACT && shape.pair_overlaps(&slope)).then(|| {
            let normal = shape.pair_contact(&slope).normal;
            Hit { on_corner: true, ..face_hit(mover, target, &slant, Unit::ONE, normal) }
        })
    })?;
    Some(cleared(hit, &mover.shape, slope))
}

#[inline(never)]
pub(super) fn cast_ray<S: Scalar>(&ray: &Ray<S>, target: &Target<S>) -> Option<Hit<S>> {
    let (point, slope) = (ray.flight(), &target.shape);
    if stays_in_front(&point, target) {
        return None;
    }
    let mut at_bounds = Aabb::ray_hit(&target.with_shape(slope.bounds), ray).filter(|_| !slope.is_empty())?;
    // A slanted face may run through this corner from the next tile, and must win the tie.
    let (min, max) = slope.bounds.anchored_at(at_bounds.target_position).extent();
    let is_at_end = |axis| at_bounds.point.on(axis) == min.on(axis) || at_bounds.point.on(axis) == max.on(axis);
    at_bounds.on_corner |= is_at_end(Direction::Left.axis()) && is_at_end(Direction::Up.axis());
    let Some(slant) = slope.slant() else { return Some(at_bounds) };
    if at_bounds.depth > S::ZERO && point.shape.pair_overlaps(slope) {
        return Some(from_inside(&point.shape, slope, &slant, at_bounds));
    }
    let hit = cleared(corner_hit(&point, target, &slant, at_bounds, true)?, &point.shape, slope);
    Some(Hit { point: hit.position, ..hit })
}

/// The hit of a shape that starts inside.
fn from_inside<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    shape: &G,
    slope: &Slope<S>,
    slant: &SlopeFace<S>,
    at_bounds: Hit<S>,
) -> Hit<S> {
    let Contact { normal, depth, .. } = shape.pair_contact(slope);
    if normal == at_bounds.normal && depth == at_bounds.depth {
        return at_bounds;
    }
    let corner = slant.mirrored(corner_of(shape, slant));
    Hit { normal, depth, point: slope.segment().bearing(corner).point, on_corner: false, ..at_bounds }
}

/// The hit of a box or a point that starts clear, and meets the slope's bounds.
fn corner_hit<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    mover: &Flight<G, S>,
    target: &Target<S>,
    slant: &SlopeFace<S>,
    at_bounds: Hit<S>,
    closed: bool,
) -> Option<Hit<S>> {
    let (corner, motion) = (corner_of(&mover.shape, slant), slant.mirrored(mover.motion - target.motion));
    let last = target.end_shape().slant().unwrap_or(*slant);
    let gaps = [slant.gap(corner), last.gap(corner_of(&mover.end_shape(), &last))];
    let time = match slant.crossing(corner, motion, gaps, closed) {
        Crossing::Miss => return None,
        Crossing::Bounds if at_bounds.depth == S::ZERO => return Some(at_bounds),
        // Exactly at an end, take the time as a box with a corner there does, so that the two tie.
        _ => match [slant.foot, slant.crest]
            .map(|end| end - corner)
            .iter()
            .find(|way| way.cross(motion) == Default::default())
        {
            Some(way) if gaps[0] > gaps[1] && motion != Vec2::ZERO => {
                way.largest_part().share_of(motion.largest_part())
            }
            _ => greater(SlopeFace::<S>::time_of(gaps, S::wide_share), at_bounds.time),
        },
    };
    Some(face_hit(mover, target, slant, time, slant.normal()))
}

/// A hit on the face at a known time.
fn face_hit<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    mover: &Flight<G, S>,
    target: &Target<S>,
    slant: &SlopeFace<S>,
    time: S::Unit,
    normal: Vec2<S::Unit>,
) -> Hit<S> {
    let (position, target_position) = mover.anchors_at(target, time);
    let rim = slant.mirrored(corner_of(&mover.shape.anchored_at(position), slant));
    let point = rim - Vec2::along(normal, mover.shape.curve_radius());
    Hit { time, position, target_position, normal, point, depth: S::ZERO, on_corner: false }
}

/// The hit of a circle that starts clear.
fn ball_hit<S: Scalar>(ball: &Flight<Circle<S>, S>, target: &Target<S>, slant: &SlopeFace<S>) -> Option<Hit<S>> {
    let (slope, (min, max)) = (&target.shape, target.shape.extent());
    let knee = min + slope.knee;
    // The hit on a part of the slope, as one on the whole.
    fn on_part<S: Scalar, Part: Geometry<Scalar = S>>(
        ball: &Flight<Circle<S>, S>,
        target: &Target<S>,
        part: Part,
    ) -> Option<Hit<S>>
    where
        Circle<S>: Pair<Part, Scalar = S>,
    {
        let hit = Circle::pair_sweep(ball, &Flight::new(part, target.motion))?;
        let target_position = target.shape.anchor() + (hit.target_position - part.anchor());
        Some(Hit { target_position, depth: S::ZERO, ..hit })
    }
    let at_face = on_part(ball, target, slope.segment());
    let mut first = at_face;
    for way in [slant.side, slant.top] {
        let axis = way.axis();
        let (from, to) =
            if way.is_positive() { (min, max.with(axis, knee.on(axis))) } else { (min.with(axis, knee.on(axis)), max) };
        let Some(hit) = on_part(ball, target, Aabb::new(from, to - from)) else { continue };
        // The face hides this side of the box, and rounding alone can put it first.
        let normal = slant.mirrored(hit.normal);
        let is_hidden = normal.on(axis) < Unit::ZERO && normal.on(axis.other()) <= Unit::ZERO;
        if first.is_none_or(|first| hit.precedes(&first)) && !(is_hidden && at_face.is_some()) {
            first = Some(hit);
        }
    }
    first
}

/// Makes sure that the shape is clear where it is said to be.
///
/// A float that lay exactly on the face would round into it, or into the next tile's, all along a slide. So it
/// gets a grain of room.
fn cleared<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    hit: Hit<S>,
    shape: &G,
    slope: &Slope<S>,
) -> Hit<S> {
    if hit.time == Unit::ZERO {
        return Hit { position: shape.anchor(), ..hit };
    }
    let (shape, slope) = (shape.anchored_at(hit.position), slope.anchored_at(hit.target_position));
    let size = rounding::magnitude_of(&shape, &slope);
    let room = if hit.normal.is_axis() { S::ZERO } else { rounding::in_floats(size.grain()) };
    let mut position = hit.position;
    if !S::IS_EXACT
        && let Some(slant) = slope.slant().filter(|_| !hit.on_corner && !hit.normal.is_axis())
    {
        // A long motion rounds far more coarsely than the place that it leads to.
        let gap = slant.mirrored(corner_of(&shape, &slant) - slant.foot).component(hit.normal) - shape.curve_radius();
        position -= Vec2::along(hit.normal, if magnitude(gap) > room { gap } else { lesser(gap, S::ZERO) });
    }
    let inward = hit.normal.pick(vec2(room, room), Vec2::ZERO, -vec2(room, room));
    let is_clear = |position: Vec2<S>| !shape.anchored_at(position.plus(inward)).pair_overlaps(&slope);
    Hit { position: nudge(position, hit.normal, size, is_clear).unwrap_or(position), ..hit }
}
