//! A vector's operators and standard conversions.

use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Scalar, Vec2};

impl<S: Add<Output = S>> Add for Vec2<S> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, S::add)
    }
}

impl<S: Sub<Output = S>> Sub for Vec2<S> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, S::sub)
    }
}

impl<S: Neg<Output = S>> Neg for Vec2<S> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.map(S::neg)
    }
}

impl<S: Scalar> Mul<S> for Vec2<S> {
    type Output = Self;

    #[inline]
    fn mul(self, factor: S) -> Self {
        self.map(|part| part.times(factor))
    }
}

impl<S: Scalar> Div<S> for Vec2<S> {
    type Output = Self;

    #[inline]
    fn div(self, divisor: S) -> Self {
        self.map(|part| part.over(divisor))
    }
}

impl<S: Scalar> AddAssign for Vec2<S> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Scalar> SubAssign for Vec2<S> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<S: Scalar> MulAssign<S> for Vec2<S> {
    fn mul_assign(&mut self, factor: S) {
        *self = *self * factor;
    }
}

impl<S: Scalar> DivAssign<S> for Vec2<S> {
    fn div_assign(&mut self, divisor: S) {
        *self = *self / divisor;
    }
}

impl<S> From<[S; 2]> for Vec2<S> {
    fn from([x, y]: [S; 2]) -> Self {
        Self { x, y }
    }
}

impl<S> From<(S, S)> for Vec2<S> {
    fn from((x, y): (S, S)) -> Self {
        Self { x, y }
    }
}

impl<S> From<Vec2<S>> for [S; 2] {
    fn from(vector: Vec2<S>) -> Self {
        [vector.x, vector.y]
    }
}

impl<S> From<Vec2<S>> for (S, S) {
    fn from(vector: Vec2<S>) -> Self {
        (vector.x, vector.y)
    }
}
