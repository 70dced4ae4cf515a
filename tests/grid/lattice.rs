//! Where tiles lie: flush, around the points that they are said to hold, and up to the limit.

use fastrand::Rng;
use sweepkit::{Aabb, Cell, Geometry, Occupancy, Ray, Scene, Tile, TileMap, Vec2, vec2};

use crate::drawing::block;
use crate::support::{Form, TestScalar, cases, random_source, vector};

for_every_scalar!(tiles_are_flush_and_hold_their_points, ray_crosses_the_whole_range);

/// An origin, a tile size, and a point with room for 30 tiles on every side.
pub struct Layout<S> {
    pub origin: Vec2<S>,
    pub tile_size: Vec2<S>,
    pub middle: Vec2<S>,
}

impl<S: TestScalar> Layout<S> {
    pub fn random(random: &mut Rng) -> Self {
        let limit = S::LIMIT.as_f64();
        let sizes = match S::RAW_UNIT {
            Some(unit) => [1.0, 3.0, 16.0, 6554.0, 7_654_321.0].map(|raw| raw * unit),
            None => [0.1, 1.0 / 3.0, 0.7, 16.0, 12_345.678],
        };
        let size = sizes[random.usize(..sizes.len())];
        let tile_size = [size, if random.bool() { size } else { size * (1.0 + random.f64()) }];
        // Small float tiles would vanish at the limit.
        let far = if S::IS_FLOAT { limit.min(size * 2e6) } else { limit } - 62.0 * size;
        let mut place = || {
            let share = 2.0 * random.f64() - 1.0;
            [0.0, share * size, share * 9.0 * size, share * far, far.copysign(share)][random.usize(..5)]
        };
        let [origin, middle] = [(); 2].map(|()| vector([place(), place()]));
        Self { origin, tile_size: vector(tile_size), middle }
    }
}

fn tiles_are_flush_and_hold_their_points<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(300) {
        let Layout { origin, tile_size, middle } = Layout::<S>::random(&mut random);
        let tiles = TileMap::new(origin, tile_size, |_| Tile::Solid);
        let Cell { x, y } = tiles.cell_at(middle);
        assert!(tiles.bounds_of(Cell::new(x, y)).contains(middle), "{tiles:?} {middle:?}");
        for cell in (-12..12).map(|offset| Cell::new(x + offset, y + offset)) {
            let (tile, next) = (tiles.bounds_of(cell), Cell::new(cell.x + 1, cell.y + 1));
            assert_eq!(tile.max(), tiles.bounds_of(next).position, "{tiles:?} {cell:?}");
            assert_eq!(tiles.cell_at(tile.position), cell, "{tiles:?}");

            let (offset, size) = (f64::from(cell.x) * tile_size.x.as_f64(), tile_size.x.as_f64());
            let error = (tile.position.x.as_f64() - (origin.x.as_f64() + offset)).abs();
            let reach = origin.x.as_f64().abs() + offset.abs() + 4.0 * size;
            assert!(error <= 2.0 * S::FLOAT_EPSILON * reach, "{tiles:?} {cell:?}");
        }
    }
}

fn ray_crosses_the_whole_range<S: TestScalar>() {
    let limit = S::LIMIT.as_f64();
    let edge = limit - 2.0 * S::unit_at(limit / 2.0);
    for form in Form::all() {
        // The outermost tiles reach past the limit, and are cut off there.
        let (origin, size) = (vector::<S>([-edge, 0.0]), vector([(limit * 0.3).floor(); 2]));
        let ray = Ray::new(form.vector([-edge; 2]), form.vector([2.0 * edge; 2]));
        let target = TileMap::new(origin, size, |_| Tile::Empty).cell_at(form.vector([edge; 2]));
        let read = |cell| if cell == target { Tile::Solid } else { Tile::Empty };
        let tiles = TileMap::new(origin, size, read);
        let hit = ray.cast(&tiles.bounds_of(target)).unwrap();
        assert_eq!(tiles.raycast(ray), Some((target, hit)));
        assert_eq!(tiles.raycast_all::<2>(ray)[..], [(target, hit)]);
        for cell in block(Cell::new(-9, -9), 18, 18) {
            assert_eq!(tiles.bounds_of(cell).validate(), Ok(()));
        }
    }
}

#[test]
fn board_starts_where_its_first_tile_does() {
    let board = Occupancy::new(1, 1, [1]).unwrap();
    let tiles = board.tiles(vec2(0.1_f32, 0.1), vec2(16.0, 16.0));
    let corner = tiles.bounds_of(Cell::new(0, 0)).position;
    assert!(corner.x < 0.1, "the case needs an origin that is rounded down");
    let ray = Ray::new(Vec2::ZERO, corner);
    assert_eq!(tiles.raycast(ray).map(|(cell, _)| cell), Some(Cell::new(0, 0)));
    assert_eq!(tiles.all_overlaps::<1>(&Aabb::new(Vec2::ZERO, corner + vec2(1e-7, 1e-7))).len(), 1);
}
