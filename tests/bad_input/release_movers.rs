//! In a release build, bad input never poisons a `Mover`'s position.

use sweepkit::{Aabb, Collide, Error, Geometry, Mover, Obstacle, Outcome, Shape, vec2};

use crate::release_queries::{bad_obstacles, wall};
use crate::samples::{bad_starts, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, aabb, circle, coordinates, vector};

for_every_scalar!(
    bad_start_stays_put_and_says_why,
    bad_obstacle_ends_the_step,
    bad_redirect_leaves_a_valid_shape,
    bounce_past_the_limit_leaves_a_valid_shape,
);

/// Bounces to the end of the step, and gives the last shape and the outcome.
fn bounce_through<S: TestScalar>(
    mut mover: Mover<Shape<S>>,
    scene: &[Obstacle<usize, Shape<S>>],
) -> (Shape<S>, Outcome) {
    for _ in 0..=16 {
        match mover.advance(scene) {
            Some(impact) => impact.bounce(),
            None => return (mover.shape(), mover.outcome()),
        }
    }
    panic!("the step does not end");
}

fn bad_start_stays_put_and_says_why<S: TestScalar>() {
    for (shape, motion, cause) in bad_starts::<S>() {
        let mut mover = Mover::new(shape, motion);
        assert!(mover.advance(&[wall::<S>()]).is_none(), "{shape:?} by {motion:?}");
        assert_eq!(mover.outcome(), Outcome::Invalid(cause), "{shape:?} by {motion:?}");
        // NaN differs from itself, so compare the text.
        assert_eq!(format!("{:?}", mover.shape()), format!("{shape:?}"));
    }
}

/// One that is out of the way may go unseen. But the mover never passes through one that it would have met.
fn bad_obstacle_ends_the_step<S: TestScalar>() {
    let too_wide =
        Obstacle::new(1, Shape::from(Aabb::new(vector([-50.0, 0.0]), vec2(S::LIMIT + S::from_i32(99), S::ONE))));
    for shape in good_shapes::<S>() {
        let end = |scene: &[_]| bounce_through(Mover::new(shape, good_motion()), scene);
        assert_eq!(end(&[too_wide]), (shape, Outcome::Invalid(Error::OutOfRange)));
        for bad in bad_obstacles::<S>() {
            let (last, outcome) = end(&[bad, wall(), bad]);
            let is_refused = matches!(outcome, Outcome::Invalid(_)) && !last.overlaps(&wall().shape());
            assert!(is_refused || (last, outcome) == end(&[wall()]), "{bad:?}");
        }
    }
}

fn bad_redirect_leaves_a_valid_shape<S: TestScalar>() {
    let wall = [aabb::<S>([12.0, -50.0], [13.0, 50.0])];
    for (bad, cause) in bad_vectors::<S>() {
        for shape in good_shapes::<S>() {
            let mut mover = Mover::new(shape, good_motion());
            let impact = mover.advance(&wall).expect("the wall is in the way");
            let at_impact = impact.shape();
            impact.redirect(bad);
            assert!(mover.advance(&wall).is_none(), "{bad:?}");
            assert_eq!(mover.shape().validate(), Ok(()), "{bad:?}");
            assert!(!mover.shape().overlaps(&wall[0]), "{bad:?}");
            if cause == Error::NotFinite {
                assert_eq!((mover.shape(), mover.outcome()), (at_impact, Outcome::Invalid(cause)));
            }
        }
    }
}

/// Every input is good, but the paddle would bat the ball out of range.
fn bounce_past_the_limit_leaves_a_valid_shape<S: TestScalar>() {
    let far = S::LIMIT.as_f64() * 0.875;
    for (start, own_motion) in [(0.0, 0.0), (-far, far), (-far, 2.0 * far)] {
        let paddle = Shape::from(aabb::<S>([far, -50.0], [far + 16.0, 50.0]));
        let scene = [Obstacle::new(0, paddle).moving(vector([-2.0 * far, 0.0]))];
        let ball = Shape::from(circle::<S>([start, 0.0], 16.0));
        let (end, _) = bounce_through(Mover::new(ball, vector([own_motion, 0.0])), &scene);
        assert_eq!(end.validate(), Ok(()), "from {start} by {own_motion}");
        assert_eq!(coordinates(end.bounds().center())[1], 0.0);
    }
}
