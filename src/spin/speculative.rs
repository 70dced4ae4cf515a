//! A ball against a turning capsule.
//!
//! A speculative contact is the nearest spot, if the two could close the gap within the step. It
//! says how soon they might touch, but not that they will. So it is never reported as a hit. It
//! only lets time advance safely, and the hit is the first pose that really overlaps.
//!
//! Seen from the capsule, the ball follows a curve whose acceleration is at most
//! A = 2ω|d| + ω²ρ, for a turn ω, a motion d and a distance ρ from the pivot. The distance to a
//! convex shape is convex, so from a gap g that opens at speed v, the gap a time Δ later is at least
//!
//! ```text
//! g + vΔ - AΔ²/2
//! ```
//!
//! Each advance keeps that above -slack. With a slack of A / 16384, even a ball that hugs the
//! surface advances by 1/181 of the step, which bounds the iterations. A real strike takes a few.

use super::Turning;
use super::turning::length_bound;
use crate::collide::{Collide, Pair, hit_at};
use crate::error::check;
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, Wide, greater, lesser, magnitude};
use crate::rounding;
use crate::scene::Corridor;
use crate::shape::{Anchored, Capsule, Circle, Contact, Flight, Geometry, Hit, Ray, RayTarget, turning_motion};

/// More advances than any ball needs that is not a speck beside its own motion.
const MAX_ADVANCES: u32 = 256;

/// The point on a [`Turning`] capsule that a ball might hit during this step. Feature `spin`.
///
/// It is measured with both shapes where they start the step. See [`Turning::speculate`] for an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpeculativeContact<S: Scalar> {
    /// The distance between the surfaces. It is negative if they overlap.
    pub gap: S,
    /// The vector of length one from the capsule to the ball.
    pub normal: Vec2<S::Unit>,
    /// The point of the capsule's surface that is nearest to the ball.
    pub point: Vec2<S>,
    /// The velocity of `point` as the capsule turns, given as a straight motion over one whole step.
    pub surface_motion: Vec2<S>,
}

impl<S: Scalar> Turning<S> {
    /// A cheap test of whether `ball`, moving by `motion`, could reach this capsule during the step.
    ///
    /// `None` means that the ball certainly misses. `Some` means only that it might hit: if you bounce the
    /// ball on that alone, it will sometimes bounce off empty air. Confirm the hit with
    /// [`sweep`](Collide::sweep), or use a [`Mover`](crate::Mover), which does that for you.
    ///
    /// ```
    /// use sweepkit::{Angle, Capsule, Circle, Collide, Turning, vec2};
    ///
    /// let bat = Capsule::new(vec2(0, 0), vec2(400, 0), 10);
    /// let swing = Turning::new(bat, vec2(0, 0), Angle::ZERO, Angle::from_degrees(-45));
    ///
    /// let ball = Circle::new(vec2(300, -100), 20);
    /// let contact = swing.speculate(&ball, vec2(0, 0)).unwrap();
    /// assert_eq!((contact.gap, contact.surface_motion.y), (70, -236));
    /// assert!(ball.sweep(vec2(0, 0), &swing).is_some());
    ///
    /// // This one gets away, which only the sweep can tell.
    /// assert!(swing.speculate(&ball, vec2(300, -200)).is_some());
    /// assert!(ball.sweep(vec2(300, -200), &swing).is_none());
    /// ```
    #[track_caller]
    #[must_use]
    pub fn speculate(&self, ball: &Circle<S>, motion: Vec2<S>) -> Option<SpeculativeContact<S>> {
        if !check(Flight::new(*ball, motion).validate().and(self.validate())) {
            return None;
        }
        let contact = self.nearest_contact(&self.posed(self.from), ball);
        let half_swing =
            if self.is_turning() { self.reach().radius.scale(magnitude(self.half_turn())) } else { S::ZERO };
        let half_travel =
            half_swing + length_bound(motion).halved() + rounding::spare(self.capsule.magnitude_with(ball));
        (contact.gap.halved() <= half_travel).then_some(contact)
    }

    fn nearest_contact(&self, pose: &Capsule<S>, ball: &Circle<S>) -> SpeculativeContact<S> {
        let bearing = pose.bearing(ball.center);
        SpeculativeContact {
            gap: bearing.distance - pose.radius - ball.radius,
            normal: bearing.normal,
            point: bearing.point,
            surface_motion: turning_motion(bearing.point.minus(self.pivot), self.half_turn()),
        }
    }
}

impl<S: Scalar> Collide<Turning<S>> for Circle<S> {}

#[diagnostic::do_not_recommend]
impl<S: Scalar> Pair<Turning<S>> for Circle<S> {
    fn pair_overlaps(&self, turning: &Turning<S>) -> bool {
        turning.validate().is_ok() && self.pair_overlaps(&turning.posed(turning.from))
    }

    fn pair_contact(&self, turning: &Turning<S>) -> Contact<S> {
        turning.posed(turning.from).way_out(self)
    }

    fn pair_distance(&self, turning: &Turning<S>) -> S {
        turning.posed(turning.from).gap_to(self)
    }

    fn goes_deeper(&self, motion: Vec2<S>, turning: &Turning<S>) -> bool {
        let pose = turning.posed(turning.from);
        self.goes_deeper(motion.minus(turning.nearest_contact(&pose, self).surface_motion), &pose)
    }

    fn pair_sweep(ball: &Flight<Self, S>, target: &Flight<Turning<S>, S>) -> Option<Hit<S>> {
        sweep(ball, target, Self::pair_sweep)
    }

    fn sweep_from_inside(ball: &Flight<Self, S>, target: &Flight<Turning<S>, S>, depth: S) -> Option<Hit<S>> {
        // Shrink the two until they are just clear: the ball first, and then the capsule.
        let excess = depth + target.shape.capsule.magnitude_with(&ball.shape).grain();
        let (core, spine) =
            (ball.shape.grown(-excess), target.shape.grown(lesser(ball.shape.radius - excess, S::ZERO)));
        let hit = spine
            .is_turning()
            .then(|| confirm(&Flight { shape: core, ..*ball }, &Flight { shape: spine, ..*target }))?;
        hit.filter(|hit| hit.time > Unit::ZERO).map(|hit| Hit { depth, ..hit })
    }
}

impl<S: Scalar> RayTarget<S> for Turning<S> {
    fn has_point(&self, point: Vec2<S>) -> bool {
        self.posed(self.from).has_point(point)
    }

    fn ray_hit(target: &Flight<Self, S>, ray: Ray<S>) -> Option<Hit<S>> {
        sweep(&ray.flight(), target, |_, pose| Capsule::ray_hit(pose, ray))
    }
}

/// Sweeps against a capsule that may be turning. `exact` is the sweep for one that is not.
fn sweep<S: Scalar>(
    ball: &Flight<Circle<S>, S>,
    target: &Flight<Turning<S>, S>,
    exact: impl Fn(&Flight<Circle<S>, S>, &Flight<Capsule<S>, S>) -> Option<Hit<S>>,
) -> Option<Hit<S>> {
    if !may_meet(ball, target) {
        return None;
    }
    let (turning, pose) = (&target.shape, target.shape.posed(target.shape.from));
    if turning.is_turning() && !pose.holds(&ball.shape) {
        return confirm(ball, target);
    }
    let hit = exact(ball, &Flight::new(pose, target.motion))?;
    Some(Hit { target_position: turning.pivot + (hit.target_position - pose.start), ..hit })
}

/// Advances time by speculative contacts until the shapes overlap or the step ends.
fn confirm<S: Scalar>(ball: &Flight<Circle<S>, S>, target: &Flight<Turning<S>, S>) -> Option<Hit<S>> {
    let (motion, half_turn) = (ball.motion - target.motion, magnitude(target.shape.half_turn()));
    // A / 4, and below half of each term, so that the widest motions still fit.
    let farthest = greater(
        length_bound((ball.shape.center - target.shape.pivot).map(S::halved)),
        length_bound((ball.end - target.end).map(S::halved)),
    );
    let bend = length_bound(motion.map(S::halved)).wide_scale(half_turn)
        + S::scale_again(farthest.wide_scale(half_turn), half_turn);
    let bend = bend + bend;

    // A ray or a point is given the least width that can overlap a bare segment.
    // An angle moves in steps too, which in `f64` are coarser than a last place.
    let angle_grain = target.shape.reach().radius.scale(Unit::ratio(1, 1 << 28));
    let grain = greater(target.shape.capsule.magnitude_with(&ball.shape).grain(), angle_grain);
    let reach = ball.shape.radius + target.shape.capsule.radius;
    let padding = if reach > grain { S::ZERO } else { grain.repeated(2) };
    let half: S::Unit = Unit::ratio(1, 2);
    let slack = lesser(S::scale_again(bend, Unit::ratio(1, 1 << 13)), reach.wide_scale(Unit::ratio(1, 8)))
        + grain.wide_scale(half);

    let mut time = S::Unit::ZERO;
    for advances in 0..=MAX_ADVANCES {
        let (center, pivot) = if time == Unit::ONE { (ball.end, target.end) } else { ball.anchors_at(target, time) };
        let turning = target.shape.anchored_at(pivot);
        let (circle, pose) = (ball.shape.anchored_at(center), turning.at(time));
        let contact = turning.nearest_contact(&pose, &circle.grown(padding));
        let half_opening = S::scale_again(
            motion.wide_component(contact.normal) - contact.surface_motion.wide_component(contact.normal),
            half,
        );
        let overlaps = pose.holds(&circle.grown(padding));
        // Rounding can dip a ball that is leaving back in, which is no strike.
        let is_strike =
            overlaps && (half_opening < Default::default() || contact.gap < -grain.repeated(4) || time == Unit::ONE);
        if is_strike || advances == MAX_ADVANCES {
            let push = if pose.holds(&circle) { pose.way_out(&circle).push } else { Vec2::ZERO };
            let hit = hit_at(&circle.translated(push), &pose, time, contact.normal, true);
            return Some(Hit { target_position: pivot, ..hit });
        }
        if time == Unit::ONE {
            break;
        }
        let room = greater(contact.gap, S::ZERO).wide_scale(half) + slack;
        let rest = S::Unit::ONE.unit_sum(-time);
        let advance = safe_advance::<S>(room, half_opening, bend, rest);
        time = if advance == rest { Unit::ONE } else { lesser(time.unit_sum(advance), Unit::ONE) };
    }
    None
}

/// A long Δ, at most `rest`, over which room + opening × Δ - bend × Δ² stays positive.
fn safe_advance<S: Scalar>(room: Wide<S>, opening: Wide<S>, bend: Wide<S>, rest: S::Unit) -> S::Unit {
    let (zero, half) = (Wide::<S>::default(), Unit::ratio(1, 2));
    let mut advance = if opening < zero { lesser(rest, S::wide_share(room, -opening)) } else { rest };
    for _ in 0..24 {
        if S::scale_again(S::scale_again(bend, advance) - greater(opening, zero), advance) <= room {
            break;
        }
        advance = advance.unit_product(half);
    }
    let closing = S::scale_again(S::scale_again(bend, advance), half) - S::scale_again(opening, half);
    if opening < zero { lesser(advance, S::wide_share(S::scale_again(room, half), closing)) } else { advance }
}

/// Whether the bounds that two shapes sweep come within rounding of each other, and both are good input.
#[inline]
fn may_meet<S: Scalar, T: Geometry<Scalar = S>>(ball: &Flight<Circle<S>, S>, target: &Flight<T, S>) -> bool {
    let (Corridor { min, max, .. }, Corridor { min: other_min, max: other_max, .. }) =
        (Corridor::of(ball), Corridor::of(target));
    let most = |one: Vec2<S>, other: Vec2<S>| greater(greater(one.x, other.x), greater(one.y, other.y));
    let largest = most(Vec2::ZERO.minus(min.zip(other_min, lesser)), max.zip(other_max, greater));
    let is_near = most(min.minus(other_max), other_min.minus(max)) <= rounding::search_margin(largest).multiple(4);
    is_near && ball.validate().is_ok() && target.validate().is_ok()
}
