//! Grid cases with known answers, in every mirrored and rotated form.

use sweepkit::{Blocked, Cell, Direction, Hit, Ray, Scene, Tile, TileMap, Vec2};

use crate::drawing::Drawing;
use crate::support::{Form, TestScalar, coordinates, vector};

for_every_scalar!(
    negative_position_is_in_a_negative_cell,
    hit_names_its_tile,
    last_row_is_solid,
    negative_zero_does_not_lose_a_ray,
    ray_of_no_length_misses,
);

/// Asks both kinds of tile map, and gives the answer that they agree on.
macro_rules! ask {
    ($drawing:expr, $tile:expr, $method:ident($($argument:expr),+)) => {{
        let (board, size) = ($drawing.board(), vector::<S>([$tile; 2]));
        let origin = $drawing.0.aabb([0.0; 2], $drawing.size().map(|count| count * $tile)).position;
        let read = |cell| if board.contains(cell) { Tile::Solid } else { Tile::Empty };
        let answer = board.tiles(origin, size).$method($($argument),+);
        assert_eq!(TileMap::new(origin, size, read).$method($($argument),+), answer);
        answer
    }};
}

#[track_caller]
fn expect_hit<S: TestScalar>(found: Option<(Cell, Hit<S>)>, cell: Cell, time: f64, normal: [f64; 2]) {
    let (id, hit) = found.unwrap();
    assert_eq!((id, [hit.normal.x.into(), hit.normal.y.into()]), (cell, normal));
    assert!((hit.time.into() - time).abs() < 1e-7, "{hit:?}");
}

fn negative_position_is_in_a_negative_cell<S: TestScalar>() {
    let tiles = TileMap::new(Vec2::ZERO, vector::<S>([16.0; 2]), |_| Tile::Empty);
    assert_eq!(tiles.cell_at(vector([-3.0, 8.0])), Cell::new(-1, 0));
    assert_eq!(coordinates(tiles.bounds_of(Cell::new(-1, 0)).position), [-16.0, 0.0]);
    for form in Form::all() {
        let [x, y] = form.apply([-3.0, 8.0]).map(|part| -i32::from(part < 0.0));
        assert_eq!(tiles.cell_at(form.vector([-3.0, 8.0])), Cell::new(x, y));
    }
}

fn hit_names_its_tile<S: TestScalar>() {
    for form in Form::all() {
        #[rustfmt::skip]
        let level = Drawing(form, &[
            "..",
            "..",
            "..",
            "..",
            "..",
            "..",
            "..",
            "#o",
        ]);
        let (ball, motion) = (form.circle::<S>([100.0, 480.0], 8.0), form.vector([-56.0, 0.0]));
        let found = ask!(level, 64.0, first_hit(&ball, motion));
        expect_hit(found, level.cell(0, 7), 0.5, form.apply([1.0, 0.0]));
    }
}

fn last_row_is_solid<S: TestScalar>() {
    for form in Form::all() {
        #[rustfmt::skip]
        let level = Drawing(form, &[
            ".o..",
            "....",
            "####",
        ]);
        let (block, motion) = (form.aabb::<S>([8.0, 0.0], [16.0, 8.0]), form.vector([0.0, 16.0]));
        let found = ask!(level, 8.0, first_hit(&block, motion));
        expect_hit(found, level.cell(1, 2), 0.5, form.apply([0.0, -1.0]));
    }
}

fn negative_zero_does_not_lose_a_ray<S: TestScalar>() {
    for form in Form::all() {
        let level = Drawing(form, &["#.o"]);
        let ray = Ray::new(form.vector::<S>([40.0, 8.0]), form.vector([-40.0, -0.0]));
        expect_hit(ask!(level, 16.0, raycast(ray)), level.cell(0, 0), 0.6, form.apply([1.0, 0.0]));
    }
}

fn ray_of_no_length_misses<S: TestScalar>() {
    for form in Form::all() {
        #[rustfmt::skip]
        let level = Drawing(form, &[
            "o#",
            "##",
        ]);
        let ray = Ray::new(form.vector::<S>([8.0, 8.0]), Vec2::ZERO);
        assert_eq!(ask!(level, 16.0, raycast(ray)), None);
    }
}

#[test]
fn snake_follows_its_tail_unless_it_grows() {
    for form in Form::all() {
        #[rustfmt::skip]
        let [before, after] = [
            Drawing(form, &[
                "...",
                ".12",
                ".43",
            ]),
            Drawing(form, &[
                "...",
                ".23",
                ".14",
            ]),
        ];
        let ((mut board, mut snake), down) = (before.snake(), form.direction(Direction::Down));
        assert_eq!(snake.grow(&mut board, down), Err(Blocked::Itself(before.cell(1, 2))));
        assert_eq!(snake.advance(&mut board, down), Ok(before.cell(1, 2)));
        assert_eq!((board, snake.iter().collect()), (after.snake().0, after.body()));
    }
}

#[test]
fn snake_of_two_cells_cannot_reverse() {
    for form in Form::all() {
        #[rustfmt::skip]
        let level = Drawing(form, &[
            "....",
            ".21.",
        ]);
        let (mut board, mut snake) = level.snake();
        let moved = snake.advance(&mut board, form.direction(Direction::Left));
        assert_eq!(moved, Err(Blocked::Itself(level.cell(1, 1))));
    }
}

#[test]
fn full_board_has_no_free_cell() {
    for form in Form::all() {
        #[rustfmt::skip]
        let level = Drawing(form, &[
            "##",
            ".#",
        ]);
        let (mut board, free) = (level.board(), level.cell(0, 1));
        assert_eq!((board.free_count(), board.nth_free(0), board.nth_free(1)), (1, Some(free), None));
        board.insert(free).unwrap();
        assert_eq!((board.free_count(), board.nth_free(0)), (0, None));
    }
}
