//! Steps that lie exactly on the line between two behaviours.

use sweepkit::Outcome;

use crate::case::{Answer, case};
use crate::figure::block;

#[test]
fn rattle_that_just_fits_the_cap_is_played_out() {
    let walls = [block([-9, -99], [-5, 99]).still(), block([5, -99], [9, 99]).still()];
    for run in case(block([-4, -4], [4, 4]), [33, 0], &walls).runs::<i32>(Answer::Bounce) {
        run.meets(&[1, 0].repeat(8)).ends_as(Outcome::Done).ends_at([-3, -4]);
    }
}
