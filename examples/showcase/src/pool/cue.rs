//! Lining up a shot: its direction, its power, and what the cue ball would meet.

use sweepkit::{Ball, Either, Scalar, Scene, Shape, Vec2, vec2};

use super::layout::BALLS;
use super::table::Table;
use crate::common::game::Buttons;

/// The length of an aim, in pixels. It is more than the table's diagonal.
pub const REACH: i32 = 256;
/// The cue turns in notches, and this many make a radian.
pub const NOTCHES: i32 = 1024;
pub const LEAST_POWER: i32 = 10;
pub const FULL_POWER: i32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub struct Cue<S> {
    /// The direction of the shot, [`REACH`] long.
    pub aim: Vec2<S>,
    pub power: i32,
    /// For how many steps it has been turning.
    pub turning: i32,
    /// Where the cue ball's centre would be at its first impact.
    pub stop: Vec2<S>,
    /// If that is with a ball, the way that the ball would go, [`REACH`] long.
    pub onward: Option<Vec2<S>>,
}

impl<S: Scalar> Cue<S> {
    /// A cue that points down the table, ready to break.
    pub fn new(balls: &[Ball<S>]) -> Self {
        let aim = vec2(S::from_i32(REACH), S::ZERO);
        let mut cue = Self { aim, power: FULL_POWER, turning: 0, stop: Vec2::ZERO, onward: None };
        cue.sight(balls);
        cue
    }

    /// `LEFT` and `RIGHT` turn it, and `UP` and `DOWN` change its power.
    pub fn adjust(&mut self, buttons: Buttons, balls: &[Ball<S>]) {
        let sign = |more: Buttons, less: Buttons| i32::from(buttons.has(more)) - i32::from(buttons.has(less));
        self.power = (self.power + sign(Buttons::UP, Buttons::DOWN)).clamp(LEAST_POWER, FULL_POWER);
        let notches = sign(Buttons::RIGHT, Buttons::LEFT) * self.next_turn();
        self.turning = if notches == 0 { 0 } else { self.turning.saturating_add(1) };
        if notches != 0 {
            self.point_along(self.aim + vec2(-self.aim.y, self.aim.x) * S::ratio(notches, NOTCHES), balls);
        }
    }

    /// How many notches it turns in the next step. A tap is fine, and a held key gathers speed.
    pub fn next_turn(&self) -> i32 {
        1 + self.turning.min(32).pow(2) / 24
    }

    pub fn point_along(&mut self, direction: Vec2<S>, balls: &[Ball<S>]) {
        self.aim = direction.with_length(S::from_i32(REACH));
        self.sight(balls);
    }

    /// Sweeps the first of `balls` along the aim, through the table and the others.
    pub fn sight(&mut self, balls: &[Ball<S>]) {
        let shapes: [Shape<S>; BALLS] = core::array::from_fn(|index| balls[index.min(balls.len() - 1)].shape.into());
        let hit = (Table::FIXTURES, &shapes[1..balls.len()]).first_hit(&balls[0].shape, self.aim);
        self.stop = hit.map_or(balls[0].shape.center, |(_, hit)| hit.position);
        self.onward = match hit {
            Some((Either::Second(_), hit)) => Some(Vec2::along(-hit.normal, S::from_i32(REACH))),
            _ => None,
        };
    }
}
