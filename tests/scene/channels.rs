//! A shape that rattles across a narrow channel travels along it at full speed.

use sweepkit::Outcome;

use crate::case::{Answer, case};
use crate::dice::rolls;
use crate::figure::{ball, block};
use crate::support::TestScalar;

for_every_scalar!(ball_runs_along_a_channel_of_its_own_width, rattling_loses_no_distance);

fn ball_runs_along_a_channel_of_its_own_width<S: TestScalar>() {
    let banks = [block([-99, -5], [99, -4]).still(), block([-99, 4], [99, 5]).still()];
    for run in case(ball([0, 0], 4), [30, 7], &banks).runs::<S>(Answer::Bounce) {
        run.ends_at([30, 0]).ends_as(Outcome::Done);
        run.require(run.motion.map(f64::abs) == [30.0, 7.0], "the speed is kept");
    }
}

fn rattling_loses_no_distance<S: TestScalar>() {
    for mut dice in rolls::<S>(1500) {
        let (radius, pixel) = (dice.whole(1, 6), dice.pixel);
        let play = [0.0, pixel, dice.between(0.0, 4.0 * pixel)][dice.random.usize(..3)];
        let (width, reach) = (2.0 * radius + play, 250.0 * pixel);
        let mut banks =
            [block([-reach, -pixel], [reach, 0.0]).still(), block([-reach, width], [reach, width + pixel]).still()];
        dice.random.shuffle(&mut banks);
        let (start, motion) = (dice.signed(20.0), [dice.motion(200.0)[0], dice.signed(200.0)]);
        let step = case(dice.body([start, radius], radius), motion, &banks);
        let run = step.run::<S>(dice.form, || Answer::Bounce);

        run.ends_as(Outcome::Done).ends_clear();
        run.require(run.motion.map(f64::abs) == motion.map(f64::abs), "the speed is kept");
        let [along, across] = [0, 1].map(|axis| run.end.position()[axis] - step.mover.position()[axis]);
        let roundings = if S::IS_FLOAT { run.impacts.len() + 1 } else { 1 };
        let is_full = (along - motion[0]).abs() <= run.rounding() * roundings as f64;
        run.require(is_full, "it goes the whole way");
        run.require(across.abs() <= play + run.rounding(), "it stays in the channel");
    }
}
