//! Capsules. Only the feature `spin` makes them public, but a slope's face is one too.

use super::{Anchored, Circle, Geometry};
use crate::error::Error;
use crate::num::{Scalar, Vec2, greater, lesser, vec2};

/// A line segment with thickness and round ends: a slanted wall, a ramp or a flipper. Feature `spin`.
///
/// A radius of zero makes a thin line, and a length of zero makes a round bumper. Circles and rays collide
/// with a capsule as exactly as they do with a box, but boxes cannot collide with one. In a hit,
/// `target_position` is the capsule's `start`. See [`Capsule::new`] for an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capsule<S> {
    /// One end of the segment.
    pub start: Vec2<S>,
    /// The other end.
    pub end: Vec2<S>,
    /// The distance from the segment to the surface.
    pub radius: S,
}

impl<S: Scalar> Capsule<S> {
    pub(crate) fn caps(&self) -> [Circle<S>; 2] {
        [Circle::new(self.start, self.radius), Circle::new(self.end, self.radius)]
    }

    pub(crate) fn segment(&self) -> Vec2<S> {
        self.end.minus(self.start)
    }
}

impl<S: Scalar> Anchored<S> for Capsule<S> {
    fn anchor(&self) -> Vec2<S> {
        self.start
    }

    fn anchored_at(&self, start: Vec2<S>) -> Self {
        Self { start, end: self.end.plus(start.minus(self.start)), radius: self.radius }
    }

    fn is_far_from_limit(&self, end: Vec2<S>) -> bool {
        let is_far = |from, to| S::are_far_from_limit(from, to, Vec2::ZERO, self.radius);
        is_far(self.start, end) && is_far(self.end, self.anchored_at(end).end)
    }

    fn curve_radius(&self) -> S {
        self.radius
    }

    fn spine_at(&self, _time: S::Unit) -> Option<Vec2<S>> {
        Some(self.segment())
    }

    fn extent(&self) -> (Vec2<S>, Vec2<S>) {
        let margin = vec2(self.radius, self.radius);
        (self.start.zip(self.end, lesser).minus(margin), self.start.zip(self.end, greater).plus(margin))
    }
}

impl<S: Scalar> Geometry for Capsule<S> {
    type Scalar = S;

    fn grown(&self, margin: S) -> Self {
        Self { radius: self.caps()[0].grown(margin).radius, ..*self }
    }

    fn validate(&self) -> Result<(), Error> {
        self.caps().iter().try_for_each(Circle::validate)
    }
}
