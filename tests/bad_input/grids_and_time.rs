//! Grids and time refuse bad input: a debug build names the cause, and a release build carries on.

use std::fmt::Debug;
use std::time::Duration;

use sweepkit::{
    Aabb, Cell, Direction, Error, FixedStep, Mover, Occupancy, Ray, Scene, Shape, Tile, TileMap, Trail, Vec2,
    max_safe_period, max_safe_speed, substep_count, substeps, vec2,
};

use crate::samples::{bad_numbers, bad_shapes, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, vector};

for_every_scalar!(
    bad_map_has_no_tiles,
    good_map_refuses_a_bad_query,
    cells_at_the_end_of_i32_have_valid_bounds,
    tunnelling_arithmetic_refuses_a_bad_length,
    tunnelling_arithmetic_refuses_a_bad_motion,
    clock_survives_the_longest_frames,
);

/// In a debug build `call` must panic with `cause`, and in a release build give `harmless`.
#[track_caller]
pub fn expect_refusal<T: Debug + PartialEq>(cause: Error, harmless: T, call: impl FnOnce() -> T) {
    #[cfg(debug_assertions)]
    crate::debug_panics::expect_panic(cause, harmless, call);
    #[cfg(not(debug_assertions))]
    assert_eq!(call(), harmless, "{cause:?}");
}

fn bad_map_has_no_tiles<S: TestScalar>() {
    let boxes = bad_shapes::<S>().into_iter().filter_map(|(shape, cause)| match shape {
        Shape::Aabb(tile) => Some((tile, cause)),
        _ => None,
    });
    let flat = [[0.0, 8.0], [8.0, 0.0]].map(|size| Aabb::new(Vec2::ZERO, vector(size)));
    let (board, [shape, _]) = (Occupancy::new(4, 4, [u32::MAX]).unwrap(), good_shapes::<S>());
    let (motion, ray) = (good_motion(), Ray::new(Vec2::ZERO, good_motion()));
    for (tile, cause) in boxes.chain(flat.map(|tile| (tile, Error::NoArea))) {
        let tiles = TileMap::new(tile.position, tile.size, |_| Tile::Solid);
        let bricks = board.tiles(tile.position, tile.size);
        assert_eq!((tiles.validate(), bricks.validate()), (Err(cause), Err(cause)));
        expect_refusal(cause, Cell::default(), || tiles.cell_at(motion));
        expect_refusal(cause, Aabb::default(), || tiles.bounds_of(Cell::new(1, 1)));
        expect_refusal(cause, None, || tiles.first_hit(&shape, motion));
        expect_refusal(cause, None, || tiles.raycast(ray));
        expect_refusal(cause, None, || bricks.first_hit(&shape, motion));
        expect_refusal(cause, None, || bricks.raycast(ray));
        expect_refusal(cause, false, || Mover::new(shape, motion).advance(&tiles).is_some());
    }
}

fn good_map_refuses_a_bad_query<S: TestScalar>() {
    let tiles = TileMap::new(Vec2::ZERO, vector::<S>([8.0; 2]), |_| Tile::Solid);
    for (bad, cause) in bad_vectors::<S>() {
        // In a release build, a bad point is in no tile.
        expect_refusal(cause, false, || tiles.bounds_of(tiles.cell_at(bad)).contains(bad));
        expect_refusal(cause, None, || tiles.raycast(Ray::new(bad, good_motion())));
        expect_refusal(cause, None, || tiles.raycast(Ray::new(Vec2::ZERO, bad)));
        expect_refusal(cause, None, || tiles.first_hit(&good_shapes::<S>()[0], bad));
    }
    for (bad, cause) in bad_shapes::<S>() {
        expect_refusal(cause, None, || tiles.first_hit(&bad, good_motion()));
    }
}

fn far_cells() -> impl Iterator<Item = Cell> {
    let indices = [i32::MIN, -65_536, -1, 65_536, i32::MAX].into_iter();
    indices.flat_map(|far| [Cell::new(far, 0), Cell::new(0, far), Cell::new(far, far)])
}

fn cells_at_the_end_of_i32_have_valid_bounds<S: TestScalar>() {
    let tiles = TileMap::new(vector([-5.0, 5.0]), vector::<S>([8.0; 2]), |_| Tile::Solid);
    for cell in far_cells() {
        assert_eq!(sweepkit::Geometry::validate(&tiles.bounds_of(cell)), Ok(()));
    }
}

#[test]
fn cell_far_off_the_board_aliases_no_other() {
    let (mut board, mut snake) = (Occupancy::new(3, 3, [1]).unwrap(), Trail::<4>::new());
    for cell in far_cells().flat_map(|cell| [cell, cell.step(Direction::Left).step(Direction::Up)]) {
        assert_eq!(board.insert(cell), Err(Error::OffBoard));
        assert_eq!(snake.place(&mut board, &[Cell::new(1, 1), cell]), Err(Error::OffBoard));
        assert!(!board.contains(cell) && !board.remove(cell) && board.in_bounds(board.wrap(cell)));
    }
    assert!(board.iter().eq([Cell::new(0, 0)]) && snake.is_empty());
    assert_eq!(board.nth_free(u32::MAX), None);
}

#[test]
fn board_needs_cells_and_storage() {
    assert_eq!(Occupancy::new(0, 3, [0]), Err(Error::NoArea));
    assert_eq!(Occupancy::new(3, 0, [0]), Err(Error::NoArea));
    assert_eq!(Occupancy::new(11, 3, [0]), Err(Error::StorageTooShort));
    assert_eq!(Occupancy::new(u16::MAX, u16::MAX, [0]), Err(Error::StorageTooShort));
}

fn tunnelling_arithmetic_refuses_a_bad_length<S: TestScalar>() {
    let second = Duration::from_secs(1);
    // A length that is both negative and too large has two causes, and either will do.
    let lengths = bad_numbers::<S>().into_iter().filter(|(bad, _)| bad.as_f64() > 0.0 || bad.as_f64().is_nan());
    for (bad, cause) in lengths.chain([(-S::ONE, Error::NegativeSize)]) {
        for (thickness, diameter) in [(bad, S::ONE), (S::ONE, bad)] {
            expect_refusal(cause, S::ZERO, || max_safe_speed(thickness, diameter, second));
            expect_refusal(cause, Duration::ZERO, || max_safe_period(thickness, diameter, S::ONE));
        }
        expect_refusal(cause, 1, || substep_count(good_motion(), bad));
    }
    expect_refusal(Error::NoArea, 1, || substep_count(good_motion(), S::ZERO));
    expect_refusal(Error::ZeroPeriod, S::ZERO, || max_safe_speed(S::ONE, S::ONE, Duration::ZERO));
}

fn tunnelling_arithmetic_refuses_a_bad_motion<S: TestScalar>() {
    // A motion can span the whole range, which is twice the limit.
    let numbers = bad_numbers::<S>().into_iter();
    for (bad, cause) in numbers.filter(|(bad, _)| bad.as_f64().abs() != S::LIMIT.as_f64()) {
        expect_refusal(cause, 1, || substep_count(vec2(bad, S::ONE), S::ONE));
        expect_refusal(cause, 3, || substeps(vec2(S::ONE, bad), 3).count());
        if cause == Error::NotFinite {
            expect_refusal(cause, Duration::ZERO, || max_safe_period(S::ONE, S::ONE, bad));
        }
    }
}

#[test]
fn clock_refuses_a_zero_rate_or_period() {
    let run =
        |mut clock: FixedStep| (clock.validate(), clock.advance(Duration::MAX), clock.period(), clock.alpha::<f32>());
    let idle = (Err(Error::ZeroPeriod), 0, Duration::ZERO, 0.0);
    expect_refusal(Error::ZeroPeriod, idle, || run(FixedStep::from_hz(0)));
    expect_refusal(Error::ZeroPeriod, idle, || run(FixedStep::from_period(Duration::ZERO)));
}

fn clock_survives_the_longest_frames<S: TestScalar>() {
    let periods = [Duration::from_nanos(1), Duration::MAX].map(FixedStep::from_period);
    for clock in periods.into_iter().chain([1, u32::MAX].map(FixedStep::from_hz)) {
        let mut clock = clock.max_steps(5);
        for _ in 0..3 {
            assert!((1..=5).contains(&clock.advance(Duration::MAX)));
            assert!((0.0..=1.0).contains(&clock.alpha::<S>().into()));
        }
    }
}

#[test]
fn float_tiles_too_small_to_walk_are_refused() {
    let tiles = TileMap::new(Vec2::ZERO, vec2(1e-12_f64, 1.0), |_| Tile::Solid);
    assert_eq!(tiles.validate(), Err(Error::NoArea));
}

#[test]
fn layer_past_the_last_is_no_layer() {
    let layer = std::panic::catch_unwind(|| sweepkit::Layers::layer(32)).ok();
    assert_eq!(layer, (!cfg!(debug_assertions)).then_some(sweepkit::Layers::NONE));
}

#[test]
fn search_of_a_map_with_no_edge_ends() {
    let nearest = |column| {
        let tile_at = |cell| if cell == Cell::new(column, 0) { Tile::Solid } else { Tile::Empty };
        TileMap::new(Vec2::ZERO, vec2(16, 16), tile_at).nearest(&Aabb::new(Vec2::ZERO, vec2(15, 15)), i32::MAX)
    };
    assert_eq!(nearest(900), Some((Cell::new(900, 0), 14_385)));
    expect_refusal(Error::TooMuchWork, None, || nearest(4000));
}

#[test]
fn motion_that_needs_too_many_substeps_is_refused() {
    expect_refusal(Error::TooMuchWork, 1, || substep_count(vec2(1e7_f32, 0.0), 1e-3));
    assert_eq!(substep_count(vec2(1e7_f64, 0.0), 0.25), 40_000_001);
}

#[test]
fn float_map_is_valid_only_if_it_has_its_tiles() {
    let map = |x, size| TileMap::new(vec2(x, 0.0_f32), vec2(size, size), |_| Tile::Solid);
    assert_eq!(map(-16_777_215.0, 16.0).validate(), Err(Error::OutOfRange));
    assert_eq!(map(3_000_000.0, 0.2).validate(), Err(Error::NoArea));
    assert_eq!(map(-16_777_214.0, 16.0).at_point(vec2(-16_777_210.0, 1.0)), Some(Cell::new(0, 0)));
}

#[cfg(debug_assertions)]
#[test]
#[should_panic = "sticks out of its cell"]
fn tile_that_sticks_out_of_its_cell_is_refused() {
    use sweepkit::{Geometry, Obstacle};
    let tiles = TileMap::shaped(Vec2::ZERO, vec2(16, 16), |cell, bounds| Some(Obstacle::new(cell, bounds.grown(1))));
    let _ = tiles.at_point(Vec2::ZERO);
}
