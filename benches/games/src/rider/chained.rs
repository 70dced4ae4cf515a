//! The level of `own_scene.rs` as a chain of views.

use sweepkit::{Direction, Either, Obstacle, Scene};

use super::swept::Swept;
use crate::game::{Events, Game};
use crate::raw::Number;
use crate::runner::level::TILE;
use crate::runner::swept::tiles;

pub struct Chained<S>(Swept<S>);

impl<S: Number> Game for Chained<S> {
    fn start() -> Self {
        Self(Swept::start())
    }

    fn steer(&mut self, time: u32) {
        self.0.steer(time);
    }

    fn step(&mut self) -> Events {
        let game = &mut self.0;
        let lift = [Obstacle::new(Either::Second(()), game.lift).moving(game.lift_motion).one_way(Direction::Up)];
        let contacts = game.hero.step(&tiles(game.map, S::from_raw(TILE)).map_ids(Either::First).chain(&lift));
        game.finish_step(contacts)
    }
}
