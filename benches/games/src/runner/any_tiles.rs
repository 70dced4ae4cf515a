//! The runner on tiles whose size the step learns only at run time.

use sweepkit::Cell;

use super::level::{MAP, Map, hero, input};
use super::swept::{Hero, tiles};
use crate::game::{Events, Game};
use crate::raw::Number;

pub struct AnyTiles<S, const TILE_PIXELS: i32> {
    map: &'static Map,
    tile_side: S,
    hero: Hero<S, Cell>,
}

impl<S: Number, const TILE_PIXELS: i32> Game for AnyTiles<S, TILE_PIXELS> {
    fn start() -> Self {
        Self { map: &MAP, tile_side: S::from_i32(TILE_PIXELS), hero: Hero::new(hero(TILE_PIXELS)) }
    }

    fn steer(&mut self, time: u32) {
        self.hero.steer(input(time));
    }

    fn step(&mut self) -> Events {
        self.hero.step(&tiles(self.map, self.tile_side))
    }
}
