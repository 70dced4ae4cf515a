//! What every shape can do alone: bounds, moving, growing and validation.

use sweepkit::{Aabb, Circle, Collide, Error, Geometry, Shape, Vec2};

use crate::support::{Form, TestScalar, aabb, circle, vector};

for_every_scalar!(
    box_knows_its_corners_and_centre,
    box_contains_its_least_edges_only,
    bounds_enclose_a_shape_and_its_sweep,
    translation_keeps_the_size,
    growing_adds_a_margin_all_round,
    shrinking_stops_at_nothing,
    grown_hitbox_forgives_a_near_miss,
    validation_accepts_everything_within_the_limit,
    validation_names_a_negative_size,
    validation_names_a_shape_past_the_limit,
);

fn box_knows_its_corners_and_centre<S: TestScalar>() {
    let brick = Aabb::<S>::new(vector([-6.0, 2.0]), vector([8.0, 4.0]));
    let expected = [[-6.0, 2.0], [-2.0, 4.0], [2.0, 6.0]].map(vector);
    assert_eq!([brick.min(), brick.center(), brick.max()], expected);
}

fn box_contains_its_least_edges_only<S: TestScalar>() {
    let tile = aabb::<S>([0.0, 0.0], [2.0, 2.0]);
    for x in -1..=3 {
        for y in -1..=3 {
            let expected = (0..2).contains(&x) && (0..2).contains(&y);
            assert_eq!(tile.contains(vector([x, y].map(f64::from))), expected, "({x}, {y})");
        }
    }
}

fn bounds_enclose_a_shape_and_its_sweep<S: TestScalar>() {
    for form in Form::all() {
        let square = form.aabb::<S>([6.0, 16.0], [14.0, 24.0]);
        for shape in [Shape::from(square), form.circle([10.0, 20.0], 4.0).into()] {
            assert_eq!((shape.bounds(), shape.swept_bounds(Vec2::ZERO)), (square, square));
            let swept = shape.swept_bounds(form.vector([30.0, -5.0]));
            assert_eq!(swept, form.aabb([6.0, 11.0], [44.0, 24.0]));
        }
    }
}

fn translation_keeps_the_size<S: TestScalar>() {
    let offset = vector::<S>([3.0, -7.0]);
    assert_eq!(circle([1.0, 2.0], 4.0).translated(offset), circle([4.0, -5.0], 4.0));
    assert_eq!(aabb([1.0, 2.0], [5.0, 8.0]).translated(offset), aabb([4.0, -5.0], [8.0, 1.0]));
}

fn growing_adds_a_margin_all_round<S: TestScalar>() {
    let (ball, brick) = (circle::<S>([1.0, 2.0], 4.0), aabb::<S>([0.0, 0.0], [10.0, 6.0]));
    for margin in [3.0, 0.0, -2.0] {
        let grown_ball = circle([1.0, 2.0], 4.0 + margin);
        let grown_brick = aabb([-margin, -margin], [10.0 + margin, 6.0 + margin]);
        let margin = S::nearest(margin);
        assert_eq!((ball.grown(margin), brick.grown(margin)), (grown_ball, grown_brick));
        let shapes = [Shape::from(ball), brick.into()].map(|shape| shape.grown(margin));
        assert_eq!(shapes, [grown_ball.into(), grown_brick.into()]);
    }
}

fn shrinking_stops_at_nothing<S: TestScalar>() {
    assert_eq!(circle::<S>([1.0, 2.0], 4.0).grown(S::from_i32(-9)), circle([1.0, 2.0], 0.0));
    for form in Form::all() {
        let brick = form.aabb::<S>([0.0, 0.0], [10.0, 6.0]);
        assert_eq!(brick.grown(S::from_i32(-4)), form.aabb([4.0, 3.0], [6.0, 3.0]));
        assert_eq!(brick.grown(-S::LIMIT), form.aabb([5.0, 3.0], [5.0, 3.0]));
    }
}

fn grown_hitbox_forgives_a_near_miss<S: TestScalar>() {
    let (ball, paddle) = (circle::<S>([45.0, -20.0], 4.0), aabb::<S>([0.0, 0.0], [40.0, 6.0]));
    let hits = |margin| ball.sweep(vector([0.0, 40.0]), &paddle.grown(S::from_i32(margin))).is_some();
    assert_eq!([0, 1, 2].map(hits), [false, false, true]);
}

/// A box and a circle that reach `distance` from the origin, in each direction.
fn shapes_reaching<S: TestScalar>(distance: f64) -> impl Iterator<Item = Shape<S>> {
    Form::all().flat_map(move |form| {
        let wall = form.aabb([distance - 8.0, 0.0], [distance, 8.0]);
        [wall.into(), form.circle([distance - 8.0, 0.0], 8.0).into()]
    })
}

fn validation_accepts_everything_within_the_limit<S: TestScalar>() {
    let limit = S::LIMIT.as_f64();
    assert_eq!(limit, S::RAW_UNIT.map_or(f64::from(1 << 24), |unit| unit * f64::from(1 << 29)));
    let largest = limit - S::unit_at(limit / 2.0);
    let extremes = [
        aabb::<S>([-largest, -largest], [largest, largest]).into(),
        aabb([0.0, 0.0], [0.0, 0.0]).into(),
        circle([0.0, 0.0], largest).into(),
        circle([0.0, 0.0], 0.0).into(),
    ];
    for shape in shapes_reaching::<S>(largest).chain(extremes) {
        assert_eq!(shape.validate(), Ok(()), "{shape:?}");
    }
}

fn validation_names_a_negative_size<S: TestScalar>() {
    for size in [[-1.0, 1.0], [1.0, -1.0]] {
        assert_eq!(Aabb::<S>::new(Vec2::ZERO, vector(size)).validate(), Err(Error::NegativeSize));
    }
    assert_eq!(circle::<S>([0.0, 0.0], -1.0).validate(), Err(Error::NegativeSize));
}

fn validation_names_a_shape_past_the_limit<S: TestScalar>() {
    // Integers saturate here, at values whose sums overflow.
    let huge = S::nearest(3e38);
    let corner = Vec2::from([huge, huge]);
    let extremes = [Aabb::new(corner, corner).into(), Circle::new(corner, huge).into()];
    let lowest = circle([-3e38, -3e38], 1.0).into();
    for shape in shapes_reaching::<S>(S::LIMIT.as_f64()).chain(extremes).chain([lowest]) {
        assert_eq!(shape.validate(), Err(Error::OutOfRange), "{shape:?}");
    }
}

#[test]
fn validation_names_a_number_that_is_not_finite() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for field in 0..4 {
            let mut numbers = [1.0; 4];
            numbers[field] = bad;
            let [x, y, width, height] = numbers;
            let brick = Aabb::new([x, y].into(), [width, height].into());
            assert_eq!(brick.validate(), Err(Error::NotFinite), "{brick:?}");
            let ball = Circle::new([x, y].into(), width * height);
            assert_eq!(ball.validate(), Err(Error::NotFinite), "{ball:?}");
        }
    }
}
