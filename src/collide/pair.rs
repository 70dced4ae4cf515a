//! The questions that one shape can ask about another.

use super::difference::Difference;
use super::place::contact;
use super::sweep::{shared_sweep, sweep, sweep_still};
use crate::error::{check, debug_check};
use crate::num::{Scalar, Vec2};
use crate::shape::{Aabb, Anchored, BoxOrCircle, Circle, Contact, Flight, Geometry, Hit, Ray, RayTarget, Shape};

/// Collision tests between two shapes: overlap, contact, distance and sweep.
///
/// Shapes that only touch do not overlap. Bad input (see [`Geometry::validate`]) panics in debug builds, and
/// hits nothing in release builds. Other crates cannot implement this trait.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot collide with `{Other}`",
    note = "the shape that moves must be an `Aabb`, a `Circle` or a `Shape`, in the same scalar as its target",
    note = "only a `Circle` or a `Ray` can meet a `Capsule` or a `Turning`",
    note = "generic code needs the bound `{Self}: Collide<{Other}>`"
)]
#[expect(private_bounds, reason = "the private bound seals the trait and hides its workings")]
pub trait Collide<Other: Geometry<Scalar = Self::Scalar>>: Geometry + IsAabbCircleOrShape + Pair<Other> {
    /// Whether the shapes share any area.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Collide, vec2};
    ///
    /// let brick = Aabb::new(vec2(0, 0), vec2(32, 16));
    /// assert!(Circle::new(vec2(-3, 8), 4).overlaps(&brick));
    /// assert!(!Circle::new(vec2(-4, 8), 4).overlaps(&brick));
    /// ```
    #[inline]
    #[track_caller]
    #[must_use]
    fn overlaps(&self, other: &Other) -> bool {
        debug_check(|| self.validate().and(other.validate()));
        self.pair_overlaps(other)
    }

    /// Finds the shortest move that takes this shape out of `other`, or returns `None` if they do not
    /// overlap. See [`Contact`] for an example.
    #[inline]
    #[track_caller]
    #[must_use]
    fn contact(&self, other: &Other) -> Option<Contact<Self::Scalar>> {
        self.overlaps(other).then(|| self.pair_contact(other))
    }

    /// The gap between the shapes, which is zero if they touch or overlap. In a release build, bad input gives
    /// three times [`Scalar::LIMIT`], which is more than any real gap.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Collide, vec2};
    ///
    /// let brick = Aabb::new(vec2(0, 0), vec2(32, 16));
    /// assert_eq!(Circle::new(vec2(-30, -40), 4).distance(&brick), 46);
    /// ```
    #[inline]
    #[track_caller]
    #[must_use]
    fn distance(&self, other: &Other) -> Self::Scalar {
        let limit = Self::Scalar::LIMIT;
        if check(Flight::still(*self).validate().and(Flight::still(*other).validate())) {
            self.pair_distance(other)
        } else {
            limit + limit + limit
        }
    }

    /// Moves this shape along `motion`, and finds where it first hits `other`. No motion is too long to test.
    ///
    /// There is a hit if and only if the shapes would overlap at some point along the motion. Touching is not
    /// enough, so these all return `None`: grazing `other`, sliding along its face, moving away from contact
    /// with it, and ending exactly in contact. If the shapes already overlap at the start, the hit has a time
    /// of 0 and a [`depth`](Hit::depth) above zero.
    ///
    /// ```
    /// use sweepkit::{Aabb, Circle, Collide, vec2};
    ///
    /// let wall = Aabb::new(vec2(500, -50), vec2(1, 100));
    /// let hit = Circle::new(vec2(0, 0), 4).sweep(vec2(9000, 0), &wall).unwrap();
    /// assert_eq!(hit.position, vec2(496, 0));
    /// ```
    #[inline]
    #[track_caller]
    #[must_use]
    fn sweep(&self, motion: Vec2<Self::Scalar>, other: &Other) -> Option<Hit<Self::Scalar>> {
        debug_check(|| Flight::new(*self, motion).validate().and(other.validate()));
        self.pair_sweep_still(motion, other)
    }

    /// Like [`sweep`](Self::sweep), but `other` moves by `other_motion` during the same step.
    ///
    /// In this example, two balls of equal mass bounce by swapping the parts of their motions along the normal:
    ///
    /// ```
    /// use sweepkit::{Circle, Collide, Vec2, vec2};
    ///
    /// let (mut cue, mut red) = (Circle::new(vec2(0, 0), 5), Circle::new(vec2(50, 0), 5));
    /// let (mut cue_motion, mut red_motion) = (vec2(60, 0), vec2(-20, 0));
    ///
    /// if let Some(hit) = cue.sweep_moving(cue_motion, &red, red_motion) {
    ///     let trade = Vec2::along(hit.normal, (red_motion - cue_motion).component(hit.normal));
    ///     (cue_motion, red_motion) = (cue_motion + trade, red_motion - trade);
    ///     cue.center = hit.position + cue_motion - cue_motion.scale(hit.time);
    ///     red.center = hit.target_position + red_motion - red_motion.scale(hit.time);
    /// }
    /// assert_eq!((cue.center, red.center), (vec2(20, 0), vec2(70, 0)));
    /// ```
    #[inline]
    #[track_caller]
    #[must_use]
    fn sweep_moving(
        &self,
        motion: Vec2<Self::Scalar>,
        other: &Other,
        other_motion: Vec2<Self::Scalar>,
    ) -> Option<Hit<Self::Scalar>> {
        let (flight, other) = (Flight::new(*self, motion), Flight::new(*other, other_motion));
        debug_check(|| flight.validate().and(other.validate()));
        Self::pair_sweep(&flight, &other)
    }
}

/// A shape that can be the first of a pair. A blanket `Collide` must ask for this. Otherwise, for any other shape, the
/// compiler tries ever deeper nests of [`Either`](crate::Either), and never finishes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` can only be the target of a collision test",
    note = "the shape that comes first must be an `Aabb`, a `Circle` or a `Shape`: write `ball.overlaps(&ramp)`"
)]
pub(crate) trait IsAabbCircleOrShape {}

impl<S> IsAabbCircleOrShape for Aabb<S> {}
impl<S> IsAabbCircleOrShape for Circle<S> {}
impl<S> IsAabbCircleOrShape for Shape<S> {}

/// The workings of [`Collide`]. Bad input hits nothing.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot collide with `{Other}`",
    label = "use a `Circle`, or a target that is an `Aabb`, a `Circle` or a `Slope` in the same scalar"
)]
pub(crate) trait Pair<Other: Anchored<Self::Scalar> + Copy>: Geometry {
    fn pair_overlaps(&self, other: &Other) -> bool;

    /// The way out, for shapes that overlap.
    fn pair_contact(&self, other: &Other) -> Contact<Self::Scalar>;

    /// The gap, for shapes that are good input.
    fn pair_distance(&self, other: &Other) -> Self::Scalar;

    /// Whether a motion relative to `other`, which it overlaps, takes this shape further in.
    fn goes_deeper(&self, motion: Vec2<Self::Scalar>, other: &Other) -> bool;

    fn pair_sweep(
        mover: &Flight<Self, Self::Scalar>,
        target: &Flight<Other, Self::Scalar>,
    ) -> Option<Hit<Self::Scalar>>;

    /// The one copy of `pair_sweep` that all of a mover's step shares.
    #[inline(never)]
    fn shared_sweep(
        mover: &Flight<Self, Self::Scalar>,
        target: &Flight<Other, Self::Scalar>,
    ) -> Option<Hit<Self::Scalar>> {
        Self::pair_sweep(mover, target)
    }

    /// A later hit on a target that the mover starts `depth` inside of and is leaving. Only one
    /// that turns can catch up with it.
    #[inline(always)]
    fn sweep_from_inside(
        _mover: &Flight<Self, Self::Scalar>,
        _target: &Flight<Other, Self::Scalar>,
        _depth: Self::Scalar,
    ) -> Option<Hit<Self::Scalar>> {
        None
    }

    #[inline(always)]
    fn pair_sweep_still(&self, motion: Vec2<Self::Scalar>, target: &Other) -> Option<Hit<Self::Scalar>> {
        Self::pair_sweep(&Flight::new(*self, motion), &Flight::still(*target))
    }
}

#[diagnostic::do_not_recommend]
impl<S: Scalar, Mover: Geometry<Scalar = S> + BoxOrCircle<Number = S>, Target: BoxOrCircle<Number = S>> Pair<Target>
    for Mover
{
    #[inline(always)]
    fn pair_overlaps(&self, other: &Target) -> bool {
        let (mover, target) = (self.body(), other.body());
        let difference = Difference::new(&mover, &target);
        difference.may_reach(&difference, false) && overlap_nearby(self, other)
    }

    #[inline]
    fn pair_contact(&self, other: &Target) -> Contact<S> {
        contact(&self.body(), &other.body())
    }

    #[inline]
    fn pair_distance(&self, other: &Target) -> S {
        Difference::new(&self.body(), &other.body()).distance()
    }

    #[inline]
    fn goes_deeper(&self, motion: Vec2<S>, other: &Target) -> bool {
        Difference::new(&self.body(), &other.body()).goes_deeper(motion)
    }

    #[inline(always)]
    fn pair_sweep(mover: &Flight<Self, S>, target: &Flight<Target, S>) -> Option<Hit<S>> {
        sweep::<S, false>(mover, target)
    }

    #[inline(always)]
    fn shared_sweep(mover: &Flight<Self, S>, target: &Flight<Target, S>) -> Option<Hit<S>> {
        shared_sweep(mover, target)
    }

    #[inline(always)]
    fn pair_sweep_still(&self, motion: Vec2<S>, target: &Target) -> Option<Hit<S>> {
        sweep_still(self, motion, target)
    }
}

/// The rest of an overlap test, out of line so that a miss stays short.
#[inline(never)]
fn overlap_nearby<S: Scalar>(mover: &impl BoxOrCircle<Number = S>, target: &impl BoxOrCircle<Number = S>) -> bool {
    let (mover, target) = (Flight::still(mover.body()), Flight::still(target.body()));
    mover.is_valid() && target.is_valid() && Difference::new(&mover.shape, &target.shape).overlaps()
}

impl<S: Scalar, Target: BoxOrCircle<Number = S>> RayTarget<S> for Target {
    #[inline(always)]
    fn ray_hit(target: &Flight<Self, S>, ray: Ray<S>) -> Option<Hit<S>> {
        sweep::<S, true>(&ray.flight(), target)
    }

    fn has_point(&self, point: Vec2<S>) -> bool {
        let body = self.body();
        if self.is_box() {
            Aabb::new(body.position, body.size).contains(point)
        } else {
            Difference::new(&Circle::new(point, S::ZERO).body(), &body).overlaps()
        }
    }
}

impl<S: Scalar> Collide<Aabb<S>> for Aabb<S> {}
impl<S: Scalar> Collide<Circle<S>> for Aabb<S> {}
impl<S: Scalar> Collide<Shape<S>> for Aabb<S> {}
impl<S: Scalar> Collide<Aabb<S>> for Circle<S> {}
impl<S: Scalar> Collide<Circle<S>> for Circle<S> {}
impl<S: Scalar> Collide<Shape<S>> for Circle<S> {}
impl<S: Scalar> Collide<Aabb<S>> for Shape<S> {}
impl<S: Scalar> Collide<Circle<S>> for Shape<S> {}
impl<S: Scalar> Collide<Shape<S>> for Shape<S> {}
