//! Bad capsules, turns and angles.

use sweepkit::{Angle, Capsule, Circle, Collide, Error, Geometry, Mover, Ray, Turning, Unit, Vec2};

use crate::grids_and_time::expect_refusal;
use crate::samples::{bad_numbers, bad_vectors, good_motion};
use crate::support::{TestScalar, circle, vector};

for_every_scalar!(bad_capsule_hits_nothing, bad_ball_hits_no_capsule);

fn good_capsule<S: TestScalar>() -> Capsule<S> {
    Capsule::new(vector([-9.0, 0.0]), vector([9.0, 2.0]), S::ONE)
}

fn turning<S: TestScalar>(capsule: Capsule<S>, pivot: Vec2<S>, degrees: i32) -> Turning<S> {
    Turning::new(capsule, pivot, Angle::from_degrees(10), Angle::from_degrees(degrees))
}

fn hits_nothing<S: TestScalar, G: Geometry<Scalar = S>>(target: G, cause: Error)
where
    Circle<S>: Collide<G, Scalar = S>,
{
    let (ball, motion) = (circle::<S>([0.0, 0.0], 4.0), good_motion());
    assert_eq!(target.validate(), Err(cause), "{target:?}");
    expect_refusal(cause, false, || ball.overlaps(&target));
    expect_refusal(cause, None, || ball.contact(&target));
    expect_refusal(cause, None, || ball.sweep(motion, &target));
    expect_refusal(cause, None, || ball.sweep_moving(motion, &target, -motion));
    expect_refusal(cause, None, || Ray::new(ball.center, motion).cast(&target));
    expect_refusal(cause, false, || Mover::new(ball, motion).advance(&[target]).is_some());
    // These check nothing, and must merely return.
    core::hint::black_box((target.bounds(), target.swept_bounds(motion), target.grown(S::ONE)));
}

fn bad_capsule_hits_nothing<S: TestScalar>() {
    let good = good_capsule::<S>();
    let mut capsules = vec![(Capsule { radius: -S::ONE, ..good }, Error::NegativeSize)];
    let mut flippers = vec![(turning(good, Vec2::ZERO, 101), Error::TurnTooFar)];
    for (bad, cause) in bad_vectors::<S>() {
        capsules.extend([(Capsule { start: bad, ..good }, cause), (Capsule { end: bad, ..good }, cause)]);
        flippers.push((turning(good, bad, 40), cause));
    }
    let radii = bad_numbers::<S>().into_iter().filter(|(bad, _)| bad.as_f64() > 0.0 || bad.as_f64().is_nan());
    capsules.extend(radii.map(|(radius, cause)| (Capsule { radius, ..good }, cause)));
    // Its ends are in range, but would not be at every angle.
    flippers.push((turning(good, vector([0.75 * S::LIMIT.as_f64(), 0.0]), 40), Error::OutOfRange));

    for (capsule, cause) in capsules {
        hits_nothing(capsule, cause);
        flippers.push((turning(capsule, Vec2::ZERO, 40), cause));
    }
    for (flipper, cause) in flippers {
        hits_nothing(flipper, cause);
        expect_refusal(cause, None, || flipper.speculate(&circle([0.0, 0.0], 4.0), good_motion()));
        core::hint::black_box(flipper.at(Unit::ratio(1, 3)));
    }
}

fn bad_ball_hits_no_capsule<S: TestScalar>() {
    let flipper = turning(good_capsule::<S>(), Vec2::ZERO, 40);
    for (bad, cause) in bad_vectors::<S>() {
        for (ball, motion) in [(Circle::new(bad, S::ONE), Vec2::ZERO), (Circle::new(Vec2::ZERO, S::ONE), bad)] {
            expect_refusal(cause, None, || ball.sweep(motion, &flipper.capsule));
            expect_refusal(cause, None, || ball.sweep(motion, &flipper));
            expect_refusal(cause, None, || flipper.speculate(&ball, motion));
        }
    }
}

#[test]
fn bad_angle_is_no_angle() {
    for radians in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        expect_refusal(Error::NotFinite, Angle::ZERO, || Angle::from_radians(radians));
    }
    assert_eq!(Angle::from_turns(i32::MIN, -1), Angle::ZERO);
    assert_eq!(
        std::panic::catch_unwind(|| Angle::from_turns(1, 0)).ok(),
        (!cfg!(debug_assertions)).then_some(Angle::ZERO)
    );
}
