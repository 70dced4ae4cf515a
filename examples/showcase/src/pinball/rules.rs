//! The rules of pinball, for any scalar. Every collision is found by one [`Mover`].

use sweepkit::{Angle, Bounce, Capsule, Circle, Geometry, Impact, Mover, Scalar, Scene, Turning, Unit, Vec2, vec2};

use super::layout::{
    BALL_RADIUS, BALL_START, DRAIN, FLIPPERS, Kind, LAMP_RADIUS, LAMPS, NOTCH, PARTS, Part, RAMP_TOP, SWING, Spot,
};
use crate::common::game::{Buttons, Game, Random};

pub const LIVES: u32 = 3;
/// How many steps a part glows for after it kicks the ball.
const GLOW: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// The ball waits in the lane until `ACTION` or `UP`.
    Serving,
    /// `LEFT` and `RIGHT` each raise a flipper, and `ACTION` or `UP` raises both.
    Playing,
    /// `ACTION` starts again.
    GameOver,
}

/// How many degrees a flipper is below level, at each end of the last step.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Flipper {
    pub from: i32,
    pub to: i32,
}

#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Pinball<S: Scalar> {
    pub ball: Circle<S>,
    /// Where the ball began the last step.
    pub came_from: Vec2<S>,
    /// The ball's motion over a step.
    pub motion: Vec2<S>,
    pub flippers: [Flipper; 2],
    /// For each part, how many more steps it glows for.
    pub glows: [u8; PARTS.len()],
    pub lit: [bool; LAMPS.len()],
    pub phase: Phase,
    pub score: u32,
    /// What every score is multiplied by.
    pub bonus: u32,
    pub lives: u32,
    top_speed: S,
    action_was_held: bool,
    random: Random,
}

impl<S: Scalar> Pinball<S> {
    /// A game whose ball moves up to `top_speed` pixels a step, or 5 if that is more.
    pub fn new(top_speed: S, seed: u32) -> Self {
        Self {
            ball: Circle::new(pixels(BALL_START), S::from_i32(BALL_RADIUS)),
            came_from: pixels(BALL_START),
            motion: Vec2::ZERO,
            flippers: [Flipper { from: SWING, to: SWING }; 2],
            glows: [0; PARTS.len()],
            lit: [false; LAMPS.len()],
            phase: Phase::Serving,
            score: 0,
            bonus: 1,
            lives: LIVES,
            top_speed: if top_speed > S::from_i32(5) { top_speed } else { S::from_i32(5) },
            action_was_held: false,
            random: Random::new(seed),
        }
    }

    fn move_ball(&mut self) {
        // A slight tremble topples a ball that is balanced on a post. By the flippers it would keep the ball from resting.
        let is_among_posts = self.ball.center.y < S::from_i32(RAMP_TOP);
        let tremble = if is_among_posts { S::ratio(self.random.between(-1, 1), 256) } else { S::ZERO };
        let gravity = S::ratio(1, 16);
        let [off_flipper, off_wall] =
            [Unit::ratio(1, 4), Unit::ratio(1, 2)].map(|share| Bounce::new(share).gravity(gravity));
        let parts = PARTS.each_ref().map(capsule);
        let flippers = [0, 1].map(|side| turning(side, self.flippers[side]));
        let table =
            parts.map_ids(|index| (PARTS[index].kind, index)).chain(flippers.map_ids(|side| (Kind::Flipper, side)));
        let mut mover = Mover::new(self.ball, self.motion + vec2(tremble, gravity));
        while let Some(impact) = mover.advance(&table) {
            let ((kind, index), normal) = (impact.id, impact.hit.normal);
            match kind {
                Kind::Bumper => send_away(impact, self.kick(index, 50)),
                Kind::Sling if normal.y < Unit::ZERO => send_away(impact, self.kick(index, 10)),
                Kind::Plunger => {
                    self.phase = Phase::Serving;
                    break;
                }
                // A bounce is in the flipper's frame, so this is also what throws the ball.
                Kind::Flipper => impact.bounce_with(off_flipper),
                Kind::Wall | Kind::Sling => impact.bounce_with(off_wall),
            }
        }
        (self.came_from, self.ball, self.motion) = (self.ball.center, mover.shape(), mover.motion());
        self.motion = self.motion.clamp_length_max(self.top_speed);
        let lamps = LAMPS.map(|lamp| Circle::new(pixels(lamp), S::from_i32(LAMP_RADIUS)));
        for (lamp, _) in mover.crossed::<4, _>(&lamps) {
            self.light(lamp);
        }
        if self.ball.center.y > S::from_i32(DRAIN) {
            self.lives -= 1;
            self.phase = if self.lives == 0 { Phase::GameOver } else { Phase::Serving };
        }
    }

    /// Scores a part, and gives the speed at which it sends the ball away.
    fn kick(&mut self, part: usize, points: u32) -> S {
        self.glows[part] = GLOW;
        self.win(points);
        self.share_of_top_speed(38, 50)
    }

    fn light(&mut self, lamp: usize) {
        if !core::mem::replace(&mut self.lit[lamp], true) {
            self.win(100);
        }
        if !self.lit.contains(&false) {
            self.win(1000);
            (self.lit, self.bonus) = ([false; LAMPS.len()], self.bonus.saturating_add(1));
        }
    }

    fn win(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.saturating_mul(self.bonus));
    }

    fn share_of_top_speed(&mut self, least_percent: i32, most_percent: i32) -> S {
        self.top_speed * S::ratio(self.random.between(least_percent, most_percent), 100)
    }
}

impl<S: Scalar> Game for Pinball<S> {
    fn step(&mut self, buttons: Buttons) {
        let action = buttons.has(Buttons::ACTION | Buttons::UP);
        let pressed = action && !self.action_was_held;
        self.action_was_held = action;
        for (flipper, button) in self.flippers.iter_mut().zip([Buttons::LEFT, Buttons::RIGHT]) {
            let turn = if action || buttons.has(button) { -2 * NOTCH } else { NOTCH };
            *flipper = Flipper { from: flipper.to, to: (flipper.to + turn).clamp(-SWING, SWING) };
        }
        self.glows = self.glows.map(|steps| steps.saturating_sub(1));

        match self.phase {
            Phase::Playing => self.move_ball(),
            Phase::Serving if pressed => {
                self.motion = vec2(S::ZERO, -self.share_of_top_speed(85, 100));
                self.phase = Phase::Playing;
            }
            Phase::GameOver if pressed => {
                let fresh = Self::new(self.top_speed, 0);
                *self = Self { random: self.random, action_was_held: true, ..fresh };
            }
            Phase::Serving | Phase::GameOver => {}
        }
        if self.phase != Phase::Playing {
            (self.ball.center, self.came_from) = (pixels(BALL_START), pixels(BALL_START));
        }
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::GameOver
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score), ("BONUS", self.bonus), ("LIVES", self.lives)]
    }
}

/// Answers an impact so that the ball leaves the surface at `speed`, however it came.
fn send_away<S: Scalar>(impact: Impact<'_, Circle<S>, impl Copy, impl Geometry<Scalar = S>>, speed: S) {
    let motion = impact.motion() + Vec2::along(impact.hit.normal, impact.speed() + speed);
    impact.redirect(motion);
}

/// The left flipper, for side 0, or the right one, as it turns during the step.
fn turning<S: Scalar>(side: usize, Flipper { from, to }: Flipper) -> Turning<S> {
    let (level, clockwise) = (capsule(&FLIPPERS[side]), [1, -1][side]);
    Turning::new(level, level.start, Angle::from_degrees(clockwise * from), Angle::from_degrees(clockwise * to))
}

fn capsule<S: Scalar>(part: &Part) -> Capsule<S> {
    Capsule::new(pixels(part.start), pixels(part.end), S::from_i32(part.radius))
}

pub fn pixels<S: Scalar>(spot: Spot) -> Vec2<S> {
    vec2(S::from_i32(spot.0), S::from_i32(spot.1))
}
