//! Square roots.

use super::quotient::{long_leading_zeros, share_by_words};
use super::word_product;
use crate::num::processor;

/// The square root, rounded down, of a value of at least 2⁶⁰.
#[inline]
pub(in crate::num) fn root(square: u64) -> u32 {
    if processor::IS_LARGE { square.isqrt() as u32 } else { root_by_halves(square) }
}

/// The high half digit by digit, and the low half by one of Newton's steps, which errs high.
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
pub(in crate::num) fn long_root(square: u128, doublings: u32) -> u64 {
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
    use super::super::samples;
    use super::*;

    #[test]
    fn roots_match_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        let roots = samples(32).chain((0..50_000).map(|_| random.u64(1 << 30..1 << 32)));
        let near_squares =
            roots.flat_map(|root| [root * root, (root * root).saturating_sub(1), root * root + 2 * root]);
        for square in samples(64).chain(near_squares).filter(|&square| square >= 1 << 60) {
            assert_eq!(u64::from(root_by_halves(square)), square.isqrt(), "{square}");
        }
        for square in samples(63).flat_map(|high| [0, 1, 62].map(|shift| u128::from(high) << shift)) {
            let exact = square.isqrt() as u64;
            let excess = 32_u32.saturating_sub(exact.leading_zeros());
            assert_eq!(long_root(square, 0), exact >> excess << excess, "{square}");
        }
    }
}
