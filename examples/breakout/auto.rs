//! Breakout's autopilot, and a referee that shares no arithmetic with the library.

use sweepkit::Scalar;

use super::layout::{BALL_RADIUS, DRAIN, ROWS, WALLS, brick_area, places_in_row};
use super::rules::{Breakout, PADDLE_SPEED, Phase};
use crate::common::auto::{Autoplay, SUBPIXELS, StateHash, subpixels};
use crate::common::canvas::Area;
use crate::common::game::{Buttons, Random};

/// The ball's radius in subpixels, less two: one for `f32`'s rounding at the far side of the
/// screen, and one for the rounding down to subpixels.
const RADIUS: i32 = BALL_RADIUS * SUBPIXELS - 2;

impl<S: Scalar> Autoplay for Breakout<S> {
    fn autopilot(&self) -> Buttons {
        match self.phase {
            Phase::Serving => Buttons::ACTION,
            // Continuing gets through the levels even when no paddle could keep up with the ball.
            Phase::GameOver => Buttons::DOWN,
            Phase::Playing => {
                // Each return is off another part of the paddle, so that play never settles.
                let aim = Random::new(self.returns).between(-12, 12);
                match (self.ball.center.x + self.motion.x).floor_i32() + aim - self.paddle {
                    gap if gap >= PADDLE_SPEED => Buttons::RIGHT,
                    gap if gap <= -PADDLE_SPEED => Buttons::LEFT,
                    _ => Buttons::NONE,
                }
            }
        }
    }

    fn has_fault(&self) -> bool {
        let (x, y) = (subpixels(self.ball.center.x), subpixels(self.ball.center.y));
        let [left, right, top] = WALLS;
        let fits =
            |center: i32, from: i32, to: i32| (from * SUBPIXELS + RADIUS..=to * SUBPIXELS - RADIUS).contains(&center);
        let within_walls = fits(x, left.right, right.left) && fits(y, top.bottom, DRAIN.top);
        !within_walls || self.bricks.iter().any(|brick| ball_is_in(brick_area(brick), x, y))
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.add_vector(self.ball.center);
        hash.add_vector(self.motion);
        for word in [self.paddle as u32, self.phase as u32, self.score, self.lives, self.level] {
            hash.add(word);
        }
        for y in 0..ROWS {
            hash.add(places_in_row(y).map(|place| u32::from(self.bricks.contains(place)) << place.x).sum());
        }
    }
}

fn ball_is_in(area: Area, x: i32, y: i32) -> bool {
    let gap = |center: i32, from: i32, to: i32| (from * SUBPIXELS - center).max(center - to * SUBPIXELS).max(0);
    let square = |length: i32| i64::from(length).pow(2);
    let (across, down) = (gap(x, area.left, area.right), gap(y, area.top, area.bottom));
    across < RADIUS && down < RADIUS && square(across) + square(down) < square(RADIUS)
}
