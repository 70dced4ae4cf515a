//! The walker that reads the ground's height under the middle of its feet. Its corners sink into each slope,
//! and it knows no walls or ceilings.

use super::level::{HERO, MAP, Map, heights, input};
use crate::game::{Events, Game};
use crate::raw::{Edges, PIXEL};
use crate::runner::level::{GRAVITY, Input, JUMP_SPEED, TILE, TOP_FALL_SPEED};

pub struct ByHand {
    map: &'static Map,
    body: Edges,
    fall: i32,
    on_floor: bool,
    input: Input,
}

impl Game for ByHand {
    fn start() -> Self {
        Self { map: &MAP, body: HERO, fall: 0, on_floor: false, input: Input::default() }
    }

    fn steer(&mut self, time: u32) {
        self.input = input(time);
    }

    #[inline]
    fn step(&mut self) -> Events {
        let (Input { run, jumps }, shift) = (self.input, TILE.trailing_zeros());
        let fall = if jumps && self.on_floor { -JUMP_SPEED } else { TOP_FALL_SPEED.min(self.fall + GRAVITY) };
        self.body.shift(run, fall);

        let (middle, feet_row) = ((self.body.left + self.body.right) >> 1, self.body.bottom >> shift);
        let ground = (feet_row - 1..=feet_row + 1).find_map(|row| {
            let (left, right) = heights(self.map, middle >> shift, row)?;
            Some(((row + 1) * TILE - left - (((right - left) * (middle & (TILE - 1))) >> shift), left != right))
        });
        let reach = if self.on_floor && fall >= 0 { 4 * PIXEL } else { 0 };
        let ground = ground.filter(|&(level, _)| level - self.body.bottom <= reach);
        if let Some((level, _)) = ground {
            self.body.shift(0, level - self.body.bottom);
        }
        (self.fall, self.on_floor) = (if ground.is_some() { 0 } else { fall }, ground.is_some());
        [self.on_floor, !self.on_floor, ground.is_some_and(|(_, is_slanted)| is_slanted)]
    }
}
