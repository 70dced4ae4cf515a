//! In a release build, bad input hits nothing and hides nothing.

use sweepkit::{Collide, Direction, Obstacle, Ray, Scene, Shape, Vec2};

use crate::samples::{bad_shapes, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, aabb};

for_every_scalar!(
    bad_shape_meets_nothing,
    bad_motion_hits_nothing,
    bad_ray_hits_nothing,
    bad_obstacle_does_not_hide_a_good_one,
);

fn bad_shape_meets_nothing<S: TestScalar>() {
    let (motion, bad_ones) = (good_motion::<S>(), bad_shapes::<S>());
    for &(bad, _) in &bad_ones {
        for other in bad_ones.iter().map(|&(shape, _)| shape).chain(good_shapes()) {
            for pair @ (mover, target) in [(bad, other), (other, bad)] {
                assert!(!mover.overlaps(&target), "{pair:?}");
                assert_eq!(mover.contact(&target), None, "{pair:?}");
                assert_eq!(mover.sweep(motion, &target), None, "{pair:?}");
                assert_eq!(mover.sweep_moving(motion, &target, -motion), None, "{pair:?}");
                assert_eq!([target].first_hit(&mover, motion), None, "{pair:?}");
            }
        }
        assert_eq!(Ray::new(Vec2::ZERO, motion).cast(&bad), None, "{bad:?}");
    }
}

fn bad_motion_hits_nothing<S: TestScalar>() {
    let scene = good_shapes::<S>();
    for (bad, _) in bad_vectors::<S>() {
        for (mover, target) in scene.into_iter().flat_map(|mover| scene.map(|other| (mover, other))) {
            assert_eq!(mover.sweep(bad, &target), None, "{bad:?}");
            assert_eq!(scene.first_hit(&mover, bad), None, "{bad:?}");
            for (own, other) in [(bad, good_motion()), (good_motion(), bad), (bad, bad)] {
                assert_eq!(mover.sweep_moving(own, &target, other), None, "{own:?}, {other:?}");
            }
        }
    }
}

fn bad_ray_hits_nothing<S: TestScalar>() {
    let scene = good_shapes::<S>();
    for (bad, _) in bad_vectors::<S>() {
        for ray in [Ray::new(bad, good_motion()), Ray::new(Vec2::ZERO, bad), Ray::new(bad, -bad)] {
            assert_eq!(scene.map(|target| ray.cast(&target)), [None; 2], "{ray:?}");
            assert_eq!(scene.raycast(ray), None, "{ray:?}");
        }
    }
}

/// Still, moving and one-way obstacles with the id 0, each with one bad number.
pub fn bad_obstacles<S: TestScalar>() -> Vec<Obstacle<usize, Shape<S>>> {
    let mut obstacles = Vec::new();
    for (shape, _) in bad_shapes::<S>() {
        let still = Obstacle::new(0, shape);
        obstacles.extend([still, still.moving(good_motion()), still.one_way(Direction::Left)]);
    }
    for (motion, _) in bad_vectors::<S>() {
        obstacles.extend(good_shapes::<S>().map(|shape| Obstacle::new(0, shape).moving(motion)));
    }
    obstacles
}

/// An obstacle with the id 1, in the way of the good shapes' good motion.
pub fn wall<S: TestScalar>() -> Obstacle<usize, Shape<S>> {
    Obstacle::new(1, aabb::<S>([12.0, -50.0], [13.0, 50.0]).into())
}

fn bad_obstacle_does_not_hide_a_good_one<S: TestScalar>() {
    let (motion, ray) = (good_motion::<S>(), Ray::new(Vec2::ZERO, good_motion::<S>()));
    for bad in bad_obstacles::<S>() {
        let scene = [bad, wall(), bad];
        assert_eq!(scene.raycast(ray).map(|(id, _)| id), Some(1), "{bad:?}");
        for shape in good_shapes::<S>() {
            assert_eq!(scene.first_hit(&shape, motion).map(|(id, _)| id), Some(1), "{bad:?}");
        }
    }
}
