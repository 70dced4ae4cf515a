//! The walker as a `Character` on shaped tiles.

use sweepkit::{Cell, Character, Gait, Obstacle, Slope, TileMap, Vec2, vec2};

use super::level::{HERO, MAP, Map, heights, input};
use crate::game::{Events, Game};
use crate::raw::{Number, PIXEL};
use crate::runner::level::{GRAVITY, Input, JUMP_SPEED, TILE, TOP_FALL_SPEED};

pub struct Swept<S> {
    map: &'static Map,
    hero: Character<S, Cell>,
    fall: S,
    input: Input,
}

impl<S: Number> Game for Swept<S> {
    fn start() -> Self {
        Self { map: &MAP, hero: Character::new(HERO.to_aabb()), fall: S::ZERO, input: Input::default() }
    }

    fn steer(&mut self, time: u32) {
        self.input = input(time);
    }

    fn step(&mut self) -> Events {
        let (map, hero, side, top_speed) = (self.map, &mut self.hero, S::from_raw(TILE), S::from_raw(TOP_FALL_SPEED));
        let tiles = TileMap::shaped(Vec2::ZERO, vec2(side, side), |cell: Cell, bounds| {
            let (left, right) = heights(map, cell.x, cell.y)?;
            Some(Obstacle::new(cell, Slope::floor(bounds, S::from_raw(left), S::from_raw(right))))
        });
        let fall = match self.fall + S::from_raw(GRAVITY) {
            _ if self.input.jumps && hero.on_floor() => S::from_raw(-JUMP_SPEED),
            fall if fall > top_speed => top_speed,
            fall => fall,
        };
        let (kerb, level) = (S::from_raw(4 * PIXEL), hero.body.position.y);
        let gait = Gait::new().step_up(kerb).snap_down(kerb);
        self.fall = hero.move_and_slide_with(vec2(S::from_raw(self.input.run), fall), &tiles, gait).motion().y;
        [hero.on_floor(), !hero.on_floor(), hero.on_floor() && hero.body.position.y != level]
    }
}
