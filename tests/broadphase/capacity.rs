//! How many boxes a broadphase holds, and in how much memory.

use std::sync::Mutex;
use std::thread;

use sweepkit::{Aabb, Broadphase, Error, Ray, Scene, vec2};

use crate::crowds::{Layout, plain_pairs, sorted_pairs};
use crate::support::{TestScalar, random_source};

for_every_scalar!(one_box_too_many_is_an_error_and_changes_nothing);

fn one_box_too_many_is_an_error_and_changes_nothing<S: TestScalar>() {
    overfill::<S, 0>();
    overfill::<S, 1>();
    overfill::<S, 20>();
    overfill::<S, 300>();
}

fn overfill<S: TestScalar, const N: usize>() {
    let (random, mut broad) = (&mut random_source(), Broadphase::<S, N>::new());
    let boxes: Vec<_> = Layout::Clusters.boxes::<S>(N, random).into_iter().map(Some).collect();
    assert_eq!(broad.rebuild(boxes.iter().copied()), Ok(()));
    assert_eq!(broad.rebuild(Layout::Pile.boxes::<S>(N + 1, random)), Err(Error::Full));
    assert_eq!(broad.rebuild(vec![None::<Aabb<S>>; N + 1]), Err(Error::Full));
    assert_eq!(sorted_pairs(&broad), plain_pairs(&boxes));
}

#[test]
fn a_box_takes_at_most_32_bytes() {
    assert!(size_of::<Broadphase<f32, 256>>() <= 32 * 256);
    assert!(size_of::<Broadphase<i32, 100_000>>() <= 32 * 100_000);
    #[cfg(feature = "fixed")]
    assert!(size_of::<Broadphase<fixed::types::I24F8, 1000>>() <= 32 * 1000);
}

#[test]
fn a_static_holds_100_000_boxes_on_a_small_stack() {
    const COUNT: usize = 100_000;
    const COLUMNS: usize = 400;
    static BROAD: Mutex<Broadphase<i32, COUNT>> = Mutex::new(Broadphase::new());

    // Each box overlaps the next in its row, and touches those above and below.
    let corner = |index| vec2(7 * (index % COLUMNS) as i32, 8 * (index / COLUMNS) as i32);
    let boxes: Vec<_> = (0..COUNT).map(|index| Aabb::new(corner(index), vec2(8, 8))).collect();
    let work = move || {
        let mut broad = BROAD.lock().unwrap();
        broad.rebuild(boxes.iter().copied()).unwrap();
        let from_beyond = Ray::new(corner(COUNT - 1) + vec2(20, 4), vec2(-30, 0));
        (sorted_pairs(&broad), broad.over(&boxes).raycast(from_beyond).map(|(index, _)| index))
    };
    let (pairs, hit) = thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();

    let expected = (0..COUNT).filter(|index| index % COLUMNS > 0).map(|index| (index - 1, index));
    assert!(pairs.into_iter().eq(expected));
    assert_eq!(hit, Some(COUNT - 1));
}
