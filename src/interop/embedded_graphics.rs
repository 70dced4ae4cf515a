//! embedded-graphics 0.8, through its core crate.
//!
//! Pixel (x, y) is the square from (x, y) to (x + 1, y + 1). Going to pixels, a place rounds down
//! and a length to nearest, so a moving shape keeps its size.

use embedded_graphics_core::geometry::{Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use crate::num::{Scalar, Vec2, vec2};
use crate::shape::{Aabb, Circle, Geometry};

impl<S: Scalar> From<Point> for Vec2<S> {
    fn from(point: Point) -> Self {
        vec2(point.x, point.y).map(S::from_i32)
    }
}

/// Rounds down, to the pixel that contains the point.
impl<S: Scalar> From<Vec2<S>> for Point {
    fn from(point: Vec2<S>) -> Self {
        Self::new(point.x.floor_i32(), point.y.floor_i32())
    }
}

impl<S: Scalar> From<Size> for Vec2<S> {
    fn from(size: Size) -> Self {
        vec2(size.width, size.height).map(length)
    }
}

/// Each length rounds to nearest, and a negative one becomes zero.
impl<S: Scalar> From<Vec2<S>> for Size {
    fn from(size: Vec2<S>) -> Self {
        Self::new(pixels(size.x), pixels(size.y))
    }
}

impl<S: Scalar> From<Rectangle> for Aabb<S> {
    fn from(rectangle: Rectangle) -> Self {
        Self::new(rectangle.top_left.into(), rectangle.size.into())
    }
}

/// The corner rounds down and the size to nearest, so a moving box keeps its size.
impl<S: Scalar> From<Aabb<S>> for Rectangle {
    fn from(aabb: Aabb<S>) -> Self {
        Self::new(aabb.position.into(), aabb.size.into())
    }
}

/// Converts the `top_left` and `diameter` of an embedded-graphics circle. In `i32`, an odd diameter loses a pixel.
impl<S: Scalar> From<(Point, u32)> for Circle<S> {
    fn from((top_left, diameter): (Point, u32)) -> Self {
        let radius = length::<S>(diameter).halved();
        Self::new(Vec2::from(top_left).plus(vec2(radius, radius)), radius)
    }
}

/// Returns the `top_left` and `diameter` from which to make an embedded-graphics circle.
///
/// ```
/// use embedded_graphics::primitives;
/// use sweepkit::{Circle, vec2};
///
/// let (top_left, diameter) = Circle::new(vec2(10.0, 20.0), 2.5).into();
/// let drawn = primitives::Circle::new(top_left, diameter);
/// assert_eq!((drawn.top_left.x, drawn.top_left.y, drawn.diameter), (7, 17, 5));
/// ```
impl<S: Scalar> From<Circle<S>> for (Point, u32) {
    fn from(circle: Circle<S>) -> Self {
        (circle.bounds().position.into(), pixels(circle.radius.repeated(2)))
    }
}

fn length<S: Scalar>(pixels: u32) -> S {
    S::from_i32(pixels.try_into().unwrap_or(i32::MAX))
}

fn pixels<S: Scalar>(length: S) -> u32 {
    let whole = length.floor_i32();
    let rounds_up = length.minus(S::from_i32(whole)).repeated(2) >= S::ONE;
    u32::try_from(whole).map_or(0, |whole| whole + u32::from(rounds_up))
}
