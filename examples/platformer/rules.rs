//! The rules of the platformer, for any scalar. Every collision is found by one [`Character`].

use sweepkit::{Aabb, Character, Corridor, Direction, Obstacle, Scalar, Scene, Vec2, vec2};

use super::layout::{BLOCKS, COINS, LAVA, LEDGES, ROUND_TRIP, START, WALLS, platforms};
use crate::common::canvas::Area;
use crate::common::game::{Buttons, Game};

pub const POINTS_A_COIN: u32 = 10;
/// For this many steps after running off an edge, a jump still works.
const GRACE_STEPS: u8 = 5;

/// What the hero can stand on, with its index in the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize)))]
pub enum Ground {
    Wall,
    Block(u8),
    Ledge(u8),
    Platform(u8),
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Coin(u8),
    Lava,
}

/// The scene that the hero passes through.
struct Triggers<'a, S: Scalar>(&'a Platformer<S>);

#[derive(Clone)]
#[cfg_attr(test, cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize)))]
pub struct Platformer<S: Scalar> {
    pub hero: Character<S, Ground>,
    /// In pixels a step, less that of the platform underfoot.
    pub velocity: Vec2<S>,
    pub faces_left: bool,
    /// The step of the platforms' round trip.
    pub clock: i32,
    /// A bit for each coin that is left.
    pub coins: u32,
    pub falls: u32,
    speed: S,
    grace: u8,
    held: Buttons,
}

impl<S: Scalar> Platformer<S> {
    /// A game whose hero runs `speed` pixels a step.
    pub fn new(speed: S) -> Self {
        Self {
            hero: Character::new(solid(START)),
            velocity: Vec2::ZERO,
            faces_left: false,
            clock: 0,
            coins: (1 << COINS.len()) - 1,
            falls: 0,
            speed,
            grace: 0,
            held: Buttons::NONE,
        }
    }

    /// Whether every coin is taken. `ACTION` then starts again.
    pub fn is_won(&self) -> bool {
        self.coins == 0
    }

    /// The coins that are left, each with its index.
    pub fn coins_left(&self) -> impl Iterator<Item = (u8, &Area)> {
        (0..).zip(&COINS).filter(|(index, _)| (self.coins >> index) & 1 == 1)
    }

    fn steer(&mut self, buttons: Buttons, pressed: Buttons) {
        let (gravity, jump_speed) = (S::ratio(1, 4), S::ratio(9, 2));
        let jump = Buttons::ACTION | Buttons::UP;

        let way = i32::from(buttons.has(Buttons::RIGHT)) - i32::from(buttons.has(Buttons::LEFT));
        self.velocity.x = self.speed * S::from_i32(way);
        if way != 0 {
            self.faces_left = way < 0;
        }

        self.grace = if self.hero.on_floor() { GRACE_STEPS } else { self.grace.saturating_sub(1) };
        if pressed.has(jump) && self.grace > 0 {
            (self.velocity.y, self.grace) = (-jump_speed, 0);
        } else if pressed.has(Buttons::DOWN) {
            self.hero.drop_through();
        }
        // Letting go on the way up makes a lower jump.
        let is_cut_short = self.velocity.y < S::ZERO && !buttons.has(jump);
        self.velocity.y += gravity * S::from_i32(if is_cut_short { 3 } else { 1 });
    }

    fn move_hero(&mut self) {
        let mut hero = self.hero;
        let mover = hero.move_and_slide(self.velocity, self);
        (self.hero, self.velocity) = (hero, mover.motion());
        for &(trigger, _) in &mover.crossed::<{ COINS.len() + 1 }, _>(&Triggers(self)) {
            match trigger {
                Trigger::Coin(index) => self.coins &= !(1 << index),
                Trigger::Lava => {
                    (self.hero, self.velocity) = (Character::new(solid(START)), Vec2::ZERO);
                    self.falls = self.falls.saturating_add(1);
                }
            }
        }
        self.clock = (self.clock + 1) % ROUND_TRIP;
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
        (COINS.len() as u32 - self.coins.count_ones()) * POINTS_A_COIN
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score()), ("COINS", self.coins.count_ones()), ("FALLS", self.falls)]
    }
}

impl<S: Scalar> Scene for Platformer<S> {
    type Id = Ground;
    type Shape = Aabb<S>;

    fn near(&self, _: Corridor<S>, mut visit: impl FnMut(Obstacle<Ground, Aabb<S>>)) {
        for &wall in &WALLS {
            visit(Obstacle::new(Ground::Wall, solid(wall)));
        }
        for (index, &block) in (0..).zip(&BLOCKS) {
            visit(Obstacle::new(Ground::Block(index), solid(block)));
        }
        for (index, &ledge) in (0..).zip(&LEDGES) {
            visit(Obstacle::new(Ground::Ledge(index), solid(ledge)).one_way(Direction::Up));
        }
        let (now, next) = (platforms(self.clock), platforms(self.clock + 1));
        for (index, (&now, &next)) in (0..).zip(now.iter().zip(&next)) {
            let platform = Obstacle::new(Ground::Platform(index), solid(now));
            visit(platform.moving(solid(next).position - solid(now).position).one_way(Direction::Up));
        }
    }
}

impl<S: Scalar> Scene for Triggers<'_, S> {
    type Id = Trigger;
    type Shape = Aabb<S>;

    fn near(&self, _: Corridor<S>, mut visit: impl FnMut(Obstacle<Trigger, Aabb<S>>)) {
        visit(Obstacle::new(Trigger::Lava, solid(LAVA)));
        for (index, &coin) in self.0.coins_left() {
            visit(Obstacle::new(Trigger::Coin(index), solid(coin)));
        }
    }
}

fn solid<S: Scalar>(area: Area) -> Aabb<S> {
    let pixels = |x: i32, y: i32| vec2(S::from_i32(x), S::from_i32(y));
    Aabb::new(pixels(area.left, area.top), pixels(area.width(), area.height()))
}
