//! `agb` 0.25, through its crate of numbers. Vectors and rectangles keep their type of number.

use agb_fixnum::{Rect, Vector2D};

use crate::num::{Scalar, Vec2, vec2};
use crate::shape::Aabb;

impl<S> From<Vector2D<S>> for Vec2<S> {
    fn from(vector: Vector2D<S>) -> Self {
        vec2(vector.x, vector.y)
    }
}

impl<S> From<Vec2<S>> for Vector2D<S> {
    fn from(Vec2 { x, y }: Vec2<S>) -> Self {
        Self::new(x, y)
    }
}

/// A point on the right or the bottom edge is inside a `Rect`, and is not [inside](Aabb::contains) an `Aabb`.
impl<S: Scalar> From<Rect<S>> for Aabb<S> {
    fn from(rectangle: Rect<S>) -> Self {
        Self::new(rectangle.position.into(), rectangle.size.into())
    }
}

impl<S: Scalar> From<Aabb<S>> for Rect<S> {
    fn from(area: Aabb<S>) -> Self {
        Self::new(area.position.into(), area.size.into())
    }
}
