//! What the target's processor is good at. These choose between ways to reach the same bits.

/// It picks one of two floats without a branch, and multiplies to 128 bits.
pub(crate) const IS_DESKTOP: bool = cfg!(all(target_pointer_width = "64", not(target_family = "wasm")));

/// The program is downloaded, so small code counts for more than the cost of a call. To pick one of two floats takes a branch.
pub(crate) const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Either of those. It divides 64 bits itself, and runs ahead of its branches, so it gains more by not branching than by
/// skipping work. Any other processor is *small*, and the other way round.
pub(crate) const IS_LARGE: bool = IS_DESKTOP || IS_BROWSER;

/// Whether it has instructions for a 64-bit product, a quotient and leading zeros. Thumb-1 (Cortex-M0 and the GBA) has none.
/// Its lack of atomics is the one sign of it that stable Rust shows.
pub(super) const HAS_WIDE_ARITHMETIC: bool = !cfg!(all(target_arch = "arm", not(target_has_atomic = "32")));

/// Whether it has a 64-bit product, if only by leaving Thumb for the full ARM instructions. The GBA can do that, and a
/// Cortex-M cannot. Stable Rust shows neither of these features, but the GBA's target needs nightly in any case.
pub(super) const CAN_MULTIPLY_WIDE: bool =
    HAS_WIDE_ARITHMETIC || cfg!(all(target_feature = "thumb-mode", not(target_feature = "mclass")));

/// Runs a few instructions of wide arithmetic. Thumb-1 needs dozens for them, so there all callers share one copy.
#[inline]
pub(super) fn shared<First, Second, Answer>(
    first: First,
    second: Second,
    work: impl FnOnce(First, Second) -> Answer,
) -> Answer {
    shared_if(!HAS_WIDE_ARITHMETIC, first, second, work)
}

/// Runs `work` in place, or else through one copy that all its callers share.
#[inline]
pub(crate) fn shared_if<First, Second, Answer>(
    is_shared: bool,
    first: First,
    second: Second,
    work: impl FnOnce(First, Second) -> Answer,
) -> Answer {
    #[inline(never)]
    fn call<First, Second, Answer>(first: First, second: Second, work: impl FnOnce(First, Second) -> Answer) -> Answer {
        work(first, second)
    }
    if is_shared { call(first, second, work) } else { work(first, second) }
}

/// Runs `work` that is seldom needed, and is out of line. A large processor makes its copies only then, so that until then
/// the values can stay in registers.
#[inline]
pub(crate) fn seldom<First: Copy, Second: Copy, Answer>(
    first: &First,
    second: &Second,
    work: impl FnOnce(&First, &Second) -> Answer,
) -> Answer {
    if IS_LARGE { work(&{ *first }, &{ *second }) } else { work(first, second) }
}
