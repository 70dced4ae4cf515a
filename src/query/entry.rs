//! When a moving point gets into a rounded box.
//!
//! Mirror the problem so that the motion goes right and down, and square off the corners. The point
//! enters that *outline* through the left or the top, whichever it reaches later. If it is then
//! level with the core, it has met a face. If not, it is in the square around one corner, and
//! the only way on to the core leads through that corner's circle.
//!
//! ```text
//!   near
//!      +---+-----------+---+
//!      | c |   face    | c |
//!      +---+-----------+---+
//!      |   | low       |   |
//!      |   |      high |   |
//!      +---+-----------+---+
//!      | c |           | c |
//!      +---+-----------+---+
//!                            far
//! ```
//!
//! Times are compared by cross-multiplying, which integers do exactly. Only the answer is divided.

use super::difference::Difference;
use crate::num::{Axis, Scalar, Unit, Vec2, greater, vec2};

/// The first moment of a hit.
pub(super) struct Entry<S: Scalar> {
    pub(super) time: S::Unit,
    pub(super) normal: Vec2<S::Unit>,
    pub(super) on_corner: bool,
}

/// Where the origin, which starts clear and is not apart on one side throughout, enters
/// `difference`. Its boundary counts only if it is `closed`.
#[inline]
pub(super) fn find_entry<S: Scalar>(
    difference: &Difference<S>,
    motion: Vec2<S>,
    closed: bool,
) -> Option<Entry<S>> {
    let (mut forward, mut mirrored) = (motion, *difference);
    if motion.x < S::ZERO {
        (forward.x, mirrored.low.x, mirrored.high.x) =
            (-motion.x, -difference.high.x, -difference.low.x);
    }
    if motion.y < S::ZERO {
        (forward.y, mirrored.low.y, mirrored.high.y) =
            (-motion.y, -difference.high.y, -difference.low.y);
    }
    let approach = Approach::new(mirrored, forward, closed)?;
    match approach.entry().or_else(|| approach.entry_past_corner().map(Found::Entry))? {
        Found::Entry(entry) => {
            let unmirror = |part: S::Unit, speed: S| {
                if speed < S::ZERO && part != Unit::ZERO { -part } else { part }
            };
            Some(Entry { normal: entry.normal.zip(motion, unmirror), ..entry })
        }
        Found::Resting => {
            let normal = difference.way_out().0;
            Some(Entry { time: Unit::ZERO, normal, on_corner: !normal.is_axis() })
        }
    }
}

enum Found<S: Scalar> {
    Entry(Entry<S>),
    /// A ray starts on the surface and stays on it.
    Resting,
}

/// The problem once mirrored, so that no part of the motion is negative.
struct Approach<S> {
    shape: Difference<S>,
    near: Vec2<S>,
    far: Vec2<S>,
    motion: Vec2<S>,
    closed: bool,
}

impl<S: Scalar> Approach<S> {
    /// Gives nothing if one axis alone shows a miss.
    #[inline]
    fn new(shape: Difference<S>, motion: Vec2<S>, closed: bool) -> Option<Self> {
        let margin = vec2(shape.radius, shape.radius);
        let (near, far) = (shape.low - margin, shape.high + margin);
        let can_meet = |near: S, far: S, speed: S| match (speed > S::ZERO, closed) {
            (true, _) => far > S::ZERO && (closed || near < far || !S::IS_EXACT),
            (false, true) => near <= S::ZERO && far >= S::ZERO,
            (false, false) => near < S::ZERO && far > S::ZERO,
        };
        (can_meet(near.x, far.x, motion.x) && can_meet(near.y, far.y, motion.y)).then_some(Self {
            shape,
            near,
            far,
            motion,
            closed,
        })
    }

    /// Whether the point has yet to pass the outline's near side on this axis.
    #[inline]
    fn enters_on(&self, axis: Axis) -> bool {
        self.motion.on(axis) > S::ZERO && self.near.on(axis) >= S::ZERO
    }

    /// When it does, or zero if it is already past.
    #[inline]
    fn entry_time(&self, axis: Axis) -> S::Unit {
        if self.enters_on(axis) {
            self.near.on(axis).share_of(self.motion.on(axis))
        } else {
            Unit::ZERO
        }
    }

    #[inline]
    fn entry(&self) -> Option<Found<S>> {
        let axis = match (self.enters_on(Axis::X), self.enters_on(Axis::Y)) {
            (true, true) if self.near.cross(self.motion) > Default::default() => Axis::X,
            (true, false) => Axis::X,
            (_, true) => Axis::Y,
            (false, false) => return self.entry_from_within_outline(),
        };
        let across = axis.other();
        // Places across the motion, all multiplied by the speed along `axis`.
        let place = |edge: Vec2<S>| edge.on(across).wide_product(self.motion.on(axis));
        let arrival = self.near.on(axis).wide_product(self.motion.on(across));

        let Difference { low, high, radius } = self.shape;
        let entry = if radius == S::ZERO {
            let far = place(self.far);
            (arrival < far || (self.closed && arrival == far)).then(|| self.sharp_entry(axis))
        } else if arrival < place(low) {
            self.corner_entry(low)
        } else if arrival > place(high) {
            let mut entry = self.corner_entry(low.with(across, high.on(across)))?;
            if !S::IS_EXACT
                && low.on(across) < high.on(across)
                && entry.normal.on(across) < Unit::ZERO
            {
                // Rounding has put the contact on the part of the circle that the face covers.
                entry.normal = axis.direction(false).normal();
            }
            Some(entry)
        } else {
            Some(Entry {
                time: self.entry_time(axis),
                normal: axis.direction(false).normal(),
                on_corner: false,
            })
        };
        entry.map(Found::Entry)
    }

    /// A hit on a box with sharp corners. It counts as a corner when the two *rounded* times tie,
    /// since the face of a flush neighbour then has the same time, and must win.
    #[inline]
    fn sharp_entry(&self, axis: Axis) -> Entry<S> {
        let (time, time_across) = (self.entry_time(axis), self.entry_time(axis.other()));
        let on_corner = self.enters_on(axis.other()) && time_across >= time;
        Entry {
            time: greater(time, time_across),
            normal: axis.direction(false).normal(),
            on_corner,
        }
    }

    /// In floats a shallow path can round to a miss of a corner, and go on to sink into the face
    /// behind it. It hits where that face begins.
    #[inline]
    fn entry_past_corner(&self) -> Option<Entry<S>> {
        let Difference { low, high, radius } = self.shape;
        if S::IS_EXACT || radius == S::ZERO {
            return None;
        }
        [Axis::Y, Axis::X].into_iter().find_map(|axis| {
            let along = axis.other();
            let (level, speed) = (low.on(along), self.motion.on(along));
            let reaches_face = S::ZERO <= level && level < speed && level < high.on(along);
            let place = |edge: Vec2<S>| edge.on(axis).wide_product(speed);
            let arrival = level.wide_product(self.motion.on(axis));
            (reaches_face && place(self.near) <= arrival && arrival <= place(low)).then(|| Entry {
                time: level.share_of(speed),
                normal: axis.direction(false).normal(),
                on_corner: true,
            })
        })
    }

    /// The point starts in a corner's square, or (for a ray) on the surface.
    #[inline]
    fn entry_from_within_outline(&self) -> Option<Found<S>> {
        let offset = self.shape.offset_from_core();
        let on_surface = || offset.dot(offset) <= self.shape.radius.wide_product(self.shape.radius);
        if self.closed
            && (self.shape.radius == S::ZERO || (self.motion == Vec2::ZERO && on_surface()))
        {
            return Some(Found::Resting);
        }
        self.corner_entry(-offset).map(Found::Entry)
    }

    #[inline]
    fn corner_entry(&self, corner: Vec2<S>) -> Option<Entry<S>> {
        let (offset, motion, radius) = (-corner, self.motion, self.shape.radius);
        let closing = corner.dot(motion);
        if closing <= Default::default() {
            return None;
        }
        // If the closest approach would come after the step, the end is the closest that it gets.
        if closing >= motion.dot(motion) {
            let end = offset + motion;
            let (distance, reach) = (end.dot(end), radius.wide_product(radius));
            if distance > reach || (distance == reach && !self.closed) {
                return None;
            }
        }
        let (mut time, normal) = S::circle_entry(offset, motion, radius, self.closed)?;
        if !S::IS_EXACT {
            // Rounding must not put a corner before the face of a neighbour that hides it.
            let outline_time = greater(self.entry_time(Axis::X), self.entry_time(Axis::Y));
            if outline_time > time {
                // A path that is already leaving the corner by then has only grazed it.
                if S::reweigh(motion.dot(motion), outline_time) > closing {
                    return None;
                }
                time = outline_time;
            }
        }
        Some(Entry { time, normal, on_corner: true })
    }
}
