//! The stages of a sweep: a bounds test, a check of the input, an entry and a place.

use super::difference::Difference;
use super::entry::{Entry, find_entry};
use super::place::{Moving, hit_at};
use super::shortcut::{Unusual, sweep_if_usual};
use crate::num::{Scalar, Unit, Vec2, greater, lesser, processor};
use crate::shape::{Body, BoxOrCircle, Flight, Hit};

/// Sweeps `mover` against `target`, whose boundary counts only if it is `CLOSED`.
///
/// Only the bounds test is inlined, so that a miss stays short. Each pair gets its own copy of the
/// rest, without the arithmetic on the size or radius that it lacks.
#[inline(always)]
pub(super) fn sweep<S: Scalar, const CLOSED: bool>(
    mover: &Flight<impl BoxOrCircle<Number = S>, S>,
    target: &Flight<impl BoxOrCircle<Number = S>, S>,
) -> Option<Hit<S>> {
    if may_reach(&mover.of_body(), &target.of_body(), CLOSED) {
        processor::seldom(mover, target, rest::<S, CLOSED>)
    } else {
        None
    }
}

/// [`sweep`] with its bounds test out of line too. That test has left the stack before the rest begins.
#[inline(always)]
pub(super) fn shared_sweep<S: Scalar>(
    mover: &Flight<impl BoxOrCircle<Number = S>, S>,
    target: &Flight<impl BoxOrCircle<Number = S>, S>,
) -> Option<Hit<S>> {
    #[inline(never)]
    fn is_near<S: Scalar>(
        mover: &Flight<impl BoxOrCircle<Number = S>, S>,
        target: &Flight<impl BoxOrCircle<Number = S>, S>,
    ) -> bool {
        may_reach(&mover.of_body(), &target.of_body(), false)
    }
    if is_near(mover, target) { rest::<S, false>(mover, target) } else { None }
}

#[inline(never)]
fn rest<S: Scalar, const CLOSED: bool>(
    mover: &Flight<impl BoxOrCircle<Number = S>, S>,
    target: &Flight<impl BoxOrCircle<Number = S>, S>,
) -> Option<Hit<S>> {
    sweep_nearby(&mover.of_body(), &target.of_body(), CLOSED)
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
    if may_reach_still(&Flight::new(mover.body(), motion), &target.body()) { rest(mover, motion, target) } else { None }
}

/// The bounds test against a still target.
#[inline(always)]
fn may_reach_still<S: Scalar>(mover: &Moving<S>, target: &Body<S>) -> bool {
    if !processor::IS_DESKTOP {
        return may_reach(mover, &Flight::still(*target), false);
    }
    // Rounding keeps the order of sums, so the nearer end of the path can be picked before the gap is taken.
    let Body { position, size, radius } = mover.shape;
    let (least, most) = (mover.end.zip(position, lesser), mover.end.zip(position, greater));
    let gap = target.position.minus(most.plus(size)).zip(least.minus(target.far_corner()), greater);
    (gap.x < radius.plus(target.radius)) & (gap.y < radius.plus(target.radius))
}

#[inline(always)]
pub(super) fn may_reach<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> bool {
    let end = Difference::new(&mover.end_shape(), &target.end_shape());
    Difference::new(&mover.shape, &target.shape).may_reach(&end, closed)
}

/// The rest of a sweep, after its bounds test.
#[inline(always)]
fn sweep_nearby<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
    #[cold]
    #[inline(never)]
    fn after_shortcut<S: Scalar>(mover: Moving<S>, target: Moving<S>, closed: bool) -> Option<Hit<S>> {
        sweep_in_full(&mover, &target, closed)
    }
    /// It is so large that a build for size keeps one copy.
    #[inline]
    fn shared_by_all_pairs<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
        sweep_in_full(mover, target, closed)
    }
    if processor::IS_DESKTOP && !S::IS_EXACT {
        sweep_if_usual(mover, target, closed).unwrap_or_else(|Unusual| after_shortcut(*mover, *target, closed))
    } else if processor::IS_BROWSER {
        shared_by_all_pairs(mover, target, closed)
    } else {
        sweep_in_full(mover, target, closed)
    }
}

#[inline(always)]
fn sweep_in_full<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Hit<S>> {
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
    entry_from_outside(mover, target, closed)
}

/// The same, for good input that starts clear.
#[inline(always)]
pub(super) fn entry_from_outside<S: Scalar>(mover: &Moving<S>, target: &Moving<S>, closed: bool) -> Option<Entry<S>> {
    let start = Difference::new(&mover.shape, &target.shape);
    find_entry(&start, mover.motion - target.motion, closed).or_else(|| entry_by_rounding(mover, target))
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

#[cfg(test)]
mod tests {
    extern crate std;

    use fastrand::Rng;
    use std::format;

    use super::*;
    use crate::num::vec2;

    /// A mover, a motion and a target. Many have round numbers, so that they touch and tie.
    fn draw<S: Scalar>(random: &mut Rng) -> (Body<S>, Vec2<S>, Body<S>) {
        let parts = random.choice([1, 1, 3, 10, 1 << 20]).unwrap();
        let scale = random.choice([S::ONE, S::ONE, S::ONE, S::from_i32(1 << 19), S::ratio(1, 1 << 12)]).unwrap();
        let origin = S::from_i32(random.i32(..) >> random.u32(7..48).min(31));
        let (has_radius, shrink) = ([random.bool(), random.bool()], S::ratio(1, 1 << 24));
        let mut number = |least: i32, most: i32| match S::ratio(random.i32(least * parts..=most * parts), parts) {
            _ if random.u8(..32) == 0 => -S::ZERO,
            value if random.u8(..32) == 0 => value * shrink,
            value => value * scale,
        };
        let [mover, target] = has_radius.map(|has_radius| {
            let (position, size) = (vec2(origin + number(-6, 6), number(-6, 6)), vec2(number(0, 6), number(0, 6)));
            let (size, radius) = if has_radius { (-Vec2::ZERO, size.x) } else { (size, S::ZERO) };
            Body { position, size, radius }
        });
        (mover, vec2(number(-16, 16), number(-16, 16)), target)
    }

    fn compare_with_the_general_code<S: Scalar>() {
        let setting = |name| std::env::var(name).map_or(1, |text| text.parse().expect("a whole number"));
        let (mut random, mut answered) = (Rng::with_seed(setting("SEED")), 0);
        for _ in 0..300_000 * setting("TEST_SCALE") {
            let (mover, motion, target) = draw::<S>(&mut random);
            let flight = Flight::new(mover, motion);
            assert_eq!(may_reach_still(&flight, &target), may_reach(&flight, &Flight::still(target), false));
            let any = draw::<S>(&mut random).1;
            let drift = random.choice([Vec2::ZERO, Vec2::ZERO, any, vec2(any.x, motion.y)]).unwrap();
            let (other, closed) = (Flight::new(target, drift), random.bool());
            let flight =
                if closed { Flight::new(Body { size: Vec2::ZERO, radius: S::ZERO, ..mover }, motion) } else { flight };
            if may_reach(&flight, &other, closed)
                && let Ok(answer) = sweep_if_usual(&flight, &other, closed)
            {
                // As text, 0.0 and -0.0 differ.
                let general = sweep_in_full(&flight, &other, closed);
                let case =
                    ([flight.shape, target].map(|body| (body.position, body.size, body.radius)), motion, drift, closed);
                assert_eq!(format!("{answer:?}"), format!("{general:?}"), "{case:?}");
                answered += 1;
            }
        }
        assert!(answered > 30_000, "the shortcut answered only {answered}");
    }

    #[test]
    fn shortcut_gives_the_same_bits() {
        compare_with_the_general_code::<f32>();
        compare_with_the_general_code::<f64>();
        #[cfg(feature = "micromath")]
        compare_with_the_general_code::<micromath::F32>();
    }
}
