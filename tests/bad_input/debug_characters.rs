//! In a debug build, characters, lists and triggers name the cause of bad input.

use sweepkit::{Character, Error, Gait, Mover, Obstacle, Ray, Scene, Shape, TriggerTracker, Vec2};

use crate::debug_panics::expect_panic;
use crate::samples::{bad_shapes, bad_starts, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, aabb, vector};

for_every_scalar!(
    character_refuses_a_bad_start,
    character_refuses_a_bad_up_or_size,
    lists_refuse_a_bad_question,
    all_refuse_a_bad_obstacle
);

fn character_refuses_a_bad_start<S: TestScalar>() {
    let floor = [aabb::<S>([0.0, 8.0], [64.0, 16.0])];
    for (shape, motion, cause) in bad_starts::<S>() {
        if let Shape::Aabb(body) = shape {
            expect_panic(cause, (body, motion), || Character::new(body).move_and_slide(motion, &floor));
        }
    }
}

fn character_refuses_a_bad_up_or_size<S: TestScalar>() {
    let (floor, body) = ([aabb::<S>([0.0, 8.0], [64.0, 16.0])], aabb([0.0, 0.0], [8.0, 8.0]));
    for up in [[0.0, 0.0], [1.0, -1.0]].map(vector) {
        let gait = Gait::new().up(up);
        expect_panic(Error::NotAnAxis, up, || Character::new(body).move_and_slide_with(good_motion(), &floor, gait));
    }
    for (size, cause) in [([8.0, -1.0], Error::NegativeSize), ([0.0, 8.0], Error::NoArea)] {
        expect_panic(cause, size, || Character::new(body).resize(vector(size), &floor));
    }
}

fn lists_refuse_a_bad_question<S: TestScalar>() {
    let scene = good_shapes::<S>();
    for (bad, cause) in bad_shapes::<S>() {
        expect_panic(cause, bad, || scene.all_hits::<2>(&bad, good_motion()));
        expect_panic(cause, bad, || scene.all_overlaps::<2>(&bad));
        expect_panic(cause, bad, || scene.push_out(&bad));
    }
    for (bad, cause) in bad_vectors::<S>() {
        expect_panic(cause, bad, || scene.all_hits::<2>(&scene[0], bad));
        expect_panic(cause, bad, || scene.raycast_all::<2>(Ray::new(bad, good_motion())));
        expect_panic(cause, bad, || scene.raycast_all::<2>(Ray::new(Vec2::ZERO, bad)));
    }
}

fn all_refuse_a_bad_obstacle<S: TestScalar>() {
    let (body, motion) = (aabb::<S>([0.0, 0.0], [8.0, 8.0]), good_motion::<S>());
    let mover = Mover::new(body, motion);
    let expect_sweeps_to_panic = |bad: Obstacle<u8, Shape<S>>, cause| {
        expect_panic(cause, bad, || [bad].all_hits::<2>(&body, motion));
        expect_panic(cause, bad, || [bad].raycast_all::<2>(Ray::new(Vec2::ZERO, motion)));
        expect_panic(cause, bad, || mover.crossed::<2, _>(&[bad]));
        expect_panic(cause, bad, || mover.track(&[bad], &mut TriggerTracker::<u8, 2>::new()));
        expect_panic(cause, bad, || Character::new(body).move_and_slide(motion, &[bad]));
    };
    for (bad, cause) in bad_shapes::<S>() {
        expect_sweeps_to_panic(Obstacle::new(0, bad), cause);
        expect_panic(cause, bad, || [bad].all_overlaps::<2>(&body));
        expect_panic(cause, bad, || [bad].push_out(&body));
    }
    for (bad, cause) in bad_vectors::<S>() {
        expect_sweeps_to_panic(Obstacle::new(0, Shape::from(body)).moving(bad), cause);
    }
}
