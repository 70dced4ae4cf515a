//! The runner that moves one axis at a time, and backs out of the tiles that its leading edge ends in.

use super::level::{GRAVITY, Input, JUMP_SPEED, MAP, Map, TILE, TILE_PIXELS, TOP_FALL_SPEED, hero, input, is_solid};
use crate::game::{Events, Game};
use crate::raw::Edges;

pub struct ByHand {
    map: &'static Map,
    pub(crate) body: Edges,
    pub(crate) fall: i32,
    pub(crate) on_floor: bool,
    pub(crate) input: Input,
}

#[inline]
fn tile_of(length: i32) -> i32 {
    length >> TILE.trailing_zeros()
}

/// The tile that a span's leading edge is in, and the move that takes it back out.
#[inline]
fn leading_tile(low: i32, high: i32, motion: i32) -> (i32, i32) {
    if motion > 0 {
        (tile_of(high - 1), tile_of(high - 1) * TILE - high)
    } else {
        (tile_of(low), (tile_of(low) + 1) * TILE - low)
    }
}

impl Game for ByHand {
    fn start() -> Self {
        Self { map: &MAP, body: hero(TILE_PIXELS), fall: 0, on_floor: false, input: Input::default() }
    }

    fn steer(&mut self, time: u32) {
        self.input = input(time);
    }

    #[inline]
    fn step(&mut self) -> Events {
        let (map, mut body, Input { run, jumps }) = (self.map, self.body, self.input);
        let fall = if jumps && self.on_floor { -JUMP_SPEED } else { TOP_FALL_SPEED.min(self.fall + GRAVITY) };

        // The hero is smaller than a tile, so the two ends of an edge find every tile along it.
        body.shift(run, 0);
        let (column, back) = leading_tile(body.left, body.right, run);
        let hits_wall = is_solid(map, column, tile_of(body.top)) || is_solid(map, column, tile_of(body.bottom - 1));
        body.shift(if hits_wall { back } else { 0 }, fall);

        let (row, back) = leading_tile(body.top, body.bottom, fall);
        let is_stopped = is_solid(map, tile_of(body.left), row) || is_solid(map, tile_of(body.right - 1), row);
        if is_stopped {
            body.shift(0, back);
        }
        (self.body, self.fall, self.on_floor) = (body, if is_stopped { 0 } else { fall }, is_stopped && fall > 0);
        [self.on_floor, hits_wall, is_stopped && fall < 0]
    }
}
