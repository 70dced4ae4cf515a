//! A moving circle or a ray against a capsule.
//!
//! The path comes within reach of the segment if and only if it meets one of the round caps, ends
//! within reach of a flat side, or crosses the segment. Integers decide all three exactly. Only
//! the time at a flat side needs the segment's length, which is a root.

use super::capsule::{Bearing, sign};
use super::difference::Difference;
use super::entry::Entry;
use super::sweep::{entry_from_outside, may_reach};
use super::{Collide, Pair};
use crate::num::{Scalar, Unit, Vec2, all, greater, lesser, processor};
use crate::rounding::{self, nudge};
use crate::shape::{Anchored, BoxOrCircle, Capsule, Circle, Contact, Flight, Geometry, Hit, Ray, RayTarget};

impl<S: Scalar> Collide<Capsule<S>> for Circle<S> {}

#[diagnostic::do_not_recommend]
impl<S: Scalar> Pair<Capsule<S>> for Circle<S> {
    fn pair_overlaps(&self, capsule: &Capsule<S>) -> bool {
        let bounds = bounds_from(self, capsule);
        bounds.may_reach(&bounds, false) && self.validate().is_ok() && capsule.validate().is_ok() && capsule.holds(self)
    }

    fn pair_contact(&self, capsule: &Capsule<S>) -> Contact<S> {
        capsule.way_out(self)
    }

    fn pair_distance(&self, capsule: &Capsule<S>) -> S {
        capsule.gap_to(self)
    }

    fn goes_deeper(&self, motion: Vec2<S>, capsule: &Capsule<S>) -> bool {
        let Bearing { normal, distance, .. } = capsule.bearing(self.center);
        let is_on_segment = capsule.side_of(self.center).is_eq() && distance == S::ZERO;
        // Along a flat side the exact direction decides, not its rounded normal.
        let is_parallel = capsule.is_beside(self.center) && sign::<S>(motion.cross(capsule.segment())).is_eq();
        !is_on_segment && !is_parallel && sign::<S>(motion.wide_component(normal)).is_lt()
    }

    #[inline]
    fn pair_sweep(ball: &Flight<Self, S>, capsule: &Flight<Capsule<S>, S>) -> Option<Hit<S>> {
        sweep(ball, capsule, false)
    }
}

impl<S: Scalar> RayTarget<S> for Capsule<S> {
    #[inline]
    fn ray_hit(capsule: &Flight<Self, S>, ray: Ray<S>) -> Option<Hit<S>> {
        sweep(&ray.flight(), capsule, true)
    }

    fn has_point(&self, point: Vec2<S>) -> bool {
        self.holds(&Circle::new(point, S::ZERO))
    }
}

/// The bounds of a capsule's segment, as a ball's centre sees them.
#[inline(always)]
fn bounds_from<S: Scalar>(ball: &Circle<S>, capsule: &Capsule<S>) -> Difference<S> {
    let (start, end) = (capsule.start.minus(ball.center), capsule.end.minus(ball.center));
    let (low, high) = (start.zip(end, lesser), start.zip(end, greater));
    Difference { low, high, radius: ball.radius.plus(capsule.radius) }
}

#[inline(always)]
fn sweep<S: Scalar>(ball: &Flight<Circle<S>, S>, capsule: &Flight<Capsule<S>, S>, closed: bool) -> Option<Hit<S>> {
    let end = bounds_from(&ball.end_shape(), &capsule.end_shape());
    if bounds_from(&ball.shape, &capsule.shape).may_reach(&end, closed) {
        processor::seldom(ball, capsule, |ball, capsule| sweep_nearby(ball, capsule, closed))
    } else {
        None
    }
}

/// Whether the path is out of reach on one side of the segment's line, or the segment on one side of the path's.
fn stays_clear<S: Scalar>(ball: &Flight<Circle<S>, S>, capsule: &Flight<Capsule<S>, S>) -> bool {
    let (Circle { center, radius }, target) = (ball.shape, &capsule.shape);
    let (segment, motion) = (target.segment(), ball.motion - capsule.motion);
    let motions = ball.motion.largest_part().plus(capsule.motion.largest_part());
    let margin = rounding::search_margin(target.magnitude_with(&ball.shape).plus(motions)).multiple(16);
    let reach = radius + target.radius + margin;
    let are_aside = |line: Vec2<S>, points: [Vec2<S>; 2]| {
        let [one, other] = points.map(|point| point.cross(line));
        let is_far = |aside| S::compare_square(aside, reach.wide_product(reach), line.wide_dot(line)).is_gt();
        all([(one > Default::default()) == (other > Default::default()), is_far(one), is_far(other)])
    };
    are_aside(segment, [center - target.start, ball.end - capsule.end])
        | are_aside(motion, [target.start - center, target.end - center])
}

#[inline(never)]
fn sweep_nearby<S: Scalar>(
    ball: &Flight<Circle<S>, S>,
    capsule: &Flight<Capsule<S>, S>,
    closed: bool,
) -> Option<Hit<S>> {
    if ball.validate().is_err() || capsule.validate().is_err() || (processor::IS_LARGE && stays_clear(ball, capsule)) {
        return None;
    }
    if capsule.shape.holds(&ball.shape) {
        let Contact { normal, depth, .. } = capsule.shape.way_out(&ball.shape);
        return Some(Hit { depth, ..hit_at(&ball.shape, &capsule.shape, Unit::ZERO, normal, true) });
    }
    let at_cap = cap_entry(ball, capsule, closed);
    let at_side = side_entry(ball, capsule, closed, at_cap.as_ref().map(|&(cap, _)| cap));
    let (time, normal) = match (at_side, at_cap) {
        (Some(entry), _) => entry,
        (None, Some((_, entry))) => (entry.time, entry.part.normal),
        (None, None) => return None,
    };

    let (mut circle, mut target) = (ball.shape, capsule.shape);
    let bearing_of = |target: &Capsule<S>, center| {
        if at_side.is_some() && target.is_beside(center) {
            target.flat_bearing(center, normal)
        } else {
            target.bearing(center)
        }
    };
    if time > Unit::ZERO {
        let anchor;
        (circle.center, anchor) = ball.anchors_at(capsule, time);
        target = target.anchored_at(anchor);
        if !S::IS_EXACT
            && circle.radius + target.radius > rounding::search_margin(target.magnitude_with(&circle)).repeated(2)
        {
            let bearing = bearing_of(&target, circle.center);
            circle.center -= Vec2::along(bearing.normal, bearing.distance - circle.radius - target.radius);
        }
        let own_side = capsule.shape.side_of(ball.shape.center);
        let is_clear = |center| {
            let has_crossed = at_side.is_some() && own_side.is_ne() && target.side_of(center) == own_side.reverse();
            !has_crossed && !target.holds(&circle.anchored_at(center))
        };
        circle.center = nudge(circle.center, normal, target.magnitude_with(&circle), is_clear).unwrap_or(circle.center);
    }
    let (position, point) = (circle.center, bearing_of(&target, circle.center).point);
    Some(Hit {
        time,
        position,
        target_position: target.start,
        normal,
        point,
        depth: S::ZERO,
        on_corner: at_side.is_none(),
    })
}

pub(crate) fn hit_at<S: Scalar>(
    circle: &Circle<S>,
    capsule: &Capsule<S>,
    time: S::Unit,
    normal: Vec2<S::Unit>,
    on_corner: bool,
) -> Hit<S> {
    let point = capsule.bearing(circle.center).point;
    Hit { time, position: circle.center, target_position: capsule.start, normal, point, depth: S::ZERO, on_corner }
}

#[derive(Clone, Copy)]
enum Cap {
    Start,
    End,
}

/// The earlier entry into the two round caps.
fn cap_entry<S: Scalar>(
    ball: &Flight<Circle<S>, S>,
    capsule: &Flight<Capsule<S>, S>,
    closed: bool,
) -> Option<(Cap, Entry<S>)> {
    let (caps, ends) = (capsule.shape.caps(), capsule.end_shape().caps());
    let (ball, mut first) = (ball.of_body(), None::<(Cap, Entry<S>)>);
    for cap in [Cap::Start, Cap::End] {
        let flight =
            Flight { shape: caps[cap as usize].body(), motion: capsule.motion, end: ends[cap as usize].center };
        if may_reach(&ball, &flight, closed)
            && let Some(entry) = entry_from_outside(&ball, &flight, closed)
            && first.as_ref().is_none_or(|(_, first)| entry.time < first.time)
        {
            first = Some((cap, entry));
        }
    }
    first
}

/// The time and normal at which the ball comes in through a flat side, if that is how it comes in.
fn side_entry<S: Scalar>(
    ball: &Flight<Circle<S>, S>,
    capsule: &Flight<Capsule<S>, S>,
    closed: bool,
    cap_met: Option<Cap>,
) -> Option<(S::Unit, Vec2<S::Unit>)> {
    let (target, center, motion) = (&capsule.shape, ball.shape.center, ball.motion - capsule.motion);
    let (segment, reach) = (target.segment(), target.radius + ball.shape.radius);
    if segment == Vec2::ZERO || (reach == S::ZERO && !closed) {
        return None;
    }
    let (side, heading) = (target.side_of(center), sign::<S>(motion.cross(segment)));
    let is_closing = side.is_ne() & (heading == side.reverse());
    let (clearance, normal) = (target.compare_distance(center, reach), target.flat_normal(center));
    if closed && clearance.is_eq() && target.is_beside(center) {
        // A ray from the surface hits at once, unless it leaves at once.
        let leaves_past = |end: Vec2<S>, outward: Vec2<S>| {
            sign::<S>((center - end).wide_dot(outward)).is_eq() && sign::<S>(motion.wide_dot(outward)).is_gt()
        };
        let stays = heading.is_eq() && !leaves_past(target.start, -segment) && !leaves_past(target.end, segment);
        return (is_closing || stays).then_some((Unit::ZERO, normal));
    }

    let gap = greater(Default::default(), (center - target.start).wide_component(normal) - reach.wide_scale(Unit::ONE));
    let closing = -motion.wide_component(normal);
    let time = if is_closing & (gap < closing) { S::wide_share(gap, closing) } else { Unit::ONE };
    if let Some(cap) = cap_met {
        // The side comes first, unless the ball is then still out beyond the cap that it meets.
        let (end, inward) = match cap {
            Cap::Start => (target.start, segment),
            Cap::End => (target.end, -segment),
        };
        let is_level = S::scale_again(motion.wide_dot(inward), time) >= (end - center).wide_dot(inward);
        return all([clearance.is_ge(), is_closing, gap <= closing, is_level]).then_some((time, normal));
    }

    let (end, end_target) = (ball.end, capsule.end_shape());
    let end_clearance = end_target.compare_distance(end, reach);
    let ends_within = end_target.is_beside(end) & (end_clearance.is_lt() | (closed & end_clearance.is_eq()));
    let [start_side, end_side] = [target.start, target.end].map(|end| sign::<S>((end - center).cross(motion)));
    let crosses = all([is_closing, end_target.side_of(end) != side, start_side != end_side]);
    // In floats, a shallow path may be within reach of the line before it is level with the segment.
    let time_level_with = |end: Vec2<S>, inward: Vec2<S>| {
        let (short, speed) = ((end - center).wide_dot(inward), motion.wide_dot(inward));
        if short > Default::default() && short < speed { S::wide_share(short, speed) } else { Unit::ZERO }
    };
    let latest =
        || greater(time, greater(time_level_with(target.start, segment), time_level_with(target.end, -segment)));
    (ends_within | crosses).then(|| (latest(), normal))
}
