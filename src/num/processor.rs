//! What the target's processor is good at. These choose between ways to reach the same bits.

/// A desktop's or a browser's processor. It divides 64 bits itself, and it runs ahead of its branches,
/// so it gains more by not branching than by skipping work. Small processors are the other way round.
pub(crate) const IS_LARGE: bool = cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// Whether it multiplies two 64-bit numbers to 128 bits in one instruction.
pub(crate) const MULTIPLIES_128_BITS: bool = cfg!(target_pointer_width = "64");

/// Whether it multiplies two 32-bit numbers to 64 bits. Thumb-1 (Cortex-M0 and the GBA) does not, and it
/// cannot divide or count leading zeros either. Its lack of atomics is the one sign of it that stable Rust shows.
pub(crate) const MULTIPLIES_64_BITS: bool = !cfg!(all(target_arch = "arm", not(target_has_atomic = "32")));

/// Whether the program is downloaded, so that small code counts for more than the cost of a call.
pub(crate) const IS_DOWNLOADED: bool = cfg!(target_family = "wasm");

/// Runs a few instructions of wide arithmetic. Thumb-1 needs dozens for them, so there all callers share one copy.
#[inline(always)]
pub(super) fn shared<First, Second, Answer>(
    first: First,
    second: Second,
    work: impl FnOnce(First, Second) -> Answer,
) -> Answer {
    shared_if(!MULTIPLIES_64_BITS, first, second, work)
}

/// Runs `work` in place, or else through one copy that all its callers share.
#[inline(always)]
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
