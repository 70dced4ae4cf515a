//! Distances, the nearest obstacle, and what is at a point.

use std::cell::Cell as Counter;

use sweepkit::{Aabb, Cell, Circle, Collide, Geometry, Scalar, Scene, Tile, TileMap, vec2};

use crate::support::{TestScalar, aabb, cases, circle, random_source};

for_every_scalar!(distance_is_the_gap, nearest_is_the_least_distance_within_reach, nearest_spans_the_whole_range);

fn distance_is_the_gap<S: TestScalar>() {
    let mut random = random_source();
    let tolerance = 4.0 * S::unit_at(256.0);
    for _ in 0..cases(1000) {
        let [x, y, radius] = [-99..99, -99..99, 0..30].map(|range| f64::from(random.i32(range)));
        let (ball, brick) = (circle::<S>([x, y], radius), aabb::<S>([-8.0, -4.0], [8.0, 4.0]));
        let to_brick = (x - x.clamp(-8.0, 8.0)).hypot(y - y.clamp(-4.0, 4.0)) - radius;
        let to_bounds = (x.abs() - radius - 8.0).max(0.0).hypot((y.abs() - radius - 4.0).max(0.0));
        let gaps = [
            (ball.distance(&brick), to_brick),
            (brick.distance(&ball), to_brick),
            (ball.distance(&circle([0.0, 0.0], 5.0)), x.hypot(y) - radius - 5.0),
            (ball.bounds().distance(&brick), to_bounds),
            #[cfg(feature = "spin")]
            (
                ball.distance(&sweepkit::Capsule::new(brick.min(), vec2(brick.max().x, brick.min().y), S::ONE)),
                (x - x.clamp(-8.0, 8.0)).hypot(y + 4.0) - radius - 1.0,
            ),
        ];
        for (got, wanted) in gaps {
            assert!((got.as_f64() - wanted.max(0.0)).abs() <= tolerance, "{ball:?}: {got:?} is not {wanted}");
            assert!(wanted > 0.0 || got == S::ZERO, "{ball:?} touches, but is {got:?} off");
        }
    }
}

fn nearest_is_the_least_distance_within_reach<S: TestScalar>() {
    let is_solid = |cell: Cell| cell.x.rem_euclid(7) == 3 && cell.y.rem_euclid(5) == 1;
    let tiles = TileMap::new(vec2(S::ZERO, S::ZERO), vec2(12, 12).map(S::from_i32), |cell| {
        if is_solid(cell) { Tile::Solid } else { Tile::Empty }
    });
    let cells = (0..900).map(|index| Cell::new(index % 30 - 15, index / 30 - 15)).filter(|&cell| is_solid(cell));
    let mut random = random_source();
    for _ in 0..cases(300) {
        let [x, y, reach] = [-60..60, -60..60, 0..60].map(|range| f64::from(random.i32(range)));
        let (ball, reach) = (circle::<S>([x, y], 2.0), S::nearest(reach));
        let gaps = cells.clone().map(|cell| (cell, ball.distance(&tiles.bounds_of(cell))));
        let least = gaps.reduce(|first, next| if next.1 < first.1 { next } else { first });
        assert_eq!(tiles.nearest(&ball, reach), least.filter(|&(_, gap)| gap <= reach));
    }
}

fn nearest_spans_the_whole_range<S: TestScalar>() {
    let far = S::LIMIT.as_f64() * 0.875;
    let (here, there) = (circle::<S>([-far, -far], 0.0), [circle::<S>([far, far], 0.0)]);
    assert_eq!(there.nearest(&here, S::LIMIT + S::LIMIT + S::LIMIT), Some((0, here.distance(&there[0]))));
    assert_eq!(there.nearest(&here, S::LIMIT), None);
}

#[test]
fn nearest_reads_only_the_tiles_around_its_answer() {
    let reads = Counter::new(0);
    let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |cell: Cell| {
        reads.set(reads.get() + 1);
        if cell.x == 3 { Tile::Solid } else { Tile::Empty }
    });
    assert_eq!(tiles.nearest(&Circle::new(vec2(8, 8), 4), i32::LIMIT), Some((Cell::new(3, 0), 36)));
    assert!(reads.get() < 200, "{} reads", reads.get());
}

#[cfg(feature = "broadphase")]
#[test]
fn nearest_through_a_broadphase_looks_at_few_of_a_crowd() {
    let crowd: Vec<_> = (0..900).map(|index| Circle::new(vec2(index % 30, index / 30) * 40, 4)).collect();
    let mut broadphase = Box::new(sweepkit::Broadphase::<i32, 900>::new());
    broadphase.rebuild(crowd.iter().map(Circle::bounds)).unwrap();
    let (looks, probe, level) = (Counter::new(0), Circle::new(vec2(610, 620), 1), broadphase.over(&crowd));
    let counted = level.filter(|_| looks.replace(looks.get() + 1) >= 0);
    assert_eq!(counted.nearest(&probe, 5000), crowd.nearest(&probe, 5000));
    assert!(looks.get() < 20, "{} looks", looks.get());
}

#[test]
fn point_on_a_seam_is_in_exactly_one_tile() {
    let tiles = TileMap::new(vec2(0.0, 0.0), vec2(0.1_f32, 0.1), |_| Tile::Solid);
    for index in -50..50 {
        let cell = Cell::new(index, 7);
        assert_eq!(tiles.at_point(tiles.bounds_of(cell).position), Some(cell));
    }
    assert_eq!([Aabb::new(vec2(0, 0), vec2(4, 4))].at_point(vec2(4, 0)), None);
}
