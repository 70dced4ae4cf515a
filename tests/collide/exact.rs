//! Rational numbers that never round.
//!
//! Every scalar's value has a power of two for its denominator, and the reference never divides,
//! so that is the only kind needed. It spares a greatest common divisor at each operation.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use num_bigint::BigInt;
use num_traits::{Float, Signed, Zero};

/// `numerator × 2^exponent`.
#[derive(Clone, Debug)]
pub struct Exact {
    numerator: BigInt,
    exponent: i32,
}

impl Exact {
    pub const ZERO: Self = Self { numerator: BigInt::ZERO, exponent: 0 };

    pub fn abs(&self) -> Self {
        Self { numerator: self.numerator.abs(), exponent: self.exponent }
    }

    /// How this compares with zero.
    pub fn sign(&self) -> Ordering {
        self.numerator.cmp(&BigInt::ZERO)
    }

    /// Combines the two numerators once they are over one denominator.
    fn aligned<T>(&self, other: &Self, combine: impl Fn(&BigInt, &BigInt) -> T) -> T {
        match self.exponent - other.exponent {
            0 => combine(&self.numerator, &other.numerator),
            shift @ 1.. => combine(&(&self.numerator << shift), &other.numerator),
            shift => combine(&self.numerator, &(&other.numerator << -shift)),
        }
    }
}

impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        assert!(value.is_finite(), "{value} is not a finite number");
        if value.is_zero() {
            return Self::ZERO;
        }
        let (mantissa, exponent, sign) = value.integer_decode();
        let spare_bits = (mantissa.trailing_zeros() as i32).min(-i32::from(exponent)).max(0);
        let numerator = i64::from(sign) * (mantissa >> spare_bits) as i64;
        Self { numerator: numerator.into(), exponent: i32::from(exponent) + spare_bits }
    }
}

impl Add for &Exact {
    type Output = Exact;

    fn add(self, other: Self) -> Exact {
        let exponent = self.exponent.min(other.exponent);
        Exact { numerator: self.aligned(other, |left, right| left + right), exponent }
    }
}

impl Sub for &Exact {
    type Output = Exact;

    fn sub(self, other: Self) -> Exact {
        let exponent = self.exponent.min(other.exponent);
        Exact { numerator: self.aligned(other, |left, right| left - right), exponent }
    }
}

impl Mul for &Exact {
    type Output = Exact;

    fn mul(self, other: Self) -> Exact {
        let exponent = self.exponent + other.exponent;
        Exact { numerator: &self.numerator * &other.numerator, exponent }
    }
}

impl Ord for Exact {
    fn cmp(&self, other: &Self) -> Ordering {
        self.aligned(other, BigInt::cmp)
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Exact {}

/// A point or a displacement.
#[derive(Clone, Debug, PartialEq)]
pub struct Point(pub [Exact; 2]);

impl Point {
    pub const ZERO: Self = Self([Exact::ZERO; 2]);

    pub fn dot(&self, other: &Self) -> Exact {
        &(&self.0[0] * &other.0[0]) + &(&self.0[1] * &other.0[1])
    }

    pub fn times(&self, factor: &Exact) -> Self {
        Self([&self.0[0] * factor, &self.0[1] * factor])
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self([x.into(), y.into()])
    }
}

impl Add for &Point {
    type Output = Point;

    fn add(self, other: Self) -> Point {
        Point([&self.0[0] + &other.0[0], &self.0[1] + &other.0[1]])
    }
}

impl Sub for &Point {
    type Output = Point;

    fn sub(self, other: Self) -> Point {
        Point([&self.0[0] - &other.0[0], &self.0[1] - &other.0[1]])
    }
}

#[test]
fn exact_numbers_agree_with_general_rationals() {
    use num_rational::BigRational;

    let general = |value| BigRational::from_float(value).unwrap();
    let values = [0.0, -0.0, 1.0, -3.0, 0.1, 0.3, -0.375, 1e-300, 5e-324, 536_870_911.0, 1e20];
    for left in values {
        for right in values {
            let (exact_left, exact_right) = (&Exact::from(left), &Exact::from(right));
            assert_eq!(exact_left.cmp(exact_right), general(left).cmp(&general(right)));
            for (result, expected) in [
                (exact_left + exact_right, general(left) + general(right)),
                (exact_left - exact_right, general(left) - general(right)),
                (exact_left * exact_right, general(left) * general(right)),
            ] {
                assert_eq!(general(2.0).pow(result.exponent) * result.numerator, expected);
            }
        }
    }
}
