//! A `TileMap` answers exactly as a plain list of its boxes does.

use fastrand::Rng;
use sweepkit::{Aabb, Cell, Circle, Direction, Hit, Mover, Obstacle, Outcome, Ray, Scene, Shape, Tile, TileMap, Vec2};

use crate::drawing::{block, free_board};
use crate::lattice::Layout;
use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(tile_map_agrees_with_a_list, board_agrees_with_a_list);

/// The columns and rows of each level.
const SIDE: i32 = 10;

fn random_tile(random: &mut Rng, one_in: u8) -> Tile {
    match (random.u8(..one_in), random.u8(..3)) {
        (0, 0) => Tile::OneWay(Direction::ALL[random.usize(..4)]),
        (0, _) => Tile::Solid,
        _ => Tile::Empty,
    }
}

fn tile_map_agrees_with_a_list<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(150) {
        let Layout { origin, tile_size, middle } = Layout::<S>::random(&mut random);
        let first = TileMap::new(origin, tile_size, |_| Tile::Empty).cell_at(middle);
        let (first, one_in) = (Cell::new(first.x - 5, first.y - 5), random.u8(2..12));
        let level: Vec<_> = block(first, SIDE, SIDE)
            .map(|cell| (cell, random_tile(&mut random, one_in)))
            .filter(|&(_, tile)| tile != Tile::Empty)
            .collect();
        let tiles = TileMap::new(origin, tile_size, |cell| {
            level.iter().find(|(other, _)| *other == cell).map_or(Tile::Empty, |&(_, tile)| tile)
        });
        let list = level.iter().map(|&(cell, tile)| {
            let solid = Obstacle::new(cell, tiles.bounds_of(cell));
            if let Tile::OneWay(face) = tile { solid.one_way(face) } else { solid }
        });
        compare(&mut random, &tiles, &list.collect::<Vec<_>>(), first);
    }
}

fn board_agrees_with_a_list<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(60) {
        let Layout { origin, tile_size, .. } = Layout::<S>::random(&mut random);
        let mut board = free_board(SIDE as u16, SIDE as u16);
        for cell in block(Cell::new(0, 0), SIDE, SIDE).filter(|_| random.u8(..5) == 0) {
            board.insert(cell).unwrap();
        }
        let tiles = board.tiles(origin, tile_size);
        let list = board.iter().map(|cell| Obstacle::new(cell, tiles.bounds_of(cell)));
        compare(&mut random, &tiles, &list.collect::<Vec<_>>(), Cell::new(0, 0));
    }
}

/// Asks both scenes the same questions, in and around the level that begins at `first`.
fn compare<S: TestScalar, Source>(
    random: &mut Rng,
    tiles: &TileMap<S, Source>,
    list: &[Obstacle<Cell, Aabb<S>>],
    first: Cell,
) where
    TileMap<S, Source>: Scene<Id = Cell, Shape = Aabb<S>>,
{
    // Points on the lines and corners of the grid make ties and exact contact common.
    let point = |random: &mut Rng| {
        let [x, y] = [first.x, first.y].map(|index| index + random.i32(-1..=SIDE));
        let tile = tiles.bounds_of(Cell::new(x, y));
        let offset = coordinates(tile.size).map(|size| size * [0.0, random.f64()][random.usize(..2)]);
        tile.position + vector(offset)
    };
    for _ in 0..8 {
        let (start, end) = (point(random), point(random));
        let motion = match random.u8(..12) {
            0 => Vec2::ZERO,
            1 | 2 => Vec2 { x: S::ZERO, ..end - start },
            3 | 4 => Vec2 { y: S::ZERO, ..end - start },
            _ => end - start,
        };
        let scale = [1.0, 0.5 + 2.0 * random.f64()][random.usize(..2)];
        let size = vector::<S>(coordinates(tiles.bounds_of(first).size).map(|size| size * scale));
        let shape: Shape<S> = match random.bool() {
            true => Aabb::new(start, size).into(),
            false => Circle::new(start, S::nearest(size.x.as_f64() / 2.0)).into(),
        };
        let (ray, slides, case) = (Ray::new(start, motion), random.bool(), (tiles, shape, motion));
        assert_eq!(tiles.raycast(ray), list.raycast(ray), "{case:?}");
        assert_eq!(tiles.raycast_all::<32>(ray), list.raycast_all(ray), "{case:?}");
        assert_eq!(tiles.first_hit(&shape, motion), list.first_hit(&shape, motion), "{case:?}");
        assert_eq!(tiles.all_hits::<32>(&shape, motion), list.all_hits(&shape, motion), "{case:?}");
        assert_eq!(tiles.all_overlaps::<32>(&shape), list.all_overlaps(&shape), "{case:?}");
        assert_eq!(step(tiles, shape, motion, slides), step(list, shape, motion, slides), "{case:?}");
    }
}

/// All that a game can see of one step of a `Mover`.
type Step<S> = (Vec<(Cell, Hit<S>)>, Shape<S>, Vec2<S>, Outcome);

fn step<S: TestScalar>(
    scene: &(impl Scene<Id = Cell, Shape = Aabb<S>> + ?Sized),
    shape: Shape<S>,
    motion: Vec2<S>,
    slides: bool,
) -> Step<S> {
    let (mut mover, mut impacts) = (Mover::new(shape, motion), Vec::new());
    while let Some(impact) = mover.advance(scene) {
        impacts.push((impact.id, impact.hit));
        if slides { impact.slide() } else { impact.bounce() }
    }
    (impacts, mover.shape(), mover.motion(), mover.outcome())
}
