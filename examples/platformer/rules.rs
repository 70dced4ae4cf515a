//! The rules of the platformer, for any scalar. Every collision is found by one [`Character`].

use core::marker::PhantomData;

use sweepkit::{Aabb, Character, Corridor, Direction, Mover, Obstacle, Scalar, Scene, Vec2, vec2};

use super::layout::{BLOCKS, COINS, LAVA, LEDGES, ROUND_TRIP, START, TRACKS, WALLS, platforms};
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

/// All that blocks the hero, each with the area that it stays in.
const GROUNDS: [(Area, Ground); 11] = [
    (WALLS[0], Ground::Wall),
    (WALLS[1], Ground::Wall),
    (WALLS[2], Ground::Wall),
    (BLOCKS[0], Ground::Block(0)),
    (BLOCKS[1], Ground::Block(1)),
    (BLOCKS[2], Ground::Block(2)),
    (LEDGES[0], Ground::Ledge(0)),
    (LEDGES[1], Ground::Ledge(1)),
    (LEDGES[2], Ground::Ledge(2)),
    (TRACKS[0], Ground::Platform(0)),
    (TRACKS[1], Ground::Platform(1)),
];

/// The scene that blocks the hero, at a step of the platforms' round trip.
struct Level<S> {
    clock: i32,
    scalar: PhantomData<S>,
}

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

        self.grace = if self.hero.on_floor() { GRACE_STEPS } else { self.grace.saturating_sub(1) };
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
        let reach = self.reach();
        let mover = self.hero.move_and_slide(self.velocity, &Level { clock: self.clock, scalar: PhantomData });
        self.velocity = mover.motion();
        for (index, coin) in COINS.iter().enumerate() {
            if touch(&reach, coin) && (self.coins >> index) & 1 == 1 && crossed(&mover, coin) {
                self.coins &= !(1 << index);
            }
        }
        if touch(&reach, &LAVA) && crossed(&mover, &LAVA) {
            (self.hero, self.velocity) = (Character::new(solid(START)), Vec2::ZERO);
            self.falls = self.falls.saturating_add(1);
        }
        self.clock = if self.clock + 1 < ROUND_TRIP { self.clock + 1 } else { 0 };
    }

    /// An area that the hero cannot leave in this step. A platform adds a pixel to its motion, and rounding two.
    fn reach(&self) -> Area {
        let (start, motion) = (self.hero.body.position.map(S::floor_i32), self.velocity.map(S::floor_i32));
        Area::new(start.x, start.y, START.width(), START.height()).inset(-motion.x.abs() - 3, -motion.y.abs() - 3)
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

impl<S: Scalar> Scene for Level<S> {
    type Id = Ground;
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Ground, Aabb<S>>)) {
        let reach = area_of(corridor);
        for (area, ground) in &GROUNDS {
            if !touch(&reach, area) {
                continue;
            }
            let (area, ground) = (*area, *ground);
            visit(match ground {
                Ground::Wall | Ground::Block(_) => Obstacle::new(ground, solid(area)),
                Ground::Ledge(_) => Obstacle::new(ground, solid(area)).one_way(Direction::Up),
                Ground::Platform(index) => {
                    let at = |clock| platforms(clock)[usize::from(index)];
                    let (now, next) = (at(self.clock), at(self.clock + 1));
                    let motion = pixels(next.left - now.left, next.top - now.top);
                    Obstacle::new(ground, solid(now)).moving(motion).one_way(Direction::Up)
                }
            });
        }
    }
}

/// Whether the hero passed through an area at any time in its step.
fn crossed<S: Scalar>(mover: &Mover<Aabb<S>>, area: &Area) -> bool {
    !mover.crossed::<1, _>(&[solid(*area)]).is_empty()
}

/// A corridor's bounds with each edge rounded down, which [`touch`] allows for.
fn area_of<S: Scalar>(corridor: Corridor<S>) -> Area {
    let bounds = corridor.bounds();
    let (least, most) = (bounds.min().map(S::floor_i32), bounds.max().map(S::floor_i32));
    Area { left: least.x, top: least.y, right: most.x, bottom: most.y }
}

/// Whether two areas overlap or share an edge. This test costs far less than a visit to an obstacle.
fn touch(first: &Area, second: &Area) -> bool {
    first.left <= second.right && second.left <= first.right && first.top <= second.bottom && second.top <= first.bottom
}

fn solid<S: Scalar>(area: Area) -> Aabb<S> {
    Aabb::new(pixels(area.left, area.top), pixels(area.width(), area.height()))
}

fn pixels<S: Scalar>(x: i32, y: i32) -> Vec2<S> {
    vec2(S::from_i32(x), S::from_i32(y))
}
