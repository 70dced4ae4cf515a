//! Pool's autopilot. It picks a short, straight pot, and does not see what is in the way.

use sweepkit::{Scalar, Vec2};

use super::cue::{NOTCHES, REACH};
use super::layout::{BALL_RADIUS, POCKETS, Spot};
use super::referee;
use super::rules::{Phase, Pool};
use super::table::pixels;
use crate::common::auto::{Autoplay, StateHash};
use crate::common::game::{Buttons, Random};

impl<S: Scalar> Autoplay for Pool<S> {
    fn autopilot(&self) -> Buttons {
        match self.phase {
            Phase::Rolling => Buttons::NONE,
            Phase::Over => Buttons::ACTION,
            // The press that started the game has to end before another can break.
            Phase::Aiming if self.action_was_held => Buttons::NONE,
            Phase::Aiming if self.shots == 0 => Buttons::ACTION,
            Phase::Aiming => line_up(self),
        }
    }

    fn has_fault(&self) -> bool {
        referee::has_fault(self)
    }

    fn hash_into(&self, hash: &mut StateHash) {
        for ball in self.on_table() {
            hash.add_vector(ball.shape.center);
            hash.add_vector(ball.motion);
        }
        hash.add_vector(self.cue.aim);
        for word in [self.cue.power as u32, self.phase as u32, self.score, self.tries] {
            hash.add(word);
        }
    }
}

/// Turns the cue and sets its power, and strikes when both are right.
fn line_up<S: Scalar>(game: &Pool<S>) -> Buttons {
    let mut random = Random::new(game.shots ^ game.score);
    let power = random.between(45, 85);
    let (ball, pocket) = easiest_pot(game, &mut random);
    let behind = ball + (ball - pixels(pocket)).with_length(S::from_i32(2 * BALL_RADIUS));
    let wanted = behind - game.balls[0].shape.center;

    let fine = |way: Vec2<S>| way.map(|part| (part * S::from_i32(32)).floor_i32());
    let (aim, wanted) = (fine(game.cue.aim), fine(wanted.with_length(S::from_i32(REACH))));
    let sine = aim.x * wanted.y - aim.y * wanted.x;
    let is_facing = aim.dot(wanted) > 0;
    let notch = (32 * REACH).pow(2) / NOTCHES;
    let turn = if is_facing && sine.abs() < game.cue.next_turn() * notch {
        Buttons::NONE
    } else {
        [Buttons::LEFT, Buttons::RIGHT][usize::from(sine > 0)]
    };
    match game.cue.power - power {
        ..0 => turn | Buttons::UP,
        1.. => turn | Buttons::DOWN,
        0 if turn == Buttons::NONE && game.cue.turning == 0 => Buttons::ACTION,
        0 => turn,
    }
}

/// A ball's centre and a pocket for it. Chance has a say, so that a blocked pot is not tried for ever.
fn easiest_pot<S: Scalar>(game: &Pool<S>, random: &mut Random) -> (Vec2<S>, Spot) {
    let cue_ball = game.balls[0].shape.center.map(S::floor_i32);
    let mut best = (i32::MAX, Vec2::ZERO, POCKETS[0]);
    for ball in game.on_table().iter().skip(1) {
        let (place, whim) = (ball.shape.center.map(S::floor_i32), random.between(0, 40));
        let there = place - cue_ball;
        for pocket in POCKETS {
            let onward = Vec2::from(pocket) - place;
            let distance = whim + (there.x.abs() + there.y.abs()) / 2 + onward.x.abs() + onward.y.abs();
            if distance < best.0 {
                let (along, aside) = (there.dot(onward), there.x * onward.y - there.y * onward.x);
                let cost = distance + if along > 0 { 150 * aside.abs() / along } else { 10_000 };
                if cost < best.0 {
                    best = (cost, ball.shape.center, pocket);
                }
            }
        }
    }
    (best.1, best.2)
}
