//! Steps with known answers, each of a kind that collision code often gets wrong.

use sweepkit::Outcome;

use crate::case::{Answer, case};
use crate::figure::{DOWN, LEFT, Piece, RIGHT, UP, ball, block, length};
use crate::support::TestScalar;

for_every_scalar!(
    long_frame_bounces_off_a_thin_floor,
    slow_bounce_keeps_its_speed,
    two_bricks_at_once_are_one_impact,
    ball_near_a_seam_meets_the_face,
    box_walks_over_a_seam,
    box_slides_down_a_tiled_wall,
    box_passes_a_gap_that_fits_exactly,
    ball_inside_is_free_to_leave,
    box_inside_slides_and_is_not_thrown_out,
    fast_paddle_bats_the_ball,
    pinched_ball_is_crushed_on_its_own_side,
);

fn in_both_orders(first: Piece, second: Piece) -> [[Piece; 2]; 2] {
    [[first, second], [second, first]]
}

fn floor_tiles() -> [[Piece; 2]; 2] {
    in_both_orders(block([0, 16], [16, 32]).still(), block([16, 16], [32, 32]).still())
}

fn long_frame_bounces_off_a_thin_floor<S: TestScalar>() {
    let floor = block([0, 300], [400, 310]).still();
    for run in case(ball([100, 280], 5), [0, 80], &[floor]).runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(15.0 / 80.0, UP)]).ends_at([100, 230]).leaves_with([0, -80]);
        run.ends_as(Outcome::Done);
    }
}

fn slow_bounce_keeps_its_speed<S: TestScalar>() {
    // Whole numbers take the same case at eight times the size.
    let zoom = if S::holds(0.125) { 1.0 } else { 8.0 };
    let zoomed = |pair: [f64; 2]| pair.map(|value| value * zoom);
    let wall = block(zoomed([-8.0, 0.0]), zoomed([0.0, 200.0])).still();
    let step = case(ball(zoomed([4.125, 50.0]), 4.0 * zoom), zoomed([-0.25, 10.0]), &[wall]);
    for run in step.runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(0.5, RIGHT)]).ends_at(zoomed([4.125, 60.0]));
        run.require(run.motion == zoomed([0.25, 10.0]), "the speed is kept exactly");
    }
}

fn two_bricks_at_once_are_one_impact<S: TestScalar>() {
    for bricks in in_both_orders(block([0, 0], [32, 16]).still(), block([32, 0], [64, 16]).still()) {
        for run in case(ball([32, 30], 4), [0, -20], &bricks).runs::<S>(Answer::Bounce) {
            run.meets(&[0]).has_impacts(&[(0.5, DOWN)]).ends_at([32, 30]);
        }
    }
}

fn ball_near_a_seam_meets_the_face<S: TestScalar>() {
    for tiles in floor_tiles() {
        for run in case(ball([15, 0], 4), [0, 20], &tiles).runs::<S>(Answer::Bounce) {
            run.has_impacts(&[(0.6, UP)]).ends_at([15, 4]);
        }
    }
}

fn box_walks_over_a_seam<S: TestScalar>() {
    for tiles in floor_tiles() {
        for run in case(block([0, 0], [16, 16]), [3, 1], &tiles).runs::<S>(Answer::Slide) {
            run.has_impacts(&[(0.0, UP)]).ends_at([3, 0]).ends_as(Outcome::Done);
        }
    }
}

fn box_slides_down_a_tiled_wall<S: TestScalar>() {
    let (upper, lower) = (block([16, 16], [32, 32]), block([16, 32], [32, 48]));
    for tiles in in_both_orders(upper.still(), lower.still()) {
        for run in case(block([0, 16], [16, 32]), [2, 4], &tiles).runs::<S>(Answer::Slide) {
            run.has_impacts(&[(0.0, LEFT)]).ends_at([0, 20]);
        }
    }
}

fn box_passes_a_gap_that_fits_exactly<S: TestScalar>() {
    let posts = [block([0, 24], [24, 48]).still(), block([48, 24], [72, 48]).still()];
    for run in case(block([24, 0], [48, 24]), [0, 30], &posts).runs::<S>(Answer::Stop) {
        run.meets(&[]).ends_at([24, 30]).ends_as(Outcome::Done);
    }
}

fn ball_inside_is_free_to_leave<S: TestScalar>() {
    let ceiling = block([0, -8], [200, 0]).still();
    for run in case(ball([50, 2], 4), [3, 1], &[ceiling]).runs::<S>(Answer::Bounce) {
        run.meets(&[]).ends_at([53, 3]).ends_as(Outcome::Done);
    }
}

fn box_inside_slides_and_is_not_thrown_out<S: TestScalar>() {
    let slab = block([0, 0], [64, 16]).still();
    for run in case(block([20, 0], [36, 16]), [-2, 0], &[slab]).runs::<S>(Answer::Slide) {
        run.ends_at([18, 0]);
    }
}

fn fast_paddle_bats_the_ball<S: TestScalar>() {
    let paddle = block([100, 200], [160, 210]).moving([20, 0]);
    for run in case(ball([170, 205], 4), [2, 0], &[paddle]).runs::<S>(Answer::Bounce) {
        run.has_impacts(&[(1.0 / 3.0, RIGHT)]).ends_at([196, 205]).leaves_with([38, 0]);
    }
}

fn pinched_ball_is_crushed_on_its_own_side<S: TestScalar>() {
    let paddle = block([100, 200], [160, 210]).moving([30, 0]);
    for pieces in in_both_orders(paddle, block([190, 0], [200, 400]).still()) {
        for answer in [Answer::Bounce, Answer::Slide, Answer::Stop, Answer::Silence] {
            for run in case(ball([170, 205], 4), [2, 0], &pieces).runs::<S>(answer) {
                run.ends_as(Outcome::Crushed);
                run.require((170.0..=186.0).contains(&run.end.position()[0]), "the wall wins");
                run.require(length(run.motion) <= 2.0, "it is no faster than it began");
            }
        }
    }
}
