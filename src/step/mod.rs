//! Time: whole steps from uneven frames, and the arithmetic of tunnelling.

mod clock;
mod substeps;

pub use clock::FixedStep;
pub use substeps::{max_safe_period, max_safe_speed, substep_count, substeps};

const NANOS_PER_SECOND: u32 = 1_000_000_000;

/// A duration in nanoseconds, up to 584 years.
const fn nanos(duration: core::time::Duration) -> u64 {
    duration.as_secs().saturating_mul(NANOS_PER_SECOND as u64).saturating_add(duration.subsec_nanos() as u64)
}
