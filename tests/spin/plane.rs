//! Plain `f64` geometry, for judging answers.

use sweepkit::Capsule;

use crate::support::{TestScalar, coordinates};

pub type Point = [f64; 2];

pub fn distance(from: Point, to: Point) -> f64 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

pub fn lerp(from: Point, to: Point, time: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * time)
}

pub fn distance_to_segment(point: Point, start: Point, end: Point) -> f64 {
    let along: f64 = [0, 1].iter().map(|&axis| (point[axis] - start[axis]) * (end[axis] - start[axis])).sum();
    let square = (end[0] - start[0]).powi(2) + (end[1] - start[1]).powi(2);
    distance(point, lerp(start, end, if square > 0.0 { (along / square).clamp(0.0, 1.0) } else { 0.0 }))
}

/// The distance from a point to a capsule's surface, negative inside.
pub fn gap<S: TestScalar>(point: Point, capsule: &Capsule<S>) -> f64 {
    distance_to_segment(point, coordinates(capsule.start), coordinates(capsule.end)) - capsule.radius.as_f64()
}

pub fn between(random: &mut fastrand::Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * random.f64()
}
