//! A wrapping list of rocks, outlines, flipped slopes and the arithmetic of vectors.

use sweepkit::{Aabb, Circle, Obstacle, Scalar, Scene, Slope, Vec2, scene_of};

use super::dice::Dice;
use super::record::Record;
use super::scenes::pixels;

const ROUNDS: u32 = 8;

#[inline(never)]
pub fn replay<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let area = Aabb::new(pixels::<S>(-16, -16), pixels(32, 32));
    for _ in 0..ROUNDS {
        let (rocks, shot): ([Circle<S>; 3], _) = ([(); 3].map(|()| dice.circle()), dice.circle::<S>());
        let list = scene_of((0..).zip(rocks).map(|(id, rock)| Obstacle::new(id, rock)));
        record.option(list.first_overlap(&shot), Record::word);
        list.wrapping(area).each_overlap(&shot, |id| record.word(id));
        list.outline(area, |_, from, _| record.vector(from));

        let [horizontally, vertically, diagonally] = [(); 3].map(|()| dice.between(0, 1) == 0);
        let ramp = Slope::floor(area, dice.number(-8, 40), dice.number(1, 40));
        ramp.flipped(area, horizontally, vertically, diagonally).face().into_iter().for_each(|end| record.vector(end));

        let (one, other): (Vec2<S>, _) = (dice.vector(-90, 90), dice.vector(-90, 90));
        record.number(one.dot(other));
        record.number(one.distance(other));
        record.vector(one.abs().clamp_length_max(dice.number(0, 90)));
        record.vector(other.rotated(one.to_angle() * 3));
    }
}
