//! Balls, sliding boxes and rays on rows of slanted tiles.

use sweepkit::{Circle, Direction, Mover, Outcome, Ray, Scene, vec2};

use crate::hills::random_heights;
use crate::stage::{area, land, length, pixels, place, ramp};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(ball_stays_outside_hills, row_of_tiles_is_one_face, ball_does_not_fall_through_a_one_way_crest);

fn ball_stays_outside_hills<S: TestScalar>() {
    let mut random = random_source();
    for round in 0..cases(10) {
        let heights = random_heights(&mut random);
        let start = place::<S>(300.0, -heights[17..22].iter().fold(f64::MIN, |most, &height| most.max(height)) - 12.0);
        let (mut ball, mut motion) = (Circle::new(start, length(1.0 + 9.0 * random.f64())), place(random.f64(), 0.0));
        for _ in 0..80 {
            let mover = Mover::new(ball, motion + place(0.0, 0.1))
                .run(&land(&heights), |impact| if round % 2 == 0 { impact.bounce() } else { impact.slide() });
            assert!(land(&heights).all_overlaps::<1>(&mover.shape()).is_empty(), "{heights:?}: {ball:?} by {motion:?}");
            (ball, motion) = (mover.shape(), mover.motion());
        }
    }
}

fn row_of_tiles_is_one_face<S: TestScalar>() {
    let heights: Vec<f64> = (0..40).map(|column| -12.0 * f64::from(column)).collect();
    let is_face = |normal: sweepkit::Vec2<S::Unit>| (normal.x.into() - 0.6).hypot(normal.y.into() + 0.8) < 1e-3;
    let (mut ball, mut body) = (
        Mover::new(Circle::new(place::<S>(20.0, 0.0), length(5.0)), place(0.0, 0.0)),
        Mover::new(area::<S>([20.0, 0.0, 6.0, 6.0]), place(0.0, 0.0)),
    );
    for _ in 0..100 {
        ball = Mover::new(ball.shape(), ball.motion() + place(0.0, 0.125)).run(&land(&heights), |impact| {
            assert!(is_face(impact.hit.normal), "{:?}", impact.hit);
            impact.slide();
        });
        body = Mover::new(body.shape(), body.motion() + place(0.0, 0.125)).run(&land(&heights), |impact| {
            assert!(is_face(impact.hit.normal), "{:?}", impact.hit);
            impact.slide();
        });
        assert_eq!([ball.outcome(), body.outcome()], [Outcome::Done; 2]);
    }
    // Gravity's part along the face, over 100 steps.
    assert!(
        [ball.motion(), body.motion()].iter().all(|&motion| (pixels(motion)[0] - 6.0).abs() < 0.25),
        "{ball:?}, {body:?}"
    );
    for lean in -8..=8 {
        let ray = Ray::new(place::<S>(64.0 - f64::from(lean), 32.0), vec2(length(3.0 * f64::from(lean)), length(48.0)));
        assert!(land(&heights).raycast(ray).is_some_and(|(_, hit)| is_face(hit.normal)), "{ray:?}");
    }
}

fn ball_does_not_fall_through_a_one_way_crest<S: TestScalar>() {
    let sides = [ramp::<S>("up", [-8.0, 0.0, 8.0, 16.0], 0.0, 16.0), ramp("down", [0.0, 0.0, 8.0, 16.0], 16.0, 0.0)]
        .map(|side| side.one_way(Direction::Up));
    for x in -8..=8 {
        let ball = |y| Circle::new(place::<S>(f64::from(x), y), length(4.0));
        assert!(sides.first_hit(&ball(-10.0), place(0.0, 50.0)).is_some(), "{x}");
        assert!(sides.first_hit(&ball(40.0), place(0.0, -50.0)).is_none(), "{x}");
    }
}
