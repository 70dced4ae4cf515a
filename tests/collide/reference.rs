//! The exact reference: how near two shapes come during a motion.
//!
//! It never solves for a time. A shape is a box, its *core*, padded by a radius: a circle's core is
//! its centre, and a box has no padding. The moving core covers a hexagon, its *hull*.
//!
//! ```text
//!     +---+
//!     |   |\          +------+
//!     +---+ \         |target|
//!      \  +--+        +------+
//!       \ |  |
//!        \+--+
//! ```
//!
//! The hull meets the target's core unless x, y or the direction across the motion separates them.
//! When they are apart, their least distance runs from a corner of one to an edge of the other.

use std::cmp::Ordering;

use sweepkit::{Shape, Vec2};

use crate::exact::{Exact, Point};
use crate::support::{TestScalar, coordinates};

pub fn exact<S: TestScalar>(vector: Vec2<S>) -> Point {
    coordinates(vector).into()
}

/// A shape's position or centre, the size of its core, and its radius.
pub fn parts<S: TestScalar>(shape: Shape<S>) -> (Vec2<S>, Vec2<S>, S) {
    match shape {
        Shape::Aabb(aabb) => (aabb.position, aabb.size, S::ZERO),
        Shape::Circle(circle) => (circle.center, Vec2::ZERO, circle.radius),
        _ => panic!("the reference does not know {shape:?}"),
    }
}

#[derive(Clone, Debug)]
pub struct Body {
    least: Point,
    greatest: Point,
    radius: Exact,
}

impl Body {
    pub fn of<S: TestScalar>(shape: Shape<S>) -> Self {
        let (anchor, size, radius) = parts(shape);
        let least = exact(anchor);
        Self { greatest: &least + &exact(size), least, radius: radius.as_f64().into() }
    }

    pub fn point(point: Point) -> Self {
        Self { least: point.clone(), greatest: point, radius: Exact::ZERO }
    }

    pub fn moved(&self, offset: &Point) -> Self {
        let radius = self.radius.clone();
        Self { least: &self.least + offset, greatest: &self.greatest + offset, radius }
    }

    /// Compares the gap to `target` with `margin`. The gap of an overlap is minus its depth.
    pub fn gap(&self, target: &Self, margin: f64) -> Ordering {
        self.least_gap(&Point::ZERO, target, margin)
    }

    /// Compares the least gap at any time of `motion` with `margin`.
    pub fn least_gap(&self, motion: &Point, target: &Self, margin: f64) -> Ordering {
        let reach = &(&self.radius + &target.radius) + &margin.into();
        let by_axes = self.separation(motion, target, &reach);
        if reach.sign().is_le() || by_axes.is_gt() {
            by_axes
        } else if self.separation(motion, target, &Exact::ZERO).is_le() {
            Ordering::Less
        } else {
            self.distance(motion, target, &(&reach * &reach))
        }
    }

    /// Whether a ray from this point hits `target`, which for a ray includes its surface.
    pub fn ray_hits(&self, motion: &Point, target: &Self) -> bool {
        if self.gap(target, 0.0).is_eq() {
            !self.leaves_at_once(motion, target)
        } else {
            self.least_gap(motion, target, 0.0).is_le()
        }
    }

    /// Whether this point, on the surface of `target`, is outside it at every later time.
    fn leaves_at_once(&self, motion: &Point, target: &Self) -> bool {
        if target.radius.sign().is_gt() {
            return *motion != Point::ZERO && (&self.least - &target.least).dot(motion).sign().is_ge();
        }
        (0..2).any(|axis| match motion.0[axis].sign() {
            Ordering::Less => self.least.0[axis] == target.least.0[axis],
            Ordering::Equal => false,
            Ordering::Greater => self.least.0[axis] == target.greatest.0[axis],
        })
    }

    /// `Less` if the moving core ever enters the target's core with its sides moved out by
    /// `reach`, and `Equal` if it only touches that.
    fn separation(&self, motion: &Point, target: &Self, reach: &Exact) -> Ordering {
        let mut widest = Ordering::Less;
        for axis in 0..2 {
            let travel = &motion.0[axis];
            let ahead = &(&target.least.0[axis] - &self.greatest.0[axis]) - reach;
            let behind = &(&self.least.0[axis] - &target.greatest.0[axis]) - reach;
            widest = widest
                .max(ahead.cmp(travel.max(&Exact::ZERO)))
                .max((&behind + travel.min(&Exact::ZERO)).sign())
                // Cores with no thickness between them pass through each other without entering.
                .max((&ahead + &behind).sign());
        }
        if widest.is_gt() || *motion == Point::ZERO {
            return widest;
        }
        let [x, y] = &motion.0;
        let across = Point([y.clone(), &Exact::ZERO - x]);
        let ((low, high), (target_low, target_high)) = (self.shadow(&across), target.shadow(&across));
        let gap = (&target_low - &high).max(&low - &target_high);
        widest.max(gap.cmp(&(reach * &(&x.abs() + &y.abs()))))
    }

    /// The interval that the core covers along `axis`.
    fn shadow(&self, axis: &Point) -> (Exact, Exact) {
        let reaches: Vec<Exact> = self.corners().iter().map(|corner| corner.dot(axis)).collect();
        (reaches.iter().min().unwrap().clone(), reaches.iter().max().unwrap().clone())
    }

    fn corners(&self) -> Vec<Point> {
        if self.least == self.greatest {
            return vec![self.least.clone()];
        }
        let (Point([left, top]), Point([right, bottom])) = (&self.least, &self.greatest);
        [[left, top], [right, top], [left, bottom], [right, bottom]].map(|[x, y]| Point([x.clone(), y.clone()])).into()
    }

    /// Compares the distance between the hull and the target's core, which are apart, with a reach.
    fn distance(&self, motion: &Point, target: &Self, reach_squared: &Exact) -> Ordering {
        let at_an_end = self.distance_squared(target).min(self.moved(motion).distance_squared(target));
        let mut nearest = at_an_end.cmp(reach_squared);
        let length_squared = motion.dot(motion);
        for corner in self.corners() {
            for target_corner in target.corners() {
                // The corners are nearest at the time `progress / length_squared`.
                let offset = &target_corner - &corner;
                let progress = offset.dot(motion);
                if progress.sign().is_gt() && progress < length_squared {
                    let apart = &offset.times(&length_squared) - &motion.times(&progress);
                    let scaled_reach = &(reach_squared * &length_squared) * &length_squared;
                    nearest = nearest.min(apart.dot(&apart).cmp(&scaled_reach));
                }
            }
        }
        nearest
    }

    fn distance_squared(&self, target: &Self) -> Exact {
        let apart = Point([0, 1].map(|axis| {
            let ahead = &target.least.0[axis] - &self.greatest.0[axis];
            let behind = &self.least.0[axis] - &target.greatest.0[axis];
            ahead.max(behind).max(Exact::ZERO)
        }));
        apart.dot(&apart)
    }
}

#[test]
fn the_reference_finds_gaps_worked_by_hand() {
    use crate::support::{aabb, circle};

    let ball = |center, radius| Body::of(circle::<i32>(center, radius).into());
    let block = |least, greatest| Body::of(aabb::<i32>(least, greatest).into());
    let brick = block([0.0, 0.0], [32.0, 16.0]);
    let blade = block([0.0, 0.0], [0.0, 16.0]);
    for (mover, motion, target, gap) in [
        (ball([-3.0, -4.0], 2.0), [0.0, 0.0], &brick, 3.0),
        (ball([3.0, 10.0], 4.0), [0.0, 0.0], &brick, -7.0),
        (ball([-11.0, 2.0], 5.0), [16.0, -12.0], &brick, 0.0),
        (ball([-50.0, 8.0], 1.0), [200.0, 0.0], &brick, -9.0),
        (ball([-50.0, 8.0], 1.0), [40.0, 0.0], &brick, 9.0),
        (block([-13.0, 0.0], [-11.0, 2.0]), [16.0, -12.0], &brick, 5.0),
        (block([-4.0, 4.0], [-2.0, 6.0]), [12.0, -12.0], &brick, -2.0),
        (block([-4.0, 4.0], [-4.0, 6.0]), [8.0, 0.0], &blade, 0.0),
        (block([-9.0, 5.0], [-7.0, 7.0]), [20.0, 0.0], &ball([0.0, 0.0], 2.0), 3.0),
    ] {
        let compared = [gap - 0.01, gap, gap + 0.01].map(|margin| mover.least_gap(&motion.into(), target, margin));
        assert_eq!(compared, [Ordering::Greater, Ordering::Equal, Ordering::Less], "{mover:?}");
    }
}
