//! Seeded randomness, and how many cases to run.

use std::env;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name)
        .map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number, not {text:?}")))
}

/// The value of `SEED`, or 1.
pub fn seed() -> u64 {
    setting("SEED", 1)
}

/// A generator started from [`seed`], which a failing test prints.
pub fn random_source() -> fastrand::Rng {
    println!("SEED={}", seed());
    fastrand::Rng::with_seed(seed())
}

/// `count` times the value of `TEST_SCALE`.
pub fn cases(count: u64) -> u64 {
    count * setting("TEST_SCALE", 1)
}
