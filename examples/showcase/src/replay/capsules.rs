//! Circles and rays against capsules, still and turning, and balls on a table with a flipper.

use sweepkit::{Angle, Capsule, Circle, Mover, Scalar, SpeculativeContact, Turning, Unit, Vec2};

use super::dice::Dice;
use super::pairs::{pair, ray};
use super::record::Record;
use super::scenes::{pixels, run_mover};

const ROUNDS: u32 = 48;
const MOVERS: u32 = 24;

#[inline(never)]
pub fn replay_pairs<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    for _ in 0..ROUNDS {
        pair(dice.circle::<S>(), capsule(dice), dice, record);
        ray(capsule::<S>(dice), dice, record);

        let flipper = turning::<S>(dice);
        pair(dice.circle(), flipper, dice, record);
        ray(flipper, dice, record);
        record.vector(flipper.at(Unit::ONE).end);
        let ball = Circle::new(dice.vector(-40, 40), dice.number(1, 4));
        record.option(flipper.speculate(&ball, dice.vector(-12, 12)), speculative_contact);
    }
}

/// Sends balls through a triangle of bare segments, with a capsule turning in it.
#[inline(never)]
pub fn replay_movers<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let corners = [pixels::<S>(-60, -35), pixels(60, -30), pixels(0, 70)];
    let wall = |from: usize, to: usize| Capsule::new(corners[from], corners[to], S::ZERO).into();
    for _ in 0..MOVERS {
        let table = [wall(0, 1), wall(1, 2), wall(2, 0), turning(dice)];
        let ball = Circle::new(dice.vector(-20, 20), dice.number(1, 4));
        run_mover(Mover::new(ball, dice.vector(-80, 80)), &table, |id| id as u32, dice, record);
    }
}

/// A capsule near the origin. Its radius may be zero.
fn capsule<S: Scalar>(dice: &mut Dice) -> Capsule<S> {
    Capsule::new(dice.vector(-8, 8), dice.vector(-20, 20), dice.number(0, 4))
}

/// A capsule that turns about a point near its start, from any angle, by up to a quarter turn.
fn turning<S: Scalar>(dice: &mut Dice) -> Turning<S> {
    let capsule = capsule(dice);
    let offset: Vec2<S> = dice.vector(-2, 2);
    let from = Angle::from_degrees(dice.between(-180, 180));
    let turn = Angle::from_degrees(dice.between(-90, 90));
    Turning::new(capsule, capsule.start + offset, from, from + turn)
}

fn speculative_contact<S: Scalar>(record: &mut Record<S>, contact: SpeculativeContact<S>) {
    record.number(contact.gap);
    record.unit(contact.normal.x);
    record.unit(contact.normal.y);
    record.vector(contact.point);
    record.vector(contact.surface_motion);
}
