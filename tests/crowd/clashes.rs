//! Balls that meet each other.

use sweepkit::{Aabb, Ball, Crowd, Meeting, Outcome, Vec2};

use crate::support::{TestScalar, cases, random_source};
use crate::table::{assert_near, ball, block, grain, keeping, length, overlaps, pixels, place, room, speed, step};

for_every_scalar!(
    clash_tells_who_when_and_how_hard,
    clash_keeps_momentum_and_adds_no_energy,
    redirect_shares_what_still_closes,
    cradle_passes_all_the_motion_on,
    touching_rack_breaks,
    ball_at_its_cap_waits_and_the_others_go_on,
    lossy_row_against_a_wall_does_not_collapse,
    balls_on_one_spot_spread_and_gain_no_motion,
);

fn open<S: TestScalar>() -> [Aabb<S>; 0] {
    []
}

fn clash_tells_who_when_and_how_hard<S: TestScalar>() {
    let mut balls = [ball::<S>([28.0, 0.0], [-8.0, 0.0]), ball([0.0, 0.0], [32.0, 0.0])];
    let mut crowd = Crowd::<_, 2>::new(&mut balls);
    let Some(Meeting::Balls(clash)) = crowd.advance(&open()) else { panic!("they must meet") };
    assert_eq!((clash.balls, clash.hit.time.into(), clash.speed()), ([0, 1], 0.5, length(40.0)));
    assert_eq!((clash.hit.position, clash.motions()[1]), (place([24.0, 0.0]), place([32.0, 0.0])));
    // No answer means a bounce.
    assert!(crowd.advance(&open()).is_none());
    assert_eq!(balls, [ball([40.0, 0.0], [32.0, 0.0]), ball([12.0, 0.0], [-8.0, 0.0])]);
}

fn clash_keeps_momentum_and_adds_no_energy<S: TestScalar>() {
    let mut random = random_source();
    let momentum = |balls: &[Ball<S>; 2], axis: usize| -> f64 {
        balls.iter().map(|ball| f64::from(ball.mass) * pixels(ball.motion)[axis]).sum()
    };
    let energy = |balls: &[Ball<S>; 2]| -> f64 {
        balls.iter().map(|ball| f64::from(ball.mass) * speed(ball.motion).powi(2)).sum()
    };
    for _ in 0..cases(500) {
        let mut before = [
            ball::<S>([0.0, 0.0], [20.0, random.f64()]),
            ball([20.0, 12.0 * random.f64() - 6.0], [-random.f64(), 0.0]),
        ];
        before.iter_mut().for_each(|ball| ball.mass = random.choice([1, 1, 3, 1000, u16::MAX]).unwrap());
        let mut after = before;
        step(&mut after, &open(), keeping(random.i32(0..=100)), 32);
        assert!(after != before && overlaps(&after) == 0, "{before:?}");

        let is_exact = !S::IS_FLOAT && before[0].mass == before[1].mass;
        let rounding = (f64::from(before[0].mass) + f64::from(before[1].mass)) * grain::<S>();
        for axis in 0..2 {
            let drift = (momentum(&after, axis) - momentum(&before, axis)).abs();
            assert!(drift <= if is_exact { 0.0 } else { rounding }, "{before:?} to {after:?}");
        }
        assert!(energy(&after) <= energy(&before) + 60.0 * rounding, "{before:?} to {after:?}");
    }
}

fn redirect_shares_what_still_closes<S: TestScalar>() {
    let mut balls = [Ball { mass: 3, ..ball::<S>([0.0, 0.0], [8.0, 0.0]) }, ball([8.0, 0.0], [0.0, 0.0])];
    let mut crowd = Crowd::<_, 2>::new(&mut balls);
    while let Some(Meeting::Balls(clash)) = crowd.advance(&open()) {
        clash.redirect([place([4.0, 1.0]), place([0.0, 1.0])]);
    }
    assert_eq!(balls.map(|ball| ball.motion), [place([3.0, 1.0]); 2]);
}

fn cradle_passes_all_the_motion_on<S: TestScalar>() {
    let mut balls = [0.0, 12.0, 20.0, 28.0, 36.0].map(|x| ball::<S>([x, 0.0], [if x == 0.0 { 8.0 } else { 0.0 }, 0.0]));
    step(&mut balls, &open(), keeping(100), 32);
    assert_eq!(balls.map(|ball| pixels(ball.motion)[0]), [0.0, 0.0, 0.0, 0.0, 8.0]);
    assert_near(balls[4].shape.center, [40.0, 0.0]);
}

fn touching_rack_breaks<S: TestScalar>() {
    let row =
        |row: i32| (0..=row).map(move |seat| [120.0 + 7.0 * f64::from(row), 100.0 + f64::from(8 * seat - 4 * row)]);
    let mut balls: Vec<_> = (0..5).flat_map(row).map(|center| ball::<S>(center, [0.0, 0.0])).collect();
    balls.push(ball([40.0, 99.0], [30.0, 0.25]));
    let (rack, mut again) = (balls.clone(), balls.clone());
    for _ in 0..30 {
        assert!(step(&mut balls, &room(200.0), keeping(95), 32).iter().all(|&outcome| outcome == Outcome::Done));
        step(&mut again, &room(200.0), keeping(95), 32);
        assert!(overlaps(&balls) == 0 && balls == again);
    }
    assert!(
        balls.iter().zip(rack).filter(|(ball, racked)| speed(ball.shape.center - racked.shape.center) > 8.0).count()
            > 10
    );
}

fn ball_at_its_cap_waits_and_the_others_go_on<S: TestScalar>() {
    let mut balls = [ball::<S>([10.0, 10.0], [100.0, 0.0]), ball([10.0, 90.0], [0.0, 7.0])];
    let slot = [block([-1.0, 0.0], [0.0, 20.0]), block([20.0, 0.0], [21.0, 20.0])];
    assert_eq!(step(&mut balls, &slot, keeping(50), 1), [Outcome::OutOfImpacts, Outcome::Done]);
    assert_eq!(balls, [ball([4.0, 10.0], [-50.0, 0.0]), ball([10.0, 97.0], [0.0, 7.0])]);
}

fn lossy_row_against_a_wall_does_not_collapse<S: TestScalar>() {
    let mut balls = [50.0, 58.0, 66.0].map(|y| ball::<S>([50.0, y], [0.0, 0.0]));
    for _ in 0..600 {
        balls.iter_mut().for_each(|ball| ball.motion += place([0.0, 0.25]));
        step(&mut balls, &room(100.0), keeping(30).gravity(length(0.25)), 32);
        assert_eq!(overlaps(&balls), 0);
    }
    assert!(balls.iter().all(|ball| speed(ball.motion) < 2.0 && pixels(ball.shape.center)[1] > 70.0), "{balls:?}");
}

fn balls_on_one_spot_spread_and_gain_no_motion<S: TestScalar>() {
    let mut balls = [ball::<S>([6.0, 50.0], [0.0, 0.0]); 10];
    for _ in 0..10 {
        step(&mut balls, &room(100.0), keeping(100), 32);
    }
    assert_eq!(overlaps(&balls), 0);
    assert!(balls.iter().all(|ball| ball.motion == Vec2::ZERO && pixels(ball.shape.center)[0] >= 4.0), "{balls:?}");
}
