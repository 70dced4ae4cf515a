//! Integer products, quotients and roots that outgrow 32 bits.
//!
//! Small processors have no divider, and the compiler's general routines cost them hundreds of
//! instructions and kilobytes of flash. They get the short loops here instead. Each loop gives
//! exactly the answer of the instruction that it stands in for, so every target has the same bits.

/// The fraction bits of a time or of a normal's component.
pub(super) const UNIT_BITS: u32 = 30;

const DIVIDES_64_BITS: bool = cfg!(any(target_pointer_width = "64", target_family = "wasm"));

#[inline]
pub(super) fn product(first: i32, second: i32) -> i64 {
    i64::from(first) * i64::from(second)
}

#[inline]
pub(super) fn long_product(first: u64, second: u64) -> u128 {
    u128::from(first) * u128::from(second)
}

#[inline]
pub(super) fn saturate(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// Drops [`UNIT_BITS`] bits. Halves round away from zero, so that left and right behave alike.
#[inline]
pub(super) fn round_unit_bits(value: i64) -> i32 {
    let half = (1 << (UNIT_BITS - 1)) - i64::from(value < 0);
    saturate(value.wrapping_add(half) >> UNIT_BITS)
}

/// The nearest whole number to a quotient, saturating. Halves round away from zero.
#[inline]
pub(super) fn rounded_quotient(numerator: i64, denominator: i32) -> i32 {
    let divisor = u64::from(denominator.unsigned_abs());
    let size =
        (numerator.unsigned_abs() + divisor / 2).checked_div(divisor).unwrap_or(1 << 32) as i64;
    saturate(if (numerator < 0) == (denominator < 0) { size } else { -size })
}

/// `numerator / denominator` with [`UNIT_BITS`] fraction bits, rounded to nearest, and at most one.
/// The denominator is below 2⁶³.
pub(super) fn share(numerator: u64, denominator: u64) -> u32 {
    if numerator >= denominator {
        return 1 << UNIT_BITS;
    }
    let doubled = match (DIVIDES_64_BITS, denominator >> 31 == 0) {
        (true, true) => ((numerator << (UNIT_BITS + 1)) / denominator) as u32,
        (true, false) => {
            ((u128::from(numerator) << (UNIT_BITS + 1)) / u128::from(denominator)) as u32
        }
        (false, true) => long_division(numerator as u32, denominator as u32),
        (false, false) => long_division(numerator, denominator),
    };
    doubled.div_ceil(2)
}

/// The first 31 binary places of a quotient below one.
fn long_division<T>(mut remainder: T, denominator: T) -> u32
where
    T: Copy + Ord + core::ops::Add<Output = T> + core::ops::Sub<Output = T>,
{
    // The leading one counts the places: it reaches the top bit with the last of them.
    let mut quotient = 1_u32;
    while quotient >> 31 == 0 {
        remainder = remainder + remainder;
        quotient <<= 1;
        if remainder >= denominator {
            remainder = remainder - denominator;
            quotient += 1;
        }
    }
    quotient - (1 << 31)
}

/// The square root, rounded down.
pub(super) fn root(square: u64) -> u32 {
    if DIVIDES_64_BITS { square.isqrt() as u32 } else { root_by_digits(square) }
}

fn root_by_digits(mut square: u64) -> u32 {
    let (mut root, mut remainder) = (0_u64, 0_u64);
    for _ in 0..32 {
        remainder = remainder << 2 | square >> 62;
        square <<= 2;
        root <<= 1;
        if remainder > root << 1 {
            remainder -= root << 1 | 1;
            root += 1;
        }
    }
    root as u32
}

/// The square root, rounded down to its leading 32 bits.
pub(super) fn long_root(square: u128) -> u64 {
    let high = (square >> 64) as u64;
    let excess = (u64::BITS - high.leading_zeros()).div_ceil(2);
    u64::from(root((square >> (2 * excess)) as u64)) << excess
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Values of every bit length, and the neighbours of every power of two.
    fn samples(bits: u32) -> impl Iterator<Item = u64> {
        let mut random = fastrand::Rng::with_seed(u64::from(bits));
        let edges = (0..bits).flat_map(|bit| [(1 << bit) - 1, 1 << bit, u64::MAX >> (63 - bit)]);
        edges.chain((0..300).map(move |_| random.u64(..) >> random.u32(64 - bits..64)))
    }

    #[test]
    fn long_division_matches_the_divider() {
        for denominator in samples(63) {
            for numerator in samples(63).filter(|&numerator| numerator < denominator) {
                let expected = ((u128::from(numerator) << 31) / u128::from(denominator)) as u32;
                assert_eq!(long_division(numerator, denominator), expected);
                if denominator < 1 << 31 {
                    assert_eq!(long_division(numerator as u32, denominator as u32), expected);
                }
            }
        }
    }

    #[test]
    fn root_by_digits_matches_the_standard_library() {
        let near_squares =
            samples(32).flat_map(|root| [root * root, (root * root).saturating_sub(1)]);
        for square in samples(64).chain(near_squares) {
            assert_eq!(u64::from(root_by_digits(square)), square.isqrt(), "{square}");
        }
    }
}
