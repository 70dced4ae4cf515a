//! Breakout's step with several balls. Every collision is found by one [`Crowd`].

use sweepkit::{Ball, Bounce, Cell, Circle, Collide, Crowd, Direction, Meeting, Outcome, Scalar, Unit, Vec2};

use super::super::layout::{BALL_RADIUS, brick_area, holds_ball};
use super::{Breakout, Phase, Thing, offset_on_paddle, pixels};

/// The most balls in play at once.
const MOST_BALLS: usize = 4;

/// Breakout in which marked bricks release more balls. A life is lost when the last ball drains.
pub type Multiball<S> = Breakout<S, { MOST_BALLS - 1 }>;

/// A ball in play beside the first.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct ExtraBall<S> {
    pub shape: Circle<S>,
    pub motion: Vec2<S>,
}

impl<S: Scalar, const EXTRA_BALLS: usize> Breakout<S, EXTRA_BALLS> {
    /// Each ball and its motion, beginning with the first.
    pub fn balls(&self) -> impl Iterator<Item = (Circle<S>, Vec2<S>)> {
        let extras = self.extra_balls.iter().flatten().map(|extra| (extra.shape, extra.motion));
        [(self.ball, self.motion)].into_iter().chain(extras)
    }

    pub(super) fn move_balls(&mut self) {
        const { assert!(EXTRA_BALLS < MOST_BALLS) };
        let (mut balls, mut count) = ([Ball { shape: self.ball, motion: self.motion, mass: 1 }; MOST_BALLS], 0);
        for (ball, (shape, motion)) in balls.iter_mut().zip(self.balls()) {
            (ball.shape, ball.motion, count) = (shape, motion, count + 1);
        }
        // Without a set speed, the paddle's ends and the other balls would change it.
        let steady = Bounce::new(Unit::ONE).at_speed(self.speed);
        let (mut has_hit, mut is_lost) = ([false; MOST_BALLS], [false; MOST_BALLS]);
        let mut opened = [None; EXTRA_BALLS];

        let mut crowd = Crowd::<_, MOST_BALLS>::new(&mut balls[..count]);
        while let Some(meeting) = crowd.advance(&*self) {
            match meeting {
                // A lost ball lies in the drain until the step ends. It must not send another back up.
                Meeting::Balls(clash) if clash.balls.iter().any(|&ball| is_lost[ball]) => {
                    clash.balls.iter().for_each(|&ball| is_lost[ball] = true);
                    clash.redirect([Vec2::ZERO; 2]);
                }
                Meeting::Balls(clash) => {
                    clash.balls.iter().for_each(|&ball| has_hit[ball] = true);
                    clash.bounce_with(steady);
                }
                Meeting::Obstacle(ball, impact) => {
                    has_hit[ball] = true;
                    match impact.id {
                        Thing::Paddle if impact.hit.side() == Direction::Up => {
                            self.returns = self.returns.wrapping_add(1);
                            let motion = self.steered(offset_on_paddle(&impact.hit));
                            impact.redirect(motion);
                        }
                        Thing::Wall | Thing::Paddle => impact.bounce_with(steady),
                        Thing::Brick(brick) => {
                            self.break_brick(brick);
                            if holds_ball(brick) {
                                put_in(&mut opened, brick);
                            }
                            impact.bounce_with(steady);
                        }
                        Thing::Drain => {
                            is_lost[ball] = true;
                            impact.stop();
                        }
                    }
                }
            }
        }
        let is_jammed: [bool; MOST_BALLS] = core::array::from_fn(|ball| crowd.outcome(ball) == Outcome::OutOfImpacts);

        // The balls that are left go back into play. If there are none, the next is served.
        self.extra_balls = [None; EXTRA_BALLS];
        self.phase = Phase::Serving;
        for index in (0..count).filter(|&index| !is_lost[index]) {
            let Ball { shape, motion, .. } = balls[index];
            // At a set speed, a ball cannot hurry out of another's way. Two that jam under the paddle turn back.
            let motion = if is_jammed[index] { -motion } else { motion };
            self.add_ball(shape, if has_hit[index] { self.playable(motion) } else { motion });
        }
        opened.into_iter().flatten().for_each(|brick| self.release_ball(brick));
        if self.end_turn_if_over() {
            self.extra_balls = [None; EXTRA_BALLS];
        }
    }

    /// Puts a ball into play, if there is room for one more.
    fn add_ball(&mut self, shape: Circle<S>, motion: Vec2<S>) {
        if self.phase == Phase::Playing {
            put_in(&mut self.extra_balls, ExtraBall { shape, motion });
        } else {
            (self.ball, self.motion, self.phase) = (shape, motion, Phase::Playing);
        }
    }

    /// Sends a new ball up from where a brick was: from its middle, or from an end if another ball is in the way.
    fn release_ball(&mut self, brick: Cell) {
        let area = brick_area(brick);
        let (x, y) = (area.left + area.width() / 2, area.top + area.height() / 2);
        let spots = [0, -1, 1].map(|way| Circle::new(pixels(x + way * area.width() / 3, y), S::from_i32(BALL_RADIUS)));
        let is_free = |spot: &Circle<S>| self.balls().all(|(ball, _)| !spot.overlaps(&ball));
        if let Some(spot) = spots.into_iter().find(is_free) {
            let offset = S::from_i32(self.random.between(-9, 9));
            self.add_ball(spot, self.steered(offset));
        }
    }
}

/// Fills the first empty place, if there is one.
fn put_in<T>(places: &mut [Option<T>], item: T) {
    if let Some(place) = places.iter_mut().find(|place| place.is_none()) {
        *place = Some(item);
    }
}
