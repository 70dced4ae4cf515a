//! How many tiles a query reads.

use std::cell::RefCell;
use std::collections::HashSet;

use sweepkit::{Cell, Layers, Mover, Ray, Scene, Tile, TileMap, Vec2};

use crate::support::{Form, TestScalar, vector};

for_every_scalar!(
    sweep_reads_by_its_length,
    ray_stops_reading_at_its_first_hit,
    views_and_sweeps_stop_reading_too,
    mover_reads_by_how_far_it_gets
);

/// Motions 1,000 tiles long, from along an axis to along a diagonal.
const MOTIONS: [[f64; 2]; 4] = [[8000.0, 0.0], [8000.0, 90.0], [8000.0, 3000.0], [8000.0, 8000.0]];

/// The number of tiles that `query` reads, each at most once, where `is_solid` is the level.
fn reads<S: TestScalar>(
    is_solid: impl Fn(Cell) -> bool,
    query: impl FnOnce(TileMap<S, &dyn Fn(Cell) -> Tile>),
) -> usize {
    let seen = RefCell::new(HashSet::new());
    query(TileMap::new(Vec2::ZERO, vector([8.0; 2]), &|cell| {
        assert!(seen.borrow_mut().insert(cell), "{cell:?} was read twice");
        if is_solid(cell) { Tile::Solid } else { Tile::Empty }
    }));
    seen.into_inner().len()
}

fn sweep_reads_by_its_length<S: TestScalar>() {
    for form in Form::all() {
        for motion in MOTIONS.map(|motion| form.vector::<S>(motion)) {
            let ball = form.circle::<S>([4.0, 4.0], 3.0);
            let count = reads(|_| false, |tiles| assert_eq!(tiles.first_hit(&ball, motion), None));
            assert!((1000..=5010).contains(&count), "{count} for {motion:?}");
        }
    }
}

fn ray_stops_reading_at_its_first_hit<S: TestScalar>() {
    for form in Form::all() {
        for motion in MOTIONS.map(|motion| form.vector::<S>(motion)) {
            let ray = Ray::new(form.vector([4.0, 4.0]), motion);
            let is_wall = |cell: Cell| cell.x.abs().max(cell.y.abs()) >= 10;
            let count = reads(is_wall, |tiles| assert!(tiles.raycast(ray).is_some()));
            // Five to a row, as for a sweep, up to the wall's row and one more.
            assert!((10..=5 * 12).contains(&count), "{count} for {motion:?}");
        }
    }
}

fn views_and_sweeps_stop_reading_too<S: TestScalar>() {
    for form in Form::all() {
        let (ball, motion) = (form.circle::<S>([4.0, 4.0], 3.0), form.vector([8000.0, 0.0]));
        let (ray, posts) = (Ray::new(ball.center, motion), [form.aabb::<S>([80.0, 0.0], [88.0, 8.0])]);
        let is_wall = |cell: Cell| cell.x.abs().max(cell.y.abs()) >= 10;
        let counts = [
            reads(is_wall, |tiles| assert!(tiles.first_hit(&ball, motion).is_some())),
            reads(is_wall, |tiles| assert!((&tiles, &posts).raycast(ray).is_some())),
            reads(is_wall, |tiles| assert!(tiles.only(Layers::ALL).raycast(ray).is_some())),
            reads(|_| false, |tiles| assert!((&posts, &tiles).raycast(ray).is_some())),
        ];
        assert!(counts.iter().all(|count| (10..=3 * 12).contains(count)), "{counts:?}");
    }
}

fn mover_reads_by_how_far_it_gets<S: TestScalar>() {
    for form in Form::all() {
        for motion in MOTIONS.map(|motion| form.vector::<S>(motion)) {
            let count = std::cell::Cell::new(0);
            let room = TileMap::new(Vec2::ZERO, vector([8.0; 2]), |cell: Cell| {
                count.set(count.get() + 1);
                if cell.x.abs().max(cell.y.abs()) >= 10 { Tile::Solid } else { Tile::Empty }
            });
            assert!(Mover::new(form.circle::<S>([4.0, 4.0], 3.0), motion).advance(&room).is_some());
            assert!((10..=200).contains(&count.get()), "{count:?} for {motion:?}");
        }
    }
}

/// Far along such a ray, floats are coarser than the tiles.
#[test]
fn long_ray_sees_small_tiles_near_its_origin() {
    let tile_at = |cell: Cell| if cell.x.abs() == 10 { Tile::Solid } else { Tile::Empty };
    let tiles = TileMap::new(Vec2::ZERO, vector::<f32>([0.1, 0.1]), tile_at);
    for length in [1e3, 2e6, 1e7, -2e6_f64] {
        let hit = tiles.raycast(Ray::new(vector([0.05, 0.05]), vector([length, 0.0])));
        assert_eq!(hit.map(|(cell, _)| cell), Some(Cell::new(10 * length.signum() as i32, 0)));
    }
}
