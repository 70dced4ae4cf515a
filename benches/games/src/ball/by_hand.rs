//! The ball as a square that moves one axis at a time, and turns back from what it then overlaps.

use sweepkit::{Vec2, vec2};

use super::court::{
    BRICK_SIZE, COLUMNS, FIRST_BRICK, HALF_PADDLE, PADDLE, RADIUS, RISE, ROWS, SERVE, SERVE_FROM, STEERING, WALLS,
    is_new_round, paddle_motion,
};
use crate::game::{Events, Game};
use crate::raw::Edges;

const FULL_WALL: [u16; ROWS as usize] = [(1 << COLUMNS) - 1; ROWS as usize];

pub struct ByHand {
    center: Vec2<i32>,
    motion: Vec2<i32>,
    paddle: Edges,
    paddle_motion: i32,
    /// A word for each row, and a bit for each column.
    bricks: [u16; ROWS as usize],
}

impl ByHand {
    /// Breaks the brick at a point, if there is one.
    #[inline]
    fn breaks_brick(&mut self, x: i32, y: i32) -> bool {
        let column = (x - FIRST_BRICK.x) as u32 / BRICK_SIZE.x as u32;
        let row = (y - FIRST_BRICK.y) as u32 / BRICK_SIZE.y as u32;
        match self.bricks.get_mut(row as usize) {
            Some(bits) if column < u32::from(COLUMNS) && (*bits >> column) & 1 == 1 => {
                *bits ^= 1 << column;
                true
            }
            _ => false,
        }
    }
}

impl Game for ByHand {
    fn start() -> Self {
        Self { center: SERVE_FROM, motion: SERVE, paddle: PADDLE, paddle_motion: 0, bricks: FULL_WALL }
    }

    fn steer(&mut self, time: u32) {
        if is_new_round(time, self.center.y) {
            *self = Self::start();
        }
        self.paddle_motion = paddle_motion(time, self.paddle.left, self.center.x);
    }

    fn step(&mut self) -> Events {
        let leading = |center: i32, motion: i32| center + motion + if motion < 0 { -RADIUS } else { RADIUS };
        self.paddle.shift(self.paddle_motion, 0);

        let (front, y) = (leading(self.center.x, self.motion.x), self.center.y);
        let hits_side = front < WALLS[0].right || front > WALLS[1].left;
        let breaks_across = self.breaks_brick(front, y - RADIUS) || self.breaks_brick(front, y + RADIUS);
        if hits_side || breaks_across {
            self.motion.x = -self.motion.x;
        } else {
            self.center.x += self.motion.x;
        }

        let (x, front) = (self.center.x, leading(y, self.motion.y));
        let hits_top = front < WALLS[2].bottom;
        let breaks_along = self.breaks_brick(x - RADIUS, front) || self.breaks_brick(x + RADIUS, front);
        let edge = Edges { left: x - RADIUS, top: y, right: x + RADIUS, bottom: front };
        let hits_paddle = self.motion.y > 0 && edge.overlaps(&self.paddle);
        if hits_paddle {
            self.motion = vec2((x - self.paddle.left - HALF_PADDLE) / STEERING, -RISE);
        } else if hits_top || breaks_along {
            self.motion.y = -self.motion.y;
        } else {
            self.center.y += self.motion.y;
        }
        [hits_side || hits_top, hits_paddle, breaks_across || breaks_along]
    }
}
