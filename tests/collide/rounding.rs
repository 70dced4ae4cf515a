//! Rare float cases in which rounding contradicts itself, held to the same guarantees.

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

#[test]
fn normal_of_a_corner_one_last_place_wide_stays_in_its_quadrant() {
    let target = block([70779.77, 691779.75], [61.78125, 86964.945]);
    assert_sound(ball([-1231548.8, -1480548.0], 0.125), [1571009.5, 2620496.5], target);
}

#[test]
fn vanishing_ray_has_no_broken_normal() {
    let (mover, target) = (ball([-119.999985, 110.0], 0.0), ball([-120.0, 180.0], 70.0));
    let case = Case { mover, motion: [-5.179099e-29, 0.0].into(), target, target_motion: Vec2::ZERO };
    assert_eq!(Judge::new(case).ray(), Ok(()));
}

#[test]
fn long_crossing_motions_keep_both_shapes_on_their_paths() {
    let mover = Shape::from(Circle::new([-4148939.470400174, 2349432.4119318156].into(), 39.133270161546534_f64));
    let size = [38.223860408732435, 27.787969889031956];
    let target = Aabb::new([1591578.5283410768, -1956005.121768313].into(), size.into()).into();
    let (motion, target_motion) = ([5740607.208178198, 1615095.886240036].into(), [0.0, 5920551.292373684].into());
    let case = Case { mover, motion, target, target_motion };
    assert_eq!(Judge::new(case).sweep(mover.sweep_moving(motion, &target, target_motion)), Ok(()));
}

#[test]
fn motion_that_vanishes_in_f32_still_counts_in_f64() {
    let x = 1.4073882443575027e-5;
    let mover = Shape::from(Circle::new([x, 5.5167657220517506e-6].into(), 3.0974621734911444e-5_f64));
    let target = Circle::new([x, -3.159699079517884e-5].into(), 6.139134782319134e-6).into();
    let (motion, target_motion) = ([0.0, 1.0413089447861776e-5].into(), [0.0, 1.0413089447861832e-5].into());
    let case = Case { mover, motion, target, target_motion };
    assert_eq!(Judge::new(case).sweep(mover.sweep_moving(motion, &target, target_motion)), Ok(()));
}
