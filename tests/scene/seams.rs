//! Flush boxes behave as one surface, in any order.

use crate::case::{Answer, case, within};
use crate::dice::{Dice, rolls};
use crate::figure::{Piece, UP, block};
use crate::support::TestScalar;

for_every_scalar!(tiled_floor_acts_as_one_box, moving_tiled_floor_acts_as_one_box);

/// The x of each edge, from 256 to 512 pixels. No edge is over twice another, so floats
/// subtract them exactly and the tiles are flush however the edges round.
fn edges<S: TestScalar>(dice: &mut Dice<S>) -> Vec<f64> {
    let pixel = dice.pixel;
    let mut edges: Vec<f64> = (0..10).map(|_| dice.between(364.0 * pixel, 404.0 * pixel)).collect();
    edges.extend([256.0, 384.0, 512.0].map(|edge| edge * pixel));
    edges.sort_by(f64::total_cmp);
    edges.dedup();
    edges
}

fn compare_with_one_box<S: TestScalar>(floor_speed: f64) {
    let mut impacts = 0;
    for mut dice in rolls::<S>(2000) {
        let (edges, top, radius) = (edges(&mut dice), dice.whole(-40, 40), dice.whole(1, 8));
        let (bottom, drift) = (top + dice.whole(1, 16), [(); 2].map(|()| dice.signed(floor_speed)));
        let tile = |left, right| block([left, top], [right, bottom]).moving(drift);
        let mut tiles: Vec<Piece> = edges.windows(2).map(|pair| tile(pair[0], pair[1])).collect();
        dice.random.shuffle(&mut tiles);

        let height = if dice.random.bool() { 0.0 } else { dice.whole(0, 6) };
        let center = [384.0 * dice.pixel + dice.signed(12.0), top - radius - height];
        let (mover, motion) = (dice.body(center, radius), dice.motion(60.0));
        let answer = [Answer::Bounce, Answer::Slide, Answer::Stop][dice.random.usize(..3)];
        let slab = [tile(edges[0], edges[edges.len() - 1])];
        let [tiled, whole] = [&tiles[..], &slab].map(|floor| case(mover, motion, floor).run::<S>(dice.form, || answer));

        tiled.require(tiled.impacts.iter().all(|impact| impact.normal == UP), "every normal is up");
        tiled.require(tiled.impacts.len() == whole.impacts.len(), "it has one box's impacts");
        tiled.require(tiled.motion == whole.motion, "it has one box's motion");
        let is_same_end = within(tiled.end.position(), whole.end.position(), tiled.rounding());
        tiled.require(is_same_end, "it has one box's end").ends_as(whole.outcome).ends_clear();
        impacts += tiled.impacts.len();
    }
    assert!(impacts > 300, "only {impacts} impacts were tried");
}

fn tiled_floor_acts_as_one_box<S: TestScalar>() {
    compare_with_one_box::<S>(0.0);
}

fn moving_tiled_floor_acts_as_one_box<S: TestScalar>() {
    compare_with_one_box::<S>(8.0);
}
