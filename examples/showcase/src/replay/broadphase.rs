//! A broadphase's pairs and queries in the order visited, and sweeps over it.

use core::array;

use sweepkit::{Aabb, Broadphase, Circle, Geometry, Hit, Ray, Scalar, Scene};

use super::dice::Dice;
use super::record::Record;

/// Few enough to be looped over.
const SMALL_CROWD: usize = 12;
/// Enough to be sorted into a grid, even with some absent.
const LARGE_CROWD: usize = 144;
const QUERIES: u32 = 16;

#[inline(never)]
pub fn replay<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let mut broad = Broadphase::<S, LARGE_CROWD>::new();
    for (count, reach) in [(SMALL_CROWD, 24), (LARGE_CROWD, 100)] {
        let balls: [Circle<S>; LARGE_CROWD] = array::from_fn(|index| {
            let radius = if index == 100 { S::from_i32(70) } else { dice.number(1, 7) };
            Circle::new(dice.vector(-reach, reach), radius)
        });
        let boxes = (0..count).map(|index| (index % 16 != 5).then(|| balls[index].bounds()));
        record.word(broad.rebuild(boxes).is_ok().into());
        broad.pairs(|first, second| {
            record.word(first as u32);
            record.word(second as u32);
        });

        let scene = broad.over(&balls[..count]);
        for _ in 0..QUERIES {
            let (point, motion) = (dice.vector(-reach, reach), dice.vector(-40, 40));
            broad.query(Aabb::new(point, dice.vector(0, 40)), |index| record.word(index as u32));
            record.option(scene.raycast(Ray::new(point, motion)), indexed_hit);
            let ball = Circle::new(point, dice.number(1, 4));
            record.option(scene.first_hit(&ball, motion), indexed_hit);
        }
    }
}

fn indexed_hit<S: Scalar>(record: &mut Record<S>, (index, hit): (usize, Hit<S>)) {
    record.word(index as u32);
    record.hit(hit);
}
