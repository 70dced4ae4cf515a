//! The rules of the platformer, for any scalar. Every collision is found by one [`Character`].

use sweepkit::{Aabb, Character, Gait, Mover, Occupancy, Scalar, Vec2};

use super::layout::{COIN_COUNT, COLUMNS, ROUND_TRIP, ROWS, STAIR, START};
use super::level::{Cells, Ground, Trigger, obstacles, solid, triggers};
use crate::common::game::{Buttons, Game};

pub const POINTS_A_COIN: u32 = 10;
/// For this many steps after running off an edge, a jump still works.
const GRACE_STEPS: u8 = 5;
/// A jump that meets a corner with no more than this much of the head goes round it.
const CORNER: i32 = 3;

#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Platformer<S: Scalar> {
    pub hero: Character<S, Ground>,
    /// In pixels a step, less that of the lift underfoot.
    pub velocity: Vec2<S>,
    pub faces_left: bool,
    /// The step of the lifts' round trip.
    pub clock: i32,
    /// The cells whose coins are collected.
    pub taken: Cells,
    /// How many coins are collected.
    pub coins: u32,
    pub falls: u32,
    pub speed: S,
    pub held: Buttons,
    grace: u8,
}

impl<S: Scalar> Platformer<S> {
    /// A game whose hero runs `speed` pixels a step.
    pub fn new(speed: S) -> Self {
        Self {
            hero: Character::new(solid(START)),
            velocity: Vec2::ZERO,
            faces_left: false,
            clock: 0,
            taken: Occupancy::empty::<{ COLUMNS as u16 }, { ROWS as u16 }>(),
            coins: 0,
            falls: 0,
            speed,
            held: Buttons::NONE,
            grace: 0,
        }
    }

    /// Whether every coin is taken. `ACTION` then starts again.
    pub fn is_won(&self) -> bool {
        self.coins == COIN_COUNT as u32
    }

    /// Whether the last step began on the floor, and was neither a jump nor a drop.
    pub fn has_walked(&self) -> bool {
        self.grace == GRACE_STEPS && !self.held.has(Buttons::DOWN)
    }

    fn steer(&mut self, buttons: Buttons, pressed: Buttons) {
        let (gravity, jump_speed) = (S::ONE / S::from_i32(4), S::from_i32(9) / S::from_i32(2));
        let jump = Buttons::ACTION | Buttons::UP;

        let way = i32::from(buttons.has(Buttons::RIGHT)) - i32::from(buttons.has(Buttons::LEFT));
        self.velocity.x = match way {
            0 => S::ZERO,
            1 => self.speed,
            _ => -self.speed,
        };
        if way != 0 {
            self.faces_left = way < 0;
        }

        // A jump uphill can brush the slope as it rises, which earns no second jump.
        let is_standing = self.hero.on_floor() && self.velocity.y >= S::ZERO;
        self.grace = if is_standing { GRACE_STEPS } else { self.grace.saturating_sub(1) };
        if pressed.has(jump) && self.grace > 0 {
            (self.velocity.y, self.grace) = (-jump_speed, 0);
        } else if pressed.has(Buttons::DOWN) {
            self.hero.drop_through();
        }
        // Letting go on the way up makes a lower jump.
        let is_cut_short = self.velocity.y < S::ZERO && !buttons.has(jump);
        self.velocity.y += if is_cut_short { gravity * S::from_i32(3) } else { gravity };
    }

    fn move_hero(&mut self) {
        let stair = S::from_i32(STAIR);
        let gait = Gait::new().step_up(stair).snap_down(stair).corner_correction(S::from_i32(CORNER));
        let mover = self.hero.move_and_slide_with(self.velocity, &obstacles(self.clock), gait);
        self.velocity = mover.motion();
        // Each coin leaves the scene as it is taken, so the next question finds what came after it.
        while let Some(trigger) = self.first_trigger(&mover) {
            match trigger {
                Trigger::Coin(cell) => self.coins += u32::from(self.taken.insert(cell).is_ok()),
                Trigger::Lava => {
                    (self.hero, self.velocity, self.grace) = (Character::new(solid(START)), Vec2::ZERO, 0);
                    self.falls = self.falls.saturating_add(1);
                    break;
                }
            }
        }
        self.clock = if self.clock + 1 < ROUND_TRIP { self.clock + 1 } else { 0 };
    }

    fn first_trigger(&self, mover: &Mover<Aabb<S>>) -> Option<Trigger> {
        mover.crossed::<1, _>(&triggers(&self.taken)).first().map(|&(trigger, _)| trigger)
    }
}

impl<S: Scalar> Game for Platformer<S> {
    fn step(&mut self, buttons: Buttons) {
        let pressed = Buttons(buttons.0 & !self.held.0);
        if !self.is_won() {
            self.steer(buttons, pressed);
            self.move_hero();
        } else if pressed.has(Buttons::ACTION) {
            *self = Self::new(self.speed);
        }
        self.held = buttons;
    }

    fn score(&self) -> u32 {
        self.coins * POINTS_A_COIN
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score()), ("COINS", self.coins), ("FALLS", self.falls)]
    }
}
