//! Pure functions of two shapes.
//!
//! Every pair of boxes and circles is one problem. Shrink the mover to a point and grow the target
//! by as much, and the offsets at which they overlap form a box with rounded corners: their
//! Minkowski difference.
//!
//! ```text
//!    mover     target           difference
//!                              .----------.
//!     .-.     +------+         | +------+ |
//!    ( o )    |      |     o   | | core | |
//!     '-'     +------+         | +------+ |
//!                              '----------'
//! ```
//!
//! `difference` answers for the point at rest, `entry` finds when a moving point gets in, and
//! `place` turns that into a position that is really clear. `sweep` joins them up. `shortcut` is a
//! quicker way to the same answers, which can be read last.
//!
//! Slopes and capsules are built from those answers. `slope` and `capsule` are for shapes at rest, and `slope_sweep` and
//! `capsule_sweep` for moving ones. A slope's face is a capsule of no radius.

mod capsule;
mod capsule_sweep;
mod difference;
mod entry;
mod pair;
mod place;
mod shortcut;
mod slope;
mod slope_sweep;
mod sweep;

pub(crate) use capsule_sweep::hit_at;
pub use pair::Collide;
pub(crate) use pair::{IsAabbCircleOrShape, Pair};
