//! An obstacle overlapped at the start blocks only motion that goes deeper.

use sweepkit::{Collide, Outcome};

use crate::case::{Answer, case, within};
use crate::dice::rolls;
use crate::figure::{UP, ball, block, difference, dot, length, normal_of, upright};
use crate::support::TestScalar;

for_every_scalar!(
    going_deeper_is_blocked_where_it_stands,
    other_obstacles_still_block,
    overlapped_mover_neither_jumps_nor_sinks,
    lift_carries_what_starts_inside_it_at_the_same_depth,
);

fn going_deeper_is_blocked_where_it_stands<S: TestScalar>() {
    let floor = block([-99, 2], [99, 40]).still();
    for (answer, end) in [(Answer::Slide, [5, 0]), (Answer::Bounce, [5, -1]), (Answer::Stop, [0, 0])] {
        for run in case(ball([0, 0], 4), [5, 1], &[floor]).runs::<S>(answer) {
            run.has_impacts(&[(0.0, UP)]).ends_at(end);
        }
    }
}

fn other_obstacles_still_block<S: TestScalar>() {
    let pieces = [block([-99, 2], [99, 40]).still(), block([20, -50], [21, 2]).still()];
    for run in case(ball([0, 0], 4), [64, 0], &pieces).runs::<S>(Answer::Stop) {
        run.meets(&[1]).ends_at([16, 0]);
    }
}

fn overlapped_mover_neither_jumps_nor_sinks<S: TestScalar>() {
    let mut overlaps = 0;
    for mut dice in rolls::<S>(4000) {
        let [start, other] = [(); 2].map(|()| [dice.signed(6.0), dice.signed(6.0)]);
        let (mover, figure) = (dice.figure(start, 10), dice.figure(other, 24));
        let target = figure.shape::<S>(dice.form);
        let Some(contact) = mover.shape::<S>(dice.form).contact(&target) else { continue };
        overlaps += 1;
        let motion = dice.motion(60.0);
        let answer = [Answer::Bounce, Answer::Slide, Answer::Stop][dice.random.usize(..3)];
        let run = case(mover, motion, &[figure.still()]).run::<S>(dice.form, || answer);

        let travelled = difference(run.end.position(), mover.position());
        // A bounce off a curve rounds the motion itself, before the position is rounded.
        let gain = if answer == Answer::Bounce { 4.0 * S::FLOAT_EPSILON * length(motion) } else { 0.0 };
        run.require(length(travelled) <= length(motion) + gain + run.rounding(), "it does not jump");
        let depth = run.shape.contact(&target).map_or(0.0, |contact| contact.depth.as_f64());
        run.require(depth <= contact.depth.as_f64() + run.rounding(), "it does not sink");
        let normal = upright(dice.form, normal_of(contact.normal));
        let margin = if normal.contains(&0.0) { 0.0 } else { 1e-5 * length(motion) };
        if dot(motion, normal) >= margin {
            run.meets(&[]).ends_as(Outcome::Done);
            run.require(within(travelled, motion, run.rounding()), "it is free to leave");
        }
    }
    assert!(overlaps > 1000, "only {overlaps} overlaps were tried");
}

fn lift_carries_what_starts_inside_it_at_the_same_depth<S: TestScalar>() {
    for top in [1, 3] {
        let lift = block([-99, top], [99, 40]).moving([0, -3]);
        for run in case(ball([0, 0], 4), [5, 1], &[lift]).runs::<S>(Answer::Slide) {
            run.has_impacts(&[(0.0, UP)]).ends_at([5, -3]).ends_as(Outcome::Done);
        }
    }
}
