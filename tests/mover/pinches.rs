//! Balls between things that close on them, and other ways to lose a ball's speed or its line.

use sweepkit::{
    Angle, Ball, Bounce, Capsule, Circle, Collide, Crowd, Geometry, Meeting, Mover, Obstacle, Outcome, Scene, Slope,
    Turning, Unit, Vec2,
};

use crate::pixels::{area, between, disc, length, pixels, point, speed};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(
    pinched_puck_gains_one_bounce_of_speed,
    mallet_that_stops_at_the_crush_is_clear,
    stopped_ball_is_squeezed_no_further_than_it_must,
    ball_at_a_set_speed_keeps_its_slant,
    two_balls_behind_a_paddle_get_out,
    wide_wedge_does_not_crush,
    moving_cup_keeps_its_balls,
    removed_ball_meets_nothing_more,
    crowd_that_is_left_at_a_wall_goes_on,
    restitution_of_one_keeps_the_height,
    putt_rolls_straight,
);

/// A puck against a wall at x = 0, `offset` from the line of a mallet that touches it and comes on at a `speed`.
fn rink<S: TestScalar>(offset: f64, speed: f64) -> (Circle<S>, [Obstacle<(), sweepkit::Shape<S>>; 2]) {
    let mallet = disc::<S>([-10.01 - (625.0 - offset * offset).sqrt(), 0.0], 15.0);
    let wall = Obstacle::new((), area([0.0, -900.0, 9.0, 1800.0]).into());
    (disc([-10.0, offset], 10.0), [wall, Obstacle::new((), mallet.into()).moving(point([speed, 0.0]))])
}

fn pinched_puck_gains_one_bounce_of_speed<S: TestScalar>() {
    for (offset, swing) in (4..20).flat_map(|offset| [3.0, 60.0].map(|swing| (f64::from(offset), swing))) {
        let (puck, level) = rink::<S>(offset, swing);
        let mover = Mover::new(puck, Vec2::ZERO).run(&level, |impact| impact.bounce());
        assert!(
            speed(mover.motion()) <= 2.0 * swing + 0.05 && mover.crushed_at().is_none(),
            "{offset}, {swing}: {mover:?}"
        );
    }
}

fn mallet_that_stops_at_the_crush_is_clear<S: TestScalar>() {
    let (puck, [wall, mallet]) = rink::<S>(0.0, 12.0);
    let mallet = mallet.map_shape(|shape| shape.translated(point([-3.0, 0.0])));
    let mover = Mover::new(puck, Vec2::ZERO).run(&[wall, mallet], |impact| impact.bounce());
    let time = mover.crushed_at().unwrap();
    assert!((time.into() - 0.25).abs() < 0.01, "{mover:?}");
    assert!(!mover.shape().overlaps(&mallet.shape().translated(mallet.motion().scale(time))));
}

fn stopped_ball_is_squeezed_no_further_than_it_must<S: TestScalar>() {
    for (offset, swing) in (4..20).flat_map(|offset| [1.0, 3.0, 12.0].map(|swing| (f64::from(offset), swing))) {
        let (puck, level) = rink::<S>(offset, swing);
        let mover = Mover::new(puck, Vec2::ZERO).run(&level, |impact| impact.stop());
        let gap = mover.shape().distance(&level[1].shape().translated(level[1].motion()));
        assert!(
            gap < length(0.25) && mover.outcome() == Outcome::Stopped,
            "{offset}, {swing}: {gap:?}, {:?}",
            mover.outcome()
        );
    }
}

/// A wall at x = 0, and a paddle that closes on it until it is at `stop`.
fn vice<S: TestScalar>(left: &mut f64, stop: f64, pace: f64) -> [Obstacle<(), sweepkit::Aabb<S>>; 2] {
    let (paddle, shift) = (area([*left, 0.0, 30.0, 8.0]), (stop - *left).max(-pace));
    *left += shift;
    [Obstacle::new((), area([-9.0, -900.0, 9.0, 1800.0])), Obstacle::new((), paddle).moving(point([shift, 0.0]))]
}

fn ball_at_a_set_speed_keeps_its_slant<S: TestScalar>() {
    let steady = Bounce::new(Unit::ONE).at_speed(length::<S>(4.0));
    for (x, fall) in (8..28).flat_map(|x| [1.0_f64, 2.0, 3.0].map(|fall| (f64::from(x), fall))) {
        let (mut ball, mut motion, mut left) =
            (disc::<S>([x, 2.0], 3.0), point([-(16.0 - fall * fall).sqrt(), fall]), x + 4.0);
        for _ in 0..40 {
            let mover = Mover::new(ball, motion).run(&vice(&mut left, 0.0, 7.0), |impact| impact.bounce_with(steady));
            (ball, motion) = (mover.shape(), mover.motion());
        }
        assert!(pixels(ball.center)[1].abs() > 12.0 && pixels(motion)[1].abs() > fall / 2.0, "{x}, {fall}: {ball:?}");
    }
}

fn run_crowd<S: TestScalar>(
    balls: &mut [Ball<S>],
    level: &[Obstacle<(), sweepkit::Aabb<S>>],
    bounce: Bounce<S>,
) -> bool {
    let (count, mut crowd) = (balls.len(), Crowd::<S, 12>::new(balls));
    while let Some(meeting) = crowd.advance(level) {
        match meeting {
            Meeting::Obstacle(_, impact) => impact.bounce_with(bounce),
            Meeting::Balls(clash) => clash.bounce_with(bounce),
        }
    }
    (0..count).all(|ball| crowd.outcome(ball) != Outcome::Crushed)
}

fn two_balls_behind_a_paddle_get_out<S: TestScalar>() {
    let (mut random, steady) = (random_source(), Bounce::new(Unit::ONE).at_speed(length::<S>(3.0)));
    for _ in 0..cases(100) {
        let mut balls = [3.5, 10.5].map(|x| {
            let angle = between(&mut random, 0.1, 0.35) * [1.0, -1.0][random.usize(..2)];
            let motion = point([[3.0, -3.0][random.usize(..2)] * angle.cos(), 3.0 * angle.sin()]);
            Ball { shape: disc::<S>([x, between(&mut random, 1.0, 7.0)], 3.0), motion, mass: 1 }
        });
        let (start, stop, pace, mut left) = (balls, f64::from(random.i32(6..13)), f64::from(random.i32(1..8)), 15.0);
        for _ in 0..90 {
            run_crowd(&mut balls, &vice(&mut left, stop, pace), steady);
        }
        let is_out = |ball: &Ball<S>| !(0.0..8.0).contains(&pixels(ball.shape.center)[1]);
        assert!(balls.iter().any(is_out), "{start:?}, {stop}, {pace}: {balls:?}");
    }
}

fn wide_wedge_does_not_crush<S: TestScalar>() {
    let floor = [Obstacle::new((), area::<S>([-2000.0, 0.0, 4000.0, 8.0]))];
    let roof = Slope::ceiling(area([-1000.0, -194.0, 1000.0, 194.0]), S::ZERO, length(194.0));
    let level = floor.chain([Obstacle::new((), roof).moving(point([-4.0, 4.0]))]);
    let mover = Mover::new(area([-30.0, -4.0, 4.0, 4.0]), point([-2.0, 0.25])).run(&level, |impact| impact.slide());
    assert_eq!(mover.outcome(), Outcome::Done);

    let arm = Capsule::new(point([0.0, -35.0]), point([200.0, -35.0]), length(3.0));
    let level = floor
        .chain([Obstacle::new((), Turning::new(arm, arm.start, Angle::from_degrees(43), Angle::from_degrees(46)))]);
    let rubber = Bounce::new(Unit::ratio(3, 10)).friction(Unit::ratio(4, 5)).gravity(length(0.25));
    let mover =
        Mover::new(disc([20.3, -5.0], 5.0), point([-1.8, 2.2])).run(&level, |impact| impact.bounce_with(rubber));
    assert_ne!(mover.outcome(), Outcome::Crushed);
}

fn moving_cup_keeps_its_balls<S: TestScalar>() {
    let bounce = Bounce::new(Unit::ratio(1, 2)).gravity(length::<S>(0.25));
    let mut cup = [[-8.0, 0.0, 46.0, 8.0], [-8.0, -200.0, 8.0, 200.0], [30.0, -200.0, 8.0, 200.0]].map(area::<S>);
    let place = |index: u32| [f64::from(5 + 9 * (index % 3) + index / 3 % 2), -5.0 - f64::from(9 * (index / 3))];
    let mut balls: Vec<_> =
        (0..12).map(|index| Ball { shape: disc(place(index), 4.0), motion: Vec2::ZERO, mass: 1 }).collect();
    for step in 0..160 {
        let lift = point([0.0, if step < 100 { 0.0 } else { -0.5 }]);
        balls.iter_mut().for_each(|ball| ball.motion += point([0.0, 0.25]));
        assert!(run_crowd(&mut balls, &cup.map(|wall| Obstacle::new((), wall).moving(lift)), bounce), "step {step}");
        cup = cup.map(|wall| wall.translated(lift));
        assert!(balls.iter().all(|ball| ball.shape.center.y < cup[0].position.y), "step {step}");
    }
}

fn removed_ball_meets_nothing_more<S: TestScalar>() {
    let mut balls = [0.0, -9.0].map(|x| Ball { shape: disc::<S>([x, 0.0], 4.0), motion: point([8.0, 0.0]), mass: 1 });
    let (mut crowd, mut meetings) = (Crowd::<_, 2>::new(&mut balls), 0);
    while let Some(Meeting::Obstacle(ball, _)) = crowd.advance(&[disc::<S>([16.0, 0.0], 10.0)]) {
        crowd.remove(ball);
        meetings += 1;
    }
    assert_eq!((meetings, balls.map(|ball| pixels(ball.shape.center)[0])), (1, [2.0, -1.0]));
}

fn crowd_that_is_left_at_a_wall_goes_on<S: TestScalar>() {
    let mut balls = [0.0, 50.0].map(|y| Ball { shape: disc::<S>([0.0, y], 4.0), motion: point([8.0, 0.0]), mass: 1 });
    for _ in 0..3 {
        let mut crowd = Crowd::<_, 2>::new(&mut balls);
        while let Some(Meeting::Balls(_)) = crowd.advance(&[area::<S>([6.0, -9.0, 9.0, 18.0])]) {}
    }
    assert_eq!(balls.map(|ball| pixels(ball.shape.center)[0]), [2.0, 16.0]);
}

fn restitution_of_one_keeps_the_height<S: TestScalar>() {
    let (floor, bounce) = ([area::<S>([-9.0, 84.0, 18.0, 8.0])], Bounce::new(Unit::ONE).gravity(length(0.25)));
    let (mut ball, mut motion, mut heights) = (disc::<S>([0.0, 0.0], 4.0), Vec2::ZERO, vec![]);
    for _ in 0..1000 {
        let mover = Mover::new(ball, motion + point([0.0, 0.25])).run(&floor, |impact| impact.bounce_with(bounce));
        (ball, motion) = (mover.shape(), mover.motion());
        heights.push(pixels(ball.center)[1]);
    }
    let top = heights[900..].iter().copied().fold(f64::MAX, f64::min);
    assert!(top.abs() < 8.0, "it turns at {top}");
}

fn putt_rolls_straight<S: TestScalar>() {
    let (mut place, mut motion) = (Vec2::ZERO, point::<S>([2.25, 2.0]));
    while motion != Vec2::ZERO {
        (place, motion) = (place + motion, motion.slowed(length(0.02)));
    }
    let [x, y] = pixels(place);
    assert!((x * 2.0 - y * 2.25).abs() / 3.0 < 1.0, "it ends at {x}, {y}");
}
