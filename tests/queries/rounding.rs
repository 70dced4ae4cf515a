//! Rare `f32` cases in which rounding contradicts itself, held to the same guarantees.

use sweepkit::{Aabb, Circle, Collide, Shape, Vec2};

use crate::generate::Case;
use crate::guarantees::Judge;

fn ball(center: [f32; 2], radius: f32) -> Shape<f32> {
    Circle::new(center.into(), radius).into()
}

fn block(position: [f32; 2], size: [f32; 2]) -> Shape<f32> {
    Aabb::new(position.into(), size.into()).into()
}

#[track_caller]
fn assert_sound(mover: Shape<f32>, motion: [f32; 2], target: Shape<f32>) {
    let case = Case { mover, motion: motion.into(), target, target_motion: Vec2::ZERO };
    assert_eq!(Judge::new(case).sweep(mover.sweep(case.motion, &target)), Ok(()));
}

#[test]
fn shallow_path_past_a_corner_hits_the_face_behind_it() {
    let brick = block([-200.0, 0.0], [160.0, 40.0]);
    assert_sound(ball([-240.0, 40.003586], 40.0), [0.00037310462, -80.00015], brick);
}

#[test]
fn end_that_rounds_into_a_far_face_is_not_sent_back_to_the_start() {
    let mover = block([229713.27, -395446.56], [5.2539063, 0.25390625]);
    let target = block([5.234375, -8.7109375], [0.80078125, 7.5585938]);
    assert_sound(mover, [-229707.23, 395445.4], target);
}

#[test]
fn box_that_slides_a_last_place_into_a_ball_ends_clear() {
    let mover = block([99.43286, -20.43853], [0.017961502, 16.052038]);
    assert_sound(mover, [0.0, -67.22508], ball([36.099323, -78.30781], 63.33354));
}

#[test]
fn shallow_graze_is_not_reported_past_the_ball() {
    let target = ball([-4096501.3, -3749491.3], 1851038.8);
    assert_sound(ball([-7676951.0, -1898452.1], 0.0), [5281589.0, -0.55059224], target);
}

#[test]
fn point_of_a_graze_is_by_the_mover() {
    let mover = ball([9.357954e-5, 0.00010270435], 0.0);
    let target = ball([7.15822e-5, 3.8696027e-5], 6.399398e-5);
    assert_sound(mover, [-6.8156165e-5, -4.4411127e-8], target);
}
