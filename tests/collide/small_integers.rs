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

#[test]
fn hit_at_the_very_limit_stays_within_it() {
    use sweepkit::{Circle, Collide, Geometry, Scalar, vec2};
    let (edge, mut hits) = (i32::LIMIT - 1, 0);
    for [radius, inset, reach, run] in (0..1296).map(|code| [code % 6 + 1, code / 6 % 6, code / 36 % 6 + 1, code / 216])
    {
        let ball = Circle::new(vec2(-20, edge - radius), radius);
        let post = Circle::new(vec2(0, edge - reach - inset), reach);
        let Some(hit) = ball.sweep(vec2(30 + run, 0), &post) else { continue };
        let stopped = Circle::new(hit.position, radius);
        assert!(stopped.validate().is_ok() && !stopped.overlaps(&post), "{ball:?} {post:?}");
        hits += 1;
    }
    assert!(hits > 1000);
}
