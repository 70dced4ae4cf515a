//! A crowd among each kind of obstacle.

use sweepkit::{Collide, Crowd, Direction, Meeting, Mover, Obstacle, Outcome, Slope, Vec2};

use crate::support::{TestScalar, cases, random_source};
use crate::table::{ball, block, keeping, length, overlaps, pixels, place, room, step};

for_every_scalar!(
    lone_ball_goes_as_a_mover_does,
    brick_that_one_ball_breaks_is_gone_for_the_next,
    unanswered_obstacle_stops_a_ball_until_it_is_struck,
    struck_ball_passes_a_one_way_ledge_from_below_only,
    press_crushes_the_ball_under_it_and_no_other,
    balls_stay_in_a_sloped_bowl,
);
#[cfg(feature = "spin")]
for_every_scalar!(paddle_wheel_stirs_balls_and_swallows_none);

fn lone_ball_goes_as_a_mover_does<S: TestScalar>() {
    let mut random = random_source();
    let walls = room::<S>(100.0).map(|wall| Obstacle::new((), wall));
    let paddle = Obstacle::new((), block([20.0, 70.0], [50.0, 74.0])).moving(place([9.0, -3.0]));
    let court = [&walls[..], &[paddle]].concat();
    for _ in 0..cases(300) {
        let mut between = |least: f64, most: f64| least + (most - least) * random.f64();
        let mut balls =
            [ball([between(5.0, 95.0), between(5.0, 60.0)], [between(-200.0, 200.0), between(-200.0, 200.0)])];
        let mover = Mover::new(balls[0].shape, balls[0].motion).max_impacts::<32>();
        let mover = mover.run(&court[..], |impact| impact.bounce_with(keeping(80)));
        assert_eq!(step(&mut balls, &court[..], keeping(80), 32), [mover.outcome()]);
        assert_eq!((balls[0].shape, balls[0].motion), (mover.shape(), mover.motion()));
    }
}

fn brick_that_one_ball_breaks_is_gone_for_the_next<S: TestScalar>() {
    let mut bricks = vec![block::<S>([0.0, 0.0], [32.0, 16.0])];
    let mut balls = [ball([8.0, 36.0], [0.0, -32.0]), ball([24.0, 28.0], [0.0, -32.0])];
    let mut crowd = Crowd::<_, 2>::new(&mut balls);
    while let Some(Meeting::Obstacle(index, impact)) = crowd.advance(&bricks[..]) {
        assert_eq!(index, 1, "the ball that is nearer comes first, whatever its index");
        bricks.remove(impact.id);
        impact.bounce();
    }
    assert_eq!(balls, [ball([8.0, 4.0], [0.0, -32.0]), ball([24.0, 44.0], [0.0, 32.0])]);
}

fn unanswered_obstacle_stops_a_ball_until_it_is_struck<S: TestScalar>() {
    let wall = [block::<S>([8.0, -99.0], [9.0, 99.0])];
    for (other_x, outcome, motion) in [(-40.0, Outcome::Stopped, [0.0, 0.0]), (4.0, Outcome::Done, [0.0, 16.0])] {
        let mut balls = [ball([0.0, 0.0], [16.0, 0.0]), ball([other_x, -16.0], [0.0, 16.0])];
        let mut crowd = Crowd::<_, 2>::new(&mut balls);
        while crowd.advance(&wall).is_some() {}
        assert_eq!(crowd.outcome(0), outcome);
        assert_eq!(balls[0], ball([4.0, motion[1] / 2.0], motion));
    }
}

fn struck_ball_passes_a_one_way_ledge_from_below_only<S: TestScalar>() {
    let ledge = [Obstacle::new((), block::<S>([-50.0, -1.0], [50.0, 1.0])).one_way(Direction::Up)];
    let mut from_below = [ball([0.0, 34.0], [0.0, -64.0]), ball([0.0, 10.0], [0.0, 0.0])];
    step(&mut from_below, &ledge, keeping(100), 32);
    assert_eq!(from_below[1], ball([0.0, -38.0], [0.0, -64.0]));

    let mut from_above = [ball([0.0, -34.0], [0.0, 64.0]), ball([0.0, -10.0], [0.0, 0.0])];
    step(&mut from_above, &ledge, keeping(100), 32);
    assert_eq!(from_above, [ball([0.0, -56.0], [0.0, -64.0]), ball([0.0, -10.0], [0.0, 0.0])]);
}

fn press_crushes_the_ball_under_it_and_no_other<S: TestScalar>() {
    let press = Obstacle::new((), block::<S>([-8.0, -30.0], [8.0, -10.0])).moving(place([0.0, 8.0]));
    let mut balls = [ball([0.0, -4.0], [0.0, 0.0]), ball([30.0, -4.0], [1.0, 0.0])];
    let outcomes = step(&mut balls, &[Obstacle::new((), block([-99.0, 0.0], [99.0, 1.0])), press], keeping(50), 32);
    assert_eq!(outcomes, [Outcome::Crushed, Outcome::Done]);
    assert!(pixels(balls[0].shape.center)[1] <= -4.0 && balls[0].motion == Vec2::ZERO, "{balls:?}");
}

fn balls_stay_in_a_sloped_bowl<S: TestScalar>() {
    let (left, right) = (block::<S>([-100.0, -200.0], [0.0, 1.0]), block([0.0, -200.0], [100.0, 1.0]));
    let bowl = [Slope::floor(left, length(201.0), length(1.0)), Slope::floor(right, length(1.0), length(101.0))];
    let mut balls = [-20.0, -10.0, 0.0, 10.0, 20.0, 30.0].map(|x| ball([x, -60.0], [0.0, 0.0]));
    for _ in 0..400 {
        balls.iter_mut().for_each(|ball| ball.motion += place([0.0, 0.25]));
        step(&mut balls, &bowl, keeping(50).gravity(length(0.25)), 32);
        assert_eq!(overlaps(&balls), 0);
        assert!(balls.iter().all(|ball| bowl.iter().all(|side| !ball.shape.overlaps(side))), "{balls:?}");
    }
    assert!(balls.iter().all(|ball| (-32.0..0.0).contains(&pixels(ball.shape.center)[1])), "{balls:?}");
}

#[cfg(feature = "spin")]
fn paddle_wheel_stirs_balls_and_swallows_none<S: TestScalar>() {
    use sweepkit::{Angle, Capsule, Scene, Turning, Unit};

    let (pivot, walls) = (place::<S>([50.0, 50.0]), room(100.0));
    let blade = Capsule::new(pivot, place([80.0, 50.0]), length(2.0));
    let start =
        [[50.0, 70.0], [42.0, 74.0], [30.0, 50.0], [50.0, 28.0], [50.0, 37.0]].map(|center| ball(center, [0.0, 0.0]));
    let mut balls = start;
    for turn in 0..300 {
        let wheel = Turning::new(blade, pivot, Angle::from_degrees(6 * turn), Angle::from_degrees(6 * turn + 6));
        let outcomes = step(&mut balls, &walls.chain([wheel]), keeping(70), 32);
        assert!(overlaps(&balls) == 0 && !outcomes.contains(&Outcome::Crushed), "{turn}: {outcomes:?}");
        for ball in balls {
            assert!(!ball.shape.overlaps(&wheel.at(Unit::ONE)), "{turn}: {ball:?}");
            assert!(pixels(ball.shape.center).iter().all(|part| (4.0..=96.0).contains(part)), "{turn}: {ball:?}");
        }
    }
    assert!(balls.iter().zip(start).all(|(ball, start)| ball.shape != start.shape));
}
