//! Making a capsule. Its queries are in `collide`, since slopes need them too.

use crate::num::{Scalar, Vec2};
use crate::shape::Capsule;

impl<S: Scalar> Capsule<S> {
    /// Makes a capsule around the line segment from `start` to `end`.
    ///
    /// ```
    /// use sweepkit::{Capsule, Circle, Collide, vec2};
    ///
    /// let ramp = Capsule::new(vec2(0, 0), vec2(80, 60), 0);
    /// let hit = Circle::new(vec2(40, -20), 4).sweep(vec2(0, 100), &ramp).unwrap();
    /// assert_eq!(hit.position, vec2(40, 25));
    /// ```
    ///
    /// Boxes cannot collide with a capsule, so this does not compile:
    ///
    /// ```compile_fail,E0277
    /// use sweepkit::{Aabb, Capsule, Collide, vec2};
    ///
    /// Aabb::new(vec2(0, 0), vec2(8, 8)).overlaps(&Capsule::new(vec2(0, 0), vec2(80, 60), 0));
    /// ```
    pub const fn new(start: Vec2<S>, end: Vec2<S>, radius: S) -> Self {
        Self { start, end, radius }
    }
}
