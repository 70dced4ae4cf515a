//! Guarantees 1 to 5 for capsules in integers, against the exact distance between two segments.

use num_bigint::BigInt;
use num_rational::BigRational;
use sweepkit::{Capsule, Circle, Collide, Geometry, Hit, Ray, Vec2, vec2};

use crate::plane::{distance, gap, lerp};
use crate::support::{cases, coordinates, random_source};

fn cross(first: Vec2<i32>, second: Vec2<i32>) -> i128 {
    i128::from(first.x) * i128::from(second.y) - i128::from(first.y) * i128::from(second.x)
}

fn ratio(numerator: i128, denominator: i128) -> BigRational {
    BigRational::new(BigInt::from(numerator), BigInt::from(denominator))
}

/// The least of |offset + t × step|² for t from 0 to 1, from the parabola's vertex.
fn least_square(offset: Vec2<i32>, step: Vec2<i32>) -> BigRational {
    let dot = |first: Vec2<i32>, second: Vec2<i32>| cross(first, vec2(-second.y, second.x));
    let (curve, slope) = (dot(step, step), dot(offset, step));
    let time = ratio((-slope).clamp(0, curve), curve.max(1));
    (ratio(curve, 1) * &time + ratio(2 * slope, 1)) * time + ratio(dot(offset, offset), 1)
}

/// The squared distance between a path and a capsule's segment: zero where they cross, or else at an end of one.
fn least_square_between(start: Vec2<i32>, motion: Vec2<i32>, capsule: &Capsule<i32>) -> BigRational {
    let (segment, offset) = (capsule.end - capsule.start, capsule.start - start);
    let determinant = cross(motion, segment);
    let is_share = |numerator: i128| (0..=determinant.abs()).contains(&(numerator * determinant.signum()));
    if determinant != 0 && is_share(cross(offset, segment)) && is_share(cross(offset, motion)) {
        return ratio(0, 1);
    }
    let ends = [(offset, segment), (offset - motion, segment), (-offset, motion), (start - capsule.end, motion)];
    ends.into_iter().map(|(offset, step)| least_square(offset, step)).min().unwrap()
}

fn check_placement(ball: Circle<i32>, motion: Vec2<i32>, capsule: &Capsule<i32>, hit: Hit<i32>, slack: f64) {
    let case = (ball, motion, capsule, hit);
    let placed = Circle::new(hit.position, ball.radius);
    assert!(!placed.overlaps(capsule), "2: {case:?}");
    let on_path = lerp(coordinates(ball.center), coordinates(ball.center + motion), hit.time.into());
    assert!(distance(coordinates(hit.position), on_path) <= 2.0, "3, path: {case:?}");
    assert!(gap(coordinates(hit.position), capsule) - f64::from(ball.radius) <= 2.0, "3, surface: {case:?}");
    assert!(gap(coordinates(hit.point), capsule).abs() <= slack, "point: {case:?}");
    assert!((distance([hit.normal.x.into(), hit.normal.y.into()], [0.0; 2]) - 1.0).abs() < 1e-7, "{case:?}");
}

/// Checks one sweep and its ray, and says whether the sweep hit from outside.
fn check(ball: Circle<i32>, motion: Vec2<i32>, capsule: Capsule<i32>, slack: f64) -> bool {
    let case = (ball, motion, capsule);
    let square = |reach: i32| ratio(i128::from(reach).pow(2), 1);
    let at_start = least_square_between(ball.center, Vec2::ZERO, &capsule);
    let closest = least_square_between(ball.center, motion, &capsule);
    let reach = square(ball.radius + capsule.radius);

    let hit = ball.sweep(motion, &capsule);
    assert_eq!(ball.overlaps(&capsule), at_start < reach, "{case:?}");
    assert_eq!(hit.is_some(), closest < reach, "1: {case:?}");
    if let Some(contact) = ball.contact(&capsule) {
        let hit = hit.unwrap();
        assert_eq!((f64::from(hit.time), hit.position, hit.depth), (0.0, ball.center, contact.depth), "4: {case:?}");
        let depth = f64::from(ball.radius) - gap(coordinates(ball.center), &capsule);
        assert!(hit.depth > 0 && (f64::from(hit.depth) - depth).abs() <= 2.0, "4: {case:?}");
        let pushed = ball.translated(contact.push);
        assert!(pushed.validate().is_err() || !pushed.overlaps(&capsule), "2: {case:?}");
    } else if let Some(hit) = hit {
        check_placement(ball, motion, &capsule, hit, slack);
    }

    let ray_hit = Ray::new(ball.center, motion).cast(&capsule);
    let surface = square(capsule.radius);
    if at_start > surface {
        assert_eq!(ray_hit.is_some(), closest <= surface, "5: {case:?}");
        ray_hit.inspect(|&hit| check_placement(Circle::new(ball.center, 0), motion, &capsule, hit, slack));
    } else {
        // A short step shows whether a ray from the surface stays.
        let zoom = |point: Vec2<i32>| point * 1000;
        let is_small = ball.center.length() < 100 && capsule.start.length().max(capsule.end.length()) < 100;
        if is_small && capsule.radius < 100 {
            let zoomed = Capsule::new(zoom(capsule.start), zoom(capsule.end), 1000 * capsule.radius);
            let soon = least_square_between(zoom(ball.center) + motion, Vec2::ZERO, &zoomed);
            assert_eq!(ray_hit.is_some(), at_start < surface || soon <= square(zoomed.radius), "5: {case:?}");
        }
        assert!(ray_hit.is_none_or(|hit| f64::from(hit.time) == 0.0), "5: {case:?}");
    }
    hit.is_some_and(|hit| hit.depth == 0)
}

#[test]
fn small_capsules_are_exact() {
    let (mut random, mut hits) = (random_source(), 0);
    for _ in 0..cases(12_000) {
        let mut point = |reach: i32| vec2(random.i32(-reach..=reach), random.i32(-reach..=reach));
        let (center, motion, start, end) = (point(7), point(12), point(4), point(4));
        let (ball, capsule) = (Circle::new(center, random.i32(0..4)), Capsule::new(start, end, random.i32(0..3)));
        hits += u64::from(check(ball, motion, capsule, 2.0));
    }
    assert!(hits > cases(12_000) / 20, "only {hits} hits");
}

#[test]
fn capsules_are_exact_up_to_the_limit() {
    let (mut random, mut hits) = (random_source(), 0);
    for _ in 0..cases(4000) {
        let room = (1 << random.u32(6..=29)) - 1;
        let [radius, thickness] = [(); 2].map(|()| random.i32(0..room / 2) >> random.u32(0..20));
        let mut point = |radius: i32| vec2(0, 0).map(|_| random.i32(radius - room..=room - radius));
        let capsule = Capsule::new(point(thickness), point(thickness), thickness);
        let (mut ball, end) = (Circle::new(point(radius), radius), point(radius));
        hits += u64::from(check(ball, end - ball.center, capsule, 4.0));

        // From the place of that hit, a path along the capsule all but grazes it.
        let Some(hit) = ball.sweep(end - ball.center, &capsule) else { continue };
        ball.center = hit.position;
        let along = (capsule.end - capsule.start) / random.i32(1..4) + vec2(random.i32(-2..=2), random.i32(-2..=2));
        if ball.validate().and(ball.translated(along).validate()).is_ok() {
            check(ball, along, capsule, 4.0);
        }
    }
    assert!(hits > cases(4000) / 10, "only {hits} hits");
}

#[test]
fn side_is_met_just_past_a_cap_that_the_path_misses() {
    assert!(check(Circle::new(vec2(6, -1), 0), vec2(-9, -4), Capsule::new(vec2(4, -3), vec2(-1, -4), 1), 2.0));
}
