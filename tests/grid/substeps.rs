//! The arithmetic of tunnelling.

use std::time::Duration;

use sweepkit::{Vec2, max_safe_period, max_safe_speed, substep_count, substeps};

use crate::support::{Form, TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    arrow_needs_five_substeps,
    step_as_long_as_the_band_is_split,
    count_is_the_fewest_that_cannot_jump,
    parts_keep_to_the_line_and_add_up,
);

fn arrow_needs_five_substeps<S: TestScalar>() {
    // Whole numbers measure in centimetres.
    let metre = if S::holds(0.25) { 1.0 } else { 100.0 };
    let [plank, ball, safe_speed] = [0.15, 0.1, 12.5].map(|length| S::nearest(length * metre));
    let period = Duration::from_millis(20);
    assert_eq!(max_safe_speed(plank, ball, period), safe_speed);
    assert_eq!(max_safe_period(plank, ball, safe_speed), period);
    assert_eq!(max_safe_period(plank, ball, -safe_speed), period);
    assert_eq!(max_safe_period(plank, ball, S::ZERO), Duration::MAX);
    for form in Form::all() {
        assert_eq!(substep_count(form.vector([60.0 * 0.02 * metre, 0.0]), plank + ball), 5);
    }
}

fn step_as_long_as_the_band_is_split<S: TestScalar>() {
    for form in Form::all() {
        let counts = [25, 26].map(|band| substep_count(form.vector([15.0, 20.0]), S::from_i32(band)));
        assert_eq!(counts, [2, 1]);
    }
    assert_eq!(substep_count(Vec2::ZERO, S::ONE), 1);
}

/// Motions with a band that they cross up to about 140 times, from a few raw units to the limit.
fn samples<S: TestScalar>() -> impl Iterator<Item = (Vec2<S>, S)> {
    let mut random = random_source();
    (0..cases(500)).map(move |_| {
        let band = S::LIMIT.as_f64() / 64.0 / f64::from(1 << random.u32(..23));
        let motion = [(); 2].map(|()| (random.f64() - 0.5) * 200.0 * band * random.f64());
        (vector(motion), S::nearest(band * (1.0 + random.f64())))
    })
}

fn count_is_the_fewest_that_cannot_jump<S: TestScalar>() {
    for (motion, band) in samples::<S>() {
        let longest = |count| substeps(motion, count).map(coordinates).map(|[x, y]| x.hypot(y)).fold(0.0, f64::max);
        let (count, rounding) = (substep_count(motion, band), 2.0 * S::FLOAT_EPSILON);
        assert!(longest(count) < band.as_f64() * (1.0 + rounding), "{motion:?} {band:?}");
        for fewer in count.saturating_sub(3).max(1)..count {
            assert!(longest(fewer) >= band.as_f64() * (1.0 - rounding), "{motion:?} {band:?}");
        }
    }
}

fn parts_keep_to_the_line_and_add_up<S: TestScalar>() {
    for ((motion, _), count) in samples::<S>().zip((1..40).cycle()) {
        let (whole, mut sum) = (coordinates(motion), Vec2::ZERO);
        assert_eq!(substeps(motion, count).count(), count as usize);
        assert!(substeps(-motion, count).eq(substeps(motion, count).map(|part| -part)));
        for (part, done) in substeps(motion, count).zip(1..) {
            sum += part;
            for (reached, whole) in coordinates(sum).into_iter().zip(whole) {
                let error = (reached - whole * f64::from(done) / f64::from(count)).abs();
                let allowed = S::RAW_UNIT.unwrap_or(S::unit_at(whole) * f64::from(count));
                assert!(error <= allowed, "{motion:?} in {count}");
            }
        }
        assert!(S::IS_FLOAT || sum == motion, "{motion:?} in {count}");
    }
}

#[test]
fn band_of_one_raw_unit_gives_parts_of_one() {
    assert_eq!(substep_count(vector::<i32>([7.0, -3.0]), 1), 7);
}

#[test]
fn count_of_zero_loses_no_motion() {
    let motion = vector::<i32>([7.0, -3.0]);
    assert!(substeps(motion, 0).eq([motion]));
}
