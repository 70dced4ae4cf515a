//! Guarantees 1 to 5, on random cases.

use std::collections::BTreeMap;

use sweepkit::{Collide, Ray, Shape, Vec2};

use crate::generate::{Case, Kind};
use crate::guarantees::{Judge, Verdict};
use crate::reference::parts;
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(
    overlaps_and_contacts_match_the_reference,
    sweeps_match_the_reference,
    sweeps_with_both_moving_match_the_reference,
    rays_match_the_reference,
    boxes_and_circles_answer_as_their_shapes_do,
    cases_include_hits_misses_and_grazes,
);

/// Fails with a count and a first example of each guarantee that was broken.
fn check_random_cases<S: TestScalar>(kind: Kind, check: fn(Case<S>) -> Verdict) {
    let mut random = random_source();
    let mut broken = BTreeMap::new();
    for _ in 0..cases(2000) {
        let case = Case::random(&mut random, kind);
        if let Err(guarantee) = check(case) {
            broken.entry(guarantee).or_insert((0, case)).0 += 1;
        }
    }
    for (guarantee, (count, case)) in &broken {
        println!("{count} cases break \"{guarantee}\", such as {case:?}");
    }
    assert!(broken.is_empty());
}

fn overlaps_and_contacts_match_the_reference<S: TestScalar>() {
    check_random_cases::<S>(Kind::StillTarget, |case| {
        Judge::new(Case { motion: Vec2::ZERO, ..case }).overlap_and_contact()
    });
}

fn sweeps_match_the_reference<S: TestScalar>() {
    check_random_cases::<S>(Kind::StillTarget, |case| {
        Judge::new(case).sweep(case.mover.sweep(case.motion, &case.target))
    });
}

fn sweeps_with_both_moving_match_the_reference<S: TestScalar>() {
    check_random_cases::<S>(Kind::MovingTarget, |case| {
        Judge::new(case).sweep(case.mover.sweep_moving(case.motion, &case.target, case.target_motion))
    });
}

fn rays_match_the_reference<S: TestScalar>() {
    check_random_cases::<S>(Kind::Ray, |case| Judge::new(case).ray());
}

/// The tests above ask through `Shape`. This carries their findings over to every other pairing.
fn boxes_and_circles_answer_as_their_shapes_do<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(1000) {
        let case = Case::<S>::random(&mut random, Kind::MovingTarget);
        let Case { mover, motion, target, target_motion } = case;
        macro_rules! answers {
            ($mover:expr, $target:expr) => {
                (
                    $mover.overlaps(&$target),
                    $mover.contact(&$target),
                    $mover.sweep(motion, &$target),
                    $mover.sweep_moving(motion, &$target, target_motion),
                    Ray::new(parts(mover).0, motion).cast(&$target),
                )
            };
        }
        macro_rules! unwrapped {
            ($shape:ident => $answers:expr) => {
                match $shape {
                    Shape::Aabb($shape) => $answers,
                    Shape::Circle($shape) => $answers,
                    _ => unreachable!("only boxes and circles are generated"),
                }
            };
        }
        let expected = answers!(mover, target);
        let (mover_again, target_again) = (mover, target);
        for found in [
            unwrapped!(mover_again => answers!(mover_again, target)),
            unwrapped!(target_again => answers!(mover, target_again)),
            unwrapped!(mover_again => unwrapped!(target_again => answers!(mover_again, target_again))),
        ] {
            assert_eq!(found, expected, "{case:?}");
        }
        let against_still = mover.sweep_moving(motion, &target, Vec2::ZERO);
        assert_eq!(against_still, mover.sweep(motion, &target), "{case:?}");
    }
}

/// Keeps the generator honest: a property of cases that all miss would prove nothing.
fn cases_include_hits_misses_and_grazes<S: TestScalar>() {
    let mut random = random_source();
    let mut counts = BTreeMap::new();
    for _ in 0..1000 {
        let case = Case::<S>::random(&mut random, Kind::StillTarget);
        let outcome = match case.mover.sweep(case.motion, &case.target) {
            None => "misses",
            Some(hit) if hit.depth > S::ZERO => "starts inside",
            Some(hit) if hit.normal.x.into() * hit.normal.y.into() == 0.0 => "hits a face",
            Some(_) => "hits a corner",
        };
        let is_far = case.largest_coordinate() > 0.9 * S::LIMIT.as_f64();
        for (name, applies) in [(outcome, true), ("grazes", Judge::new(case).is_graze()), ("nears the limit", is_far)] {
            *counts.entry(name).or_insert(0) += u32::from(applies);
        }
    }
    assert!(counts.len() == 6 && counts.values().all(|&count| count >= 30), "{counts:?}");
}
