//! Capsules, and capsules that turn.

mod angle;
mod capsule;
mod speculative;
mod turning;

pub use angle::Angle;
pub use speculative::SpeculativeContact;
pub use turning::Turning;
