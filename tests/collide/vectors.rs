//! The everyday arithmetic of vectors, fractions and angles.

use sweepkit::{Fraction, Unit, Vec2, vec2};

use crate::support::{TestScalar, cases, random_source, vector};

for_every_scalar!(vector_helpers_have_their_usual_meanings, distance_fits_where_its_square_does_not);

fn vector_helpers_have_their_usual_meanings<S: TestScalar>() {
    let (one, other) = (Vec2::new(S::from_i32(6), S::from_i32(-8)), vector::<S>([-2.0, 7.0]));
    assert_eq!(
        (one.dot(other), one.distance(other), one.abs()),
        (S::from_i32(-68), S::from_i32(17), vector([6.0, 8.0]))
    );
    assert_eq!([5, 10, 99].map(|max| one.clamp_length_max(S::from_i32(max))), [vector([3.0, -4.0]), one, one]);
    assert_eq!(one.clamp_length_max(S::nearest(f64::INFINITY)), one);
    assert_eq!(one.direction().map(|way| Vec2::along(way, S::from_i32(5))), Some(vector([3.0, -4.0])));
    assert_eq!(Vec2::<S>::ZERO.direction(), None);
    assert_eq!(one.scale(S::Unit::ONE - Unit::ratio(1, 2)), vector([3.0, -4.0]));
}

fn distance_fits_where_its_square_does_not<S: TestScalar>() {
    assert_eq!(vector::<S>([-3000.0, 4000.0]).distance(vector([3000.0, -4000.0])), S::from_i32(10_000));
}

#[cfg(feature = "fixed")]
#[test]
fn dot_rounds_once_and_may_pass_through_a_large_sum() {
    use fixed::types::{I16F16, I24F8};
    assert_eq!(vec2(1, 1).map(I24F8::from_bits).dot(vec2(-64, -64).map(I24F8::from_bits)), I24F8::from_bits(-1));
    assert_eq!(vec2(500, 500).map(I16F16::from_num).dot(vec2(500, -499).map(I16F16::from_num)), 500);
}

#[test]
#[cfg_attr(debug_assertions, should_panic = "Scalar::LIMIT")]
fn dot_that_does_not_fit_is_bad_input() {
    assert_eq!(vec2(1 << 20, 0).dot(vec2(-1 << 20, 0)), i32::MIN);
}

#[test]
#[cfg_attr(debug_assertions, should_panic = "negative")]
fn negative_top_length_is_bad_input() {
    assert_eq!(vec2(3, 4).clamp_length_max(-1), vec2(3, 4));
}

#[test]
fn constant_fraction_is_the_usual_one() {
    let mut random = random_source();
    for _ in 0..cases(1000) {
        let (numerator, denominator) = (random.i32(..) >> random.u32(..32), random.i32(..) >> random.u32(..32) | 1);
        assert_eq!(Fraction::ratio(numerator, denominator), Unit::ratio(numerator, denominator));
    }
    assert_eq!(-Fraction::ONE - Fraction::ONE, -Fraction::ONE);
}

#[cfg(feature = "spin")]
mod angles {
    use sweepkit::Angle;

    use super::*;

    for_every_scalar!(angle_of_a_vector_is_its_arc_tangent);

    pub fn angle_of_a_vector_is_its_arc_tangent<S: TestScalar>() {
        let mut random = random_source();
        for _ in 0..cases(500) {
            let [x, y] = [(); 2].map(|()| f64::from(random.i32(-4000..4000)));
            let error = vector::<S>([x, y]).to_angle() - Angle::from_radians(y.atan2(x) as f32);
            assert!(error.to_radians().abs() < 1e-6, "{x}, {y}: {error:?}");
        }
        let eighths = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
        for (way, count) in eighths.into_iter().zip(0..) {
            assert_eq!(vector::<S>(way.map(|part| f64::from(7 * part))).to_angle(), Angle::from_degrees(45) * count);
        }
        let mut angle = Vec2::<S>::ZERO.to_angle();
        angle -= Angle::from_degrees(90) * 5;
        assert_eq!(angle, Angle::from_degrees(-90));
    }
}
