//! Capsules, and capsules that turn.

mod angle;
mod capsule;
mod capsule_sweep;
mod speculative;
mod turning;

pub use angle::Angle;
pub use capsule::Capsule;
pub use speculative::SpeculativeContact;
pub use turning::Turning;
