//! Every query of two shapes, for every pair, and rays.

use sweepkit::{Collide, Geometry, Ray, Scalar, Shape};

use super::dice::Dice;
use super::record::Record;

const ROUNDS: u32 = 64;

pub fn replay<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    for _ in 0..ROUNDS {
        pair(dice.aabb::<S>(), dice.aabb(), dice, record);
        pair(dice.aabb::<S>(), dice.circle(), dice, record);
        pair(dice.circle::<S>(), dice.aabb(), dice, record);
        pair(dice.circle::<S>(), dice.circle(), dice, record);
        pair::<S, Shape<S>, Shape<S>>(dice.shape(), dice.shape(), dice, record);
        ray(dice.aabb::<S>(), dice, record);
        ray(dice.circle::<S>(), dice, record);
    }
}

#[inline(never)]
pub fn pair<S, Moving, Target>(shape: Moving, target: Target, dice: &mut Dice, record: &mut Record<S>)
where
    S: Scalar,
    Moving: Collide<Target, Scalar = S>,
    Target: Geometry<Scalar = S>,
{
    record.word(shape.overlaps(&target).into());
    record.option(shape.contact(&target), Record::contact);
    // Starting half a motion back takes the shape past the target, so that many sweeps hit.
    let half = dice.vector::<S>(-24, 24);
    let (shape, motion) = (shape.translated(-half), half + half);
    record.option(shape.sweep(motion, &target), Record::hit);
    record.option(shape.sweep_moving(motion, &target, dice.vector(-8, 8)), Record::hit);
}

#[inline(never)]
pub fn ray<S: Scalar>(target: impl Geometry<Scalar = S>, dice: &mut Dice, record: &mut Record<S>) {
    let (middle, half) = (dice.vector::<S>(-6, 6), dice.vector(-24, 24));
    record.option(Ray::new(middle - half, half + half).cast(&target), Record::hit);
}
