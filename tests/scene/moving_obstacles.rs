//! Moving obstacles push for the whole step, and responses work in their frame.

use sweepkit::{Collide, Outcome};

use crate::case::{Answer, Case, case, within};
use crate::dice::rolls;
use crate::figure::{LEFT, RIGHT, UP, ball, block};
use crate::support::TestScalar;

for_every_scalar!(
    bounce_gains_twice_the_paddle_speed,
    slide_takes_only_the_push,
    stop_rides_along_with_the_obstacle,
    redirect_is_in_the_world_frame,
    redirect_slower_than_the_paddle_is_pushed,
    retreating_paddle_softens_a_bounce,
    obstacle_that_outruns_the_mover_is_never_met,
    thin_fast_paddle_does_not_jump_the_mover,
    stopped_mover_is_still_pushed,
    lone_obstacle_pushes_clear_and_never_crushes,
    slide_in_a_corner_takes_the_push_of_both_sides,
    rising_corner_lifts_a_stopped_ball_off_the_floor,
);

/// The paddle reaches the ball halfway through the step, when the ball is at (14, 4).
fn paddle_and_ball() -> Case {
    case(ball([14, 0], 4), [0, 8], &[block([-10, -50], [0, 50]).moving([20, 0])])
}

fn bounce_gains_twice_the_paddle_speed<S: TestScalar>() {
    for run in paddle_and_ball().runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.5, RIGHT)]).ends_at([34, 8]).leaves_with([40, 8]);
    }
}

fn slide_takes_only_the_push<S: TestScalar>() {
    for run in paddle_and_ball().runs::<S>(Answer::Slide) {
        run.meets(&[0]).ends_at([24, 8]).leaves_with([20, 8]).ends_clear();
    }
}

fn stop_rides_along_with_the_obstacle<S: TestScalar>() {
    for answer in [Answer::Stop, Answer::Silence] {
        for run in paddle_and_ball().runs::<S>(answer) {
            run.meets(&[0]).ends_at([24, 4]).leaves_with([20, 0]).ends_clear();
            run.ends_as(Outcome::Stopped);
        }
    }
}

fn redirect_is_in_the_world_frame<S: TestScalar>() {
    for run in paddle_and_ball().runs::<S>(Answer::Redirect([30.0, -12.0])) {
        run.meets(&[0]).ends_at([29, -2]).leaves_with([30, -12]);
    }
}

fn redirect_slower_than_the_paddle_is_pushed<S: TestScalar>() {
    for run in paddle_and_ball().runs::<S>(Answer::Redirect([6.0, -12.0])) {
        run.meets(&[0]).ends_at([24, -2]).leaves_with([20, -12]).ends_clear();
    }
}

fn retreating_paddle_softens_a_bounce<S: TestScalar>() {
    let paddle = block([20, -50], [21, 50]).moving([8, 0]);
    for run in case(ball([0, 0], 4), [40, 0], &[paddle]).runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.5, LEFT)]).ends_at([8, 0]).leaves_with([-24, 0]);
    }
}

fn obstacle_that_outruns_the_mover_is_never_met<S: TestScalar>() {
    for speed in [40, 41] {
        let paddle = block([4, -50], [5, 50]).moving([speed, 0]);
        for run in case(ball([0, 0], 4), [40, 0], &[paddle]).runs::<S>(Answer::Stop) {
            run.meets(&[]).ends_at([40, 0]);
        }
    }
}

fn thin_fast_paddle_does_not_jump_the_mover<S: TestScalar>() {
    let paddle = block([-501, -50], [-500, 50]).moving([1000, 0]);
    for run in case(block([0, 0], [1, 1]), [0, 0], &[paddle]).runs::<S>(Answer::Slide) {
        run.has_impacts(&[(0.5, RIGHT)]).ends_at([500, 0]).ends_clear();
    }
}

fn stopped_mover_is_still_pushed<S: TestScalar>() {
    let pieces = [block([-99, 12], [99, 13]).still(), block([-30, -9], [-20, 12]).moving([40, 0])];
    for run in case(block([0, 0], [8, 8]), [0, 16], &pieces).runs::<S>(Answer::Stop) {
        run.has_impacts(&[(0.25, UP)]).ends_at([20, 4]).ends_as(Outcome::Stopped).ends_clear();
    }
}

fn lone_obstacle_pushes_clear_and_never_crushes<S: TestScalar>() {
    let mut impacts = 0;
    for mut dice in rolls::<S>(4000) {
        let [start, other] = [(); 2].map(|()| [dice.signed(12.0), dice.signed(12.0)]);
        let (mover, figure) = (dice.figure(start, 8), dice.figure(other, 20));
        if mover.shape::<S>(dice.form).overlaps(&figure.shape::<S>(dice.form)) {
            continue;
        }
        let step = case(mover, dice.motion(100.0), &[figure.moving(dice.motion(100.0))]);
        let run = dice.run(&step);
        run.ends_clear().require(run.outcome != Outcome::Crushed, "it has room");
        impacts += run.impacts.len();
    }
    assert!(impacts > 200, "only {impacts} impacts were tried");
}

fn slide_in_a_corner_takes_the_push_of_both_sides<S: TestScalar>() {
    let sides = [block([4, -99], [9, 99]).moving([-4, 0]), block([-99, 4], [99, 9]).moving([0, -8])];
    for run in case(ball([0, 0], 4), [4, 4], &sides).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_at([-4, -8]).leaves_with([-4, -8]);
        run.require(run.impacts.len() == 2, "it meets each side once");
    }
}

/// The corner closes along (0.6, -0.8) at 80 a step, from halfway through the step.
fn rising_corner_lifts_a_stopped_ball_off_the_floor<S: TestScalar>() {
    let pieces = [block([-999, 50], [999, 60]).still(), block([-200, 90], [-30, 200]).moving([0, -100])];
    for run in case(ball([0, 0], 50), [0, 10], &pieces).runs::<S>(Answer::Stop) {
        run.meets(&[0]).ends_clear();
        run.require(within(run.end.position(), [24.0, -32.0], 2.0), "it goes along the corner's normal");
    }
}
