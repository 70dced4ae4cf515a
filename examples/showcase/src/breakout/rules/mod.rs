//! The rules of breakout, for any scalar. With one ball, every collision is found by one [`Mover`].

pub mod multiball;

use sweepkit::{Aabb, Cell, Circle, Corridor, Direction, Hit, Mover, Obstacle, Scalar, Scene, Vec2, vec2};

use super::layout::{
    BALL_RADIUS, Bricks, DRAIN, PADDLE_GRACE, PADDLE_TOP, PADDLE_TRAVEL, PADDLE_WIDTH, ROWS, WALLS, brick_area,
    bricks_of_level, paddle_area,
};
use crate::common::canvas::{Area, FIELD};
use crate::common::game::{Buttons, Game, Random};
use multiball::ExtraBall;

pub const LIVES: u32 = 3;
/// In pixels a step.
pub const PADDLE_SPEED: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// The ball rides on the paddle until `ACTION` or `UP`.
    Serving,
    Playing,
    /// `ACTION` starts again. `DOWN` continues against the same bricks, from no points.
    GameOver,
}

#[derive(Clone, Copy)]
pub enum Thing {
    Wall,
    Drain,
    Paddle,
    Brick(Cell),
}

/// A game with room for `EXTRA_BALLS` beside the first. With none, it holds no code or data for them.
#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Breakout<S: Scalar, const EXTRA_BALLS: usize = 0> {
    pub ball: Circle<S>,
    /// The ball's motion over a step. In play its length is `speed`.
    pub motion: Vec2<S>,
    /// When the first ball drains, one of these takes its place.
    #[cfg_attr(
        test,
        serde(bound(
            serialize = "[Option<ExtraBall<S>>; EXTRA_BALLS]: serde::Serialize",
            deserialize = "[Option<ExtraBall<S>>; EXTRA_BALLS]: serde::Deserialize<'de>"
        ))
    )]
    pub extra_balls: [Option<ExtraBall<S>>; EXTRA_BALLS],
    /// Where the middle of the paddle is.
    pub paddle: i32,
    pub bricks: Bricks,
    pub phase: Phase,
    pub score: u32,
    pub lives: u32,
    pub level: u32,
    /// How many times the ball has come off the paddle.
    pub returns: u32,
    speed: S,
    paddle_shift: i32,
    action_was_held: bool,
    random: Random,
}

impl<S: Scalar> Breakout<S> {
    /// A game whose one ball moves `speed` pixels a step.
    pub fn new(speed: S, seed: u32) -> Self {
        Self::start(speed, seed)
    }
}

impl<S: Scalar, const EXTRA_BALLS: usize> Breakout<S, EXTRA_BALLS> {
    /// A game whose balls, however many, move `speed` pixels a step.
    pub fn start(speed: S, seed: u32) -> Self {
        let paddle = FIELD.width() / 2;
        Self {
            ball: ball_on(paddle),
            motion: Vec2::ZERO,
            extra_balls: [None; EXTRA_BALLS],
            paddle,
            bricks: bricks_of_level(1),
            phase: Phase::Serving,
            score: 0,
            lives: LIVES,
            level: 1,
            returns: 0,
            speed,
            paddle_shift: 0,
            action_was_held: false,
            random: Random::new(seed),
        }
    }

    // Out of line, the new bricks take no room on the stack while the ball moves.
    #[inline(never)]
    fn begin_level(&mut self, level: u32) {
        (self.level, self.bricks, self.phase) = (level, bricks_of_level(level), Phase::Serving);
    }

    fn move_ball(&mut self) {
        // There are no triggers to ask about, and a microcontroller's stack is small.
        let mut mover = Mover::new(self.ball, self.motion).without_path();
        let mut has_hit = false;
        while let Some(impact) = mover.advance(&*self) {
            has_hit = true;
            match impact.id {
                Thing::Paddle if impact.hit.side() == Direction::Up => {
                    let offset = offset_on_paddle(&impact.hit);
                    self.returns = self.returns.wrapping_add(1);
                    impact.redirect(self.steered(offset));
                }
                Thing::Wall | Thing::Paddle => impact.bounce(),
                Thing::Brick(brick) => {
                    self.break_brick(brick);
                    impact.bounce();
                }
                Thing::Drain => {
                    self.phase = Phase::Serving;
                    impact.stop();
                }
            }
        }
        self.ball = mover.shape();
        if !self.end_turn_if_over() && has_hit {
            self.motion = self.playable(mover.motion());
        }
    }

    fn break_brick(&mut self, brick: Cell) {
        self.bricks.remove(brick);
        self.score = self.score.saturating_add(10 * ROWS.abs_diff(brick.y));
    }

    /// Begins the next level if the bricks are gone, or else takes a life if the last ball is. Says whether it did either.
    #[inline(always)]
    fn end_turn_if_over(&mut self) -> bool {
        if self.bricks.is_empty() {
            self.begin_level(self.level.saturating_add(1));
        } else if self.phase == Phase::Serving {
            self.lives -= 1;
            self.phase = if self.lives == 0 { Phase::GameOver } else { Phase::Serving };
        } else {
            return false;
        }
        true
    }

    /// The motion of a ball that leaves the paddle `offset` pixels to the right of its middle.
    fn steered(&self, offset: S) -> Vec2<S> {
        vec2(offset, S::from_i32(-PADDLE_WIDTH / 3)).with_length(self.speed)
    }

    /// `motion` at the game's speed, which the paddle's ends can change, and steep enough that
    /// the ball soon comes back.
    fn playable(&self, motion: Vec2<S>) -> Vec2<S> {
        let motion = motion.with_length(self.speed);
        let least_rise = self.speed / S::from_i32(4);
        if motion.y >= least_rise || motion.y <= -least_rise {
            return motion;
        }
        let sign = |value: S| if value < S::ZERO { -1 } else { 1 };
        pixels(3 * sign(motion.x), sign(motion.y)).with_length(self.speed)
    }
}

impl<S: Scalar, const EXTRA_BALLS: usize> Game for Breakout<S, EXTRA_BALLS> {
    fn step(&mut self, buttons: Buttons) {
        let action = buttons.has(Buttons::ACTION | Buttons::UP);
        let pressed = action && !self.action_was_held;
        self.action_was_held = action;
        let way = i32::from(buttons.has(Buttons::RIGHT)) - i32::from(buttons.has(Buttons::LEFT));
        let paddle = (self.paddle + way * PADDLE_SPEED).clamp(PADDLE_TRAVEL.0, PADDLE_TRAVEL.1);
        self.paddle_shift = paddle - self.paddle;

        match self.phase {
            Phase::Playing => {
                if const { EXTRA_BALLS == 0 } {
                    self.move_ball()
                } else {
                    self.move_balls()
                }
            }
            Phase::Serving if pressed => {
                let offset = S::from_i32(self.random.between(-9, 9));
                (self.ball, self.motion) = (ball_on(paddle), self.steered(offset));
                self.phase = Phase::Playing;
            }
            Phase::GameOver if pressed || buttons.has(Buttons::DOWN) => {
                (self.score, self.lives, self.phase) = (0, LIVES, Phase::Serving);
                if pressed {
                    self.begin_level(1);
                }
            }
            Phase::Serving | Phase::GameOver => {}
        }
        self.paddle = paddle;
        if self.phase != Phase::Playing {
            (self.ball, self.motion) = (ball_on(paddle), Vec2::ZERO);
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score), ("LEVEL", self.level), ("LIVES", self.lives)]
    }
}

impl<S: Scalar, const EXTRA_BALLS: usize> Scene for Breakout<S, EXTRA_BALLS> {
    type Id = Thing;
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Thing, Aabb<S>>)) {
        for &wall in &WALLS {
            visit(Obstacle::new(Thing::Wall, solid(wall)));
        }
        visit(Obstacle::new(Thing::Drain, solid(DRAIN)));
        let paddle = solid(paddle_area(self.paddle).inset(-PADDLE_GRACE, 0));
        visit(Obstacle::new(Thing::Paddle, paddle).moving(pixels(self.paddle_shift, 0)));
        let first_brick = solid(brick_area(Cell::new(0, 0)));
        let bricks = self.bricks.tiles(first_brick.position, first_brick.size);
        bricks.map_ids(Thing::Brick).near(corridor, visit);
    }
}

/// How far to the right of the paddle's middle a ball has hit it.
fn offset_on_paddle<S: Scalar>(hit: &Hit<S>) -> S {
    hit.position.x - (hit.target_position.x + S::from_i32(PADDLE_WIDTH / 2 + PADDLE_GRACE))
}

fn ball_on<S: Scalar>(paddle: i32) -> Circle<S> {
    Circle::new(pixels(paddle, PADDLE_TOP - BALL_RADIUS), S::from_i32(BALL_RADIUS))
}

// In line, the constant areas are converted as the game is compiled.
#[inline(always)]
fn solid<S: Scalar>(area: Area) -> Aabb<S> {
    Aabb::new(pixels(area.left, area.top), pixels(area.width(), area.height()))
}

fn pixels<S: Scalar>(x: i32, y: i32) -> Vec2<S> {
    vec2(S::from_i32(x), S::from_i32(y))
}
