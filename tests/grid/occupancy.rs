//! `Occupancy` against a plain list of cells.

use std::sync::Mutex;

use sweepkit::{Cell, Direction, Error, Occupancy, Trail, words_for};

use crate::drawing::{block, free_board};
use crate::support::{cases, random_source};

#[test]
fn board_agrees_with_a_list_of_cells() {
    let mut random = random_source();
    for _ in 0..cases(60) {
        let (width, height) = (random.u16(1..40), random.u16(1..6));
        // Bits past the last cell are set, and must never count.
        let mut board = Occupancy::new(width, height, [u32::MAX; 8]).unwrap();
        let cells: Vec<_> = block(Cell::new(0, 0), width.into(), height.into()).collect();
        let mut taken = vec![true; cells.len()];
        for _ in 0..100 {
            let cell = Cell::new(random.i32(-2..i32::from(width) + 2), random.i32(-1..=height.into()));
            let place = cells.iter().position(|&other| other == cell);
            let (was_taken, takes) = (place.map(|place| taken[place]), random.bool());
            assert_eq!(board.in_bounds(cell), place.is_some());
            assert_eq!(board.contains(cell), was_taken == Some(true));
            if takes {
                assert_eq!(board.insert(cell), was_taken.map(|was| !was).ok_or(Error::OffBoard));
            } else {
                assert_eq!(board.remove(cell), was_taken == Some(true));
            }
            place.into_iter().for_each(|place| taken[place] = takes);

            let those = |wanted| {
                let pairs = cells.iter().zip(&taken);
                pairs.filter(move |&(_, &is_taken)| is_taken == wanted).map(|(&cell, _)| cell)
            };
            assert!(board.iter().eq(those(true)));
            assert!((0..).map_while(|n| board.nth_free(n)).eq(those(false)));
            assert_eq!(board.free_count() as usize, those(false).count());
            assert_eq!(board.is_empty(), !taken.contains(&true));
        }
        board.clear();
        assert!(board.is_empty() && board.free_count() as usize == cells.len());
    }
}

#[test]
fn wrapping_joins_opposite_edges() {
    let board = free_board(5, 3);
    for cell in block(Cell::new(0, 0), 5, 3) {
        for laps in block(Cell::new(-2, -2), 5, 5) {
            assert_eq!(board.wrap(Cell::new(cell.x + 5 * laps.x, cell.y + 3 * laps.y)), cell);
        }
    }
}

#[test]
fn board_and_snake_can_be_statics() {
    static BOARD: Mutex<Occupancy<[u32; words_for(32, 24)]>> = Mutex::new(Occupancy::empty::<32, 24>());
    static SNAKE: Mutex<Trail<768>> = Mutex::new(Trail::wrapping());

    let (mut board, mut snake) = (BOARD.lock().unwrap(), SNAKE.lock().unwrap());
    snake.place(&mut board, &[Cell::new(0, 0)]).unwrap();
    assert_eq!(snake.grow(&mut board, Direction::Up), Ok(Cell::new(0, 23)));
    assert_eq!(board.free_count(), 766);
}

#[test]
fn boards_compare_by_their_cells_and_cells_sort_row_by_row() {
    assert_eq!(Occupancy::new(2, 1, [u32::MAX]), Occupancy::new(2, 1, [3]));
    assert_ne!(Occupancy::new(2, 1, [3]), Occupancy::new(2, 1, [1]));
    assert_ne!(Occupancy::new(2, 1, [3]), Occupancy::new(1, 2, [3]));
    assert!(Occupancy::new(3, 3, [u32::MAX]).unwrap().iter().is_sorted());
}
