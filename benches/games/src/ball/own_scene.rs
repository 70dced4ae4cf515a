//! The ball as a `Mover`, in a game that is its own `Scene`.

use sweepkit::{Aabb, Corridor, Mover, Obstacle, Scene};

use super::court::{BRICK_SIZE, FIRST_BRICK};
use super::named::Thing;
use super::swept::Swept;
use crate::game::{Events, Game};
use crate::raw::{Number, vector};

pub struct OwnScene<S>(Swept<S>);

impl<S: Number> Scene for OwnScene<S> {
    type Id = Thing;
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Thing, Aabb<S>>)) {
        let bricks = self.0.bricks.tiles(vector(FIRST_BRICK), vector(BRICK_SIZE));
        bricks.near(corridor, |brick| visit(brick.map_id(Thing::Brick)));
        for &wall in &self.0.walls {
            visit(Obstacle::new(Thing::Wall, wall));
        }
        visit(Obstacle::new(Thing::Paddle, self.0.paddle).moving(self.0.paddle_motion));
    }
}

impl<S: Number> Game for OwnScene<S> {
    fn start() -> Self {
        Self(Swept::start())
    }

    fn steer(&mut self, time: u32) {
        self.0.steer(time);
    }

    fn step(&mut self) -> Events {
        let mut events = Events::default();
        let mut mover = Mover::new(self.0.ball, self.0.motion).without_path();
        while let Some(impact) = mover.advance(&*self) {
            self.0.respond(impact, &mut events);
        }
        (self.0.ball, self.0.motion) = (mover.shape(), mover.motion());
        self.0.paddle.position.x += self.0.paddle_motion.x;
        events
    }
}
