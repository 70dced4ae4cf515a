//! The court and the player, which every version of the ball shares.

use sweepkit::{Vec2, vec2};

use crate::raw::{Edges, PIXEL};

pub const WALLS: [Edges; 3] =
    [Edges::from_pixels(0, 0, 4, 200), Edges::from_pixels(196, 0, 4, 200), Edges::from_pixels(0, 0, 200, 4)];
pub const PADDLE: Edges = Edges::from_pixels(82, 150, 36, 4);
pub const HALF_PADDLE: i32 = (PADDLE.right - PADDLE.left) / 2;

pub const FIRST_BRICK: Vec2<i32> = vec2(20 * PIXEL, 24 * PIXEL);
pub const BRICK_SIZE: Vec2<i32> = vec2(16 * PIXEL, 8 * PIXEL);
pub const COLUMNS: u16 = 10;
pub const ROWS: u16 = 6;

pub const RADIUS: i32 = 3 * PIXEL;
pub const SERVE_FROM: Vec2<i32> = vec2(100 * PIXEL, 130 * PIXEL);
pub const SERVE: Vec2<i32> = vec2(-350, -RISE);
/// How fast the ball rises from the paddle.
pub const RISE: i32 = 640;
/// The ball leaves the paddle sideways by its distance from the middle, over this.
pub const STEERING: i32 = 8;

/// Whether the bricks are put back and the ball is served again.
pub fn is_new_round(time: u32, ball_y: i32) -> bool {
    time.is_multiple_of(1_000) || ball_y > PADDLE.bottom + 4 * RADIUS
}

/// The paddle's motion. It follows the ball, and meets it with a different part each time.
pub fn paddle_motion(time: u32, paddle_left: i32, ball_x: i32) -> i32 {
    let aim = ((time / 64 * 11 % 25) as i32 - 12) * PIXEL;
    let goal = (ball_x + aim - HALF_PADDLE).clamp(WALLS[0].right, WALLS[1].left - 2 * HALF_PADDLE);
    (goal - paddle_left).clamp(-3 * PIXEL, 3 * PIXEL)
}
