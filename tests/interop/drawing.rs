//! embedded-graphics.

use embedded_graphics::prelude::{Point, PointsIter, Size};
use embedded_graphics::primitives::{self, Rectangle};
use sweepkit::{Aabb, Circle, Collide, Error, Geometry, vec2};

use crate::support::{TestScalar, aabb, circle};

for_every_scalar!(rectangle_covers_the_same_pixels, circle_is_a_corner_and_a_diameter, extremes_saturate);

fn rectangle_covers_the_same_pixels<S: TestScalar>() {
    let rectangle = Rectangle::new(Point::new(-3, 2), Size::new(5, 4));
    let converted = Aabb::<S>::from(rectangle);
    assert_eq!(converted, aabb([-3.0, 2.0], [2.0, 6.0]));
    assert_eq!(Rectangle::from(converted), rectangle);
    for pixel in rectangle.offset(2).points() {
        assert_eq!(converted.contains(pixel.into()), rectangle.contains(pixel));
    }
}

fn circle_is_a_corner_and_a_diameter<S: TestScalar>() {
    assert_eq!(Circle::<S>::from((Point::new(6, -8), 8)), circle([10.0, -4.0], 4.0));
    for diameter in (1..12).filter(|&diameter| S::holds(f64::from(diameter) / 2.0)) {
        let drawn = primitives::Circle::new(Point::new(-7, 3), diameter);
        let converted = Circle::<S>::from((drawn.top_left, drawn.diameter));
        assert_eq!(<(Point, u32)>::from(converted), (drawn.top_left, diameter));
        assert!(drawn.points().all(|pixel| converted.overlaps(&Aabb::new(pixel.into(), vec2(S::ONE, S::ONE)))));
    }
}

fn extremes_saturate<S: TestScalar>() {
    let huge = Aabb::<S>::from(Rectangle::new(Point::zero(), Size::new(u32::MAX, 1)));
    assert_eq!(huge.validate(), Err(Error::OutOfRange));
    assert_eq!(Size::from(vec2(S::from_i32(-3), S::from_i32(2))), Size::new(0, 2));
}

#[test]
fn moving_box_keeps_its_size() {
    for (x, left) in [(-0.25_f32, -1), (0.0, 0), (0.75, 0)] {
        let rectangle = Rectangle::from(Aabb::new(vec2(x, 0.0), vec2(3.5, 3.25)));
        assert_eq!(rectangle, Rectangle::new(Point::new(left, 0), Size::new(4, 3)));
    }
    assert_eq!(Size::from(vec2(f32::NAN, f32::NEG_INFINITY)), Size::zero());
}
