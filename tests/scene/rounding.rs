//! Rare cases in which rounding decides what a step meets.

use sweepkit::{Aabb, Circle, Collide, Direction, Geometry, Mover, Obstacle, Outcome, Scene, Shape, vec2};

use crate::case::{Answer, case, within};
use crate::figure::{ball, block, length};

#[test]
fn corner_that_only_rounding_reaches_loses_to_the_face_beside_it() {
    let tiles = [0.9_f32, -0.1].map(|left| Aabb::new(vec2(left, 0.6), vec2(1.0, 1.0)));
    let mover = Aabb::new(vec2(2.2, -9.0), vec2(0.8, 0.8));
    let first = tiles.first_hit(&mover, vec2(-2.1, 8.8));
    assert_eq!(first.map(|(id, hit)| (id, hit.time)), Some((1, 1.0)));
}

#[test]
fn slide_that_rounds_into_its_pusher_is_no_second_impact() {
    let pusher = [Obstacle::new((), Aabb::new(vec2(-0.7_f32, -0.8), vec2(0.2, 1.0))).moving(vec2(0.1, 0.3))];
    let mut mover = Mover::new(Aabb::new(vec2(-0.4, -0.5), vec2(0.2, 0.8)), vec2(0.0, 0.7));
    let mut impacts = 0;
    while let Some(impact) = mover.advance(&pusher) {
        impacts += 1;
        impact.slide();
    }
    assert_eq!((impacts, mover.outcome()), (1, Outcome::Done));
}

#[test]
fn last_push_out_of_a_moving_ball_does_not_enter_a_still_one() {
    let post = ball([-8, -7], 6).still();
    let pieces = [ball([-7, 7], 3).moving([-2, -4]), block([-3, -2], [3, 0]).moving([-6, 0]), post];
    for run in case(block([-10, 2], [-6, 4]), [-5, -5], &pieces).runs::<i32>(Answer::Slide) {
        run.require(run.is_clear_of(post), "the post wins");
    }
}

#[test]
fn ball_that_jams_between_two_posts_keeps_its_speed() {
    let posts = [ball([-110, 0], 100).still(), ball([110, 0], 100).still()];
    for run in case(ball([0, -3], 10), [480, 140], &posts).runs::<i32>(Answer::Bounce) {
        run.ends_clear().require((length(run.motion) - 500.0).abs() < 8.0, "its speed is still 500");
    }
}

#[test]
fn box_that_rounds_into_the_floor_under_a_ball_backs_off_only_a_little() {
    let pieces = [block([-99, 0], [99, 9]).still(), ball([0, -9], 6).still()];
    for (advance, fall) in (60..70).flat_map(|advance| (26..32).map(move |fall| (advance, fall))) {
        let step = case(block([-64, -30], [-60, -26]), [advance, fall], &pieces);
        for run in step.runs::<i32>(Answer::Stop) {
            let Some(first) = run.impacts.first() else { panic!("it meets nothing: {run:?}") };
            let on_time = [-64.0 + f64::from(advance) * first.time, -30.0 + f64::from(fall) * first.time];
            run.ends_clear().require(within(run.end.position(), on_time, 4.0), "it stops close to the impact");
        }
    }
}

#[test]
fn ball_that_rounds_into_a_moving_ledge_is_still_held_by_it() {
    let ledge = Obstacle::new(0, Shape::from(Aabb::new(vec2(-0.2_f32, 0.8), vec2(0.8, 0.9))));
    let press = Obstacle::new(1, Shape::from(Circle::new(vec2(0.4, -0.8), 0.2)));
    let level = [press.moving(vec2(0.0, 0.8)), ledge.moving(vec2(0.7, -0.1)).one_way(Direction::Up)];
    let mut mover = Mover::new(Circle::new(vec2(0.2, -0.1), 0.4), vec2(0.3, 0.0));
    while let Some(impact) = mover.advance(&level) {
        impact.slide();
    }
    assert!(!mover.shape().overlaps(&level[1].shape().translated(level[1].motion())), "{mover:?}");
}

#[test]
fn fast_belt_does_not_round_the_motion_along_it() {
    let belt = [block([-4000, 4], [4000, 8]).moving([1000.3, 0.0])];
    for answer in [Answer::Bounce, Answer::Slide] {
        for run in case(ball([0, 0], 2), [0.1, 5.0], &belt).runs::<f32>(answer) {
            run.meets(&[0]).require(run.motion[0] == f64::from(0.1_f32), "the motion along the belt is untouched");
        }
    }
}

#[test]
fn pushes_to_and_fro_between_two_moving_balls_end_in_a_crush() {
    let level = [
        Obstacle::new(0, Circle::new(vec2(-0.6_f32, 0.6), 0.6)).moving(vec2(-0.7, -0.6)),
        Obstacle::new(1, Circle::new(vec2(0.7, -0.4), 0.2)).moving(vec2(-0.7, 0.4)),
    ];
    let mut mover = Mover::new(Aabb::new(vec2(-0.1, -0.4), vec2(0.5, 0.5)), vec2(-0.1, -0.4));
    while mover.advance(&level).is_some() {}
    assert_eq!(mover.outcome(), Outcome::Crushed);
}

#[test]
fn slide_that_grazes_a_curve_gains_no_speed() {
    let post = [Circle::new(vec2(-3.583_691_6_f32, -2.495_399_5), 2.0)];
    for lean in 0..200 {
        let motion = vec2(-0.4884 - lean as f32 * 1e-5, 9.809_485);
        let mut mover = Mover::new(Circle::new(vec2(-0.534_575_9, -2.344_803_3), 5.0), motion);
        mover.advance(&post).unwrap().slide();
        let [before, after] = [motion, mover.motion()].map(|motion| f64::from(motion.x).hypot(motion.y.into()));
        assert!(after <= before + 2e-6, "{before} became {after}");
    }
}

#[test]
fn ball_at_the_limit_meets_a_moving_corner_where_its_time_says() {
    use sweepkit::{Collide, Scalar};
    let (ball, motion) = (Circle::new(vec2(2559 + 1 - i32::LIMIT, 0), 2559), vec2(0, 4771));
    let brick = Aabb::new(ball.center + vec2(2558, 1212), vec2(1463, 3197));
    let hit = ball.sweep_moving(motion, &brick, vec2(1, 1)).unwrap();
    assert!((hit.position.y - motion.y.scale(hit.time)).abs() <= 2, "{hit:?}");
    assert!(!Circle::new(hit.position, ball.radius).overlaps(&Aabb::new(hit.target_position, brick.size)));
}

#[test]
fn ball_that_only_just_fits_between_two_things_that_move_as_one_is_not_crushed() {
    let pieces = [ball([88, 56], 30).moving([1, -1]), ball([133, 34], 12).moving([1, -1])];
    for run in case(ball([118, 40], 4), [2, 3], &pieces).runs::<i32>(Answer::Slide) {
        run.ends_clear().require(run.outcome != Outcome::Crushed, "it has room");
    }
}

/// The ball touches the wall and the post when its centre is at (2, 5.6).
#[test]
fn short_slide_into_a_wedge_is_not_taken_for_rounding() {
    let pieces = [ball([-7, 10], 8).still(), block([4, -99], [13, 99]).still()];
    for run in case(ball([0, 0], 2), [4, 13], &pieces).runs::<i32>(Answer::Slide) {
        run.ends_at([2, 5]);
    }
}

/// On the lift, the ball is clear of the post from x = -1.1 leftward. The lift then carries it one further.
#[test]
fn rider_that_a_post_pushes_aside_stays_flush_with_its_lift() {
    let pieces = [block([-99, 2], [99, 11]).moving([-2, -3]), ball([3, -10], 8).still()];
    for run in case(ball([0, 0], 1), [0, -1], &pieces).runs::<i32>(Answer::Stop) {
        run.ends_at([-3, -2]).ends_clear();
    }
}

#[test]
fn last_push_that_leads_into_the_floor_goes_along_it() {
    let pieces = [ball([-20, -2], 6).moving([2, 0]), block([-99, 4], [99, 13]).still()];
    for run in case(ball([0, 0], 4), [-12, 0], &pieces).runs::<f32>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_at([96_f64.sqrt() - 18.0, 0.0]).ends_clear();
    }
}

/// The gap closes to exactly the ball's width, and in whole pixels the ball meets the corner nearly head on.
#[test]
fn ball_with_just_enough_room_beside_a_corner_is_not_shot_out() {
    let pieces = [block([13, -99], [22, 99]).moving([-4, -14]), block([-33, -43], [-11, -4]).moving([-2, 5])];
    for run in case(ball([0, 0], 11), [0, 0], &pieces).runs::<i32>(Answer::Bounce) {
        run.ends_as(Outcome::Done).ends_clear().require(within(run.end.position(), [-2.0, 0.0], 2.0), "it stays");
    }
}

#[test]
fn ball_between_a_floor_and_a_moving_ball_ends_in_whole_pixels_where_it_does_in_floats() {
    let floor = |top: i32, rise: i32| block([-990, top], [990, top + 9]).moving([0, -rise]);
    for (radius, motion, pieces, answer) in [
        (14, [-12, 1], [floor(14, 0), ball([-16, 34], 19).moving([0, -2])], Answer::Slide),
        (30, [-40, -10], [floor(40, 10), ball([-20, -50], 10).moving([-20, 130])], Answer::Stop),
    ] {
        for run in case(ball([0, 0], radius), motion, &pieces).runs::<i32>(answer) {
            let fine = run.case.run::<f64>(run.form, || answer);
            run.ends_as(fine.outcome).require(within(run.end.position(), fine.end.position(), 2.0), "the ends agree");
        }
    }
}

#[test]
fn point_of_a_second_impact_lies_on_the_moving_face() {
    for speed in 1..40 {
        let floor = Obstacle::new("floor", Aabb::new(vec2(-99, 7), vec2(198, 9)));
        let paddle = Obstacle::new("paddle", Aabb::new(vec2(30, -99), vec2(9, 198))).moving(vec2(-speed, 0));
        let mut mover = Mover::new(Circle::new(vec2(0, 0), 4), vec2(31, 11));
        mover.advance(&[floor, paddle]).unwrap().bounce();
        let impact = mover.advance(&[floor, paddle]).unwrap();
        assert_eq!((impact.id, impact.hit.point.x), ("paddle", impact.obstacle_shape().position.x), "at {speed}");
    }
}
