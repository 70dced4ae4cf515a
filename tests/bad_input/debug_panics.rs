//! In a debug build, bad input panics with the message of its cause.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use sweepkit::{Collide, Error, Mover, Obstacle, Ray, Scene, Shape, Vec2};

use crate::samples::{bad_shapes, bad_starts, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, aabb};

for_every_scalar!(
    pair_queries_refuse_a_bad_shape,
    pair_queries_refuse_a_bad_motion,
    casts_refuse_a_bad_ray,
    scenes_refuse_a_bad_obstacle,
    mover_refuses_a_bad_start,
    redirect_refuses_a_bad_motion,
);

#[track_caller]
pub fn expect_panic<T>(cause: Error, input: impl Debug, call: impl FnOnce() -> T) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(call)) else {
        panic!("no panic for {input:?}");
    };
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    assert!(message.contains(&cause.to_string()), "{message:?} is not {cause:?}, for {input:?}");
}

fn pair_queries_refuse_a_bad_shape<S: TestScalar>() {
    let motion = good_motion::<S>();
    for (bad, cause) in bad_shapes::<S>() {
        for (mover, target) in good_shapes().into_iter().flat_map(|good| [(bad, good), (good, bad)]) {
            expect_panic(cause, bad, || mover.overlaps(&target));
            expect_panic(cause, bad, || mover.contact(&target));
            expect_panic(cause, bad, || mover.sweep(motion, &target));
            expect_panic(cause, bad, || mover.sweep_moving(motion, &target, motion));
        }
        expect_panic(cause, bad, || Ray::new(Vec2::ZERO, motion).cast(&bad));
    }
}

fn pair_queries_refuse_a_bad_motion<S: TestScalar>() {
    for (bad, cause) in bad_vectors::<S>() {
        for shape in good_shapes::<S>() {
            expect_panic(cause, bad, || shape.sweep(bad, &shape));
            expect_panic(cause, bad, || shape.sweep_moving(bad, &shape, good_motion()));
            expect_panic(cause, bad, || shape.sweep_moving(good_motion(), &shape, bad));
            expect_panic(cause, bad, || good_shapes::<S>().first_hit(&shape, bad));
        }
    }
}

fn casts_refuse_a_bad_ray<S: TestScalar>() {
    let scene = good_shapes::<S>();
    for (bad, cause) in bad_vectors::<S>() {
        for ray in [Ray::new(bad, good_motion()), Ray::new(Vec2::ZERO, bad)] {
            expect_panic(cause, ray, || ray.cast(&scene[0]));
            expect_panic(cause, ray, || ray.cast(&scene[1]));
            expect_panic(cause, ray, || scene.raycast(ray));
        }
    }
}

fn scenes_refuse_a_bad_obstacle<S: TestScalar>() {
    let ([good, _], motion) = (good_shapes::<S>(), good_motion::<S>());
    let still = bad_shapes::<S>().into_iter().map(|(bad, cause)| (Obstacle::new(0, bad), cause));
    let moving = bad_vectors::<S>().into_iter();
    let moving = moving.map(|(bad, cause)| (Obstacle::new(0, good).moving(bad), cause));
    for (bad, cause) in still.chain(moving) {
        expect_panic(cause, bad, || [bad].first_hit(&good, motion));
        expect_panic(cause, bad, || [bad].raycast(Ray::new(Vec2::ZERO, motion)));
        expect_panic(cause, bad, || Mover::new(good, motion).advance(&[bad]).is_some());
    }
}

fn mover_refuses_a_bad_start<S: TestScalar>() {
    for (shape, motion, cause) in bad_starts::<S>() {
        expect_panic(cause, (shape, motion), || Mover::new(shape, motion));
    }
}

fn redirect_refuses_a_bad_motion<S: TestScalar>() {
    let wall = [Shape::from(aabb::<S>([8.0, -50.0], [9.0, 50.0]))];
    let not_finite = bad_vectors::<S>().into_iter().filter(|&(_, cause)| cause == Error::NotFinite);
    let far = (Vec2 { x: S::ZERO, y: S::LIMIT + S::LIMIT }, Error::OutOfRange);
    for (bad, cause) in not_finite.chain([far]) {
        expect_panic(cause, bad, || {
            let mut mover = Mover::new(good_shapes::<S>()[0], good_motion());
            while let Some(impact) = mover.advance(&wall) {
                impact.redirect(bad);
            }
        });
    }
}

#[test]
fn cap_below_the_turns_already_made_is_refused() {
    let mut mover = Mover::new(aabb::<i32>([0.0, 0.0], [4.0, 4.0]), sweepkit::vec2(40, 0));
    mover.advance(&[aabb::<i32>([10.0, 0.0], [12.0, 4.0])]).unwrap().bounce();
    expect_panic(Error::Full, "one turn", || mover.max_impacts::<0>());
}
