//! Integer products, quotients and roots that outgrow 32 bits.
//!
//! Small processors have no divider, and the compiler's general routines cost them hundreds of
//! instructions and kilobytes of flash. They get the short loops here instead. Each loop gives
//! exactly the answer of the instruction that it stands in for, so every target has the same bits.

/// The fraction bits of a time or of a normal's component.
pub(super) const UNIT_BITS: u32 = 30;

/// Whether the processor divides 64 bits itself, and runs ahead of its branches.
pub(crate) const IS_LARGE_CPU: bool =
    cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// Thumb-1 (Cortex-M0 and the GBA) keeps only the low half of a product. It has no atomics either,
/// which is the one sign of it that stable Rust shows.
const MULTIPLIES_64_BITS: bool = !cfg!(all(target_arch = "arm", not(target_has_atomic = "32")));

#[inline(always)]
pub(super) fn product(first: i32, second: i32) -> i64 {
    if MULTIPLIES_64_BITS {
        i64::from(first) * i64::from(second)
    } else {
        product_by_halves(first, second)
    }
}

#[inline(never)]
fn product_by_halves(first: i32, second: i32) -> i64 {
    let (first_high, first_low) = (first >> 16, first & 0xffff);
    let (second_high, second_low) = (second >> 16, second & 0xffff);
    let low = first_low as u32 * second_low as u32;
    let one_middle = first_high * second_low + (low >> 16) as i32;
    let middle = first_low * second_high + (one_middle & 0xffff);
    let high = first_high * second_high + (one_middle >> 16) + (middle >> 16);
    i64::from(high) << 32 | i64::from((middle << 16) as u32 | (low & 0xffff))
}

/// The product of two values below 2⁶³.
#[inline(always)]
pub(super) fn long_product(first: u64, second: u64) -> u128 {
    if MULTIPLIES_64_BITS {
        u128::from(first) * u128::from(second)
    } else {
        long_product_by_words(first, second)
    }
}

#[inline(never)]
fn long_product_by_words(first: u64, second: u64) -> u128 {
    let (first_high, first_low) = ((first >> 32) as u32, first as u32);
    let (second_high, second_low) = ((second >> 32) as u32, second as u32);
    let low = word_product(first_low, second_low);
    if first_high | second_high == 0 {
        return low.into();
    }
    let middle =
        word_product(first_high, second_low) + word_product(first_low, second_high) + (low >> 32);
    let high = word_product(first_high, second_high) + (middle >> 32);
    u128::from(high) << 64 | u128::from(middle << 32 | (low & 0xffff_ffff))
}

/// An unsigned product, from the signed one.
#[inline(never)]
pub(super) fn word_product(first: u32, second: u32) -> u64 {
    let correction = |word: u32, other: u32| (word as i32 >> 31) as u32 & other;
    let high = correction(first, second).wrapping_add(correction(second, first));
    (product(first as i32, second as i32) as u64).wrapping_add(u64::from(high) << 32)
}

/// For a value that is not zero.
#[inline(always)]
pub(super) fn leading_zeros(value: u32) -> u32 {
    if MULTIPLIES_64_BITS { value.leading_zeros() } else { leading_zeros_by_halves(value) }
}

#[inline(never)]
fn leading_zeros_by_halves(mut value: u32) -> u32 {
    let mut zeros = 0;
    let mut skip = |bits: u32| {
        if value >> (32 - bits) == 0 {
            (value, zeros) = (value << bits, zeros + bits);
        }
    };
    skip(16);
    skip(8);
    skip(4);
    // Two bits of the constant for each value of the leading three.
    zeros + ((0b01_01_10_11 >> (value >> 29 << 1)) & 3)
}

#[inline(always)]
fn long_leading_zeros(value: u64) -> u32 {
    let (word, skipped) =
        if value >> 32 == 0 { (value as u32, 32) } else { ((value >> 32) as u32, 0) };
    leading_zeros(word) + skipped
}

/// A length times a unit, rounded as by [`round_unit_bits`].
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
pub(super) fn scale(length: i32, unit: i32) -> i32 {
    let product = product(length, unit);
    let half = (1 << (UNIT_BITS - 1)) - i64::from(product < 0);
    let scaled = ((product + half) >> UNIT_BITS) as i32;
    if scaled == i32::MIN && product > 0 { i32::MAX } else { scaled }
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
/// The denominator is at most 2³¹.
#[inline]
pub(super) fn share(numerator: u32, denominator: u32) -> u32 {
    if numerator >= denominator {
        1 << UNIT_BITS
    } else if IS_LARGE_CPU {
        (((u64::from(numerator) << (UNIT_BITS + 1)) / u64::from(denominator)) as u32 + 1) >> 1
    } else {
        share_by_words(numerator, denominator)
    }
}

/// [`share`], for a denominator below 2⁶³.
#[inline]
pub(super) fn long_share(numerator: u64, denominator: u64) -> u32 {
    if numerator >= denominator {
        1 << UNIT_BITS
    } else if IS_LARGE_CPU {
        (((u128::from(numerator) << (UNIT_BITS + 1)) / u128::from(denominator)) as u32 + 1) >> 1
    } else {
        let spare = long_leading_zeros(denominator) - 1;
        long_division(numerator << spare, denominator << spare)
    }
}

/// [`share`] without a divider.
///
/// It finds ten places at a time, by a reciprocal that errs low. A digit may then be one short,
/// which leaves a remainder below 1.5 denominators, and the next digit makes up for it.
#[inline(never)]
fn share_by_words(numerator: u32, denominator: u32) -> u32 {
    let spare = leading_zeros(denominator).saturating_sub(1);
    let (mut remainder, denominator) = (numerator << spare, denominator << spare);
    let (reciprocal, mut quotient) = (reciprocal(denominator), 0);
    for _ in 0..3 {
        let digit = ((remainder >> 16) * reciprocal) >> 20;
        remainder = (remainder << 10).wrapping_sub(digit.wrapping_mul(denominator));
        quotient = (quotient << 10) + digit;
    }
    quotient + u32::from(remainder >= (denominator + 1) >> 1)
}

/// A little under 2⁴⁶ / `value`, for a value from 2³⁰ to 2³¹: the best straight line, and then two of Newton's steps.
#[inline(never)]
fn reciprocal(value: u32) -> u32 {
    let leading = (value >> 15) + 1;
    let improved = |guess: u32| {
        let shortfall = (1_u32 << 31).wrapping_sub(leading * guess) as i32;
        guess.wrapping_add_signed((guess as i32 * (shortfall >> 13)) >> 18)
    };
    improved(improved(92_521 - ((leading * 241) >> 8)))
}

/// [`share_by_words`], for a denominator from 2⁶² to 2⁶³.
#[inline(never)]
fn long_division(mut remainder: u64, denominator: u64) -> u32 {
    let (high, low) = ((denominator >> 32) as u32, denominator as u32);
    let (reciprocal, mut quotient) = (reciprocal(high), 0);
    for _ in 0..3 {
        let digit = ((remainder >> 48) as u32 * reciprocal) >> 20;
        let carry = (digit * (low >> 16) + ((digit * (low & 0xffff)) >> 16)) >> 16;
        let taken = u64::from(digit.wrapping_mul(high).wrapping_add(carry)) << 32
            | u64::from(digit.wrapping_mul(low));
        (remainder, quotient) = ((remainder << 10).wrapping_sub(taken), (quotient << 10) + digit);
    }
    quotient + u32::from(remainder >= denominator.div_ceil(2))
}

/// The square root, rounded down, of a value of at least 2⁶⁰.
#[inline]
pub(super) fn root(square: u64) -> u32 {
    if IS_LARGE_CPU { square.isqrt() as u32 } else { root_by_halves(square) }
}

/// The high half digit by digit, and the low half by one of Newton's steps, which errs high.
#[inline(never)]
fn root_by_halves(square: u64) -> u32 {
    let (mut remainder, mut high, mut bit) = ((square >> 32) as u32, 0, 1 << 30);
    while bit != 0 {
        let trial = high + bit;
        high >>= 1;
        if remainder >= trial {
            (remainder, high) = (remainder - trial, high + bit);
        }
        bit >>= 2;
    }
    let low = share_by_words((remainder << 14 | square as u32 >> 18) + 1, high << 15) >> 14;
    let mut root = (high << 16).saturating_add(low);
    while word_product(root, root) > square {
        root -= 1;
    }
    root
}

/// The square root times 2 to the `doublings`, which must come to less than 2⁶³, rounded down to a
/// whole number of at most 32 significant bits.
#[inline]
pub(super) fn long_root(square: u128, doublings: u32) -> u64 {
    let (mut high, mut low, mut halvings) = ((square >> 64) as u64, square as u64, 0);
    if high == 0 {
        (high, low, halvings) = (low, 0, 32);
    }
    if high == 0 {
        return 0;
    }
    let spare = long_leading_zeros(high) & !1;
    let leading = high << spare | low >> 1 >> (63 - spare);
    u64::from(root(leading)) << 32 >> (halvings + spare / 2 - doublings)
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
    fn products_match_the_multiplier() {
        for first in samples(32) {
            for second in samples(32) {
                let signed = [first, second].map(|word| word as i32);
                assert_eq!(
                    product_by_halves(signed[0], signed[1]),
                    i64::from(signed[0]) * i64::from(signed[1])
                );
                assert_eq!(word_product(first as u32, second as u32), first * second);
            }
        }
        for first in samples(63) {
            for second in samples(63) {
                assert_eq!(
                    long_product_by_words(first, second),
                    u128::from(first) * u128::from(second)
                );
            }
        }
    }

    #[test]
    fn leading_zeros_match_the_standard_library() {
        for value in samples(32).filter(|&value| value > 0) {
            assert_eq!(leading_zeros_by_halves(value as u32), (value as u32).leading_zeros());
        }
    }

    #[test]
    fn long_division_matches_the_divider() {
        let mut random = fastrand::Rng::with_seed(1);
        // Every value of the leading bits that the reciprocal depends on, at both ends of its range.
        let every_leading =
            (1 << 15..1 << 16).flat_map(|leading: u64| [leading << 47, ((leading + 1) << 47) - 1]);
        for denominator in samples(63).chain(every_leading).filter(|&denominator| denominator > 0) {
            for numerator in [0, denominator / 2, denominator - 1, random.u64(..denominator)] {
                let expected =
                    (((u128::from(numerator) << 31) / u128::from(denominator)) as u32).div_ceil(2);
                let spare = denominator.leading_zeros() - 1;
                assert_eq!(long_division(numerator << spare, denominator << spare), expected);
                if denominator <= 1 << 31 {
                    assert_eq!(share_by_words(numerator as u32, denominator as u32), expected);
                }
            }
        }
    }

    #[test]
    fn roots_match_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        let roots = samples(32).chain((0..50_000).map(|_| random.u64(1 << 30..1 << 32)));
        let near_squares = roots.flat_map(|root| {
            [root * root, (root * root).saturating_sub(1), root * root + 2 * root]
        });
        for square in samples(64).chain(near_squares).filter(|&square| square >= 1 << 60) {
            assert_eq!(u64::from(root_by_halves(square)), square.isqrt(), "{square}");
        }
        for square in samples(63).flat_map(|high| [0, 1, 62].map(|shift| u128::from(high) << shift))
        {
            let exact = square.isqrt() as u64;
            let excess = 32_u32.saturating_sub(exact.leading_zeros());
            assert_eq!(long_root(square, 0), exact >> excess << excess, "{square}");
        }
    }
}
