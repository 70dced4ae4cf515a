//! What each answer to an impact does with the rest of the step.

use sweepkit::{Mover, Outcome};

use crate::case::{Answer, Case, case, within};
use crate::figure::{LEFT, UP, ball, block, difference, length, walls};
use crate::support::{Form, TestScalar};

for_every_scalar!(
    bounce_mirrors_the_rest_of_the_step,
    slide_keeps_the_part_along_the_surface,
    stop_and_no_answer_end_the_step_at_the_surface,
    redirect_spends_the_rest_of_the_step_at_the_new_motion,
    redirect_into_the_surface_slides,
    bounce_off_a_corner_follows_its_round_normal,
    bounce_into_a_room_corner_comes_straight_back,
    slide_into_a_room_corner_rests_there,
    impact_times_count_over_the_whole_step,
    slide_into_a_wedge_stops_there,
    late_bounce_out_of_a_wedge_keeps_its_speed,
    impact_describes_the_moment_of_contact,
    bounces_find_their_own_way_out_of_a_wedge,
    fall_that_slides_off_a_post_goes_on_along_the_floor,
);

/// Meets the floor halfway through the step, at (10, 16).
fn falling_ball() -> Case {
    case(ball([0, 0], 4), [20, 32], &[block([-100, 20], [100, 21]).still()])
}

fn bounce_mirrors_the_rest_of_the_step<S: TestScalar>() {
    for run in falling_ball().runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.5, UP)]).ends_at([20, 0]).leaves_with([20, -32]);
        run.ends_as(Outcome::Done);
    }
}

fn slide_keeps_the_part_along_the_surface<S: TestScalar>() {
    for run in falling_ball().runs::<S>(Answer::Slide) {
        run.meets(&[0]).ends_at([20, 16]).leaves_with([20, 0]).ends_as(Outcome::Done);
    }
}

fn stop_and_no_answer_end_the_step_at_the_surface<S: TestScalar>() {
    for answer in [Answer::Stop, Answer::Silence] {
        for run in falling_ball().runs::<S>(answer) {
            run.meets(&[0]).ends_at([10, 16]).leaves_with([0, 0]).ends_as(Outcome::Stopped);
        }
    }
}

fn redirect_spends_the_rest_of_the_step_at_the_new_motion<S: TestScalar>() {
    for run in falling_ball().runs::<S>(Answer::Redirect([-40.0, -8.0])) {
        run.meets(&[0]).ends_at([-10, 12]).leaves_with([-40, -8]).ends_as(Outcome::Done);
    }
}

fn redirect_into_the_surface_slides<S: TestScalar>() {
    for run in falling_ball().runs::<S>(Answer::Redirect([-40.0, 50.0])) {
        run.meets(&[0]).ends_at([-10, 16]).leaves_with([-40, 0]).ends_as(Outcome::Done);
    }
}

fn bounce_off_a_corner_follows_its_round_normal<S: TestScalar>() {
    let brick = block([0, 0], [160, 80]).still();
    for run in case(ball([-65, -20], 25), [100, 0], &[brick]).runs::<S>(Answer::Bounce) {
        run.meets(&[0]).ends_clear();
        run.require(within(run.impacts[0].normal, [-0.6, -0.8], 1e-6), "the normal is round");
        run.require(within(run.end.position(), [-1.0, -68.0], run.rounding()), "the end");
        run.require(within(run.motion, [28.0, -96.0], run.rounding()), "the motion");
    }
}

fn into_a_room_corner() -> Case {
    case(block([10, 10], [20, 20]), [40, 40], &walls([40.0, 40.0], 1.0))
}

fn bounce_into_a_room_corner_comes_straight_back<S: TestScalar>() {
    for run in into_a_room_corner().runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.5, UP), (0.5, LEFT)]).ends_at([10, 10]).leaves_with([-40, -40]);
    }
}

fn slide_into_a_room_corner_rests_there<S: TestScalar>() {
    for run in into_a_room_corner().runs::<S>(Answer::Slide) {
        run.meets(&[1, 3]).ends_at([30, 30]).leaves_with([0, 0]);
    }
}

fn impact_times_count_over_the_whole_step<S: TestScalar>() {
    let step = case(ball([64, 80], 4), [80, 64], &walls([128.0, 100.0], 1.0));
    for run in step.runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.25, UP), (0.75, LEFT)]).ends_at([104, 48]).leaves_with([-80, -64]);
    }
}

fn slide_into_a_wedge_stops_there<S: TestScalar>() {
    // The ball touches both posts when its centre is at (0, 70).
    let posts = [ball([-40, 100], 30).still(), ball([40, 100], 30).still()];
    for run in case(ball([0, 0], 20), [0, 200], &posts).runs::<S>(Answer::Slide) {
        run.ends_clear();
        run.require(within(run.end.position(), [0.0, 70.0], 2.0 * run.rounding()), "it is wedged");
        run.require(run.outcome != Outcome::OutOfImpacts, "the wedge is noticed");
    }
}

/// In whole pixels the ball meets a bumper and a wall at once, with a few pixels left to go.
fn late_bounce_out_of_a_wedge_keeps_its_speed<S: TestScalar>() {
    let mut pieces = walls([20.0, 25.0], 1.0);
    pieces.extend([ball([4, 19], 3).still(), ball([15, 22], 2).still()]);
    for run in case(ball([7, 14], 1), [-143, 272], &pieces).runs::<S>(Answer::Bounce) {
        // Each bounce off a curve rounds the motion a little.
        let share = length(run.motion) / length(run.case.motion);
        run.require((0.95..1.05).contains(&share), "the speed is kept");
    }
}

fn impact_describes_the_moment_of_contact<S: TestScalar>() {
    for form in Form::all() {
        let floor = [form.aabb::<S>([-100.0, 20.0], [100.0, 21.0])];
        let motion = form.vector::<S>([20.0, 32.0]);
        let mut mover = Mover::new(form.circle::<S>([0.0, 0.0], 4.0), motion);
        let impact = mover.advance(&floor).expect("the floor is in the way");
        let center = [10.0, 16.0];
        assert_eq!(impact.shape(), form.circle(center, 4.0));
        assert_eq!(impact.hit.position, form.vector(center));
        assert_eq!(impact.hit.point, form.vector(difference(center, [0.0, -4.0])));
        assert_eq!(impact.hit.depth, S::ZERO);
        assert_eq!(impact.motion(), motion);
        assert_eq!(impact.obstacle().shape(), floor[0]);
    }
}

/// The corner's normal is (0.8, -0.6). The motion becomes (600, 175), (-600, 175), (336, -527) and (-336, -527).
fn bounces_find_their_own_way_out_of_a_wedge<S: TestScalar>() {
    let pieces = [block([-60, 15], [-20, 55]).still(), block([25, -999], [35, 999]).still()];
    for run in case(ball([0, 0], 25), [0, 625], &pieces).runs::<S>(Answer::Bounce) {
        run.meets(&[0, 1, 0, 1]).ends_as(Outcome::Done);
        run.require(within(run.end.position(), [-336.0, -527.0], 4.0), "it spends the whole step on the way out");
    }
}

/// The post turns the fall into (-48, 36). The floor leaves a motion at a right angle to the fall, not against it.
fn fall_that_slides_off_a_post_goes_on_along_the_floor<S: TestScalar>() {
    let pieces = [ball([30, 40], 25).still(), block([-999, 43], [999, 50]).still()];
    for run in case(ball([0, 0], 25), [0, 100], &pieces).runs::<S>(Answer::Slide) {
        run.meets(&[0, 1]).require(within(run.end.position(), [-48.0, 18.0], 2.0), "the end");
        run.require(within(run.motion, [-48.0, 0.0], 2.0), "the motion");
    }
}

#[test]
fn head_on_slide_off_a_corner_does_not_point_into_it() {
    use sweepkit::{Aabb, Circle, Mover, vec2};
    let mut mover = Mover::new(Circle::new(vec2(19.0_f64, 1.0), 1.0), vec2(6.0, 6.0));
    let impact = mover.advance(&[Aabb::new(vec2(20.0, 2.0), vec2(8.0, 6.0))]).unwrap();
    impact.slide();
    assert!(mover.motion().x + mover.motion().y <= 0.0, "{:?}", mover.motion());
}
