//! The usual sweep, for floats on a desktop.
//!
//! The general code in `entry` and `place` answers every case, with many branches that a desktop
//! cannot predict. This takes only one such branch, between a face and a corner, and works on both
//! axes at once. It gives up at a tie, a touch, an overlap or an extreme of scale, and the general
//! code then starts afresh. Where it does answer, it gives the same bits.
//!
//! It mirrors the problem as `entry` does. Then it asks where the point is as it enters the outline.
//! If that is level with the core on one axis, it has met a face. If it is outside the core on both,
//! it is in the square around a corner.

use super::difference::{Difference, Part};
use super::entry::Entry;
use super::place::{Moving, flush_with, gap, hit_between, rounded_places};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, choose, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::shape::{Anchored, Body, BoxOrCircle, Hit};

/// The case is one for the general code.
pub(super) struct Unusual;

type TimeAndNormal<U> = (U, Vec2<U>);

/// Sweeps a mover that has passed the bounds test.
#[inline(always)]
pub(super) fn sweep_if_usual<S: Scalar>(
    flight: &Moving<S>,
    other: &Moving<S>,
    closed: bool,
) -> Result<Option<Hit<S>>, Unusual> {
    let (mover, target, motion) = (flight.shape, other.shape, flight.motion - other.motion);
    let sweep = Sweep { mover, motion, target, radius: mover.radius + target.radius, flight: *flight, other: *other };
    let Difference { low, high, radius } = Difference::new(&mover, &target);
    // For two circles the compiler can see the first answer, and drops the code for faces.
    let is_circle = (mover.size == Vec2::ZERO && target.size == Vec2::ZERO) || (low == high && radius > S::ZERO);
    let (time, normal) = if is_circle {
        require(!closed || cross(low, motion) != S::ZERO)?;
        let Some(entry) = sweep.circle_entry(low)? else { return sweep.miss() };
        entry
    } else {
        let arrival = Arrival::new(low, high, radius, motion)?;
        if arrival.is_on_face() {
            return sweep.face_hit(&arrival).map(Some);
        }
        if radius == S::ZERO {
            require(greater(arrival.past.x, arrival.past.y) > S::ZERO)?;
            return sweep.miss();
        }
        sweep.corner_entry(&arrival)?
    };
    sweep.curve_hit(time, normal).map(Some)
}

/// Where the point is as it enters the outline, or at the start if it is already inside.
struct Arrival<S: Scalar> {
    /// What each axis was multiplied by to mirror it: one or minus one.
    mirror: Vec2<S::Unit>,
    /// The mirrored core.
    low: Vec2<S>,
    high: Vec2<S>,
    /// When it passes the outline's near side on each axis. It enters at the later.
    times: Vec2<S::Unit>,
    /// Above zero on an axis where it is short of the core.
    short: Vec2<S>,
    /// Above zero on an axis where it is past the core.
    past: Vec2<S>,
}

impl<S: Scalar> Arrival<S> {
    #[inline(always)]
    fn new(low: Vec2<S>, high: Vec2<S>, radius: S, motion: Vec2<S>) -> Result<Self, Unusual> {
        let mirror = motion.map(|part| choose(part < S::ZERO, -S::Unit::ONE, Unit::ONE));
        // Adding zero turns -0.0 into 0.0, so that a time on a still axis is far in the past.
        let speeds = motion.map(magnitude) + Vec2::ZERO;
        let (first, second) = (low.zip(mirror, S::scale), high.zip(mirror, S::scale));
        let (low, high) = (first.zip(second, lesser), first.zip(second, greater));
        let near = low - vec2(radius, radius);

        // It enters at the time `distance / speed`, which is left undivided as it is in `entry`. The two
        // choices each have their own comparison, since one that is shared is compiled into a branch.
        let x_lag = cross(near, speeds);
        let distance = greater(choose(x_lag < S::ZERO, near.y, near.x), S::ZERO);
        let speed = choose(x_lag > S::ZERO, speeds.x, speeds.y);
        // The rounded end of a path can pass the bounds test although the path itself is past the outline throughout.
        require(x_lag != S::ZERO && distance < speed && lesser(high.x, high.y) + radius > S::ZERO)?;
        let place = speeds * distance;
        let (short, past) = (low * speed - place, place - high * speed);
        Ok(Self { mirror, low, high, times: near.zip(speeds, S::share_of), short, past })
    }

    fn time(&self) -> S::Unit {
        greater(self.times.x, self.times.y)
    }

    /// Below zero on an axis where it is level with the core.
    fn outside(&self) -> Vec2<S> {
        self.short.zip(self.past, greater)
    }

    fn is_on_face(&self) -> bool {
        lesser(self.outside().x, self.outside().y) < S::ZERO
    }
}

struct Sweep<S> {
    mover: Body<S>,
    /// The mover's motion relative to the target.
    motion: Vec2<S>,
    target: Body<S>,
    flight: Moving<S>,
    other: Moving<S>,
    /// The sum of the two radii.
    radius: S,
}

impl<S: Scalar> Sweep<S> {
    /// Only a hit needs this, since bad input is a miss too.
    #[inline(always)]
    fn require_good_input(&self) -> Result<(), Unusual> {
        require(self.mover.is_far_from_limit(self.flight.end) & self.target.is_far_from_limit(self.other.end))
    }

    /// A path that misses is a miss only if its end does not round into the target.
    #[inline(always)]
    fn miss(&self) -> Result<Option<Hit<S>>, Unusual> {
        require(square_distance(&self.flight.end_shape(), &self.other.end_shape()) > self.radius * self.radius)
            .map(|()| None)
    }

    #[inline(always)]
    fn face_hit(&self, arrival: &Arrival<S>) -> Result<Hit<S>, Unusual> {
        self.require_good_input()?;
        // Where the two times tie, it has met a sharp corner.
        require(arrival.time() > Unit::ZERO && (self.radius > S::ZERO || arrival.times.x != arrival.times.y))?;
        let normal =
            arrival.outside().zip(arrival.mirror, |outside, sign| choose(outside < S::ZERO, Unit::ZERO, -sign));
        let entry = Entry::new(arrival.time(), Part { normal, is_face: true });
        let (mut shape, other) = rounded_places(&self.flight, &self.other, &entry);
        shape.position = flush_with(&shape, &other, entry.part, &self.flight, self.other.motion == Vec2::ZERO);
        Ok(hit_between(&shape, &other, &entry))
    }

    /// The time and normal at the corner in whose square the point arrives.
    #[inline(always)]
    fn corner_entry(&self, arrival: &Arrival<S>) -> Result<TimeAndNormal<S::Unit>, Unusual> {
        let Arrival { mirror, low, high, short, .. } = *arrival;
        require(lesser(arrival.outside().x, arrival.outside().y) > S::ZERO)?;
        let corner = vec2(choose(short.x > S::ZERO, low.x, high.x), choose(short.y > S::ZERO, low.y, high.y));
        // A path that misses the corner may yet sink into the face behind it.
        let (time, normal) = self.circle_entry(corner.zip(mirror, S::scale))?.ok_or(Unusual)?;

        // Rounding can put the contact under a face, or before the outline.
        let outward = short.zip(mirror, |short, sign| choose(short > S::ZERO, -sign, sign));
        let agreement = outward.zip(normal, UnitArithmetic::unit_product);
        require(lesser(agreement.x, agreement.y) > Unit::ZERO && time >= arrival.time())?;
        Ok((time, normal))
    }

    /// The time and normal at which the point enters the circle around `center`, if it does.
    #[inline(always)]
    fn circle_entry(&self, center: Vec2<S>) -> Result<Option<TimeAndNormal<S::Unit>>, Unusual> {
        let (offset, motion, reach) = (-center, self.motion, self.radius * self.radius);
        let require_clear_start = || {
            // The squares of anything much smaller lose their precision.
            let is_sizable = self.radius > rounding::least_size() && dot(motion, motion) > S::ratio(1, 1 << 18);
            require(is_sizable && dot(offset, offset) > reach)
        };

        // Each of these three shows a miss if it is above zero, so one branch serves them all.
        let (leaves, end, aside) = (dot(offset, motion), offset + motion, cross(offset, motion));
        let stops_short = lesser(-leaves - dot(motion, motion), dot(end, end) - reach);
        let passes_by = aside * aside - reach * dot(motion, motion);
        // This branch is often mispredicted, and costs less the sooner it comes. So the checks follow it.
        let clearance = greater(greater(stops_short, leaves), passes_by);
        if clearance > S::ZERO {
            return require_clear_start().map(|()| None);
        }
        require(clearance < S::ZERO && motion.largest_part() >= S::ratio(1, 1024))?;
        let entry = S::circle_entry(offset, motion, self.radius, false);
        require_clear_start().map(|()| entry)
    }

    /// Half of the places on a curve round to just inside it, and one nudge nearly always frees them.
    /// So this always takes one step, whose length is zero if the place is already clear.
    #[inline(always)]
    fn curve_hit(&self, time: S::Unit, normal: Vec2<S::Unit>) -> Result<Hit<S>, Unusual> {
        self.require_good_input()?;
        require(time > Unit::ZERO)?;
        let entry = Entry::new(time, Part::curve(normal));
        let (mut shape, other) = rounded_places(&self.flight, &self.other, &entry);
        let rounded = shape.position - Vec2::along(normal, gap(&shape, &other, entry.part));
        let grain = greater(rounded.largest_part(), self.radius).grain();
        let reach = self.radius * self.radius;
        let step = choose(square_distance(&shape.placed(rounded), &other) < reach, grain, S::ZERO);
        // Subtracting 0.0 changes no float, whereas subtracting -0.0 or adding 0.0 would change -0.0.
        shape.position = rounded - (Vec2::along(against_major_axis(normal), step) + Vec2::ZERO);
        require(square_distance(&shape, &other) >= reach)?;
        Ok(hit_between(&shape, &other, &entry))
    }
}

/// The square of the distance between two cores.
#[inline(always)]
fn square_distance<S: Scalar>(mover: &Body<S>, target: &Body<S>) -> S {
    let offset = Difference::new(mover, target).offset_from_core();
    dot(offset, offset)
}

/// The axis vector that most opposes a normal, or zero on a diagonal.
fn against_major_axis<U: Unit>(normal: Vec2<U>) -> Vec2<U> {
    normal.zip(vec2(normal.y, normal.x).map(magnitude), |part, other| {
        choose(-part > other, U::ONE, U::ZERO).unit_sum(choose(part > other, -U::ONE, U::ZERO))
    })
}

#[inline(always)]
fn require(is_usual: bool) -> Result<(), Unusual> {
    /// Calling it tells the compiler to lay out the usual path in a straight line.
    #[cold]
    fn give_up() -> Result<(), Unusual> {
        Err(Unusual)
    }
    if is_usual { Ok(()) } else { give_up() }
}

// A float's products need no wider type, and these can be multiplied again.

fn dot<S: Scalar>(first: Vec2<S>, second: Vec2<S>) -> S {
    first.x * second.x + first.y * second.y
}

fn cross<S: Scalar>(first: Vec2<S>, second: Vec2<S>) -> S {
    first.x * second.y - first.y * second.x
}
