//! Lengths in pixels, which in `i32` are 256 raw units.

use sweepkit::{Aabb, Circle, Vec2};

use crate::support::{TestScalar, coordinates};

fn pixel<S: TestScalar>() -> f64 {
    if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 }
}

pub fn length<S: TestScalar>(pixels: f64) -> S {
    S::nearest(pixels * pixel::<S>())
}

pub fn point<S: TestScalar>(pixels: [f64; 2]) -> Vec2<S> {
    pixels.map(length).into()
}

pub fn pixels<S: TestScalar>(vector: Vec2<S>) -> [f64; 2] {
    coordinates(vector).map(|part| part / pixel::<S>())
}

pub fn speed<S: TestScalar>(motion: Vec2<S>) -> f64 {
    let [x, y] = pixels(motion);
    x.hypot(y)
}

pub fn area<S: TestScalar>([x, y, width, height]: [f64; 4]) -> Aabb<S> {
    Aabb::new(point([x, y]), point([width, height]))
}

pub fn disc<S: TestScalar>(center: [f64; 2], radius: f64) -> Circle<S> {
    Circle::new(point(center), length(radius))
}

pub fn between(random: &mut fastrand::Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * random.f64()
}
