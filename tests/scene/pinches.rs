//! A paddle closing on a wall crushes the mover if, and only if, it leaves no room.

use sweepkit::Outcome;

use crate::case::{Answer, Case, case};
use crate::dice::rolls;
use crate::figure::{ball, block, length};
use crate::support::TestScalar;

for_every_scalar!(
    press_leaves_the_box_on_the_floor,
    press_that_leaves_exactly_enough_room_does_not_crush,
    two_paddles_crush_between_them,
    pinch_crushes_only_without_room,
    squeeze_past_a_ball_goes_no_further_than_it_needs,
    ball_is_not_pushed_through_a_rising_floor,
    crush_is_found_without_using_up_the_impacts,
    crushed_mover_that_gained_no_speed_keeps_its_turned_motion,
);

fn press_leaves_the_box_on_the_floor<S: TestScalar>() {
    let pieces = [block([0, 100], [64, 101]).still(), block([0, 70], [64, 80]).moving([0, 10])];
    for run in case(block([8, 84], [24, 100]), [0, 0], &pieces).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Crushed).ends_at([8, 84]).leaves_with([0, 0]);
    }
}

fn press_that_leaves_exactly_enough_room_does_not_crush<S: TestScalar>() {
    let pieces = [block([0, 100], [64, 101]).still(), block([0, 58], [64, 68]).moving([0, 16])];
    for run in case(block([8, 76], [24, 92]), [0, 0], &pieces).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_at([8, 84]).ends_clear();
    }
}

fn two_paddles_crush_between_them<S: TestScalar>() {
    let jaws = [block([-30, -50], [-20, 50]).moving([18, 0]), block([20, -50], [30, 50]).moving([-18, 0])];
    for run in case(block([-4, -4], [4, 4]), [3, 0], &jaws).runs::<S>(Answer::Bounce) {
        run.ends_as(Outcome::Crushed).require(length(run.motion) <= 3.0, "it is no faster");
    }
}

fn pinch_crushes_only_without_room<S: TestScalar>() {
    for mut dice in rolls::<S>(2000) {
        let (radius, pixel) = (dice.whole(1, 6), dice.pixel);
        let (gap, reach) = (2.0 * radius + dice.whole(0, 20), 1000.0 * pixel);
        let (advance, thickness) = (dice.between(0.0, 1.5 * gap), dice.whole(1, 10));
        let wall = block([gap, -reach], [gap + pixel, reach]).still();
        let mut pieces = [wall, block([-thickness, -reach], [0.0, reach]).moving([advance, 0.0])];
        dice.random.shuffle(&mut pieces);
        let center = [radius + dice.whole(0, ((gap - 2.0 * radius) / pixel) as i32), 0.0];
        let step = case(dice.body(center, radius), dice.motion(100.0), &pieces);
        let run = dice.run(&step);

        let [[left, _], _] = run.end.corners();
        run.require(left < gap && run.is_clear_of(wall), "the wall wins");
        let play = gap - advance - 2.0 * radius;
        let doubt = if S::IS_FLOAT { run.rounding() } else { 0.0 };
        if play < -doubt {
            run.ends_as(Outcome::Crushed);
            let limit = length(step.motion) * (1.0 + 4.0 * S::FLOAT_EPSILON);
            run.require(length(run.motion) <= limit, "it is no faster");
        } else if play >= doubt {
            run.require(run.outcome != Outcome::Crushed, "it has room").ends_clear();
            run.require(left >= advance - doubt, "it is still in front of the paddle");
        }
    }
}

fn squeeze_past_a_ball_goes_no_further_than_it_needs<S: TestScalar>() {
    let pieces = [block([100, -4000], [200, 4000]).still(), ball([-400, 200], 300).moving([1100, 0])];
    for run in case(block([-100, -100], [100, 100]), [0, -200], &pieces).runs::<S>(Answer::Slide) {
        let [[_, top], _] = run.end.corners();
        run.ends_as(Outcome::Done).ends_clear().require((-900.0..-300.0).contains(&top), "it has only got clear");
        run.require(run.motion[0] <= 0.0, "its motion does not point into the wall");
    }
}

fn ball_is_not_pushed_through_a_rising_floor<S: TestScalar>() {
    let floor = block([-99, 4], [99, 13]).moving([0, -2]);
    let pieces = [floor, block([5, -99], [14, 99]).still(), ball([-2, -9], 4).moving([-2, 1])];
    for run in case(ball([0, 0], 4), [1, 0], &pieces).runs::<S>(Answer::Slide) {
        let [[_, top], _] = run.end.corners();
        run.require(top < 2.0, "it has not passed the floor's face");
    }
}

/// The box touches both from the start, and meets the floor first.
fn box_under_a_press() -> Case {
    let pieces = [block([0, 100], [64, 101]).still(), block([0, 74], [64, 84]).moving([0, 1])];
    case(block([8, 84], [24, 100]), [3, 4], &pieces)
}

fn crush_is_found_without_using_up_the_impacts<S: TestScalar>() {
    for run in box_under_a_press().runs::<S>(Answer::Bounce) {
        run.meets(&[0]).ends_as(Outcome::Crushed);
    }
}

fn crushed_mover_that_gained_no_speed_keeps_its_turned_motion<S: TestScalar>() {
    for run in box_under_a_press().runs::<S>(Answer::Bounce) {
        run.ends_as(Outcome::Crushed).leaves_with([3, -4]);
    }
}
