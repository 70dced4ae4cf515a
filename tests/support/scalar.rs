//! Every scalar seen as an `f64`, which holds each of their values exactly.

use std::fmt::Debug;

use sweepkit::{Aabb, Circle, Scalar, Vec2, vec2};

pub trait TestScalar: Scalar + Debug {
    /// The gap between values for integers and fixed point; `None` for floats.
    const RAW_UNIT: Option<f64>;
    /// The gap above 1 for floats; zero for the others.
    const FLOAT_EPSILON: f64 = 0.0;
    const IS_FLOAT: bool = Self::RAW_UNIT.is_none();

    /// The value nearest to `value`.
    fn nearest(value: f64) -> Self;

    /// This value, exactly.
    fn as_f64(self) -> f64;

    /// The gap between values around `magnitude`: a raw unit, or a unit in the last place.
    fn unit_at(magnitude: f64) -> f64 {
        const EXPONENT_BITS: u64 = 0x7ff << 52;
        let power_of_two = f64::from_bits(magnitude.to_bits() & EXPONENT_BITS);
        Self::RAW_UNIT.unwrap_or(power_of_two * Self::FLOAT_EPSILON)
    }

    /// Whether `value` is within the limit and, floats aside, a whole number of raw units.
    fn holds(value: f64) -> bool {
        value.abs() < Self::LIMIT.as_f64() && (Self::IS_FLOAT || Self::nearest(value).as_f64() == value)
    }
}

impl TestScalar for f32 {
    const RAW_UNIT: Option<f64> = None;
    const FLOAT_EPSILON: f64 = f32::EPSILON as f64;

    fn nearest(value: f64) -> Self {
        value as f32
    }

    fn as_f64(self) -> f64 {
        self.into()
    }
}

impl TestScalar for f64 {
    const RAW_UNIT: Option<f64> = None;
    const FLOAT_EPSILON: f64 = f64::EPSILON;

    fn nearest(value: f64) -> Self {
        value
    }

    fn as_f64(self) -> f64 {
        self
    }
}

impl TestScalar for i32 {
    const RAW_UNIT: Option<f64> = Some(1.0);

    fn nearest(value: f64) -> Self {
        value.round() as i32
    }

    fn as_f64(self) -> f64 {
        self.into()
    }
}

#[cfg(feature = "fixed")]
macro_rules! fixed_point_test_scalar {
    ($($name:ident),+) => {$(
        impl TestScalar for fixed::types::$name {
            const RAW_UNIT: Option<f64> = Some(1.0 / (1u32 << Self::FRAC_NBITS) as f64);

            fn nearest(value: f64) -> Self {
                Self::from_bits(i32::nearest(value / Self::unit_at(value)))
            }

            fn as_f64(self) -> f64 {
                self.to_num()
            }
        }
    )+};
}

#[cfg(feature = "fixed")]
fixed_point_test_scalar!(I16F16, I24F8);

#[cfg(feature = "micromath")]
impl TestScalar for micromath::F32 {
    const RAW_UNIT: Option<f64> = None;
    const FLOAT_EPSILON: f64 = f32::EPSILON as f64;

    fn nearest(value: f64) -> Self {
        Self(value as f32)
    }

    fn as_f64(self) -> f64 {
        self.0.into()
    }
}

/// The vector nearest to `[x, y]`.
pub fn vector<S: TestScalar>([x, y]: [f64; 2]) -> Vec2<S> {
    vec2(S::nearest(x), S::nearest(y))
}

/// The `[x, y]` of a vector, exactly.
pub fn coordinates<S: TestScalar>(vector: Vec2<S>) -> [f64; 2] {
    [vector.x.as_f64(), vector.y.as_f64()]
}

/// The box from its least corner to its greatest.
pub fn aabb<S: TestScalar>(least: [f64; 2], greatest: [f64; 2]) -> Aabb<S> {
    let position = vector(least);
    Aabb::new(position, vector::<S>(greatest) - position)
}

pub fn circle<S: TestScalar>(center: [f64; 2], radius: f64) -> Circle<S> {
    Circle::new(vector(center), S::nearest(radius))
}
