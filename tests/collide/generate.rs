//! Random cases, aimed at the places where a query is hard to get right.

use std::f64::consts::TAU;

use fastrand::Rng;
use sweepkit::{Aabb, Circle, Shape, Vec2};

use crate::reference::parts;
use crate::support::{TestScalar, coordinates, vector};

const SMALLEST_FLOAT_SIZE: f64 = 1.0 / (1 << 20) as f64;

#[derive(Clone, Copy, Debug)]
pub struct Case<S: TestScalar> {
    pub mover: Shape<S>,
    pub motion: Vec2<S>,
    pub target: Shape<S>,
    pub target_motion: Vec2<S>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    StillTarget,
    MovingTarget,
    /// The mover is a point.
    Ray,
}

impl<S: TestScalar> Case<S> {
    /// A case within the range where the guarantees hold.
    pub fn random(random: &mut Rng, kind: Kind) -> Self {
        loop {
            let case = Scale::random::<S>(random).case(kind);
            if case.largest_coordinate() < S::LIMIT.as_f64() && case.has_sizes_that_count() {
                return case;
            }
        }
    }

    /// The furthest that either shape reaches from an axis, at either end of its motion.
    pub fn largest_coordinate(&self) -> f64 {
        let mut largest = 0.0_f64;
        for (shape, motion) in [(self.mover, self.motion), (self.target, self.target_motion)] {
            let (anchor, size, radius) = parts(shape);
            for axis in 0..2 {
                let [anchor, size, travel] = [anchor, size, motion].map(|v| coordinates(v)[axis]);
                for offset in [0.0, size, travel, size + travel] {
                    let reach = (anchor + offset).abs() + radius.as_f64();
                    // A float that rounds up to the limit is past it.
                    largest = largest.max(reach * (1.0 + S::FLOAT_EPSILON));
                }
            }
        }
        largest
    }

    fn has_sizes_that_count(&self) -> bool {
        let smallest = S::unit_at(self.largest_coordinate()).max(SMALLEST_FLOAT_SIZE);
        [self.mover, self.target].into_iter().all(|shape| {
            let (_, size, radius) = parts(shape);
            [size.x, size.y, radius].iter().all(|&size| size == S::ZERO || size.as_f64() >= smallest)
        })
    }
}

/// The proportions of one case.
struct Scale<'a> {
    random: &'a mut Rng,
    limit: f64,
    /// How far from the origin the case lies.
    distance: f64,
    /// The size of its larger shapes.
    extent: f64,
    /// The gap between values there.
    unit: f64,
    /// Lengths are multiples of this. With five units or more, 3-4-5 triangles touch exactly.
    grid: f64,
}

impl<'a> Scale<'a> {
    fn random<S: TestScalar>(random: &'a mut Rng) -> Self {
        let limit = S::LIMIT.as_f64();
        let smallest = S::RAW_UNIT.unwrap_or(SMALLEST_FLOAT_SIZE) * 8.0;
        let extent = match random.u8(..8) {
            0 => limit,
            1..4 => between(random, 8.0, 500.0),
            _ => between(random, smallest, limit),
        };
        let distance = match random.u8(..8) {
            0 => limit - extent,
            1 | 2 => between(random, extent, limit),
            _ => extent,
        };
        let unit = S::unit_at(distance.max(extent));
        let coarse = between(random, unit, unit.max(extent / 16.0)).log2().floor().exp2();
        let grid = if random.bool() { coarse * 5.0 } else { unit / 8.0 };
        Self { random, limit, distance, extent, unit, grid }
    }

    fn snap(&self, length: f64) -> f64 {
        (length / self.grid).round() * self.grid
    }

    fn sign(&mut self) -> f64 {
        if self.random.bool() { 1.0 } else { -1.0 }
    }

    fn size<S: TestScalar>(&mut self) -> S {
        let size = match self.random.u8(..12) {
            0 => return S::ZERO,
            1 => return S::nearest(self.unit.max(SMALLEST_FLOAT_SIZE) * 2.0),
            2 | 3 => between(self.random, self.unit, self.extent),
            _ => self.random.f64() * self.extent,
        };
        S::nearest(self.snap(size))
    }

    fn shape<S: TestScalar>(&mut self, anchor: [f64; 2]) -> Shape<S> {
        if self.random.bool() {
            Aabb::new(vector(anchor), [self.size(), self.size()].into()).into()
        } else {
            Circle::new(vector(anchor), self.size()).into()
        }
    }

    fn travel(&mut self) -> f64 {
        let travel = match self.random.u8(..16) {
            0 => return between(self.random, 1e-45, self.unit),
            1 | 2 => return self.unit * between(self.random, 0.5, 16.0),
            3 => self.random.f64() * self.limit,
            4..7 => between(self.random, self.extent, self.limit),
            _ => self.random.f64() * self.extent,
        };
        self.snap(travel)
    }

    fn direction(&mut self) -> [f64; 2] {
        let [x, y] = match self.random.u8(..8) {
            0 | 1 => [1.0, 0.0],
            2 | 3 => [0.6, 0.8],
            4 => [1.0, between(self.random, 1e-9, 1e-3)],
            _ => (self.random.f64() * TAU).sin_cos().into(),
        };
        let [x, y] = [x * self.sign(), y * self.sign()];
        if self.random.bool() { [x, y] } else { [y, x] }
    }

    /// Nothing, or a step of a unit or two.
    fn jitter(&mut self) -> f64 {
        if self.random.u8(..4) == 0 { f64::from(self.random.i8(-2..=2)) * self.unit } else { 0.0 }
    }

    /// Where a mover that stands at the origin would touch `target`, on its `normal` side.
    fn touching<S: TestScalar>(&mut self, mover: Shape<S>, target: Shape<S>, normal: [f64; 2]) -> [f64; 2] {
        let ((_, size, radius), (anchor, target_size, target_radius)) = (parts(mover), parts(target));
        [0, 1].map(|axis| {
            let least = coordinates(anchor)[axis] - coordinates(size)[axis];
            let span = coordinates(size)[axis] + coordinates(target_size)[axis];
            let along = if normal[axis] == 0.0 {
                let share = (self.random.f64() * 1.2 - 0.1).clamp(0.0, 1.0);
                self.snap(span * share)
            } else {
                span * f64::from(normal[axis] > 0.0)
            };
            least + along + normal[axis] * (radius.as_f64() + target_radius.as_f64())
        })
    }

    fn case<S: TestScalar>(&mut self, kind: Kind) -> Case<S> {
        let anchor = [(); 2].map(|()| {
            let share = if self.random.bool() { 1.0 } else { self.random.f64() };
            self.sign() * self.snap(self.distance * share)
        });
        let target = self.shape(anchor);
        let mover = match kind {
            Kind::Ray => Circle::new(Vec2::ZERO, S::ZERO).into(),
            _ => self.shape([0.0; 2]),
        };
        let normal = if self.random.u8(..4) == 0 { [0.0, self.sign()] } else { self.direction() };
        let mut aim = self.touching(mover, target, normal);
        if self.random.u8(..6) == 0 {
            let inward = self.random.f64() * self.extent;
            aim = [0, 1].map(|axis| aim[axis] - normal[axis] * self.snap(inward));
        }
        let heading = match self.random.u8(..8) {
            0 => [normal[1], -normal[0]],
            1 => [-normal[1], normal[0]],
            2 => [-normal[0], -normal[1]],
            _ => self.direction(),
        };
        let (before, after) = match self.random.u8(..16) {
            0 => (0.0, 0.0),
            1..4 => (0.0, self.travel()),
            4..7 => (self.travel(), 0.0),
            _ => (self.travel(), self.travel()),
        };
        let carried = if kind == Kind::MovingTarget { self.travel() } else { 0.0 };
        let target_motion = self.direction().map(|share| share * carried);
        let start = [0, 1].map(|axis| aim[axis] - heading[axis] * before + self.jitter());
        let motion = [0, 1].map(|axis| heading[axis] * (before + after) + target_motion[axis] + self.jitter());
        Case {
            mover: placed(mover, vector(start)),
            motion: vector(motion),
            target,
            target_motion: vector(target_motion),
        }
    }
}

/// `shape` with its position or centre at `anchor`.
pub fn placed<S: TestScalar>(shape: Shape<S>, anchor: Vec2<S>) -> Shape<S> {
    let (_, size, radius) = parts(shape);
    match shape {
        Shape::Circle(_) => Circle::new(anchor, radius).into(),
        _ => Aabb::new(anchor, size).into(),
    }
}

/// A positive number whose order of magnitude is evenly spread.
pub fn between(random: &mut Rng, least: f64, greatest: f64) -> f64 {
    least * (greatest / least).powf(random.f64())
}
