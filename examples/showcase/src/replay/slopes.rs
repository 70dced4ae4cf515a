//! Sweeps against slopes, and a character and a ball on random hills.

use sweepkit::{
    Aabb, Cell, Character, Circle, Collide, Gait, Mover, Obstacle, Ray, Scalar, Slope, TileMap, Vec2, vec2,
};

use super::dice::Dice;
use super::record::Record;
use super::scenes::run_mover;

const SWEEPS: u32 = 32;
const STEPS: u32 = 96;

#[inline(never)]
pub fn replay_slopes<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    for _ in 0..SWEEPS {
        let (area, left, right) =
            (Aabb::new(dice.vector(-20, 0), dice.vector(4, 30)), dice.number(-8, 32), dice.number(1, 32));
        let slope = if dice.between(0, 1) == 0 {
            Slope::<S>::floor(area, left, right)
        } else {
            Slope::ceiling(area, left, right)
        };
        let (shape, motion) = (dice.shape(), dice.vector(-40, 40));
        record.option(shape.sweep(motion, &slope), Record::hit);
        record.option(Ray::new(dice.vector(-20, 20), motion).cast(&slope), Record::hit);
    }
}

#[inline(never)]
pub fn replay_hills<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let (heights, side) = ([(); 8].map(|()| dice.number::<S>(1, 14)), S::from_i32(8));
    let tiles = TileMap::shaped(Vec2::ZERO, vec2(side, side), |cell: Cell, bounds| {
        let height = |column: i32| heights[(column & 7) as usize] + S::from_i32(8 * (cell.y + 1));
        Some(Obstacle::new(cell, Slope::floor(bounds, height(cell.x), height(cell.x + 1))))
    });
    let mut hero = Character::new(Aabb::new(vec2(S::ZERO, S::from_i32(-24)), dice.vector(3, 7)));
    let (gait, mut motion) = (Gait::new().step_up(S::ONE).snap_down(S::ONE), Vec2::ZERO);
    for step in 0..STEPS {
        if step % 8 == 7 {
            motion.x = dice.number(-6, 6);
            let ball = Circle::new(vec2(hero.body.position.x, S::from_i32(-20)), dice.number(1, 4));
            run_mover(Mover::new(ball, dice.vector(0, 20)), &tiles, |cell| cell.x as u32, dice, record);
        }
        motion.y = if hero.on_floor() && dice.between(0, 9) == 0 { S::from_i32(-4) } else { motion.y + S::ratio(2, 3) };
        if step % 16 == 11 {
            record.word(hero.resize(dice.vector(3, 7), &tiles).into());
        }
        // Now and then the hills are walls, or the floor is to the right.
        let gait = [gait, gait, gait.up(vec2(-S::ONE, S::ZERO)), Gait::top_down()][(step / 12 % 4) as usize];
        let mover = hero.move_and_slide_with(motion, &tiles, gait);
        motion.y = mover.motion().y;
        record.mover(&mover);
        record.option(hero.ground(), Record::cell);
    }
}
