//! What queries answer with.

use crate::num::{Direction, Scalar, Vec2};

/// Where and when a moving shape or a ray first meets a target.
///
/// ```
/// use sweepkit::{Aabb, Circle, Collide, Direction, vec2};
///
/// let ball = Circle::new(vec2(20.0, 8.0), 4.0);
/// let brick = Aabb::new(vec2(32.0, 0.0), vec2(32.0, 16.0));
/// let hit = ball.sweep(vec2(16.0, 4.0), &brick).unwrap();
/// assert_eq!((hit.time, hit.side()), (0.5, Direction::Left));
/// assert_eq!((hit.position, hit.point), (vec2(28.0, 10.0), vec2(32.0, 10.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit<S: Scalar> {
    /// The share of the motion that was spent, from 0 to 1.
    pub time: S::Unit,
    /// The mover's `center` or `position` then. A mover that started clear is clear here too.
    pub position: Vec2<S>,
    /// The target's `center` or `position` then.
    pub target_position: Vec2<S>,
    /// The vector of length one from the target to the mover. On a face it is exactly an axis.
    pub normal: Vec2<S::Unit>,
    /// Where they touch, on the target's surface.
    pub point: Vec2<S>,
    /// How far the shapes overlapped at the start. It is zero if they started clear.
    pub depth: S,
    pub(crate) on_corner: bool,
}

impl<S: Scalar> Hit<S> {
    /// The side of the target that was hit: `Up` for its top. On a curve it is the nearest side.
    #[inline]
    pub fn side(&self) -> Direction {
        Direction::nearest(self.normal)
    }

    /// Whether this hit comes strictly first. At the same time a face beats a corner, because the
    /// corner may be a seam in that face.
    #[inline]
    pub(crate) fn precedes(&self, other: &Self) -> bool {
        self.time < other.time || (self.time == other.time && other.on_corner && !self.on_corner)
    }
}

/// How two overlapping shapes come apart.
///
/// ```
/// use sweepkit::{Aabb, Circle, Collide, vec2};
///
/// let floor = Aabb::new(vec2(0, 100), vec2(200, 20));
/// let contact = Circle::new(vec2(50, 99), 4).contact(&floor).unwrap();
/// assert_eq!((contact.depth, contact.push), (3, vec2(0, -3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<S: Scalar> {
    /// The vector of length one along the shortest way out.
    pub normal: Vec2<S::Unit>,
    /// The length of that way. It is above zero.
    pub depth: S,
    /// The move that frees the shape: `depth` along `normal`, rounded so that it ends clear.
    pub push: Vec2<S>,
}
