//! `mint`, through which glam, nalgebra and most game frameworks trade vectors.

use mint::{IntoMint, Point2, Vector2};

use crate::num::{Vec2, vec2};

impl<S> From<Vector2<S>> for Vec2<S> {
    fn from(vector: Vector2<S>) -> Self {
        vec2(vector.x, vector.y)
    }
}

impl<S> From<Vec2<S>> for Vector2<S> {
    fn from(Vec2 { x, y }: Vec2<S>) -> Self {
        Self { x, y }
    }
}

impl<S> From<Point2<S>> for Vec2<S> {
    fn from(point: Point2<S>) -> Self {
        vec2(point.x, point.y)
    }
}

impl<S> From<Vec2<S>> for Point2<S> {
    fn from(Vec2 { x, y }: Vec2<S>) -> Self {
        Self { x, y }
    }
}

impl<S> IntoMint for Vec2<S> {
    type MintType = Vector2<S>;
}
