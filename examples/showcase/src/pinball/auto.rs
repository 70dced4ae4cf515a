//! Pinball's autopilot, and a referee that shares no arithmetic with the library.

use sweepkit::{Scalar, Vec2};

use super::layout::{BALL_RADIUS, FLIPPERS, MIDDLE, PARTS, SWING};
use super::rod::{FINE, Rod};
use super::rules::{Phase, Pinball};
use crate::common::auto::{Autoplay, SUBPIXELS, StateHash, subpixels};
use crate::common::game::{Buttons, Random};

/// What the referee allows for its own rounding: a 32nd of a pixel.
const ROUNDING: i64 = FINE / 32;

impl<S: Scalar> Autoplay for Pinball<S> {
    fn autopilot(&self) -> Buttons {
        if self.phase != Phase::Playing {
            let is_ready = self.flippers.iter().all(|flipper| flipper.to == SWING);
            return if is_ready { Buttons::ACTION } else { Buttons::NONE };
        }
        let next = self.ball.center + self.motion;
        let side = usize::from(next.x > S::from_i32(MIDDLE));
        let (resting, flipper) = (Rod::flipper(side, SWING), self.flippers[side]);
        let (along, aside) = resting.locate(fine(next));
        // Each shot is from another part of the flipper, so that play never settles.
        let aim = i64::from(Random::new(self.score).between(9, 20)) * FINE;
        let is_in_reach = (aim..resting.length + 5 * FINE).contains(&along) && aside.abs() < 12 * FINE;
        if flipper.to < flipper.from || (is_in_reach && flipper.to > 0) {
            [Buttons::LEFT, Buttons::RIGHT][side]
        } else {
            Buttons::NONE
        }
    }

    fn has_fault(&self) -> bool {
        let (from, to) = (fine(self.came_from), fine(self.ball.center));
        let still = PARTS.iter().map(|part| (part, [Rod::of(part); 2]));
        let turning = self.flippers.iter().enumerate().map(|(side, flipper)| {
            (&FLIPPERS[side], [flipper.from, flipper.to].map(|angle| Rod::flipper(side, angle)))
        });
        still.chain(turning).any(|(part, [before, after])| {
            after.is_within(i64::from(part.radius + BALL_RADIUS) * FINE - ROUNDING, to)
                || crosses(before.locate(from), after.locate(to), after.length)
        })
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.add_vector(self.ball.center);
        hash.add_vector(self.motion);
        let [left, right] = self.flippers.map(|flipper| flipper.to as u32);
        for word in [left, right, self.phase as u32, self.score, self.bonus, self.lives] {
            hash.add(word);
        }
    }
}

/// Whether the way between two places, as a rod locates them, leads through that rod.
fn crosses(from: (i64, i64), to: (i64, i64), length: i64) -> bool {
    (from.1 < 0) != (to.1 < 0) && (0..length).contains(&(from.0 + (to.0 - from.0) * from.1 / (from.1 - to.1)))
}

fn fine<S: Scalar>(point: Vec2<S>) -> (i64, i64) {
    let Vec2 { x, y } = point.map(|pixels| i64::from(subpixels(pixels)) * FINE / i64::from(SUBPIXELS));
    (x, y)
}
