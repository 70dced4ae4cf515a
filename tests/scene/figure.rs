//! Shapes and obstacles written once in `f64`, then built in any scalar and form.

use sweepkit::{Direction, Obstacle, Shape, Vec2};

use crate::support::{Form, TestScalar, coordinates};

pub type Point = [f64; 2];

pub const UP: Point = [0.0, -1.0];
pub const DOWN: Point = [0.0, 1.0];
pub const LEFT: Point = [-1.0, 0.0];
pub const RIGHT: Point = [1.0, 0.0];

pub fn point<N: Into<f64>>(pair: [N; 2]) -> Point {
    pair.map(Into::into)
}

pub fn sum(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn difference(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn length(a: Point) -> f64 {
    a[0].hypot(a[1])
}

/// Undoes `form`, so that one expected answer serves all eight.
pub fn upright(form: Form, pair: Point) -> Point {
    [dot(form.apply(RIGHT), pair), dot(form.apply(DOWN), pair)]
}

pub fn normal_of<U: Into<f64>>(normal: Vec2<U>) -> Point {
    [normal.x.into(), normal.y.into()]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The least corner and the greatest.
    Block(Point, Point),
    /// The centre and the radius.
    Ball(Point, f64),
}

pub fn block<N: Into<f64>>(least: [N; 2], greatest: [N; 2]) -> Figure {
    Figure::Block(point(least), point(greatest))
}

pub fn ball<N: Into<f64>>(center: [N; 2], radius: N) -> Figure {
    Figure::Ball(point(center), radius.into())
}

impl Figure {
    pub fn shape<S: TestScalar>(self, form: Form) -> Shape<S> {
        match self {
            Self::Block(least, greatest) => form.aabb::<S>(least, greatest).into(),
            Self::Ball(center, radius) => form.circle::<S>(center, radius).into(),
        }
    }

    /// The upright figure of a shape that is in `form`.
    pub fn of<S: TestScalar>(shape: Shape<S>, form: Form) -> Self {
        let place = |vector| upright(form, coordinates::<S>(vector));
        if let Shape::Circle(circle) = shape {
            return Self::Ball(place(circle.center), circle.radius.as_f64());
        }
        let bounds = sweepkit::Geometry::bounds(&shape);
        let ([x, y], [other_x, other_y]) = (place(bounds.min()), place(bounds.max()));
        Self::Block([x.min(other_x), y.min(other_y)], [x.max(other_x), y.max(other_y)])
    }

    /// A box's least corner or a ball's centre.
    pub fn position(self) -> Point {
        let (Self::Block(position, _) | Self::Ball(position, _)) = self;
        position
    }

    /// The least and greatest corners of the bounding box.
    pub fn corners(self) -> [Point; 2] {
        match self {
            Self::Block(least, greatest) => [least, greatest],
            Self::Ball(center, radius) => [difference(center, [radius; 2]), sum(center, [radius; 2])],
        }
    }

    pub fn still(self) -> Piece {
        self.moving([0, 0])
    }

    pub fn moving<N: Into<f64>>(self, motion: [N; 2]) -> Piece {
        Piece { figure: self, motion: point(motion), solid_face: None }
    }
}

/// An obstacle.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub figure: Figure,
    pub motion: Point,
    pub solid_face: Option<Direction>,
}

impl Piece {
    pub fn one_way(self, face: Direction) -> Self {
        Self { solid_face: Some(face), ..self }
    }

    pub fn is_still(self) -> bool {
        self.motion == [0.0; 2]
    }

    pub fn obstacle<S: TestScalar>(self, id: usize, form: Form) -> Obstacle<usize, Shape<S>> {
        let mut obstacle = Obstacle::new(id, self.figure.shape::<S>(form));
        if !self.is_still() {
            obstacle = obstacle.moving(form.vector::<S>(self.motion));
        }
        self.solid_face.map_or(obstacle, |face| obstacle.one_way(form.direction(face)))
    }
}

/// Four walls, `thickness` thick, round the area from the origin to `[width, height]`.
pub fn walls([width, height]: Point, thickness: f64) -> Vec<Piece> {
    let [right, bottom] = [width + thickness, height + thickness];
    vec![
        block([-thickness, -thickness], [right, 0.0]).still(),
        block([-thickness, height], [right, bottom]).still(),
        block([-thickness, 0.0], [0.0, height]).still(),
        block([width, 0.0], [right, height]).still(),
    ]
}
