//! The rider as a `Character`, in a `TileMap` paired with a moving obstacle.

use sweepkit::{Aabb, Cell, Direction, Either, Obstacle, Vec2};

use super::lift::{LIFT, RIDER, input, lift_motion};
use crate::game::{Events, Game};
use crate::raw::{Number, vector};
use crate::runner::level::{MAP, Map, TILE};
use crate::runner::swept::{Hero, tiles};

pub struct Swept<S> {
    map: &'static Map,
    hero: Hero<S, Either<Cell, ()>>,
    lift: Aabb<S>,
    lift_motion: Vec2<S>,
}

impl<S: Number> Game for Swept<S> {
    fn start() -> Self {
        Self { map: &MAP, hero: Hero::new(RIDER), lift: LIFT.to_aabb(), lift_motion: Vec2::ZERO }
    }

    fn steer(&mut self, time: u32) {
        self.lift_motion = vector(lift_motion(time));
        self.hero.steer(input(time, (self.hero.character.body.position.x - self.lift.position.x).to_raw()));
    }

    fn step(&mut self) -> Events {
        let lift = [Obstacle::new((), self.lift).moving(self.lift_motion).one_way(Direction::Up)];
        let [on_floor, _, on_ceiling] = self.hero.step(&(tiles(self.map, S::from_raw(TILE)), &lift));
        self.lift.position += self.lift_motion;
        [matches!(self.hero.character.ground(), Some(Either::Second(()))), !on_floor, on_ceiling]
    }
}
