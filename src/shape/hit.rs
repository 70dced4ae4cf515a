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
    /// When the hit happens, as a fraction of the motion: 0 is its start and 1 is its end.
    pub time: S::Unit,
    /// Where the moving shape is at the hit: a circle's `center`, or a box's `position`.
    ///
    /// If the shape did not overlap the target at the start, it does not overlap it here either.
    pub position: Vec2<S>,
    /// Where the target is at the hit: a circle's `center`, or a box's `position`.
    pub target_position: Vec2<S>,
    /// The surface normal: a vector of length one that points from the target toward the moving shape. On a
    /// box's face it lies exactly along an axis.
    pub normal: Vec2<S::Unit>,
    /// The point on the target's surface where the two touch.
    pub point: Vec2<S>,
    /// How deeply the shapes overlapped at the start of the motion, or zero if they did not overlap.
    pub depth: S,
    pub(crate) on_corner: bool,
}

impl<S: Scalar> Hit<S> {
    /// The side of the target that was hit: `Up` for its top. On a curve or a slope, this is the direction
    /// nearest to the normal.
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

/// How to separate two overlapping shapes, from [`Collide::contact`](crate::Collide::contact).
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
    /// The direction of the shortest move that separates the shapes, as a vector of length one.
    pub normal: Vec2<S::Unit>,
    /// The length of that move. It is always above zero.
    pub depth: S,
    /// The offset to add to the first shape's position to separate the two. It is `depth` along `normal`,
    /// rounded so that no overlap remains.
    pub push: Vec2<S>,
}
