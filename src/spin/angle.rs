//! Angles that are the same for every scalar.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::error::{Error, check};
use crate::num::{Direction, Scalar, Unit, UnitArithmetic, Vec2, vec2};

const QUARTER: i32 = 1 << 30;
const PARTS_IN_TWO_RADIANS: i32 = 1_367_130_551;

/// An angle, where positive is clockwise on a screen. Feature `spin`.
///
/// It is stored as an integer, with 2³² units in a full turn, and wraps around at ±180°. So a windmill can
/// add to its angle for ever without losing precision. Comparisons treat an angle as a value from -180° up
/// to, but not including, 180°.
///
/// ```
/// use sweepkit::Angle;
///
/// assert_eq!(Angle::from_degrees(270), -Angle::from_turns(1, 4));
///
/// // A flipper rises 18° a step, and stops at -50°.
/// let next = (Angle::from_degrees(-40) - Angle::from_degrees(18)).max(Angle::from_degrees(-50));
/// assert_eq!(next, Angle::from_degrees(-50));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Angle(pub(crate) i32);

impl Angle {
    /// An angle of zero.
    pub const ZERO: Self = Self(0);

    /// Makes an angle of `numerator / denominator` full turns.
    ///
    /// # Panics
    ///
    /// In debug builds, if `denominator` is zero. Release builds return [`ZERO`](Self::ZERO).
    #[track_caller]
    pub const fn from_turns(numerator: i32, denominator: i32) -> Self {
        debug_assert!(denominator != 0, "a ratio's denominator is zero");
        // Rounding toward zero keeps up to a quarter turn from coming out as more.
        match ((numerator as i64) << 32).checked_div(denominator as i64) {
            Some(parts) => Self(parts as i32),
            None => Self::ZERO,
        }
    }

    /// Makes an angle from a whole number of degrees.
    pub const fn from_degrees(degrees: i32) -> Self {
        Self::from_turns(degrees, 360)
    }

    /// Makes an angle from radians. NaN and infinity panic in debug builds, and give [`ZERO`](Self::ZERO) in
    /// release builds.
    #[track_caller]
    pub fn from_radians(radians: f32) -> Self {
        if !check(if radians.is_finite() { Ok(()) } else { Err(Error::NotFinite) }) {
            return Self::ZERO;
        }
        Self((radians / core::f32::consts::TAU * (1_u64 << 32) as f32) as i64 as i32)
    }

    /// The angle in radians, from -π up to π. Use it to draw a sprite that turns.
    ///
    /// ```
    /// use sweepkit::Angle;
    ///
    /// let mut sail = Angle::from_degrees(30) * 2;
    /// sail += Angle::from_degrees(30);
    /// assert_eq!(sail.to_radians(), core::f32::consts::FRAC_PI_2);
    /// ```
    pub const fn to_radians(self) -> f32 {
        self.0 as f32 * (core::f32::consts::TAU / (1_u64 << 32) as f32)
    }

    /// Whether it is a quarter turn or less, but for the rounding of the two angles that it lies between.
    pub(super) const fn is_within_quarter(self) -> bool {
        self.0.unsigned_abs() <= QUARTER as u32 + (1 << 12)
    }

    /// Half of it in radians, which for a quarter turn is still below one.
    pub(super) fn half_radians<U: Unit>(self) -> U {
        U::ratio(self.0, PARTS_IN_TWO_RADIANS)
    }

    /// The angle that is `time` of the way to `end`, the short way round.
    pub(super) fn lerp<U: Unit>(self, end: Self, time: U) -> Self {
        if time == U::ONE { end } else { self + Self((end - self).0.scale(time.to_fraction())) }
    }

    /// Its cosine and sine. Whole quarter turns are exact.
    pub(super) fn direction<S: Scalar>(self) -> Vec2<S::Unit> {
        let quarters = self.0.wrapping_add(QUARTER / 2) >> 30;
        let rest = self.0.wrapping_sub(quarters << 30);
        let Vec2 { x, y } =
            if rest == 0 { vec2(Unit::ONE, Unit::ZERO) } else { S::cosine_and_sine(Self(2 * rest).half_radians()) };
        match quarters & 3 {
            0 => vec2(x, y),
            1 => vec2(-y, x),
            2 => vec2(-x, -y),
            _ => vec2(y, -x),
        }
    }
}

impl<S: Scalar> Vec2<S> {
    /// This vector rotated by `angle`, clockwise on a screen. Multiples of 90° are exact. Feature `spin`.
    ///
    /// ```
    /// use sweepkit::{Angle, vec2};
    ///
    /// assert_eq!(vec2(1000, 0).rotated(Angle::from_degrees(30)), vec2(866, 500));
    /// assert_eq!(vec2(3.0, 4.0).rotated(Angle::from_degrees(-90)), vec2(4.0, -3.0));
    /// ```
    #[must_use]
    pub fn rotated(self, angle: Angle) -> Self {
        self.rotated_to(angle.direction::<S>())
    }

    /// The angle from the x axis to this vector, clockwise on a screen. A zero vector gives zero. Feature `spin`.
    ///
    /// ```
    /// use sweepkit::{Angle, vec2};
    ///
    /// assert_eq!(vec2(0, -7).to_angle(), Angle::from_degrees(-90));
    /// assert_eq!(vec2(2.5, 2.5).to_angle(), Angle::from_degrees(45));
    /// ```
    pub fn to_angle(self) -> Angle {
        let Some(wanted) = self.direction().map(|normal| normal.map(UnitArithmetic::to_fraction)) else {
            return Angle::ZERO;
        };
        let quarters = match Direction::nearest(wanted) {
            Direction::Right => 0,
            Direction::Down => 1,
            Direction::Left => 2,
            Direction::Up => 3,
        };
        // Turning by the sine of what is left leaves a sixth of its cube.
        let closer = |angle: Angle, _| {
            angle + Angle(PARTS_IN_TWO_RADIANS.scale(angle.direction::<i32>().tangent().cosine(wanted)) / 2)
        };
        let angle = (0..3).fold(Angle(QUARTER) * quarters, closer);
        // The last few bits are only rounding, and without them a diagonal is exact.
        Angle(angle.0.wrapping_add(8) & !15)
    }

    /// This vector turned by the angle that has this cosine and sine.
    pub(super) fn rotated_to(self, Vec2 { x: cosine, y: sine }: Vec2<S::Unit>) -> Self {
        vec2(self.component(vec2(cosine, -sine)), self.component(vec2(sine, cosine)))
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<i32> for Angle {
    type Output = Self;

    fn mul(self, count: i32) -> Self {
        Self(self.0.wrapping_mul(count))
    }
}
