//! Angles, poses and responses of turning capsules.

use sweepkit::{Angle, Capsule, Circle, Collide, Error, Geometry, Mover, Obstacle, Outcome, Ray, Turning, Unit, Vec2};

use crate::capsules::{length, pixel, place};
use crate::plane::{Point, distance};
use crate::support::{TestScalar, coordinates};

for_every_scalar!(
    poses_follow_the_angle,
    bounce_adds_twice_the_flippers_speed,
    stopped_ball_is_carried_in_front,
    ball_that_starts_inside_is_caught_on_its_path,
    ball_with_its_centre_inside_stays_in_front,
    large_ball_by_the_pivot_slides_within_the_cap,
    speculation_gives_the_nearest_spot,
    windmill_on_a_lift_hits_what_neither_would,
    ray_meets_a_bare_turning_segment,
    turning_trigger_is_crossed,
    more_than_a_quarter_turn_is_refused,
);

fn flipper<S: TestScalar>(from: i32, to: i32) -> Turning<S> {
    let capsule = Capsule::new(Vec2::ZERO, place([50.0, 0.0]), length(2.0));
    Turning::new(capsule, Vec2::ZERO, Angle::from_degrees(from), Angle::from_degrees(to))
}

#[track_caller]
fn assert_near<S: TestScalar>(found: Vec2<S>, expected: Point, pixels: f64) {
    let found = coordinates(found).map(|part| part / pixel::<S>());
    assert!(distance(found, expected) <= pixels, "{found:?} is not {expected:?}");
}

fn poses_follow_the_angle<S: TestScalar>() {
    let is_rough = core::any::type_name::<S>().contains("micromath");
    let tolerance = if is_rough { 0.1 } else { (2.0 * S::unit_at(50.0) / pixel::<S>()).max(1e-7) };
    for degrees in -400..400 {
        let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
        let halfway = flipper::<S>(degrees - 30, degrees + 30).at(Unit::ratio(1, 2));
        assert_near(halfway.end, [50.0 * cosine, 50.0 * sine], tolerance);
    }
    assert_eq!(flipper::<S>(90, 180).at(Unit::ONE).end, place([-50.0, 0.0]));
}

fn bounce_adds_twice_the_flippers_speed<S: TestScalar>() {
    let mut mover = Mover::new(Circle::new(place([40.0, -5.0]), length(3.0)), place([0.0, 4.0]));
    let impact = mover.advance(&[flipper::<S>(0, -20)]).unwrap();
    let flipper_speed = 40.0 * 20_f64.to_radians();
    assert!((impact.speed().as_f64() / pixel::<S>() - 4.0 - flipper_speed).abs() < 0.1);
    impact.bounce();
    assert_near(mover.motion(), [0.0, -4.0 - 2.0 * flipper_speed], 0.3);
}

fn stopped_ball_is_carried_in_front<S: TestScalar>() {
    for x in 2..20 {
        let mut mover = Mover::new(Circle::new(place([f64::from(x), -5.0]), length(3.0)), Vec2::ZERO);
        while mover.advance(&[flipper::<S>(0, -90)]).is_some() {}
        assert_eq!(mover.outcome(), Outcome::Stopped);
        let ball = mover.shape();
        assert!(ball.center.x < S::ZERO && !ball.overlaps(&flipper::<S>(-90, -90)), "{ball:?}");
    }
}

fn ball_that_starts_inside_is_caught_on_its_path<S: TestScalar>() {
    for (y, rise) in [(-2.0, 22.0), (-3.0, 24.0), (-4.0, 26.0)] {
        let mut mover = Mover::new(Circle::new(place([30.0, y]), length(3.0)), place([15.0, -rise]));
        let scene = [flipper::<S>(0, -40)];
        let impact = mover.advance(&scene).unwrap();
        let time: f64 = impact.hit.time.into();
        assert!(time > 0.0);
        assert_near(impact.hit.position, [30.0 + 15.0 * time, y - rise * time], 1.0 / 16.0);
        impact.slide();
        while let Some(impact) = mover.advance(&scene) {
            impact.slide();
        }
        let depth = mover.shape().contact(&flipper::<S>(-40, -40)).map_or(0.0, |contact| contact.depth.as_f64());
        let [x, y_now] = coordinates(mover.shape().center);
        assert!(depth / pixel::<S>() < 5.0 + y + 0.1 && y_now.atan2(x) < -40_f64.to_radians(), "{mover:?}");
    }
}

fn ball_with_its_centre_inside_stays_in_front<S: TestScalar>() {
    for y in [-0.5, -1.0, -1.5, -2.5] {
        let mut mover = Mover::new(Circle::new(place([10.0, y]), length(3.0)), place([20.0, -4.0]));
        while let Some(impact) = mover.advance(&[flipper::<S>(0, -20)]) {
            impact.slide();
        }
        let [x, y] = coordinates(mover.shape().center);
        assert!(y.atan2(x) < -20_f64.to_radians(), "{mover:?}");
    }
}

fn large_ball_by_the_pivot_slides_within_the_cap<S: TestScalar>() {
    // The flipper's spot under the ball is much nearer the pivot than the ball's centre is.
    for x in [1.0, 1.5] {
        for turn in [-8, -12, -20] {
            let bare = flipper::<S>(0, turn).grown(length(-2.0));
            let mut mover = Mover::new(Circle::new(place([x, -7.0]), length(7.0)), Vec2::ZERO);
            while let Some(impact) = mover.advance(&[bare]) {
                impact.slide();
            }
            assert_eq!(mover.outcome(), Outcome::Done, "at {x} for a turn of {turn}");
        }
    }
}

fn speculation_gives_the_nearest_spot<S: TestScalar>() {
    let ball = Circle::new(place([30.0, -15.0]), length(3.0));
    let contact = flipper::<S>(0, -30).speculate(&ball, Vec2::ZERO).unwrap();
    assert_eq!((contact.gap, contact.point), (length(10.0), place([30.0, -2.0])));
    assert_eq!([contact.normal.x.into(), contact.normal.y.into()], [0.0, -1.0]);
    let turn = 30_f64.to_radians();
    assert_near(contact.surface_motion, [-2.0 * turn, -30.0 * turn], 0.01);
    // Neither a small turn nor a short motion can close the gap, but together they may.
    assert_eq!(flipper::<S>(0, -6).speculate(&ball, Vec2::ZERO), None);
    assert_eq!(flipper::<S>(0, 0).speculate(&ball, place([0.0, 7.0])), None);
    assert!(flipper::<S>(0, -6).speculate(&ball, place([0.0, 7.0])).is_some());
}

fn windmill_on_a_lift_hits_what_neither_would<S: TestScalar>() {
    let (ball, lift) = (Circle::new(place([40.0, -30.0]), length(3.0)), place([0.0, -15.0]));
    assert_eq!(ball.sweep(Vec2::ZERO, &flipper::<S>(0, -20)), None);
    assert_eq!(ball.sweep_moving(Vec2::ZERO, &flipper::<S>(0, 0), lift), None);
    let mut mover = Mover::new(ball, Vec2::ZERO);
    while let Some(impact) = mover.advance(&[Obstacle::new((), flipper::<S>(0, -20)).moving(lift)]) {
        assert_near(impact.hit.target_position, [0.0, -15.0 * impact.hit.time.into()], 0.01);
        impact.slide();
    }
    assert!(mover.motion().y < length(-20.0));
    assert!(!mover.shape().overlaps(&flipper::<S>(-20, -20).translated(lift)));
}

fn ray_meets_a_bare_turning_segment<S: TestScalar>() {
    let blade = flipper::<S>(0, -90).grown(length(-2.0));
    let hit = Ray::new(place([20.0, -20.0]), place([3.0, -3.0])).cast(&blade).unwrap();
    assert!((hit.time.into() - 0.5_f64).abs() < 0.002, "{hit:?}");
    assert_eq!(Ray::new(place([36.0, -36.0]), place([3.0, -3.0])).cast(&blade), None);
}

fn turning_trigger_is_crossed<S: TestScalar>() {
    let mut mover = Mover::new(Circle::new(place([20.0, -20.0]), length(1.0)), Vec2::ZERO);
    assert!(mover.advance(&[flipper::<S>(0, 0)]).is_none());
    let crossed = mover.crossed::<2, _>(&[flipper::<S>(0, 90), flipper(0, -90)]);
    assert!(crossed.into_iter().map(|(index, _)| index).eq([1]));
}

fn more_than_a_quarter_turn_is_refused<S: TestScalar>() {
    assert_eq!(flipper::<S>(170, -100).validate(), Ok(()));
    assert_eq!(flipper::<S>(170, -99).validate(), Err(Error::TurnTooFar));
    assert_eq!(flipper::<S>(0, 180).validate(), Err(Error::TurnTooFar));
}

#[test]
fn radians_and_degrees_agree() {
    let difference = Angle::from_radians(-core::f32::consts::FRAC_PI_3) - Angle::from_degrees(300);
    assert!(difference.max(-difference) < Angle::from_turns(1, 1 << 22));
}
