//! A slide between two surfaces that meet at an angle.

use sweepkit::Outcome;

use crate::case::{Answer, case};
use crate::figure::{ball, block};
use crate::support::TestScalar;

for_every_scalar!(round_press_squeezes_a_ball_out_along_the_floor);

fn round_press_squeezes_a_ball_out_along_the_floor<S: TestScalar>() {
    let pieces = [block([-400, 0], [400, 10]).still(), ball([0, -120], 40).moving([0, 40])];
    for run in case(ball([20, -40], 40), [0, 0], &pieces).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_clear().require(run.motion[0] > 0.0, "it is on its way out");
    }
}
