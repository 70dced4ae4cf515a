//! A box or a circle at rest beside a slope.
//!
//! Shrink the shape to its corner that faces the slope, which for a circle is its centre. Unless that is
//! in front of the face, the slope's bounds give the answer.

use super::slope_sweep::{cast_ray, may_meet, sweep};
use super::{Collide, Pair};
use crate::num::{Scalar, Unit, Vec2, greater, processor};
use crate::rounding::{self, nudge};
use crate::shape::{
    Aabb, BoxOrCircle, Capsule, Circle, Contact, Flight, Geometry, Hit, Ray, RayTarget, Shape, Slope, SlopeFace,
};

impl<S: Scalar> Collide<Slope<S>> for Aabb<S> {}
impl<S: Scalar> Collide<Slope<S>> for Circle<S> {}
impl<S: Scalar> Collide<Slope<S>> for Shape<S> {}

impl<S: Scalar> Slope<S> {
    /// The face, for a circle to meet.
    pub(super) fn segment(&self) -> Capsule<S> {
        let [start, end] = self.face();
        Capsule { start, end, radius: S::ZERO }
    }
}

/// A shape's corner that faces a slant, in the slant's mirror.
pub(super) fn corner_of<S: Scalar>(shape: &impl BoxOrCircle<Number = S>, slant: &SlopeFace<S>) -> Vec2<S> {
    let body = shape.body();
    slant.corner((body.position, body.far_corner()))
}

/// The same corner, where it really is, with the shape's radius.
fn rim_of<S: Scalar>(shape: &impl BoxOrCircle<Number = S>, slant: &SlopeFace<S>) -> Circle<S> {
    Circle::new(slant.mirrored(corner_of(shape, slant)), shape.body().radius)
}

/// The normal and the length of the way out through the face, if that is shorter than through the bounds.
fn way_out_of_face<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>>(
    shape: &G,
    slope: &Slope<S>,
) -> Option<(Vec2<S::Unit>, S)> {
    let slant = slope.slant()?;
    let (corner, rim) = (corner_of(shape, &slant), rim_of(shape, &slant));
    let normal = slant.normal();
    if G::CAN_BE_CIRCLE && slant.faces(corner) && slant.gap(corner) > Default::default() {
        // A float that is all but on the face can seem to be on either side of it.
        let way_out = slope.segment().way_out(&rim);
        return Some((if way_out.normal.cosine(normal) < Unit::ZERO { normal } else { way_out.normal }, way_out.depth));
    }
    let depth = slant.mirrored(slant.foot.minus(corner)).component(normal).plus(rim.radius);
    (depth < shape.pair_contact(&slope.bounds).depth).then_some((normal, greater(depth, depth.grain())))
}

#[diagnostic::do_not_recommend]
impl<S: Scalar, G: Geometry<Scalar = S> + BoxOrCircle<Number = S>> Pair<Slope<S>> for G {
    fn pair_overlaps(&self, slope: &Slope<S>) -> bool {
        let is_past_face = |slant: SlopeFace<S>| {
            let corner = corner_of(self, &slant);
            if !G::CAN_BE_CIRCLE || self.body().radius == S::ZERO {
                return corner.y > slant.level_at(corner.x);
            }
            !slant.faces(corner) || slant.is_behind(corner) || slope.segment().holds(&rim_of(self, &slant))
        };
        self.pair_overlaps(&slope.bounds) && !slope.is_empty() && slope.slant().is_none_or(is_past_face)
    }

    fn pair_contact(&self, slope: &Slope<S>) -> Contact<S> {
        let Some((normal, depth)) = way_out_of_face(self, slope) else { return self.pair_contact(&slope.bounds) };
        let (push, is_clear) = (Vec2::along(normal, depth), |push| !self.translated(push).pair_overlaps(slope));
        let push = nudge(push, normal, rounding::magnitude_of(self, slope), is_clear).unwrap_or(push);
        Contact { normal, depth, push }
    }

    fn pair_distance(&self, slope: &Slope<S>) -> S {
        match slope.slant().filter(|slant| slant.faces(corner_of(self, slant))) {
            _ if slope.is_empty() => S::LIMIT.multiple(3),
            Some(slant) if slant.gap(corner_of(self, &slant)) <= Default::default() => S::ZERO,
            Some(slant) => slope.segment().gap_to(&rim_of(self, &slant)),
            None => self.pair_distance(&slope.bounds),
        }
    }

    fn goes_deeper(&self, motion: Vec2<S>, slope: &Slope<S>) -> bool {
        match way_out_of_face(self, slope).and(slope.slant()) {
            Some(slant) if G::CAN_BE_CIRCLE && slant.gap(corner_of(self, &slant)) > Default::default() => {
                rim_of(self, &slant).goes_deeper(motion, &slope.segment())
            }
            Some(slant) => slant.mirrored(motion).cross(slant.edge()) < Default::default(),
            None => self.goes_deeper(motion, &slope.bounds),
        }
    }

    #[inline]
    fn pair_sweep(mover: &Flight<Self, S>, target: &Flight<Slope<S>, S>) -> Option<Hit<S>> {
        if may_meet(mover, target, false) { processor::seldom(mover, target, sweep) } else { None }
    }
}

impl<S: Scalar> RayTarget<S> for Slope<S> {
    #[inline]
    fn ray_hit(target: &Flight<Self, S>, ray: Ray<S>) -> Option<Hit<S>> {
        if may_meet(&ray.flight(), target, true) { processor::seldom(&ray, target, cast_ray) } else { None }
    }

    /// A point on the face is inside a floor, as on a box's top edge, but not inside a ceiling. So a floor
    /// and a ceiling that are cut by one line share no point.
    fn has_point(&self, point: Vec2<S>) -> bool {
        let is_past_face = |slant: SlopeFace<S>| {
            let gap = slant.gap(slant.mirrored(point));
            gap < Default::default() || (gap == Default::default() && !self.is_ceiling)
        };
        self.bounds.contains(point) && !self.is_empty() && self.slant().is_none_or(is_past_face)
    }
}
