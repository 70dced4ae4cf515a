//! Boards and snakes drawn in ASCII: `#` is a taken cell, and a snake is numbered from its head.

use sweepkit::{Cell, Occupancy, Trail, words_for};

use crate::support::Form;

pub type Board = Occupancy<Vec<u32>>;

pub fn free_board(width: u16, height: u16) -> Board {
    Occupancy::new(width, height, vec![0; words_for(width, height)]).unwrap()
}

/// The cells from `first` that make up so many columns and rows, row by row.
pub fn block(first: Cell, columns: i32, rows: i32) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| Cell::new(first.x + x, first.y + y)))
}

/// A drawing, mirrored and rotated within its own frame.
pub struct Drawing(pub Form, pub &'static [&'static str]);

impl Drawing {
    pub fn size(&self) -> [f64; 2] {
        [self.1[0].len() as f64, self.1.len() as f64]
    }

    /// Where the cell that was drawn at `(x, y)` has gone.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        let (middle, size) = (self.0.apply([x, y].map(|index| f64::from(index) + 0.5)), self.size());
        let [x, y] = [0, 1].map(|axis| (middle[axis] - self.0.apply(size)[axis].min(0.0)) as i32);
        Cell::new(x, y)
    }

    fn marked(&self, mark: u8) -> impl Iterator<Item = Cell> + Clone {
        let [columns, rows] = self.size().map(|length| length as i32);
        let drawn = block(Cell::new(0, 0), columns, rows)
            .filter(|cell| self.1[cell.y as usize].as_bytes()[cell.x as usize] == mark);
        drawn.map(|cell| self.cell(cell.x, cell.y)).collect::<Vec<_>>().into_iter()
    }

    pub fn board(&self) -> Board {
        let [width, height] = self.0.apply(self.size()).map(|length| length.abs() as u16);
        let mut board = free_board(width, height);
        self.marked(b'#').for_each(|cell| assert_eq!(board.insert(cell), Ok(true)));
        board
    }

    pub fn body(&self) -> Vec<Cell> {
        (b'1'..=b'9').flat_map(|number| self.marked(number)).collect()
    }

    pub fn snake(&self) -> (Board, Trail<9>) {
        let (mut board, mut snake) = (self.board(), Trail::new());
        snake.place(&mut board, &self.body()).unwrap();
        (board, snake)
    }
}
