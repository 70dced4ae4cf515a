//! The state that `runner/` reads from the emulator's memory. A game of your own can do without.

use gba::prelude::GbaCell;
use showcase::breakout::rules::{self as breakout, Breakout};
use showcase::common::game::Game;
use showcase::platformer::rules::Platformer;
use showcase::pool::rules::{self as pool, Pool};
use showcase::snake::rules::{self as snake, Snake};
use sweepkit::Scalar;

use crate::Number;

/// In the order of `enum Field` in `runner/play.c`. Nothing else is in this RAM, so it comes first.
#[used]
#[unsafe(link_section = ".ewram")]
static STATUS: [GbaCell<u32>; 8] = [const { GbaCell::new(0) }; 8];

/// A game that can be watched from outside.
pub trait Watched: Game {
    /// Whether it is in play, the x and y of the ball, the head or the hero, the paddle's x, the snake's
    /// length, the coins or the cue's power, and the level or the number of games, falls or shots.
    fn details(&self) -> [u32; 5];

    /// Counts a finished frame that took `cycles`, and publishes the state after it.
    fn publish(&self, cycles: u32) {
        let general = [STATUS[0].read().wrapping_add(1), cycles, self.score()];
        for (cell, value) in STATUS.iter().zip(general.into_iter().chain(self.details())) {
            cell.write(value);
        }
    }
}

impl Watched for Breakout<Number> {
    fn details(&self) -> [u32; 5] {
        let is_playing = self.phase == breakout::Phase::Playing;
        let (x, y) = (self.ball.center.x.floor_i32(), self.ball.center.y.floor_i32());
        [is_playing.into(), x as u32, y as u32, self.paddle as u32, self.level]
    }
}

impl Watched for Platformer<Number> {
    fn details(&self) -> [u32; 5] {
        let place = self.hero.body.position.map(Number::floor_i32);
        [(!self.is_won()).into(), place.x as u32, place.y as u32, self.coins, self.falls]
    }
}

impl<S: Scalar> Watched for Pool<S> {
    fn details(&self) -> [u32; 5] {
        let is_rolling = self.phase == pool::Phase::Rolling;
        let place = self.balls[0].shape.center.map(S::floor_i32);
        [is_rolling.into(), place.x as u32, place.y as u32, self.cue.power as u32, self.shots]
    }
}

impl Watched for Snake {
    fn details(&self) -> [u32; 5] {
        let is_playing = self.phase == snake::Phase::Playing;
        let head = self.body.head().unwrap_or_default();
        [is_playing.into(), head.x as u32, head.y as u32, self.body.len() as u32, self.games]
    }
}
