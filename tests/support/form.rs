//! The eight ways to mirror and rotate a case about the origin.

use sweepkit::{Aabb, Circle, Direction, Vec2};

use super::{TestScalar, aabb, circle, vector};

/// Swaps the axes or not, then mirrors each of them or not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub swaps_axes: bool,
    pub mirrors_x: bool,
    pub mirrors_y: bool,
}

impl Form {
    /// All eight, beginning with the one that changes nothing. A failing test prints its form.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8)
            .map(|bits| Self { swaps_axes: bits & 4 != 0, mirrors_x: bits & 1 != 0, mirrors_y: bits & 2 != 0 })
            .inspect(|form| println!("{form:?}"))
    }

    /// A point, motion or normal in this form.
    pub fn apply(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [x, y] = if self.swaps_axes { [y, x] } else { [x, y] };
        [if self.mirrors_x { -x } else { x }, if self.mirrors_y { -y } else { y }]
    }

    pub fn vector<S: TestScalar>(self, point: [f64; 2]) -> Vec2<S> {
        vector(self.apply(point))
    }

    pub fn circle<S: TestScalar>(self, center: [f64; 2], radius: f64) -> Circle<S> {
        circle(self.apply(center), radius)
    }

    /// The box between two opposite corners, in this form.
    pub fn aabb<S: TestScalar>(self, corner: [f64; 2], opposite: [f64; 2]) -> Aabb<S> {
        let ([x, y], [other_x, other_y]) = (self.apply(corner), self.apply(opposite));
        aabb([x.min(other_x), y.min(other_y)], [x.max(other_x), y.max(other_y)])
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let [x, y] = self.apply(match direction {
            Direction::Up => [0.0, -1.0],
            Direction::Down => [0.0, 1.0],
            Direction::Left => [-1.0, 0.0],
            Direction::Right => [1.0, 0.0],
        });
        match (x == 0.0, x + y < 0.0) {
            (true, true) => Direction::Up,
            (true, false) => Direction::Down,
            (false, true) => Direction::Left,
            (false, false) => Direction::Right,
        }
    }
}
