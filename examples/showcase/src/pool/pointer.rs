//! Playing pool with a mouse or a finger.

use sweepkit::{Scalar, Vec2};

use super::cue::{FULL_POWER, LEAST_POWER};
use super::layout::BALL_RADIUS;
use super::rules::{Phase, Pool};

impl<S: Scalar> Pool<S> {
    /// Aims at `place`, with more power the further it is from the cue ball. If the pointer `is_released` it also
    /// strikes. To let go on the cue ball is to think better of the shot.
    pub fn point(&mut self, place: Vec2<S>, is_released: bool) {
        let direction = place - self.balls[0].shape.center;
        let distance = direction.length().floor_i32();
        if self.phase != Phase::Aiming || distance < 2 * BALL_RADIUS {
            return;
        }
        self.cue.power = (LEAST_POWER + distance).min(FULL_POWER);
        self.cue.point_along(direction, &self.balls[..self.count]);
        if is_released {
            self.act();
        }
    }
}
