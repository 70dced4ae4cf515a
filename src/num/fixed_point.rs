//! Other crates' fixed-point numbers as scalars. Each is an `i32` with its point in another place.

use super::Fraction;
use super::integer::{RAW_LIMIT, Raw, raw_ratio};
use super::scalar::Scalar;

/// The raw value that is nearest to a whole number.
#[inline]
fn raw_whole(value: i32, fraction_bits: u32) -> i32 {
    let raw = value << fraction_bits;
    if raw >> fraction_bits == value { raw } else { i32::MAX ^ (value >> 31) }
}

#[cfg(feature = "fixed")]
mod of_fixed {
    use fixed::FixedI32;
    use fixed::types::extra::{IsLessOrEqual, LeEqU32, True, U24};

    use super::{Fraction, RAW_LIMIT, Raw, Scalar, raw_ratio, raw_whole};

    impl<Frac: LeEqU32> Raw for FixedI32<Frac> {
        #[inline]
        fn raw(self) -> i32 {
            self.to_bits()
        }

        #[inline]
        fn from_raw(raw: i32) -> Self {
            Self::from_bits(raw)
        }
    }

    impl<Frac: LeEqU32 + IsLessOrEqual<U24, Output = True> + Send + Sync> Scalar for FixedI32<Frac> {
        type Unit = Fraction;
        const ZERO: Self = Self::from_bits(0);
        const ONE: Self = Self::from_bits(1 << Frac::U32);
        const LIMIT: Self = Self::from_bits(RAW_LIMIT);

        #[inline]
        fn from_i32(value: i32) -> Self {
            Self::from_bits(raw_whole(value, Frac::U32))
        }

        #[inline]
        fn ratio(numerator: i32, denominator: i32) -> Self {
            Self::from_bits(raw_ratio(numerator, denominator, Frac::U32))
        }

        #[inline]
        fn floor_i32(self) -> i32 {
            self.to_bits() >> Frac::U32
        }
    }
}

#[cfg(feature = "agb-025")]
mod of_agb {
    use agb_fixnum::Num;

    use super::{Fraction, RAW_LIMIT, Raw, Scalar, raw_ratio, raw_whole};
    use crate::num::wide;

    /// `N`, which no trait bound can limit. A program that uses too many bits fails to compile here.
    const fn fraction_bits<const N: usize>() -> u32 {
        const { assert!(N <= 24, "sweepkit takes a `Num<i32, N>` with up to 24 fraction bits") };
        N as u32
    }

    impl<const N: usize> Raw for Num<i32, N> {
        #[inline]
        fn raw(self) -> i32 {
            let _is_checked = const { fraction_bits::<N>() };
            self.to_raw()
        }

        #[inline]
        fn from_raw(raw: i32) -> Self {
            Num::from_raw(raw)
        }

        // agb's own `*` and `/` work in 32 bits, and overflow long before their result does.

        fn product(self, factor: Self) -> Self {
            Num::from_raw(wide::saturate(wide::product(self.raw(), factor.raw()) >> N))
        }

        fn quotient(self, divisor: Self) -> Self {
            Num::from_raw(wide::saturate((i64::from(self.raw()) << N) / i64::from(divisor.raw())))
        }
    }

    impl<const N: usize> Scalar for Num<i32, N> {
        type Unit = Fraction;
        const ZERO: Self = Self::from_raw(0);
        const ONE: Self = Self::from_raw(1 << fraction_bits::<N>());
        const LIMIT: Self = Self::from_raw(RAW_LIMIT);

        #[inline]
        fn from_i32(value: i32) -> Self {
            Self::from_raw(raw_whole(value, fraction_bits::<N>()))
        }

        #[inline]
        fn ratio(numerator: i32, denominator: i32) -> Self {
            Self::from_raw(raw_ratio(numerator, denominator, fraction_bits::<N>()))
        }

        #[inline]
        fn floor_i32(self) -> i32 {
            self.to_raw() >> fraction_bits::<N>()
        }
    }
}
