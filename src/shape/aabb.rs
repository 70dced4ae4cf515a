//! Boxes.

use super::{Body, BoxOrCircle, Geometry};
use crate::error::Error;
use crate::num::{Direction, Scalar, Vec2, greater};

/// An axis-aligned box: a rectangle that cannot rotate.
///
/// ```
/// use sweepkit::{Aabb, vec2};
///
/// let brick = Aabb::new(vec2(32, 0), vec2(32, 16));
/// assert_eq!(brick.max(), vec2(64, 16));
/// assert!(brick.contains(brick.center()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb<S> {
    /// The corner with the smallest x and y, which is the top left one on a screen.
    pub position: Vec2<S>,
    /// The width and the height.
    pub size: Vec2<S>,
}

impl<S: Scalar> Aabb<S> {
    /// Makes a box from its top left corner and its size.
    pub const fn new(position: Vec2<S>, size: Vec2<S>) -> Self {
        Self { position, size }
    }

    /// Makes a box from its centre and its size.
    ///
    /// ```
    /// use sweepkit::{Aabb, vec2};
    ///
    /// assert_eq!(Aabb::from_center(vec2(10, 10), vec2(8, 5)), Aabb::new(vec2(6, 8), vec2(8, 5)));
    /// ```
    pub fn from_center(center: Vec2<S>, size: Vec2<S>) -> Self {
        Self::new(center.minus(size.map(S::halved)), size)
    }

    /// The top left corner. This is the same as [`position`](Self::position).
    pub fn min(&self) -> Vec2<S> {
        self.position
    }

    /// The bottom right corner: `position + size`.
    #[inline]
    pub fn max(&self) -> Vec2<S> {
        self.position.plus(self.size)
    }

    /// The centre. In integers, an odd size rounds it toward the top left.
    #[inline]
    pub fn center(&self) -> Vec2<S> {
        self.position.plus(self.size.map(S::halved))
    }

    /// Whether a point is in the box.
    ///
    /// The top and left edges count as inside, and the bottom and right edges do not. So a point on the line
    /// between two tiles belongs to exactly one of them.
    #[inline]
    #[must_use]
    pub fn contains(&self, point: Vec2<S>) -> bool {
        let (min, max) = (self.min(), self.max());
        min.x <= point.x && point.x < max.x && min.y <= point.y && point.y < max.y
    }

    /// The box from `min` that reaches `max`, even where a float size would round short.
    #[inline]
    pub(crate) fn covering(min: Vec2<S>, max: Vec2<S>) -> Self {
        let size = min.zip(max, |min, max| {
            let size = max.minus(min);
            if min.plus(size) < max { size.plus(size.grain()) } else { size }
        });
        Self::new(min, size)
    }

    /// The coordinate of one face.
    #[inline]
    pub(crate) fn edge(&self, side: Direction) -> S {
        if side.is_positive() { self.max() } else { self.min() }.on(side.axis())
    }
}

impl<S: Scalar> BoxOrCircle for Aabb<S> {
    type Number = S;

    const CAN_BE_CIRCLE: bool = false;

    #[inline]
    fn body(&self) -> Body<S> {
        Body { position: self.position, size: self.size, radius: S::ZERO }
    }

    #[inline]
    fn placed(&self, position: Vec2<S>) -> Self {
        Self::new(position, self.size)
    }
}

impl<S: Scalar> Geometry for Aabb<S> {
    type Scalar = S;

    #[inline]
    fn bounds(&self) -> Self {
        *self
    }

    fn grown(&self, margin: S) -> Self {
        let shift = self.size.map(|size| greater(margin, S::ZERO.minus(size.halved())));
        Self::new(self.position.minus(shift), self.size.map(|size| grown_length(size, margin.repeated(2))))
    }

    #[inline]
    fn validate(&self) -> Result<(), Error> {
        self.body().validate()
    }
}

/// A length after a change, and at least zero. One that is NaN or too great stays invalid.
pub(crate) fn grown_length<S: Scalar>(length: S, change: S) -> S {
    let grown = length.plus(change);
    if grown < S::ZERO && change < S::ZERO { S::ZERO } else { grown }
}
