//! A box or a circle, for scenes that mix them.

use super::{Aabb, Body, BoxOrCircle, Circle, Geometry};
use crate::error::Error;
use crate::num::{Scalar, Vec2};

/// A box or a circle, for lists that hold both.
///
/// ```
/// use sweepkit::{Aabb, Circle, Ray, Scene, Shape, vec2};
///
/// let level: [Shape<i32>; 2] =
///     [Aabb::new(vec2(50, -5), vec2(10, 10)).into(), Circle::new(vec2(30, 0), 5).into()];
/// let (index, _) = level.raycast(Ray::new(vec2(0, 0), vec2(100, 0))).unwrap();
/// assert_eq!(index, 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape<S> {
    /// A box.
    Aabb(Aabb<S>),
    /// A circle.
    Circle(Circle<S>),
}

impl<S> From<Aabb<S>> for Shape<S> {
    fn from(aabb: Aabb<S>) -> Self {
        Self::Aabb(aabb)
    }
}

impl<S> From<Circle<S>> for Shape<S> {
    fn from(circle: Circle<S>) -> Self {
        Self::Circle(circle)
    }
}

impl<S: Scalar> BoxOrCircle for Shape<S> {
    type Number = S;

    #[inline]
    fn body(&self) -> Body<S> {
        match self {
            Self::Aabb(aabb) => aabb.body(),
            Self::Circle(circle) => circle.body(),
        }
    }

    #[inline]
    fn placed(&self, position: Vec2<S>) -> Self {
        match self {
            Self::Aabb(aabb) => aabb.placed(position).into(),
            Self::Circle(circle) => circle.placed(position).into(),
        }
    }
}

impl<S: Scalar> Geometry for Shape<S> {
    type Scalar = S;

    fn bounds(&self) -> Aabb<S> {
        match self {
            Self::Aabb(aabb) => *aabb,
            Self::Circle(circle) => circle.bounds(),
        }
    }

    fn grown(&self, margin: S) -> Self {
        match self {
            Self::Aabb(aabb) => aabb.grown(margin).into(),
            Self::Circle(circle) => circle.grown(margin).into(),
        }
    }

    #[inline]
    fn validate(&self) -> Result<(), Error> {
        self.body().validate()
    }
}
