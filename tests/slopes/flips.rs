//! A slope in a tile that is flipped.

use sweepkit::{Aabb, Circle, Collide, Geometry, Slope, Vec2, vec2};

use crate::support::{TestScalar, aabb, cases, random_source, vector};

for_every_scalar!(flipped_slope_covers_the_flipped_points);

fn flips() -> impl Iterator<Item = [bool; 3]> {
    (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0))
}

fn flipped_slope_covers_the_flipped_points<S: TestScalar>() {
    let (mut random, cell) = (random_source(), aabb::<S>([-64.0, 128.0], [0.0, 192.0]));
    for _ in 0..cases(40) {
        let mut eighths = |least, most| S::from_i32(8 * random.i32(least..=most));
        let area = Aabb::new(cell.position + vec2(eighths(0, 2), eighths(0, 2)), vec2(eighths(1, 6), eighths(1, 6)));
        let (left, right) = (eighths(-2, 8), eighths(-2, 8));
        let slope = if random.bool() { Slope::floor(area, left, right) } else { Slope::ceiling(area, left, right) };
        for [horizontally, vertically, diagonally] in flips() {
            let flipped = slope.flipped(cell, horizontally, vertically, diagonally);
            for [x, y] in (0..30).map(|_| [(); 2].map(|()| f64::from(random.i32(-8..72)))) {
                let [across, down] = if diagonally { [y, x] } else { [x, y] };
                let image =
                    [if horizontally { 64.0 - across } else { across }, if vertically { 64.0 - down } else { down }];
                let gap = |slope, place| Circle::new(cell.position + vector(place), S::ZERO).distance(slope).as_f64();
                assert!((gap(&slope, [x, y]) - gap(&flipped, image)).abs() < 0.01, "{slope:?}, {flipped:?}, {x}, {y}");
            }
        }
    }
}

#[test]
fn flipped_float_tile_still_fills_its_cell() {
    let tiles = sweepkit::TileMap::new(Vec2::ZERO, vec2(0.1_f32, 0.1), |_| sweepkit::Tile::Empty);
    for cell in (0..200).map(|index| tiles.bounds_of(sweepkit::Cell::new(index, 77 - index))) {
        for [horizontally, vertically, diagonally] in flips() {
            let bounds =
                Slope::floor(cell, 0.0, cell.size.y).flipped(cell, horizontally, vertically, diagonally).bounds();
            assert_eq!((bounds.min(), bounds.max()), (cell.min(), cell.max()));
        }
    }
}
