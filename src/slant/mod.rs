//! Queries on slanted surfaces.
//!
//! A slope's face is a capsule of no radius, so the capsule's queries are here too, although only the
//! feature `spin` makes that type public. `slope` answers for shapes at rest, and `slope_sweep` for moving ones.

mod capsule;
mod capsule_sweep;
mod slope;
mod slope_sweep;

pub use capsule::Capsule;
pub(crate) use capsule_sweep::{hit_at, may_meet};
