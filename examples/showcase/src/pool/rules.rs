//! The rules of pool, for any scalar. Every collision is found by one [`Crowd`].

use sweepkit::{Ball, Bounce, Collide, Crowd, Meeting, Scalar, Unit, Vec2};

use super::cue::{Cue, FULL_POWER};
use super::layout::{BALLS, HEAD_SPOT, return_spots};
use super::table::{Part, Table, ball_at, rack};
use crate::common::game::{Buttons, Game, Random};

pub const TRIES: u32 = 12;
/// The cue ball's number.
pub const CUE_BALL: u8 = 0;
/// The cloth takes a pixel a step off a ball's speed in this many steps.
pub const STEPS_TO_SLOW: i32 = 48;
/// A ball's impacts in one step. Any more wait for the next, so a shot into a pack spreads its work over a few frames.
const MOST_IMPACTS: u16 = 2;
/// A scratch is announced for this many steps from the cue ball's fall, or until the next shot.
pub const STEPS_TO_ANNOUNCE: i32 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The arrows move the cue, and `ACTION` strikes. The cue ball is the first of the balls.
    Aiming,
    Rolling,
    /// The table is clear or the tries are spent. `ACTION` starts again.
    Over,
}

/// What has come of the latest shot.
#[derive(Clone, Copy, Default)]
pub struct Shot {
    pub steps: i32,
    has_scored: bool,
    is_foul: bool,
    /// For how many more steps its scratch is announced.
    pub steps_to_announce: i32,
}

#[derive(Clone)]
pub struct Pool<S: Scalar> {
    /// The first `count` are on the table.
    pub balls: [Ball<S>; BALLS],
    /// The number of each of `balls`.
    pub numbers: [u8; BALLS],
    pub count: usize,
    pub cue: Cue<S>,
    pub phase: Phase,
    pub shot: Shot,
    pub shots: u32,
    pub score: u32,
    pub tries: u32,
    pub top_speed: S,
    /// The balls potted since a try was last lost.
    run: u32,
    pub action_was_held: bool,
    random: Random,
}

impl<S: Scalar> Pool<S> {
    /// A game whose hardest shot, but for the break, sends the cue ball off at `top_speed` pixels a step.
    pub fn new(top_speed: S, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let balls = rack(&mut random);
        Self {
            balls,
            numbers: core::array::from_fn(|index| index as u8),
            count: BALLS,
            cue: Cue::new(&balls),
            phase: Phase::Aiming,
            shot: Shot::default(),
            shots: 0,
            score: 0,
            tries: TRIES,
            top_speed,
            run: 0,
            action_was_held: false,
            random,
        }
    }

    pub fn on_table(&self) -> &[Ball<S>] {
        &self.balls[..self.count]
    }

    /// How many balls are still to be potted.
    pub fn balls_left(&self) -> u32 {
        self.count as u32 - u32::from(self.phase != Phase::Rolling || !self.shot.is_foul)
    }

    /// Strikes the cue ball, or starts again.
    #[inline(never)]
    pub fn act(&mut self) {
        match self.phase {
            Phase::Aiming => {
                let speed = self.top_speed * S::ratio(self.cue.power * force(self.shots + 1), FULL_POWER);
                self.balls[0].motion = self.cue.aim.with_length(speed);
                (self.phase, self.shot, self.shots) = (Phase::Rolling, Shot::default(), self.shots + 1);
            }
            Phase::Rolling => {}
            Phase::Over => {
                let seed = self.random.between(0, 0xFFFF) as u32;
                *self = Self { action_was_held: self.action_was_held, ..Self::new(self.top_speed, seed) };
            }
        }
    }

    #[inline(always)]
    fn roll(&mut self) {
        let mut is_potted = [false; BALLS];
        let mut crowd = Crowd::<S, BALLS>::new(&mut self.balls[..self.count]).max_impacts(MOST_IMPACTS);
        while let Some(meeting) = crowd.advance(&Table::FIXTURES) {
            match meeting {
                Meeting::Obstacle(ball, impact) if impact.id == Part::Pocket => {
                    is_potted[ball] = true;
                    crowd.remove(ball);
                }
                Meeting::Obstacle(_, impact) => impact.bounce_with(Bounce::new(Unit::ratio(3, 4))),
                Meeting::Balls(clash) => clash.bounce_with(Bounce::new(Unit::ratio(19, 20))),
            }
        }
        let friction = S::ratio(1, STEPS_TO_SLOW);
        for ball in (0..self.count).rev() {
            if is_potted[ball] {
                self.pot(ball);
            } else {
                self.balls[ball].motion = self.balls[ball].motion.slowed(friction);
            }
        }
        self.shot.steps += 1;
        if self.on_table().iter().all(|ball| ball.motion == Vec2::ZERO) {
            self.end_shot();
        }
    }

    fn pot(&mut self, ball: usize) {
        if self.numbers[ball] == CUE_BALL {
            (self.shot.is_foul, self.shot.steps_to_announce) = (true, STEPS_TO_ANNOUNCE);
        } else {
            (self.shot.has_scored, self.run) = (true, self.run + 1);
            self.score += 100 * self.run;
        }
        self.count -= 1;
        (self.balls[ball], self.numbers[ball]) = (self.balls[self.count], self.numbers[self.count]);
    }

    #[inline(never)]
    fn end_shot(&mut self) {
        if self.shot.is_foul {
            let is_clear = |new: &Ball<S>| !self.on_table().iter().any(|ball| ball.shape.overlaps(&new.shape));
            let cue_ball = return_spots().map(ball_at).find(is_clear).unwrap_or(ball_at(HEAD_SPOT));
            (self.balls[self.count], self.numbers[self.count]) = (self.balls[0], self.numbers[0]);
            (self.balls[0], self.numbers[0], self.count) = (cue_ball, CUE_BALL, self.count + 1);
        }
        if self.shot.is_foul || !self.shot.has_scored {
            (self.tries, self.run) = (self.tries - 1, 0);
        }
        self.phase = if self.count == 1 || self.tries == 0 { Phase::Over } else { Phase::Aiming };
        (self.cue.power, self.cue.turning) = (FULL_POWER / 2, 0);
        self.cue.sight(&self.balls[..self.count]);
    }
}

/// What the speed of a game's `shot`th shot is multiplied by. The break has fifteen balls to move.
pub const fn force(shot: u32) -> i32 {
    if shot == 1 { 2 } else { 1 }
}

impl<S: Scalar> Game for Pool<S> {
    // On the Game Boy Advance, what is inlined runs from fast RAM. There is room for `roll`, and not for the rest.
    #[inline(always)]
    fn step(&mut self, buttons: Buttons) {
        let is_held = buttons.has(Buttons::ACTION);
        let was_held = core::mem::replace(&mut self.action_was_held, is_held);
        self.shot.steps_to_announce = (self.shot.steps_to_announce - 1).max(0);
        match self.phase {
            Phase::Rolling => self.roll(),
            _ if is_held && !was_held => self.act(),
            Phase::Aiming => self.cue.adjust(buttons, &self.balls[..self.count]),
            Phase::Over => {}
        }
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score), ("BALLS", self.balls_left()), ("TRIES", self.tries)]
    }
}
