//! Where everything in snake is, in cells and in whole pixels.

use sweepkit::{Cell, Direction};

use crate::common::canvas::{Area, FIELD};

pub const COLUMNS: i32 = 19;
/// Even, so that the autopilot has a round trip through every cell.
pub const ROWS: i32 = 10;
pub const CELLS: usize = (COLUMNS * ROWS) as usize;
/// The side of a cell in pixels.
pub const CELL_SIZE: i32 = 12;

/// The cells of a new snake, head first.
pub const START: [Cell; 3] = [Cell::new(5, 2), Cell::new(4, 2), Cell::new(3, 2)];
pub const START_HEADING: Direction = Direction::Right;

/// The board, in the middle of the field.
pub const BOARD: Area = FIELD.inset((FIELD.width() - COLUMNS * CELL_SIZE) / 2, (FIELD.height() - ROWS * CELL_SIZE) / 2);

pub const fn cell_area(cell: Cell) -> Area {
    Area::new(BOARD.left + cell.x * CELL_SIZE, BOARD.top + cell.y * CELL_SIZE, CELL_SIZE, CELL_SIZE)
}
