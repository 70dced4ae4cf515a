//! Bad input to a broadphase panics with its cause in a debug build, and meets nothing in release.

use std::fmt::Debug;

use sweepkit::{Aabb, Broadphase, Error, Ray, Scene, Shape, Vec2};

use crate::samples::{bad_shapes, bad_vectors, good_motion};
use crate::support::{TestScalar, aabb};

for_every_scalar!(
    bad_box_is_refused_and_hides_no_pair,
    bad_area_is_refused,
    bad_sweep_over_a_broadphase_is_refused,
    slice_of_another_length_gives_its_own_answers,
);

/// A crowd that is looped over, and one that gets a grid.
const COUNTS: [usize; 2] = [4, 200];

/// The call must panic with `cause` in a debug build, and give `expected` in a release build.
#[track_caller]
fn expect_refusal<T: PartialEq + Debug>((input, cause): (impl Debug, Error), expected: T, call: impl FnOnce() -> T) {
    #[cfg(debug_assertions)]
    crate::debug_panics::expect_panic(cause, (input, expected), call);
    #[cfg(not(debug_assertions))]
    assert_eq!(call(), expected, "{input:?}: {cause}");
}

fn bad_boxes<S: TestScalar>() -> impl Iterator<Item = (Aabb<S>, Error)> {
    bad_shapes::<S>().into_iter().filter_map(|(shape, cause)| match shape {
        Shape::Aabb(bad) => Some((bad, cause)),
        _ => None,
    })
}

/// A row of boxes that each overlap the next, and a broadphase of them.
fn chain<S: TestScalar>(count: usize) -> (Vec<Aabb<S>>, Broadphase<S, 200>) {
    let link = |x: f64| aabb([x, 0.0], [x + 8.0, 8.0]);
    let boxes: Vec<_> = (0..count).map(|index| link(6.0 * index as f64)).collect();
    let mut broad = Broadphase::new();
    broad.rebuild(boxes.iter().copied()).unwrap();
    (boxes, broad)
}

fn bad_box_is_refused_and_hides_no_pair<S: TestScalar>() {
    for count in COUNTS {
        let (mut boxes, mut broad) = chain::<S>(count);
        for bad in bad_boxes::<S>() {
            boxes[1] = bad.0;
            expect_refusal(bad, (3..count).map(|index| (index - 1, index)).collect(), || {
                let mut pairs = Vec::new();
                broad.rebuild(boxes.iter().copied()).unwrap();
                broad.pairs(|first, second| pairs.push((first, second)));
                pairs.sort_unstable();
                pairs
            });
        }
    }
}

fn bad_area_is_refused<S: TestScalar>() {
    for (_, broad) in COUNTS.map(chain::<S>) {
        for bad in bad_boxes::<S>() {
            expect_refusal(bad, 0, || {
                let mut found = 0;
                broad.query(bad.0, |_| found += 1);
                found
            });
        }
    }
}

fn bad_sweep_over_a_broadphase_is_refused<S: TestScalar>() {
    for (boxes, broad) in COUNTS.map(chain::<S>) {
        let scene = broad.over(&boxes);
        for bad in bad_shapes::<S>() {
            expect_refusal(bad, None, || scene.first_hit(&bad.0, good_motion()));
            expect_refusal(bad, None, || scene.push_out(&bad.0));
        }
        for bad in bad_vectors::<S>() {
            expect_refusal(bad, None, || scene.first_hit(&boxes[0], bad.0));
            expect_refusal(bad, None, || scene.raycast(Ray::new(Vec2::ZERO, bad.0)));
            expect_refusal(bad, None, || scene.raycast(Ray::new(bad.0, good_motion())));
        }
    }
}

fn slice_of_another_length_gives_its_own_answers<S: TestScalar>() {
    let everything = aabb::<S>([-9.0; 2], [2000.0; 2]);
    let [(few, broad_of_few), (many, broad_of_many)] = COUNTS.map(chain::<S>);
    for (broad, list) in [(broad_of_few, &many), (broad_of_many, &few)] {
        assert_eq!(broad.over(list).all_overlaps::<8>(&everything), list.all_overlaps(&everything));
    }
}
