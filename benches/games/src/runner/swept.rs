//! The runner as a `Character` on a `TileMap`.

use sweepkit::{Aabb, Cell, Character, Collide, Geometry, Scene, Tile, TileMap, Vec2, vec2};

use super::level::{GRAVITY, Input, JUMP_SPEED, MAP, Map, TILE, TILE_PIXELS, TOP_FALL_SPEED, hero, input, is_solid};
use crate::game::{Events, Game};
use crate::raw::{Edges, Number};

/// A character with its gravity and its controls, in any scene.
pub(crate) struct Hero<S, Id> {
    pub(crate) character: Character<S, Id>,
    velocity: Vec2<S>,
    jumps: bool,
}

impl<S: Number, Id: Copy> Hero<S, Id> {
    pub(crate) fn new(body: Edges) -> Self {
        Self { character: Character::new(body.to_aabb()), velocity: Vec2::ZERO, jumps: false }
    }

    pub(crate) fn steer(&mut self, input: Input) {
        (self.velocity.x, self.jumps) = (S::from_raw(input.run), input.jumps);
    }

    pub(crate) fn step<Level>(&mut self, scene: &Level) -> Events
    where
        Level: Scene<Id = Id, Shape: Geometry<Scalar = S>>,
        Aabb<S>: Collide<Level::Shape, Scalar = S>,
    {
        let (character, top_speed) = (&mut self.character, S::from_raw(TOP_FALL_SPEED));
        let fall = match self.velocity.y + S::from_raw(GRAVITY) {
            _ if self.jumps && character.on_floor() => S::from_raw(-JUMP_SPEED),
            fall if fall > top_speed => top_speed,
            fall => fall,
        };
        self.velocity = character.move_and_slide(vec2(self.velocity.x, fall), scene).motion();
        [character.on_floor(), character.on_wall(), character.on_ceiling()]
    }
}

pub(crate) fn tiles<S: Number>(map: &Map, side: S) -> TileMap<S, impl Fn(Cell) -> Tile> {
    let tile_at = |cell: Cell| if is_solid(map, cell.x, cell.y) { Tile::Solid } else { Tile::Empty };
    TileMap::new(Vec2::ZERO, vec2(side, side), tile_at)
}

pub struct Swept<S> {
    map: &'static Map,
    hero: Hero<S, Cell>,
}

impl<S: Number> Game for Swept<S> {
    fn start() -> Self {
        Self { map: &MAP, hero: Hero::new(hero(TILE_PIXELS)) }
    }

    fn steer(&mut self, time: u32) {
        self.hero.steer(input(time));
    }

    fn step(&mut self) -> Events {
        self.hero.step(&tiles(self.map, S::from_raw(TILE)))
    }
}

/// The same game on tiles whose size is no power of two, and which the step learns only at run time.
pub struct RunTimeTiles<S> {
    map: &'static Map,
    tile_side: S,
    hero: Hero<S, Cell>,
}

impl<S: Number> Game for RunTimeTiles<S> {
    fn start() -> Self {
        let tile_pixels = 12;
        Self { map: &MAP, tile_side: S::from_i32(tile_pixels), hero: Hero::new(hero(tile_pixels)) }
    }

    fn steer(&mut self, time: u32) {
        self.hero.steer(input(time));
    }

    fn step(&mut self) -> Events {
        self.hero.step(&tiles(self.map, self.tile_side))
    }
}
