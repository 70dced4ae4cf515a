//! The rider in a `Scene` of the game's own, which holds the map and the lift.

use sweepkit::{Aabb, Cell, Corridor, Direction, Either, Obstacle, Scene, Vec2};

use super::swept::Swept;
use crate::game::{Events, Game};
use crate::raw::Number;
use crate::runner::level::{Map, TILE};
use crate::runner::swept::tiles;

struct Level<S> {
    map: &'static Map,
    lift: Aabb<S>,
    lift_motion: Vec2<S>,
}

impl<S: Number> Scene for Level<S> {
    type Id = Either<Cell, ()>;
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Self::Id, Aabb<S>>)) {
        tiles(self.map, S::from_raw(TILE)).near(corridor, |tile| visit(tile.map_id(Either::First)));
        visit(Obstacle::new(Either::Second(()), self.lift).moving(self.lift_motion).one_way(Direction::Up));
    }
}

pub struct OwnScene<S>(Swept<S>);

impl<S: Number> Game for OwnScene<S> {
    fn start() -> Self {
        Self(Swept::start())
    }

    fn steer(&mut self, time: u32) {
        self.0.steer(time);
    }

    fn step(&mut self) -> Events {
        let game = &mut self.0;
        let contacts = game.hero.step(&Level { map: game.map, lift: game.lift, lift_motion: game.lift_motion });
        game.finish_step(contacts)
    }
}
