//! The helpers on `Scalar` and `Vec2`: nearest rounding, the same left as right, and no overflow.

use std::f64::consts::TAU;

use fastrand::Rng;
use sweepkit::{Unit, Vec2, vec2};

use crate::exact::{Exact, Point};
use crate::generate::between;
use crate::reference::exact;
use crate::support::{Form, TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    whole_numbers_and_ratios_convert,
    floor_rounds_down,
    scaling_rounds_to_nearest,
    halves_round_the_same_left_as_right,
    length_is_nearest_up_to_the_limit,
    with_length_keeps_the_direction,
    faces_reflect_and_slide_exactly,
    slopes_reflect_and_slide_within_rounding,
    lerp_runs_exactly_from_end_to_end,
    vectors_convert_to_arrays_and_tuples,
);

/// A vector with components of any size below `largest`.
fn random_vector<S: TestScalar>(random: &mut Rng, largest: f64) -> Vec2<S> {
    let smallest = S::RAW_UNIT.unwrap_or(1e-6);
    let size = if random.bool() { largest } else { between(random, smallest, largest) };
    vector([(); 2].map(|()| (random.f64() * 2.0 - 1.0) * size))
}

/// Motions, up to the longest that fits between the limits.
fn motions<S: TestScalar>() -> impl Iterator<Item = (Vec2<S>, Rng)> {
    let mut random = random_source();
    (0..cases(1000)).map(move |_| (random_vector(&mut random, 2.0 * S::LIMIT.as_f64()), random.fork()))
}

fn unit<S: TestScalar>(value: f64) -> S::Unit {
    const DENOMINATOR: i32 = 1 << 30;
    S::Unit::ratio((value * f64::from(DENOMINATOR)).round() as i32, DENOMINATOR)
}

fn length<S: TestScalar>(vector: Vec2<S>) -> f64 {
    vector.x.as_f64().hypot(vector.y.as_f64())
}

#[track_caller]
fn assert_within<S: TestScalar>(found: Vec2<S>, expected: &Point, tolerance: f64) {
    let is_near = |error: &Exact| error.abs() <= tolerance.into();
    assert!((&exact(found) - expected).0.iter().all(is_near), "{found:?} is not {expected:?}");
}

/// The error allowed in a result as large as `magnitude`: `raw_units`, or else `last_places`.
fn tolerance<S: TestScalar>(magnitude: f64, raw_units: f64, last_places: f64) -> f64 {
    S::unit_at(magnitude) * if S::IS_FLOAT { last_places } else { raw_units }
}

#[cfg(feature = "fixed")]
#[test]
fn whole_numbers_saturate_in_fixed_point() {
    use fixed::types::I16F16;
    for value in [i32::MIN, -65_536, -32_769, -32_768, -1, 32_767, 32_768, 65_536, i32::MAX] {
        assert_eq!(<I16F16 as sweepkit::Scalar>::from_i32(value), I16F16::saturating_from_num(value));
    }
}

fn whole_numbers_and_ratios_convert<S: TestScalar>() {
    assert_eq!([S::ZERO, S::ONE, S::from_i32(-8191)].map(S::as_f64), [0.0, 1.0, -8191.0]);
    assert_eq!([S::Unit::ZERO, S::Unit::ONE, -S::Unit::ONE].map(Into::into), [0.0, 1.0, -1.0]);
    for numerator in -40..=40 {
        for denominator in (-12..=12).filter(|&denominator| denominator != 0) {
            let quotient = f64::from(numerator) / f64::from(denominator);
            assert_eq!(S::ratio(numerator, denominator), S::nearest(quotient), "{quotient}");
            if quotient.abs() <= 1.0 {
                let error = S::Unit::ratio(numerator, denominator).into() - quotient;
                let resolution = if S::IS_FLOAT { S::FLOAT_EPSILON } else { 0.5_f64.powi(30) };
                assert!(error.abs() <= resolution / 2.0, "{quotient}");
            }
        }
    }
    assert_eq!(S::ratio(2_000_000_000, -500_000_000).as_f64(), -4.0);
}

fn floor_rounds_down<S: TestScalar>() {
    let edges = [-3.0, -2.5, -0.25, -0.0, 0.75, 2.0].map(S::nearest);
    for value in motions::<S>().map(|(motion, _)| motion.x).chain(edges) {
        assert_eq!(f64::from(value.floor_i32()), value.as_f64().floor());
    }
}

fn scaling_rounds_to_nearest<S: TestScalar>() {
    for (motion, mut random) in motions::<S>() {
        let factor = unit::<S>(random.f64() * 2.0 - 1.0);
        let scaled = motion.scale(factor);
        let expected = exact(motion).times(&factor.into().into());
        assert_within(scaled, &expected, S::unit_at(length(scaled)) / 2.0);
        assert_eq!(scaled, vec2(motion.x.scale(factor), motion.y.scale(factor)));
        assert_eq!((motion.scale(S::Unit::ONE), motion.scale(S::Unit::ZERO)), (motion, Vec2::ZERO));

        let normal = vec2(factor, -S::Unit::ONE);
        assert_eq!(Vec2::along(normal, motion.x), vec2(scaled.x, -motion.x));
    }
}

fn halves_round_the_same_left_as_right<S: TestScalar>() {
    let half = S::Unit::ratio(1, 2);
    for units in 0..16 {
        let value = S::nearest(f64::from(units) * S::unit_at(1.0));
        assert_eq!((-value).scale(half), -value.scale(half));
        assert_eq!(value.scale(-half), -value.scale(half));
        let end = vec2(value, -value);
        for middle in [Vec2::ZERO.lerp(end, half), end.lerp(Vec2::ZERO, half)] {
            assert_eq!(middle.x, -middle.y);
        }
    }
}

fn length_is_nearest_up_to_the_limit<S: TestScalar>() {
    assert_eq!(vector::<S>([-300.0, 400.0]).length().as_f64(), 500.0);
    assert_eq!(Vec2::<S>::ZERO.length(), S::ZERO);
    for (motion, _) in motions::<S>() {
        let error = motion.length().as_f64() - length(motion);
        assert!(error.abs() <= tolerance::<S>(length(motion), 0.500_001, 2.0), "{motion:?}");
    }
}

fn with_length_keeps_the_direction<S: TestScalar>() {
    assert_eq!(Vec2::<S>::ZERO.with_length(S::ONE), Vec2::ZERO);
    for (motion, mut random) in motions::<S>().filter(|(motion, _)| *motion != Vec2::ZERO) {
        let speed = S::nearest(between(&mut random, 0.01, S::LIMIT.as_f64()));
        let expected = coordinates(motion).map(|part| part / length(motion) * speed.as_f64());
        let found = motion.with_length(speed);
        // Each axis rounds by half a raw unit, and a direction is good to two steps of its 30 bits.
        let raw_units = 0.5_f64.sqrt() + 2.0 * speed.as_f64() / (2.0 * S::LIMIT.as_f64());
        assert_within(found, &expected.into(), tolerance::<S>(speed.as_f64(), raw_units, 4.0));
        assert_eq!((-motion).with_length(speed), -found);
    }
}

fn faces_reflect_and_slide_exactly<S: TestScalar>() {
    for form in Form::all() {
        let [x, y] = form.apply([-1.0, 0.0]).map(unit::<S>);
        for (motion, _) in motions::<S>().take(100) {
            let [across, along] = coordinates(motion);
            let (motion, normal) = (form.vector::<S>([across.abs(), along]), vec2(x, y));
            assert_eq!(motion.component(normal).as_f64(), -across.abs());
            assert_eq!(motion.reflect(normal), form.vector([-across.abs(), along]));
            assert_eq!(motion.slide(normal), form.vector([0.0, along]));
        }
    }
}

fn slopes_reflect_and_slide_within_rounding<S: TestScalar>() {
    for (motion, mut random) in motions::<S>() {
        let (sine, cosine) = (random.f64() * TAU).sin_cos();
        let normal = vec2(unit::<S>(cosine), unit::<S>(sine));
        let exact_normal = Point::from([normal.x.into(), normal.y.into()]);
        let component = exact(motion).dot(&exact_normal);
        if component.sign().is_gt() {
            continue;
        }
        let crosswise = exact_normal.times(&component);
        let slid = &exact(motion) - &crosswise;
        let allowed = tolerance::<S>(length(motion), 1.0, 4.0);
        let found = vec2(motion.component(normal), S::ZERO);
        assert_within(found, &Point([component, Exact::ZERO]), allowed / 2.0);
        assert_within(motion.slide(normal), &slid, allowed);
        // A float mirror divides by the normal's squared length, which is within rounding of one.
        let inverse_square = &Exact::from(2.0) - &exact_normal.dot(&exact_normal);
        let crosswise = if S::IS_FLOAT { crosswise.times(&inverse_square) } else { crosswise };
        let reflected = &(&exact(motion) - &crosswise) - &crosswise;
        assert_within(motion.reflect(normal), &reflected, 2.0 * allowed);

        let mirror = |vector: Vec2<S>| vec2(-vector.x, vector.y);
        let mirrored_normal = vec2(-normal.x, normal.y);
        assert_eq!(mirror(motion).reflect(mirrored_normal), mirror(motion.reflect(normal)));
        assert_eq!(mirror(motion).slide(mirrored_normal), mirror(motion.slide(normal)));
    }
}

fn lerp_runs_exactly_from_end_to_end<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(1000) {
        let [start, end] = [(); 2].map(|()| random_vector::<S>(&mut random, S::LIMIT.as_f64()));
        assert_eq!((start.lerp(end, S::Unit::ZERO), start.lerp(end, S::Unit::ONE)), (start, end));
        let time = unit::<S>(random.f64());
        let expected = &exact(start) + &(&exact(end) - &exact(start)).times(&time.into().into());
        let allowed = tolerance::<S>(length(start).max(length(end)), 0.5, 3.0);
        assert_within(start.lerp(end, time), &expected, allowed);
    }
}

fn vectors_convert_to_arrays_and_tuples<S: TestScalar>() {
    let (x, y) = (S::from_i32(3), S::from_i32(-4));
    assert_eq!([Vec2::from([x, y]), Vec2::from((x, y))], [vec2(x, y); 2]);
    assert_eq!(<[S; 2]>::from(vec2(x, y)), [x, y]);
    assert_eq!(<(S, S)>::from(vec2(x, y)), (x, y));
}
