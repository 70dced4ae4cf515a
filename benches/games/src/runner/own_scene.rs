//! The runner in a `Scene` of the game's own, which reads the map with no `TileMap`.

use sweepkit::{Aabb, Corridor, Obstacle, Scene, Vec2, vec2};

use super::level::{MAP, Map, TILE, TILE_PIXELS, hero, input, is_solid};
use super::swept::Hero;
use crate::game::{Events, Game};
use crate::raw::{Number, vector};

struct Level<S> {
    map: &'static Map,
    tile_size: Vec2<S>,
}

impl<S: Number> Scene for Level<S> {
    type Id = ();
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<(), Aabb<S>>)) {
        let (bounds, tile_of) = (corridor.bounds(), |length: S| length.to_raw() >> TILE.trailing_zeros());
        let (first, last) = (bounds.min().map(tile_of), bounds.max().map(tile_of));
        for row in first.y..last.y + 1 {
            for column in first.x..last.x + 1 {
                if is_solid(self.map, column, row) {
                    visit(Obstacle::new((), Aabb::new(vector(vec2(column * TILE, row * TILE)), self.tile_size)));
                }
            }
        }
    }
}

pub struct OwnScene<S> {
    level: Level<S>,
    hero: Hero<S, ()>,
}

impl<S: Number> Game for OwnScene<S> {
    fn start() -> Self {
        Self { level: Level { map: &MAP, tile_size: vector(vec2(TILE, TILE)) }, hero: Hero::new(hero(TILE_PIXELS)) }
    }

    fn steer(&mut self, time: u32) {
        self.hero.steer(input(time));
    }

    fn step(&mut self) -> Events {
        self.hero.step(&self.level)
    }
}
