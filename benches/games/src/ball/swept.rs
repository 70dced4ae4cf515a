//! The ball as a `Mover`, in a scene that is made of the library's own parts.

use sweepkit::{Aabb, Circle, Either, Hit, Mover, Obstacle, Occupancy, Vec2, vec2, words_for};

use super::court::{
    BRICK_SIZE, COLUMNS, FIRST_BRICK, HALF_PADDLE, PADDLE, RADIUS, RISE, ROWS, SERVE, SERVE_FROM, STEERING, WALLS,
    is_new_round, paddle_motion,
};
use crate::game::{Events, Game};
use crate::raw::{Edges, Number, vector};

pub struct Swept<S> {
    ball: Circle<S>,
    motion: Vec2<S>,
    walls: [Aabb<S>; 3],
    paddle: Aabb<S>,
    paddle_motion: Vec2<S>,
    bricks: Occupancy<[u32; words_for(COLUMNS, ROWS)]>,
}

/// The ball's motion after a hit on the paddle.
fn off_paddle<S: Number>(hit: &Hit<S>) -> Vec2<S> {
    let offset = (hit.position.x - hit.target_position.x).to_raw() - HALF_PADDLE;
    vector(vec2(offset / STEERING, -RISE))
}

impl<S: Number> Game for Swept<S> {
    fn start() -> Self {
        let mut bricks = Occupancy::empty::<COLUMNS, ROWS>();
        while let Some(place) = bricks.nth_free(0) {
            bricks.insert(place).expect("a free place is on the board");
        }
        Self {
            ball: Circle::new(vector(SERVE_FROM), S::from_raw(RADIUS)),
            motion: vector(SERVE),
            walls: WALLS.map(Edges::to_aabb),
            paddle: PADDLE.to_aabb(),
            paddle_motion: Vec2::ZERO,
            bricks,
        }
    }

    fn steer(&mut self, time: u32) {
        if is_new_round(time, self.ball.center.y.to_raw()) {
            *self = Self::start();
        }
        let motion = paddle_motion(time, self.paddle.position.x.to_raw(), self.ball.center.x.to_raw());
        self.paddle_motion.x = S::from_raw(motion);
    }

    fn step(&mut self) -> Events {
        let [mut hits_wall, mut hits_paddle, mut hits_brick] = Events::default();
        let paddle = [Obstacle::new((), self.paddle).moving(self.paddle_motion)];
        let mut mover = Mover::new(self.ball, self.motion).without_path();
        while let Some(impact) =
            mover.advance(&(self.bricks.tiles(vector(FIRST_BRICK), vector(BRICK_SIZE)), (&self.walls, &paddle)))
        {
            match impact.id {
                Either::First(brick) => {
                    hits_brick = self.bricks.remove(brick);
                    impact.bounce();
                }
                Either::Second(Either::First(_)) => {
                    hits_wall = true;
                    impact.bounce();
                }
                Either::Second(Either::Second(())) => {
                    hits_paddle = true;
                    let motion = off_paddle(&impact.hit);
                    impact.redirect(motion);
                }
            }
        }
        (self.ball, self.motion) = (mover.shape(), mover.motion());
        self.paddle.position.x += self.paddle_motion.x;
        [hits_wall, hits_paddle, hits_brick]
    }
}
