//! Bad balls are named and left alone, in every build. A bad answer panics in a debug build.

use sweepkit::{Aabb, Ball, Bounce, Circle, Crowd, Error, Meeting, Mover, Outcome, Unit, Vec2, vec2};

use crate::questions::expect_refusal;
use crate::samples::bad_numbers;
use crate::support::{TestScalar, aabb, circle, vector};

for_every_scalar!(
    bad_ball_is_left_as_it_was,
    good_balls_meet_beside_a_bad_one,
    too_many_balls_are_all_left_as_they_were,
    bad_answer_is_refused
);

fn ball<S: TestScalar>(x: f64, speed: f64) -> Ball<S> {
    Ball { shape: circle([x, 0.0], 4.0), motion: vector([speed, 0.0]), mass: 1 }
}

fn wall<S: TestScalar>() -> [Aabb<S>; 1] {
    [aabb([100.0, -50.0], [101.0, 50.0])]
}

fn bad_ball_is_left_as_it_was<S: TestScalar>() {
    let good = ball::<S>(20.0, 1.0);
    let with_radius = |radius| Ball { shape: Circle::new(good.shape.center, radius), ..good };
    let mut samples = vec![
        (Ball { mass: 0, ..good }, Error::NoMass),
        (with_radius(S::ZERO), Error::NoArea),
        (with_radius(-S::ONE), Error::NegativeSize),
    ];
    for (bad, cause) in bad_numbers::<S>() {
        samples.push((Ball { shape: Circle::new(vec2(S::ZERO, bad), S::ONE), ..good }, cause));
        samples.push((Ball { motion: vec2(S::ZERO, bad), ..good }, cause));
    }
    for (bad, cause) in samples {
        let mut balls = [ball(0.0, 40.0), bad];
        let mut crowd = Crowd::<_, 4>::new(&mut balls);
        assert_eq!(crowd.outcome(1), Outcome::Invalid(cause));
        assert!(crowd.advance(&wall()).is_none());
        assert_eq!([0, 1].map(|index| crowd.outcome(index)), [Outcome::Done, Outcome::Invalid(cause)]);
        // NaN is not equal to itself, but it prints the same.
        assert_eq!(format!("{balls:?}"), format!("{:?}", [ball(40.0, 40.0), bad]));
    }
}

fn good_balls_meet_beside_a_bad_one<S: TestScalar>() {
    let bad = Ball { mass: 0, ..ball::<S>(60.0, 0.0) };
    let mut balls = [bad, bad, ball(0.0, 40.0), ball(28.0, 0.0)];
    let mut crowd = Crowd::<_, 4>::new(&mut balls);
    while crowd.advance(&wall()).is_some() {}
    assert_eq!(balls, [bad, bad, ball(20.0, 0.0), ball(48.0, 40.0)]);
}

fn too_many_balls_are_all_left_as_they_were<S: TestScalar>() {
    let before = [0.0, 20.0, 40.0].map(|x| ball::<S>(x, 5.0));
    let mut balls = before;
    let mut crowd = Crowd::<_, 2>::new(&mut balls);
    assert!(crowd.advance(&wall()).is_none());
    assert!((0..4).all(|index| crowd.outcome(index) == Outcome::Invalid(Error::Full)));
    assert_eq!(balls, before);
}

fn bad_answer_is_refused<S: TestScalar>() {
    let (plain, negative) = (Bounce::<S>::new(Unit::ONE), Unit::ratio(-1, 2));
    let mut samples = vec![
        (Bounce::new(negative), Error::NotAShare),
        (plain.friction(negative), Error::NotAShare),
        (plain.gravity(-S::ONE), Error::NegativeSize),
        (plain.at_speed(-S::ONE), Error::NegativeSize),
    ];
    let answer_clash = |cause, answer: &dyn Fn(sweepkit::Clash<'_, S>)| {
        let mut balls = [ball(0.0, 40.0), ball(28.0, 0.0)];
        let mut crowd = Crowd::<_, 2>::new(&mut balls);
        while let Some(Meeting::Balls(clash)) = crowd.advance(&wall()) {
            answer(clash);
        }
        (0..2).all(|index| crowd.outcome(index) == Outcome::Invalid(cause)) && balls[0].shape == ball(20.0, 0.0).shape
    };
    for (bad, cause) in bad_numbers::<S>() {
        let motions = [Vec2::ZERO, vec2(S::ZERO, bad)];
        expect_refusal(cause, bad, || answer_clash(cause, &|clash| clash.redirect(motions)));
        let cause = if cause == Error::OutOfRange && bad < S::ZERO { Error::NegativeSize } else { cause };
        samples.extend([(plain.gravity(bad), cause), (plain.at_speed(bad), cause)]);
    }
    for (bounce, cause) in samples {
        expect_refusal(cause, bounce, || answer_clash(cause, &|clash| clash.bounce_with(bounce)));
        expect_refusal(cause, bounce, || {
            let Ball { shape, motion, .. } = ball(90.0, 12.0);
            Mover::new(shape, motion).run(&wall(), |impact| impact.bounce_with(bounce)).outcome()
                == Outcome::Invalid(cause)
        });
    }
}
