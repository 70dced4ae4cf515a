//! Good shapes, and the same shapes with one number spoiled.

use sweepkit::{Aabb, Circle, Error, Shape, Vec2, vec2};

use crate::support::{TestScalar, aabb, circle, vector};

/// Numbers that no coordinate may have, each with its cause. Integers saturate to their extremes.
pub fn bad_numbers<S: TestScalar>() -> Vec<(S, Error)> {
    let (limit, largest) = (S::LIMIT.as_f64(), f64::from(f32::MAX));
    let mut numbers = vec![limit, 2.0 * limit, largest, f64::MAX, f64::INFINITY];
    numbers.extend(S::IS_FLOAT.then_some(f64::NAN));
    let signed = numbers.into_iter().flat_map(|number| [number, -number]).map(S::nearest);
    let cause = |value: S| match value.as_f64().is_finite() {
        true => Error::OutOfRange,
        false => Error::NotFinite,
    };
    signed.map(|value| (value, cause(value))).collect()
}

/// Bad as a position, and as a motion for any of the [`good_shapes`].
pub fn bad_vectors<S: TestScalar>() -> Vec<(Vec2<S>, Error)> {
    let spread = |(bad, cause)| [vec2(bad, S::ONE), vec2(S::ZERO, bad), vec2(bad, bad)].map(|vector| (vector, cause));
    bad_numbers::<S>().into_iter().flat_map(spread).collect()
}

/// A box and a ball that overlap each other and reach the origin.
pub fn good_shapes<S: TestScalar>() -> [Shape<S>; 2] {
    [aabb::<S>([0.0, 0.0], [8.0, 8.0]).into(), circle::<S>([0.0, 0.0], 4.0).into()]
}

pub fn good_motion<S: TestScalar>() -> Vec2<S> {
    vector([20.0, 3.0])
}

pub fn bad_shapes<S: TestScalar>() -> Vec<(Shape<S>, Error)> {
    let eight = S::from_i32(8);
    let mut shapes: Vec<(Shape<S>, Error)> = Vec::new();
    for (position, cause) in bad_vectors::<S>() {
        shapes.push((Aabb::new(position, vec2(eight, eight)).into(), cause));
        shapes.push((Circle::new(position, eight).into(), cause));
    }
    // A size that is both negative and too large has two causes, and either will do.
    let sizes = bad_numbers::<S>().into_iter().filter(|(size, _)| {
        let size = size.as_f64();
        size.is_nan() || size > 0.0
    });
    for (size, cause) in sizes.chain([(S::from_i32(-1), Error::NegativeSize)]) {
        shapes.push((Aabb::new(Vec2::ZERO, vec2(size, eight)).into(), cause));
        shapes.push((Aabb::new(Vec2::ZERO, vec2(eight, size)).into(), cause));
        shapes.push((Circle::new(Vec2::ZERO, size).into(), cause));
    }
    shapes
}

/// Valid shapes that a `Mover` refuses.
pub fn flat_shapes<S: TestScalar>() -> [Shape<S>; 3] {
    let flat_box = |greatest| Shape::from(aabb::<S>([0.0, 0.0], greatest));
    [flat_box([0.0, 8.0]), flat_box([8.0, 0.0]), circle::<S>([0.0, 0.0], 0.0).into()]
}

/// Every start that a `Mover` refuses: the shape, the motion and the cause.
pub fn bad_starts<S: TestScalar>() -> Vec<(Shape<S>, Vec2<S>, Error)> {
    let shapes = bad_shapes::<S>().into_iter().chain(flat_shapes().map(|flat| (flat, Error::NoArea)));
    let mut starts: Vec<_> = shapes.map(|(shape, cause)| (shape, good_motion(), cause)).collect();
    for (motion, cause) in bad_vectors::<S>() {
        starts.extend(good_shapes().map(|shape| (shape, motion, cause)));
    }
    starts
}
