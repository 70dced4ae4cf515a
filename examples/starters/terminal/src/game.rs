//! The game. Lengths are in pixels, speeds are in pixels per step, and y points down.

use crossterm::style::Color;
use sweepkit::{Aabb, Bounce, Circle, Geometry, Mover, Obstacle, Scene, Vec2, vec2};

use crate::screen::Picture;

const SPEED: f32 = 0.45;
const COURT: [Obstacle<Thing, Aabb<f32>>; 4] = [
    Obstacle::new(Thing::Wall, Aabb::new(vec2(0.0, 0.0), vec2(80.0, 1.0))),
    Obstacle::new(Thing::Wall, Aabb::new(vec2(0.0, 0.0), vec2(1.0, 50.0))),
    Obstacle::new(Thing::Wall, Aabb::new(vec2(79.0, 0.0), vec2(1.0, 50.0))),
    Obstacle::new(Thing::Drain, Aabb::new(vec2(0.0, 50.0), vec2(80.0, 1.0))),
];

/// What the ball can hit.
#[derive(Clone, Copy)]
enum Thing {
    Wall,
    Paddle,
    Drain,
}

pub struct Game {
    paddle: Aabb<f32>,
    ball: Circle<f32>,
    /// How far the ball goes in a step. It is zero while the ball waits on the paddle.
    motion: Vec2<f32>,
    score: u32,
}

impl Game {
    pub fn new() -> Self {
        Self {
            paddle: Aabb::new(vec2(33.0, 43.0), vec2(14.0, 2.0)),
            ball: Circle::new(vec2(40.0, 42.0), 1.0),
            motion: Vec2::ZERO,
            score: 0,
        }
    }

    pub fn serve(&mut self) {
        if self.motion == Vec2::ZERO {
            self.score = 0;
            self.motion = vec2(2.0, -3.0).with_length(SPEED);
        }
    }

    /// Runs one step. `direction` is -1 to move the paddle left, 1 to move it right, or 0.
    pub fn step(&mut self, direction: f32) {
        let slide = Mover::new(self.paddle, vec2(direction * 0.9, 0.0)).run(&COURT, |impact| impact.stop());
        let paddle = Obstacle::new(Thing::Paddle, self.paddle).moving(slide.displacement());
        self.paddle = slide.shape();
        if self.motion == Vec2::ZERO {
            self.ball.center = self.paddle.center() - vec2(0.0, 2.0);
            return;
        }
        // A ball that flew level would never come back down.
        self.motion.y = self.motion.y.abs().max(0.15).copysign(self.motion.y);
        let mut mover = Mover::new(self.ball, self.motion);
        while let Some(impact) = mover.advance(&COURT.chain([paddle])) {
            match impact.id {
                Thing::Wall => impact.bounce(),
                Thing::Paddle => {
                    self.score += 1;
                    impact.bounce_with(Bounce::new(1.0).at_speed(SPEED + 0.04 * self.score as f32));
                }
                Thing::Drain => impact.stop(),
            }
        }
        (self.ball, self.motion) = (mover.shape(), mover.motion());
    }

    pub fn draw(&self) -> Picture {
        let mut picture = Picture::BLANK;
        COURT.iter().for_each(|wall| picture.fill(wall.shape(), Color::DarkGrey));
        picture.fill(self.paddle, Color::Cyan);
        picture.fill(self.ball.bounds(), Color::White);
        picture
    }

    pub fn status(&self) -> String {
        format!("Score {}   Space serves, ← → move, ↓ stops, Q quits", self.score)
    }
}
