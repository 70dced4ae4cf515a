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

mod collide;
mod difference;
mod entry;
mod place;
mod shortcut;
mod sweep;

pub use collide::Collide;
pub(crate) use collide::Pair;
