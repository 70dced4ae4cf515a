//! Every small configuration in `i32`, where ties and exact touches are the rule.

use std::ops::RangeInclusive;

use sweepkit::{Aabb, Circle, Collide, Shape, Vec2, vec2};

use crate::generate::{Case, placed};
use crate::guarantees::Judge;

fn vectors(range: RangeInclusive<i32>) -> Vec<Vec2<i32>> {
    range.clone().flat_map(|x| range.clone().map(move |y| vec2(x, y))).collect()
}

/// Every box and circle at the origin whose sides or radius are at most `largest`.
fn shapes(largest: i32) -> Vec<Shape<i32>> {
    let boxes = vectors(0..=largest).into_iter().map(|size| Aabb::new(Vec2::ZERO, size).into());
    boxes.chain((0..=largest).map(|radius| Circle::new(Vec2::ZERO, radius).into())).collect()
}

#[test]
fn every_small_configuration_matches_the_reference() {
    let point = Shape::from(Circle::new(Vec2::ZERO, 0));
    let motions = vectors(-3..=3);
    for target in shapes(2) {
        for shape in shapes(1) {
            for start in vectors(-3..=3) {
                let mover = placed(shape, start);
                let still = Case { mover, motion: Vec2::ZERO, target, target_motion: Vec2::ZERO };
                assert_eq!(Judge::new(still).overlap_and_contact(), Ok(()), "{still:?}");
                for &motion in &motions {
                    let case = Case { motion, ..still };
                    let judge = Judge::new(case);
                    assert_eq!(judge.sweep(mover.sweep(motion, &target)), Ok(()), "{case:?}");
                    if shape == point {
                        assert_eq!(judge.ray(), Ok(()), "{case:?}");
                    }
                }
            }
        }
    }
}
