//! Seeded crowds of boxes, in the layouts that are hard for a grid.

use fastrand::Rng;
use sweepkit::{Aabb, Broadphase, Collide, Geometry};

use crate::support::{TestScalar, aabb, vector};

pub const CAPACITY: usize = 400;

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    Scatter,
    Points,
    Giants,
    Strays,
    Clusters,
    Line,
    Lattice,
    Pile,
    AllSizes,
    AtTheLimit,
    Slivers,
}

impl Layout {
    pub const ALL: [Self; 11] = [
        Self::Scatter,
        Self::Points,
        Self::Giants,
        Self::Strays,
        Self::Clusters,
        Self::Line,
        Self::Lattice,
        Self::Pile,
        Self::AllSizes,
        Self::AtTheLimit,
        Self::Slivers,
    ];

    pub fn boxes<S: TestScalar>(self, count: usize, random: &mut Rng) -> Vec<Aabb<S>> {
        let (edge, unit) = (edge::<S>(), S::unit_at(S::LIMIT.as_f64() / 2.0));
        let room = 8.0 * (count as f64).sqrt();
        let heading = random.choice([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, -1.0]]).unwrap();
        let (pitch, columns) = (random.choice([7.0, 8.0, 16.0]).unwrap(), random.usize(2..40));
        let centers = [(); 3].map(|()| pair(random, -4000.0, 4000.0));
        let place = |index: usize| match self {
            Self::Points if random.bool() => {
                (pair(random, -room, room), [0.0, random.choice([0.0, 0.0, 9.0]).unwrap()])
            }
            Self::Giants if index % 50 == 1 => (pair(random, -edge, 0.0), pair(random, edge, 2.0 * edge)),
            Self::Strays if index % 20 == 1 => (pair(random, -edge, edge), [8.0; 2]),
            Self::Clusters => (centers[index % 3].map(|part| part + number(random, -20.0, 20.0)), [5.0; 2]),
            Self::Line => (heading.map(|part| part * pitch * index as f64), [8.0; 2]),
            Self::Lattice => {
                let cell = [index % columns, index / columns];
                (cell.map(|part| (part as f64 - 5.0) * pitch), [8.0; 2])
            }
            Self::Pile => (centers[0], [8.0; 2]),
            Self::AllSizes => {
                let least = S::RAW_UNIT.unwrap_or(0.5_f64.powi(20));
                let size = least * (edge / least).powf(random.f64());
                let mut part = || size * random.f64();
                ([part() - part(), part() - part()], [part(), part()])
            }
            Self::AtTheLimit => {
                let size = pair(random, 1.0, 16.0).map(|part| part.round() * unit);
                let corner = size.map(|size| {
                    let gap = unit * f64::from(random.i32(-8..40).max(0));
                    if random.bool() { gap - edge } else { edge - gap - size }
                });
                (corner, size)
            }
            Self::Slivers => {
                let (length, thickness) = (number(random, 130.0, 250.0), number(random, 0.0, 12.0));
                (pair(random, -room, room), if random.bool() { [length, thickness] } else { [thickness, length] })
            }
            _ => (pair(random, -room, room), pair(random, 1.0, 16.0)),
        };
        (0..count).map(place).map(|(at, size)| within_limit(at, size)).collect()
    }
}

/// The greatest coordinate that is not bad input.
pub fn edge<S: TestScalar>() -> f64 {
    S::LIMIT.as_f64() - S::unit_at(S::LIMIT.as_f64() / 2.0)
}

/// The box, cut off at the limit. It is halved if rounding its size would take it past.
pub fn within_limit<S: TestScalar>([x, y]: [f64; 2], [width, height]: [f64; 2]) -> Aabb<S> {
    let clamp = |part: f64| part.clamp(-edge::<S>(), edge::<S>());
    let area = aabb::<S>([x, y].map(clamp), [x + width, y + height].map(clamp));
    let half = vector([area.size.x, area.size.y].map(|part| part.as_f64() / 2.0));
    if area.validate().is_ok() { area } else { Aabb::new(area.position, half) }
}

/// Half are whole, so that boxes touch and tie.
pub fn number(random: &mut Rng, least: f64, most: f64) -> f64 {
    let number = least + (most - least) * random.f64();
    if random.bool() { number.round() } else { number }
}

pub fn pair(random: &mut Rng, least: f64, most: f64) -> [f64; 2] {
    [(); 2].map(|()| number(random, least, most))
}

/// Sizes of crowd, from those that are looped over to those that get a grid.
pub fn counts(random: &mut Rng) -> [usize; 5] {
    [random.usize(0..4), random.usize(4..32), random.usize(32..130), random.usize(130..260), CAPACITY]
}

pub fn sorted_pairs<S: TestScalar, const N: usize>(broad: &Broadphase<S, N>) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    broad.pairs(|first, second| pairs.push((first, second)));
    pairs.sort_unstable();
    pairs
}

pub fn plain_query<S: TestScalar>(boxes: &[Option<Aabb<S>>], area: Aabb<S>) -> Vec<usize> {
    (0..boxes.len()).filter(|&index| boxes[index].is_some_and(|own| own.overlaps(&area))).collect()
}

pub fn plain_pairs<S: TestScalar>(boxes: &[Option<Aabb<S>>]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (first, area) in boxes.iter().enumerate() {
        let later = area.map(|area| plain_query(&boxes[first + 1..], area));
        pairs.extend(later.into_iter().flatten().map(|offset| (first, first + 1 + offset)));
    }
    pairs
}
