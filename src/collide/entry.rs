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

use super::difference::{Difference, Part};
use crate::num::{Axis, Direction, Scalar, Unit, UnitArithmetic, Vec2, Wide, both, choose, greater, processor, vec2};

/// The first moment of a hit.
pub(super) struct Entry<S: Scalar> {
    pub(super) time: S::Unit,
    pub(super) part: Part<S::Unit>,
    pub(super) on_corner: bool,
    /// Above zero if it starts inside.
    pub(super) depth: S,
}

impl<S: Scalar> Entry<S> {
    pub(super) fn new(time: S::Unit, part: Part<S::Unit>) -> Self {
        Self { time, part, on_corner: !part.is_face, depth: S::ZERO }
    }
}

/// Where the origin, which starts clear and is not apart on one side throughout, enters
/// `difference`. Its boundary counts only if it is `closed`.
#[inline(always)]
pub(super) fn find_entry<S: Scalar>(difference: &Difference<S>, motion: Vec2<S>, closed: bool) -> Option<Entry<S>> {
    let Difference { low, high, radius } = *difference;
    if !S::IS_EXACT && low == high && radius > S::ZERO && (!closed || low.cross(motion) != Default::default()) {
        // Two circles have no face. Integers and a ray through the centre look for one even so, to get an axis exactly.
        return circle_entry(-low, motion, radius, closed);
    }
    let mirror = |ahead: Vec2<S>, behind: Vec2<S>| {
        vec2(choose(motion.x < S::ZERO, -behind.x, ahead.x), choose(motion.y < S::ZERO, -behind.y, ahead.y))
    };
    let (forward, mirrored) =
        (mirror(motion, motion), Difference { low: mirror(low, high), high: mirror(high, low), radius });
    let approach = Approach::new(mirrored, forward, closed)?;
    if closed && approach.rests_on_surface() {
        return Some(Entry::new(Unit::ZERO, difference.way_out().0));
    }
    let mut entry = approach.entry().or_else(|| approach.entry_past_corner())?;
    // Adding zero turns -0.0 into 0.0.
    let unmirror = |part: S::Unit, speed: S| choose(speed < S::ZERO, (-part).unit_sum(Unit::ZERO), part);
    entry.part.normal = entry.part.normal.zip(motion, unmirror);
    Some(entry)
}

/// The problem once mirrored, so that no part of the motion is negative.
struct Approach<S> {
    shape: Difference<S>,
    near: Vec2<S>,
    motion: Vec2<S>,
    closed: bool,
}

impl<S: Scalar> Approach<S> {
    /// Gives nothing if one axis alone shows a miss.
    fn new(shape: Difference<S>, motion: Vec2<S>, closed: bool) -> Option<Self> {
        let margin = vec2(shape.radius, shape.radius);
        let (near, far) = (shape.low - margin, shape.high + margin);
        let can_meet = |near: S, far: S, speed: S| match (speed > S::ZERO, closed) {
            // In integers the bounds test has settled all else.
            _ if S::IS_EXACT && !closed => near < far,
            (true, _) => far > S::ZERO,
            (false, true) => near <= S::ZERO && far >= S::ZERO,
            (false, false) => near < S::ZERO && far > S::ZERO,
        };
        (can_meet(near.x, far.x, motion.x) && can_meet(near.y, far.y, motion.y)).then_some(Self {
            shape,
            near,
            motion,
            closed,
        })
    }

    /// Whether the point has yet to pass the outline's near side on this axis.
    #[inline]
    fn enters_on(&self, axis: Axis) -> bool {
        both(self.motion.on(axis) > S::ZERO, || self.near.on(axis) >= S::ZERO)
    }

    /// When it does, or zero if it is already past.
    #[inline]
    fn entry_time(&self, axis: Axis) -> S::Unit {
        let (gap, speed) = (greater(self.near.on(axis), S::ZERO), self.motion.on(axis));
        choose(speed > S::ZERO, gap.share_of(speed), Unit::ZERO)
    }

    /// Whether a ray starts on the surface and stays on it.
    fn rests_on_surface(&self) -> bool {
        let (offset, radius) = (self.shape.offset_from_core(), self.shape.radius);
        !self.enters_on(Axis::X)
            && !self.enters_on(Axis::Y)
            && (radius == S::ZERO
                || (self.motion == Vec2::ZERO && offset.wide_dot(offset) <= radius.wide_product(radius)))
    }

    /// The entry through a face, or through the corner in whose square it finds itself.
    #[inline(always)]
    fn entry(&self) -> Option<Entry<S>> {
        let (on_x, on_y) = (self.enters_on(Axis::X), self.enters_on(Axis::Y));
        let y_is_later = both(on_y, || !both(on_x, || self.near.cross(self.motion) > Default::default()));
        let axis = (on_x | on_y).then_some(if y_is_later { Axis::Y } else { Axis::X });
        let Difference { low, high, radius } = self.shape;
        let corner = match axis {
            // It starts in a corner's square.
            None => -self.shape.offset_from_core(),
            Some(axis) => {
                let across = axis.other();
                let (zero, past) = (Wide::<S>::default(), |edge: Vec2<S>| self.drift_past(edge.on(across), axis));
                let is_round = radius > S::ZERO;
                let is_short = is_round && past(low) < zero;
                // How far it is from being level with the core. One comparison cannot be compiled into two branches.
                let excess = match is_short {
                    _ if processor::IS_LARGE && is_round => greater(-past(low), past(high)),
                    true => 1.into(),
                    false => past(high),
                };
                let is_level = if is_round || self.closed { excess <= zero } else { excess < zero };
                if is_level {
                    return Some(self.face_entry(axis));
                }
                is_round.then(|| low.with(across, choose(is_short, low.on(across), high.on(across))))?
            }
        };
        self.corner_entry(-corner).map(|entry| Entry { part: self.uncovered(entry.part, corner), ..entry })
    }

    /// In floats, rounding can put the contact on a part of a corner's circle that a face covers.
    /// It is then on that face.
    #[inline(always)]
    fn uncovered(&self, curve: Part<S::Unit>, corner: Vec2<S>) -> Part<S::Unit> {
        let (Difference { low, high, .. }, normal) = (self.shape, curve.normal);
        let is_covered = |axis: Axis| {
            let outward = if corner.on(axis) > low.on(axis) { normal.on(axis) } else { -normal.on(axis) };
            (low.on(axis) < high.on(axis)) & (outward < Unit::ZERO)
        };
        if S::IS_EXACT || !(is_covered(Axis::X) | is_covered(Axis::Y)) {
            return curve;
        }
        Part::face(if is_covered(Axis::X) && corner.y == low.y { Direction::Up } else { Direction::Left })
    }

    /// A number that is above zero if the point, as it enters on `axis`, is past an `edge` that lies
    /// across it, and below zero if it is short of that edge.
    #[inline(always)]
    fn drift_past(&self, edge: S, axis: Axis) -> Wide<S> {
        let (drift, one) = (self.motion.on(axis.other()), Wide::<S>::from(1));
        let product = || self.near.on(axis).wide_product(drift) - edge.wide_product(self.motion.on(axis));
        if processor::IS_LARGE {
            choose(edge < S::ZERO, one, choose(edge > drift, -one, product()))
        } else if edge < S::ZERO {
            one
        } else if edge > drift {
            -one
        } else {
            product()
        }
    }

    fn face_entry(&self, axis: Axis) -> Entry<S> {
        let time = self.near.on(axis).share_of(self.motion.on(axis));
        let mut entry = Entry::new(time, Part::face(axis.direction(false)));
        if self.shape.radius == S::ZERO && self.enters_on(axis.other()) {
            // A sharp corner is where the two *rounded* times tie, since the face of a flush
            // neighbour then has the same time, and must win.
            let time_across = self.entry_time(axis.other());
            (entry.time, entry.on_corner) = (greater(time, time_across), time_across >= time);
        }
        entry
    }

    /// In floats a shallow path can round to a miss of a corner, and go on to sink into the face
    /// behind it. It hits where that face begins.
    #[inline]
    fn entry_past_corner(&self) -> Option<Entry<S>> {
        let Difference { low, high, radius } = self.shape;
        if S::IS_EXACT || radius == S::ZERO {
            return None;
        }
        let past = |axis: Axis| {
            let along = axis.other();
            let (level, speed) = (low.on(along), self.motion.on(along));
            let reaches_face = S::ZERO <= level && level < speed && level < high.on(along);
            let place = |edge: Vec2<S>| edge.on(axis).wide_product(speed);
            let arrival = level.wide_product(self.motion.on(axis));
            (reaches_face && place(self.near) <= arrival && arrival <= place(low)).then(|| Entry {
                on_corner: true,
                ..Entry::new(level.share_of(speed), Part::face(axis.direction(false)))
            })
        };
        past(Axis::Y).or_else(|| past(Axis::X))
    }

    /// The entry into the circle of a corner, from which the point starts at `offset`.
    #[inline]
    fn corner_entry(&self, offset: Vec2<S>) -> Option<Entry<S>> {
        let motion = self.motion;
        let mut entry = circle_entry(offset, motion, self.shape.radius, self.closed)?;
        if !S::IS_EXACT {
            // Rounding must not put a corner before the face of a neighbour that hides it.
            let outline_time = greater(self.entry_time(Axis::X), self.entry_time(Axis::Y));
            if outline_time > entry.time {
                // A path that is already leaving the corner by then has only grazed it.
                if S::scale_again(motion.wide_dot(motion), outline_time) > -offset.wide_dot(motion) {
                    return None;
                }
                entry.time = outline_time;
            }
        }
        Some(entry)
    }
}

/// The entry into a circle, from whose centre the point starts at `offset`.
#[inline(always)]
fn circle_entry<S: Scalar>(offset: Vec2<S>, motion: Vec2<S>, radius: S, closed: bool) -> Option<Entry<S>> {
    let closing = -offset.wide_dot(motion);
    if closing <= Default::default() {
        return None;
    }
    // If the closest approach would come after the step, the end is the closest that it gets.
    let ends_outside = || {
        let end = offset + motion;
        let (distance, reach) = (end.wide_dot(end), radius.wide_product(radius));
        if closed { distance > reach } else { distance >= reach }
    };
    if both(closing >= motion.wide_dot(motion), ends_outside) {
        return None;
    }
    S::circle_entry(offset, motion, radius, closed).map(|(time, normal)| Entry::new(time, Part::curve(normal)))
}
