//! Bad input to views and to the everyday questions: a panic with the cause, or else no answer.

use std::fmt::Debug;

use sweepkit::{Collide, Error, Geometry, Ray, Scene, Shape, Slope, Tile, TileMap, Vec2};

use crate::samples::{bad_numbers, bad_shapes, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, vector};

for_every_scalar!(questions_refuse_bad_input);

/// `is_refused` must panic with the cause in a debug build, and be true in a release build.
#[track_caller]
pub fn expect_refusal(cause: Error, input: impl Debug, is_refused: impl FnOnce() -> bool) {
    #[cfg(debug_assertions)]
    crate::debug_panics::expect_panic(cause, input, is_refused);
    #[cfg(not(debug_assertions))]
    assert!(is_refused(), "{input:?} is not refused for {cause:?}");
}

fn questions_refuse_bad_input<S: TestScalar>() {
    let (scene, [good, _]) = (good_shapes::<S>(), good_shapes::<S>());
    let tiles = TileMap::new(Vec2::<S>::ZERO, vector([16.0, 16.0]), |_| Tile::Solid);
    for (bad, cause) in bad_shapes::<S>() {
        expect_refusal(cause, bad, || bad.distance(&good) > S::LIMIT + S::LIMIT);
        expect_refusal(cause, bad, || good.distance(&bad) > S::LIMIT + S::LIMIT);
        expect_refusal(cause, bad, || scene.nearest(&bad, S::ONE).is_none());
        expect_refusal(cause, bad, || [bad].nearest(&good, S::LIMIT).is_none());
        expect_refusal(cause, bad, || !bad.contains(Vec2::ZERO));
        expect_refusal(cause, bad, || scene.first_overlap(&bad).is_none());
        expect_refusal(cause, bad, || [bad].wrapping(good.bounds()).first_overlap(&good).is_none());
        let is_blank = |scene: &[Shape<S>], area| {
            let mut count = 0;
            scene.outline(area, |_, _, _| count += 1);
            count == 0
        };
        expect_refusal(cause, bad, || is_blank(&[bad], good.bounds()));
        if let Shape::Aabb(area) = bad {
            expect_refusal(cause, bad, || is_blank(&scene, area));
            expect_refusal(cause, bad, || scene.wrapping(area).first_overlap(&good).is_none());
            expect_refusal(cause, bad, || {
                Slope::from(good.bounds()).flipped(area, true, false, true).validate().is_err()
            });
        }
    }
    for (bad, cause) in bad_vectors::<S>() {
        expect_refusal(cause, bad, || scene.at_point(bad).is_none());
        expect_refusal(cause, bad, || tiles.cells_along(Ray::new(Vec2::ZERO, bad)).next().is_none());
        expect_refusal(cause, bad, || scene.moving(bad).first_hit(&good, good_motion()).is_none());
    }
    let not_finite = bad_numbers::<S>()
        .into_iter()
        .filter(|&(reach, cause)| cause == Error::NotFinite && reach.as_f64() != f64::INFINITY);
    assert_eq!(scene.nearest(&good, S::nearest(f64::INFINITY)), Some((0, S::ZERO)));
    for (reach, cause) in not_finite.chain([(-S::ONE, Error::NegativeSize)]) {
        expect_refusal(cause, reach, || scene.nearest(&good, reach).is_none());
    }
}
