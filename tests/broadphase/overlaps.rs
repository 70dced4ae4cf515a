//! `pairs` and `query` find what `overlaps` finds, each once.

use fastrand::Rng;
use sweepkit::{Aabb, Broadphase};

use crate::crowds::{CAPACITY, Layout, counts, edge, plain_pairs, plain_query, sorted_pairs};
use crate::support::{TestScalar, aabb, cases, random_source};

for_every_scalar!(
    every_layout_matches_the_plain_loop,
    every_count_matches_the_plain_loop,
    absent_boxes_keep_their_indices_and_meet_nothing,
    order_does_not_depend_on_earlier_rebuilds,
);

/// Callers reuse `broad`, so that anything left from the last crowd would show.
pub fn compare<S: TestScalar, const N: usize>(
    broad: &mut Broadphase<S, N>,
    boxes: &[Option<Aabb<S>>],
    random: &mut Rng,
) {
    broad.rebuild(boxes.iter().copied()).unwrap();
    assert_eq!(sorted_pairs(broad), plain_pairs(boxes), "{boxes:?}");

    let mut areas = vec![aabb([-edge::<S>(); 2], [edge::<S>(); 2])];
    areas.extend(boxes.iter().flatten().step_by(16));
    areas.extend(Layout::ALL.into_iter().flat_map(|layout| layout.boxes::<S>(2, random)));
    for area in areas {
        let mut found = Vec::new();
        broad.query(area, |index| found.push(index));
        found.sort_unstable();
        assert_eq!(found, plain_query(boxes, area), "{area:?} among {boxes:?}");
    }
}

fn present<S: TestScalar>(layout: Layout, count: usize, random: &mut Rng) -> Vec<Option<Aabb<S>>> {
    println!("{count} in {layout:?}");
    layout.boxes(count, random).into_iter().map(Some).collect()
}

fn every_layout_matches_the_plain_loop<S: TestScalar>() {
    let (random, broad) = (&mut random_source(), &mut Broadphase::<S, CAPACITY>::new());
    for layout in (0..cases(1)).flat_map(|_| Layout::ALL) {
        for count in counts(random) {
            compare(broad, &present::<S>(layout, count, random), random);
        }
    }
}

fn every_count_matches_the_plain_loop<S: TestScalar>() {
    let (random, broad) = (&mut random_source(), &mut Broadphase::<S, CAPACITY>::new());
    for count in 0..=140 {
        compare(broad, &present::<S>(Layout::Scatter, count, random), random);
    }
}

fn absent_boxes_keep_their_indices_and_meet_nothing<S: TestScalar>() {
    let (random, broad) = (&mut random_source(), &mut Broadphase::<S, CAPACITY>::new());
    for share_present in (0..cases(1)).flat_map(|_| [0.8, 0.0, 0.4, 0.02]) {
        for count in counts(random) {
            let layout = random.choice(Layout::ALL).unwrap();
            let mut boxes = present::<S>(layout, count, random);
            boxes.iter_mut().filter(|_| random.f64() >= share_present).for_each(|slot| *slot = None);
            compare(broad, &boxes, random);
        }
    }
}

fn order_does_not_depend_on_earlier_rebuilds<S: TestScalar>() {
    let (random, used) = (&mut random_source(), &mut Broadphase::<S, CAPACITY>::new());
    for layout in Layout::ALL {
        let boxes = layout.boxes::<S>(random.usize(..CAPACITY), random);
        let [old, new] = [&mut *used, &mut Broadphase::default()].map(|broad| {
            let mut pairs = Vec::new();
            broad.rebuild(boxes.iter().copied()).unwrap();
            broad.pairs(|first, second| pairs.push((first, second)));
            pairs
        });
        assert_eq!(old, new, "{layout:?}");
    }
}
