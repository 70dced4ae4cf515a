//! Long thin boxes, enough of them to crowd several cells, against the plain loop.

use fastrand::Rng;
use sweepkit::{Aabb, Broadphase};

use crate::crowds::{edge, number, pair, within_limit};
use crate::overlaps::compare;
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(
    lying_slivers_match_the_plain_loop,
    standing_slivers_match_the_plain_loop,
    crossing_slivers_match_the_plain_loop,
    slivers_among_other_boxes_match_the_plain_loop,
    slivers_at_the_limit_match_the_plain_loop,
);

const COUNT: usize = 900;

/// A box's least corner and its size.
type Placement = ([f64; 2], [f64; 2]);

/// Compares crowds that `place` draws. A few boxes of each are absent.
fn compare_crowds<S: TestScalar>(place: impl Fn(&mut Rng) -> Placement) {
    let (random, mut broad) = (&mut random_source(), Broadphase::<S, COUNT>::new());
    for _ in 0..cases(1) {
        let draw = |index: usize| -> Option<Aabb<S>> {
            let (corner, size) = place(random);
            (index % 50 != 7).then(|| within_limit(corner, size))
        };
        let boxes: Vec<_> = (0..COUNT).map(draw).collect();
        compare(&mut broad, &boxes, random);
    }
}

/// Some have no thickness at all, and many are as thick as each other.
fn lying(random: &mut Rng) -> Placement {
    let thicknesses = [0.0, 1.0, 1.0, number(random, 0.0, 3.0), number(random, 3.0, 14.0)];
    (pair(random, -300.0, 300.0), [number(random, 130.0, 250.0), random.choice(thicknesses).unwrap()])
}

fn standing(random: &mut Rng) -> Placement {
    let (corner, [length, thickness]) = lying(random);
    (corner, [thickness, length])
}

fn either_way(random: &mut Rng) -> Placement {
    if random.bool() { lying(random) } else { standing(random) }
}

fn lying_slivers_match_the_plain_loop<S: TestScalar>() {
    compare_crowds::<S>(lying);
}

fn standing_slivers_match_the_plain_loop<S: TestScalar>() {
    compare_crowds::<S>(standing);
}

fn crossing_slivers_match_the_plain_loop<S: TestScalar>() {
    compare_crowds::<S>(either_way);
}

/// The small boxes get a finer grid and the giants a coarser one. The strays fold into the slivers' buckets.
fn slivers_among_other_boxes_match_the_plain_loop<S: TestScalar>() {
    compare_crowds::<S>(|random| {
        let (corner, size) = either_way(random);
        match random.u8(0..40) {
            0..8 => (corner, pair(random, 0.0, 12.0)),
            8..10 => (corner, pair(random, 100.0, 250.0)),
            10..16 => (pair(random, -4000.0, 4000.0), size),
            16 => (corner, pair(random, 2100.0, 4000.0)),
            _ => (corner, size),
        }
    });
}

/// Here a float's last place is a whole unit, and an integer's gaps are at their longest.
fn slivers_at_the_limit_match_the_plain_loop<S: TestScalar>() {
    compare_crowds::<S>(|random| {
        let (corner, size) = either_way(random);
        let center = (edge::<S>() - 400.0) * random.choice([-1.0, 1.0]).unwrap();
        (corner.map(|part| center + part / 2.0), size)
    });
}
