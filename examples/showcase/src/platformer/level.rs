//! The platformer's layout as scenes: one that blocks the hero, and one that it passes through.

use sweepkit::{
    Aabb, Cell, Direction, Either, Obstacle, Occupancy, Scalar, Scene, Slope, TileMap, Vec2, vec2, words_for,
};

use super::layout::{COIN, COLUMNS, Kind, LAVA, ROWS, TILE, coin_in, ground_at, letter_at, lifts};
use crate::common::canvas::{Area, FIELD};

/// A set of the level's cells.
pub type Cells = Occupancy<[u32; words_for(COLUMNS as u16, ROWS as u16)]>;

/// What the hero can stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Ground {
    Solid,
    Ledge,
    Ferry,
    Hoist,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Coin(Cell),
    Lava,
}

/// All that blocks the hero, at a step of the lifts' round trip.
pub fn obstacles<S: Scalar>(clock: i32) -> impl Scene<Id = Ground, Shape = Either<Slope<S>, Aabb<S>>> {
    let tiles = TileMap::shaped(pixels(FIELD.left, FIELD.top), pixels(TILE, TILE), |cell, bounds| {
        let (kind, left, right) = ground_at(cell)?;
        let (left, right) = (S::from_i32(left), S::from_i32(right));
        Some(match kind {
            Kind::Floor | Kind::Cliff => Obstacle::new(Ground::Solid, Slope::floor(bounds, left, right)),
            Kind::Ledge => Obstacle::new(Ground::Ledge, Slope::floor(bounds, left, right)).one_way(Direction::Up),
            Kind::Ceiling => Obstacle::new(Ground::Solid, Slope::ceiling(bounds, left, right)),
        })
    });
    let lift = |ground, now: Area, next: Area| {
        let motion = pixels(next.left - now.left, next.top - now.top);
        Obstacle::new(ground, solid(now)).moving(motion).one_way(Direction::Up)
    };
    let (now, next) = (lifts(clock), lifts(clock + 1));
    tiles.chain([lift(Ground::Ferry, now[0], next[0]), lift(Ground::Hoist, now[1], next[1])])
}

/// The lava, and the coins that are not yet taken.
pub fn triggers<S: Scalar>(taken: &Cells) -> impl Scene<Id = Trigger, Shape = Aabb<S>> {
    TileMap::shaped(pixels(FIELD.left, FIELD.top), pixels(TILE, TILE), |cell, bounds| match letter_at(cell) {
        COIN if !taken.contains(cell) => Some(Obstacle::new(Trigger::Coin(cell), solid(coin_in(cell)))),
        LAVA => Some(Obstacle::new(Trigger::Lava, bounds)),
        _ => None,
    })
}

pub fn solid<S: Scalar>(area: Area) -> Aabb<S> {
    Aabb::new(pixels(area.left, area.top), pixels(area.width(), area.height()))
}

fn pixels<S: Scalar>(x: i32, y: i32) -> Vec2<S> {
    vec2(S::from_i32(x), S::from_i32(y))
}
