//! Movers among obstacles, queries of a tile map, and a character that runs about in it.

use sweepkit::{
    Aabb, Cell, Character, Circle, Collide, Corridor, Direction, Geometry, Mover, Obstacle, Ray, Scalar, Scene, Shape,
    Tile, TileMap, Vec2, vec2,
};

use super::dice::Dice;
use super::record::Record;

const MOVERS: u32 = 48;
const TILE_QUERIES: u32 = 32;
const CHARACTER_STEPS: u32 = 120;

/// Sends shapes through a walled room with a still, a moving and a one-way obstacle in it.
#[inline(never)]
pub fn replay_movers<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let wall = |id: u32, x, y, width, height| {
        Obstacle::new(id, Shape::from(Aabb::new(pixels::<S>(x, y), pixels(width, height))))
    };
    for _ in 0..MOVERS {
        let room = [
            wall(0, -33, -33, 66, 1),
            wall(1, -33, 32, 66, 1),
            wall(2, -33, -32, 1, 64),
            wall(3, 32, -32, 1, 64),
            wall(4, -32, 20, 40, 1).one_way(Direction::Up),
            Obstacle::new(5, dice.shape()),
            Obstacle::new(6, dice.shape()).moving(dice.vector(-20, 20)),
        ];
        let mover = Mover::new(dice.shape::<S>(), dice.vector(-120, 120));
        run_mover(mover, &room, |id| id, dice, record);
    }
}

/// Runs a step to its end, answering each impact at random.
pub fn run_mover<S, Moving, Room>(
    mut mover: Mover<Moving>,
    room: &Room,
    id_word: impl Fn(Room::Id) -> u32,
    dice: &mut Dice,
    record: &mut Record<S>,
) where
    S: Scalar,
    Moving: Collide<Room::Shape, Scalar = S>,
    Room: Scene<Shape: Geometry<Scalar = S>>,
{
    while let Some(impact) = mover.advance(room) {
        record.word(id_word(impact.id));
        record.hit(impact.hit);
        record.number(impact.speed());
        match dice.between(0, 9) {
            0 => impact.stop(),
            1 => impact.redirect(dice.vector(-60, 60)),
            2..=4 => impact.slide(),
            _ => impact.bounce(),
        }
    }
    record.mover(&mover);
}

#[inline(never)]
pub fn replay_tiles<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let tiles = tiles::<S>();
    for _ in 0..TILE_QUERIES {
        let (point, motion) = (dice.vector(-30, 30), dice.vector(-60, 60));
        let cell = tiles.cell_at(point);
        record.cell(cell);
        record.aabb(tiles.bounds_of(cell));
        record.option(tiles.raycast(Ray::new(point, motion)), Record::tile_hit);
        let ball = Circle::new(point, dice.number(1, 4));
        record.option(tiles.first_hit(&ball, motion), Record::tile_hit);
        record.option(tiles.nearest(&ball, dice.number(0, 12)), |record, (cell, gap)| {
            record.cell(cell);
            record.number(gap);
        });
        tiles.cells_along(Ray::new(point, motion)).for_each(|cell| record.cell(cell));
    }
}

#[inline(never)]
pub fn replay_character<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let mut level = Level { lift: Aabb::new(pixels(-20, -8), pixels(24, 2)), lift_motion: Vec2::ZERO };
    let mut character = Character::new(Aabb::new(pixels(-12, -16), pixels::<S>(5, 7)));
    let (mut run, mut fall) = (S::ZERO, S::ZERO);
    for step in 0..CHARACTER_STEPS {
        level.lift_motion = vec2(S::ratio(1, 3), S::ratio(if step % 32 < 16 { -2 } else { 2 }, 7));
        if step % 12 == 11 {
            run = dice.number(-6, 6);
        }
        match dice.between(0, 9) {
            0 => character.drop_through(),
            1 if character.on_floor() => fall = dice.number(-9, -3),
            _ => {}
        }
        let mover = character.move_and_slide(vec2(run, fall + S::ratio(2, 3)), &level);
        fall = mover.motion().y;
        level.lift.position += level.lift_motion;
        record.mover(&mover);
        record.aabb(character.body);
        record.option(character.ground(), Record::cell);
        for side in Direction::ALL {
            record.word(character.touches(side).into());
        }
    }
}

/// The tiles and a moving platform.
struct Level<S> {
    lift: Aabb<S>,
    lift_motion: Vec2<S>,
}

impl<S: Scalar> Scene for Level<S> {
    type Id = Cell;
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Cell, Aabb<S>>)) {
        let lift = Obstacle::new(Cell::new(-1, -1), self.lift);
        visit(lift.moving(self.lift_motion).one_way(Direction::Up));
        tiles().near(corridor, visit);
    }
}

/// A room of ten tiles by ten around the origin. No scalar holds the size of a tile exactly.
fn tiles<S: Scalar>() -> TileMap<S, impl Fn(Cell) -> Tile> {
    let size = vec2(S::ratio(25, 3), S::ratio(57, 7));
    TileMap::new(pixels(-41, -40), size, |cell: Cell| match (cell.x, cell.y) {
        (2, 8) | (6..=7, 2) | (8, 7..=8) => Tile::Solid,
        (2..=6, 6) => Tile::OneWay(Direction::Up),
        (1..=8, 1..=8) => Tile::Empty,
        _ => Tile::Solid,
    })
}

pub fn pixels<S: Scalar>(x: i32, y: i32) -> Vec2<S> {
    vec2(S::from_i32(x), S::from_i32(y))
}
