//! The level of `own_scene.rs` as a chain of views.

use sweepkit::{Mover, Obstacle, Scene};

use super::court::{BRICK_SIZE, FIRST_BRICK};
use super::named::Thing;
use super::swept::Swept;
use crate::game::{Events, Game};
use crate::raw::{Number, vector};

pub struct Chained<S>(Swept<S>);

impl<S: Number> Game for Chained<S> {
    fn start() -> Self {
        Self(Swept::start())
    }

    fn steer(&mut self, time: u32) {
        self.0.steer(time);
    }

    fn step(&mut self) -> Events {
        let (game, mut events) = (&mut self.0, Events::default());
        let paddle = [Obstacle::new(Thing::Paddle, game.paddle).moving(game.paddle_motion)];
        let mut mover = Mover::new(game.ball, game.motion).without_path();
        while let Some(impact) = mover.advance(
            &game
                .bricks
                .tiles(vector(FIRST_BRICK), vector(BRICK_SIZE))
                .map_ids(Thing::Brick)
                .chain(game.walls.map_ids(|_| Thing::Wall))
                .chain(&paddle),
        ) {
            game.respond(impact, &mut events);
        }
        (game.ball, game.motion) = (mover.shape(), mover.motion());
        game.paddle.position.x += game.paddle_motion.x;
        events
    }
}
