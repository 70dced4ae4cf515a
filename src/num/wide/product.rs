//! Products, and rounding them.

use super::UNIT_BITS;
use crate::num::processor;

#[inline]
pub(in crate::num) fn product(first: i32, second: i32) -> i64 {
    if processor::CAN_MULTIPLY_WIDE { signed_product(first, second) } else { product_by_halves(first, second) }
}

#[inline]
pub(in crate::num) fn word_product(first: u32, second: u32) -> u64 {
    if processor::CAN_MULTIPLY_WIDE { unsigned_product(first, second) } else { word_product_by_signs(first, second) }
}

// On the GBA, these two leave Thumb for the ARM instructions. An attribute cannot read `CAN_MULTIPLY_WIDE`, so each
// spells out the condition.

#[inline]
#[cfg_attr(
    all(target_feature = "thumb-mode", not(any(target_feature = "mclass", target_has_atomic = "32"))),
    instruction_set(arm::a32)
)]
fn signed_product(first: i32, second: i32) -> i64 {
    first as i64 * second as i64
}

#[inline]
#[cfg_attr(
    all(target_feature = "thumb-mode", not(any(target_feature = "mclass", target_has_atomic = "32"))),
    instruction_set(arm::a32)
)]
fn unsigned_product(first: u32, second: u32) -> u64 {
    first as u64 * second as u64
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
#[inline]
pub(in crate::num) fn long_product(first: u64, second: u64) -> u128 {
    if processor::HAS_WIDE_ARITHMETIC {
        u128::from(first) * u128::from(second)
    } else {
        long_product_by_words(first, second)
    }
}

fn long_product_by_words(first: u64, second: u64) -> u128 {
    let (first_high, first_low) = ((first >> 32) as u32, first as u32);
    let (second_high, second_low) = ((second >> 32) as u32, second as u32);
    let low = word_product(first_low, second_low);
    if first_high | second_high == 0 {
        return low.into();
    }
    let middle = word_product(first_high, second_low) + word_product(first_low, second_high) + (low >> 32);
    let high = word_product(first_high, second_high) + (middle >> 32);
    u128::from(high) << 64 | u128::from(middle << 32 | (low & 0xffff_ffff))
}

/// An unsigned product, from the signed one.
#[inline(never)]
fn word_product_by_signs(first: u32, second: u32) -> u64 {
    let correction = |word: u32, other: u32| (word as i32 >> 31) as u32 & other;
    let high = correction(first, second).wrapping_add(correction(second, first));
    (product(first as i32, second as i32) as u64).wrapping_add(u64::from(high) << 32)
}

/// A length times a unit, rounded as by [`round_unit_bits`].
#[inline]
pub(in crate::num) fn scale(length: i32, unit: i32) -> i32 {
    processor::shared(length, unit, |length, unit| {
        if !processor::IS_LARGE && length == 0 {
            return 0;
        }
        let product = product(length, unit);
        let half = (1 << (UNIT_BITS - 1)) - i64::from(product < 0);
        let scaled = ((product + half) >> UNIT_BITS) as i32;
        if scaled == i32::MIN && product > 0 { i32::MAX } else { scaled }
    })
}

#[inline]
pub(in crate::num) fn saturate(value: i64) -> i32 {
    let (high, low) = ((value >> 32) as i32, value as i32);
    if high == low >> 31 { low } else { i32::MAX ^ (high >> 31) }
}

/// Drops [`UNIT_BITS`] bits. Halves round away from zero, so that left and right behave alike.
#[inline]
pub(in crate::num) fn round_unit_bits(value: i64) -> i32 {
    processor::shared(value, (), |value, ()| {
        let half = (1 << (UNIT_BITS - 1)) - i64::from(value < 0);
        saturate(value.wrapping_add(half) >> UNIT_BITS)
    })
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    #[test]
    fn products_match_the_multiplier() {
        for first in samples(32) {
            for second in samples(32) {
                let signed = [first, second].map(|word| word as i32);
                assert_eq!(product_by_halves(signed[0], signed[1]), i64::from(signed[0]) * i64::from(signed[1]));
                assert_eq!(word_product_by_signs(first as u32, second as u32), first * second);
            }
        }
        for first in samples(63) {
            for second in samples(63) {
                assert_eq!(long_product_by_words(first, second), u128::from(first) * u128::from(second));
            }
        }
    }
}
