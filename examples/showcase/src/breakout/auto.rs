//! Breakout's autopilot, and a referee that shares no arithmetic with the library.

use sweepkit::{Circle, Scalar};

use super::layout::{BALL_RADIUS, DRAIN, PADDLE_TOP, ROWS, WALLS, brick_area, places_in_row};
use super::rules::{Breakout, PADDLE_SPEED, Phase};
use crate::common::auto::{Autoplay, SUBPIXELS, StateHash, subpixels};
use crate::common::canvas::Area;
use crate::common::game::{Buttons, Random};

/// The ball's radius in subpixels, less two: one for `f32`'s rounding at the far side of the
/// screen, and one for the rounding down to subpixels.
const RADIUS: i32 = BALL_RADIUS * SUBPIXELS - 2;

impl<S: Scalar, const EXTRA_BALLS: usize> Autoplay for Breakout<S, EXTRA_BALLS> {
    fn autopilot(&self) -> Buttons {
        match self.phase {
            Phase::Serving => Buttons::ACTION,
            // Continuing gets through the levels even when no paddle could keep up with the ball.
            Phase::GameOver => Buttons::DOWN,
            Phase::Playing => {
                // Each return is off another part of the paddle, so that play never settles.
                let aim = Random::new(self.returns).between(-12, 12);
                match self.place_to_guard().floor_i32() + aim - self.paddle {
                    gap if gap >= PADDLE_SPEED => Buttons::RIGHT,
                    gap if gap <= -PADDLE_SPEED => Buttons::LEFT,
                    _ => Buttons::NONE,
                }
            }
        }
    }

    fn has_fault(&self) -> bool {
        if const { EXTRA_BALLS == 0 } {
            return self.is_misplaced(self.ball);
        }
        self.balls().enumerate().any(|(index, (ball, _))| {
            self.is_misplaced(ball) || self.balls().take(index).any(|(other, _)| balls_overlap(ball, other))
        })
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.add_vector(self.ball.center);
        hash.add_vector(self.motion);
        for extra in self.extra_balls.iter().flatten() {
            hash.add_vector(extra.shape.center);
            hash.add_vector(extra.motion);
        }
        for word in [self.paddle as u32, self.phase as u32, self.score, self.lives, self.level] {
            hash.add(word);
        }
        for y in 0..ROWS {
            hash.add(places_in_row(y).map(|place| u32::from(self.bricks.contains(place)) << place.x).sum());
        }
    }
}

impl<S: Scalar, const EXTRA_BALLS: usize> Breakout<S, EXTRA_BALLS> {
    /// How far across the lowest ball that is falling towards the paddle will be after a step, or else the first ball.
    fn place_to_guard(&self) -> S {
        let (mut place, mut lowest) = (self.ball.center.x + self.motion.x, S::ZERO);
        if const { EXTRA_BALLS > 0 } {
            for (Circle { center, .. }, motion) in self.balls() {
                if motion.y > S::ZERO && center.y > lowest && center.y < S::from_i32(PADDLE_TOP) {
                    (place, lowest) = (center.x + motion.x, center.y);
                }
            }
        }
        place
    }

    /// Whether a ball is outside the walls or inside a brick.
    fn is_misplaced(&self, ball: Circle<S>) -> bool {
        let (x, y) = (subpixels(ball.center.x), subpixels(ball.center.y));
        let [left, right, top] = WALLS;
        let fits =
            |center: i32, from: i32, to: i32| (from * SUBPIXELS + RADIUS..=to * SUBPIXELS - RADIUS).contains(&center);
        let within_walls = fits(x, left.right, right.left) && fits(y, top.bottom, DRAIN.top);
        !within_walls || self.bricks.iter().any(|brick| ball_is_in(brick_area(brick), x, y))
    }
}

fn balls_overlap<S: Scalar>(one: Circle<S>, other: Circle<S>) -> bool {
    let square = |from: S, to: S| (i64::from(subpixels(to)) - i64::from(subpixels(from))).pow(2);
    square(one.center.x, other.center.x) + square(one.center.y, other.center.y) < i64::from(2 * RADIUS).pow(2)
}

fn ball_is_in(area: Area, x: i32, y: i32) -> bool {
    let gap = |center: i32, from: i32, to: i32| (from * SUBPIXELS - center).max(center - to * SUBPIXELS).max(0);
    let square = |length: i32| i64::from(length).pow(2);
    let (across, down) = (gap(x, area.left, area.right), gap(y, area.top, area.bottom));
    across < RADIUS && down < RADIUS && square(across) + square(down) < square(RADIUS)
}
