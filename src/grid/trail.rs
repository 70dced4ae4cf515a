//! A snake's body.

use core::fmt;

use heapless::Deque;

use super::{Cell, Occupancy};
use crate::error::Error;
use crate::num::Direction;

/// The most cells of a trail that a move looks for on the board.
const CELLS_SAMPLED: usize = 16;

/// Why a trail could not move. The trail and the board are unchanged. See [`Trail`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Blocked {
    /// The head would leave the board.
    Edge,
    /// The head would enter this cell of the trail's own body.
    Itself(Cell),
    /// The head would enter this cell, which a wall or another snake has taken. In [`Trail::move_together`],
    /// it can also be a cell that another head is moving into.
    Other(Cell),
    /// The trail already has `CAPACITY` cells, so it cannot grow.
    Full,
    /// The trail has no cells, or is not on this board. Call [`Trail::place`] first.
    Unplaced,
}

impl fmt::Display for Blocked {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Edge => "the trail met the edge of the board",
            Self::Itself(_) => "the trail met itself",
            Self::Other(_) => "the trail met a taken cell",
            Self::Full => "the trail is as long as it can be",
            Self::Unplaced => "the trail is not on a board",
        })
    }
}

impl core::error::Error for Blocked {}

/// A snake's body of up to `CAPACITY` cells, which it marks as taken on an [`Occupancy`] board.
///
/// You pass the board to each call, so several trails and your walls can share one board.
/// [`move_together`](Self::move_together) moves several trails at once. A trail takes four bytes for each
/// cell of its capacity.
///
/// A trail is *on* a board while all of its cells are taken there. If you clear or replace the board, the trail
/// frees none of its old cells, and is [`Unplaced`](Blocked::Unplaced) until you [`place`](Self::place) it again.
///
/// ```
/// use sweepkit::{Blocked, Cell, Direction, Occupancy, Trail, words_for};
///
/// let mut board = Occupancy::new(4, 4, [0; words_for(4, 4)])?;
/// let mut snake = Trail::<16>::new();
/// snake.place(&mut board, &[Cell::new(1, 0), Cell::new(0, 0)])?;
///
/// assert_eq!(snake.advance(&mut board, Direction::Right), Ok(Cell::new(2, 0)));
/// assert_eq!(snake.grow(&mut board, Direction::Right), Ok(Cell::new(3, 0)));
/// assert_eq!(snake.advance(&mut board, Direction::Right), Err(Blocked::Edge));
/// assert_eq!(snake.len(), 3);
/// # Ok::<(), sweepkit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trail<const CAPACITY: usize> {
    /// Columns and rows, head first.
    pub(crate) cells: Deque<[u16; 2], CAPACITY>,
    pub(crate) wraps: bool,
}

impl<const CAPACITY: usize> Trail<CAPACITY> {
    /// Makes a trail that is blocked by the board's edges. It has no cells until you [`place`](Self::place) it.
    pub const fn new() -> Self {
        Self { cells: Deque::new(), wraps: false }
    }

    /// Makes a trail that wraps around: it leaves by one edge of the board and comes back by the opposite one.
    pub const fn wrapping() -> Self {
        Self { cells: Deque::new(), wraps: true }
    }

    /// The number of cells.
    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether the trail has no cells.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The leading cell.
    pub fn head(&self) -> Option<Cell> {
        self.cells.front().map(unpack)
    }

    /// The last cell.
    pub fn tail(&self) -> Option<Cell> {
        self.cells.back().map(unpack)
    }

    /// The cells, head first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        let (front, back) = self.cells.as_slices();
        front.iter().chain(back).map(unpack)
    }

    /// The cell that the head would enter by moving in `direction`. Check it for food, to choose between
    /// [`advance`](Self::advance) and [`grow`](Self::grow).
    ///
    /// The result is `None` if the trail has no cells, or if it does not wrap and the move would leave the board.
    pub fn ahead(&self, board: &Occupancy<impl AsRef<[u32]>>, direction: Direction) -> Option<Cell> {
        let next = self.head()?.step(direction);
        if self.wraps { Some(board.wrap(next)) } else { board.in_bounds(next).then_some(next) }
    }

    /// Puts the trail on `cells`, head first, and frees any cells that it had before.
    ///
    /// The cells need not be neighbours, because a wrapping trail can lie on both sides of the board.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if a cell is off the board, [`Error::CellTaken`] if a cell is taken or listed
    /// twice, and [`Error::Full`] if there are more than `CAPACITY` cells. The trail and the board are then
    /// unchanged.
    pub fn place(
        &mut self,
        board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>,
        cells: &[Cell],
    ) -> Result<(), Error> {
        let own_count = if self.is_on(board) { self.len() } else { 0 };
        set_all(board, self.iter().take(own_count), false);
        for (count, &cell) in cells.iter().enumerate() {
            let taken = if count < CAPACITY { board.insert(cell) } else { Err(Error::Full) };
            if taken != Ok(true) {
                set_all(board, cells.iter().copied().take(count), false);
                set_all(board, self.iter().take(own_count), true);
                return Err(taken.err().unwrap_or(Error::CellTaken));
            }
        }
        self.cells.clear();
        cells.iter().try_for_each(|&cell| self.cells.push_back(pack(cell))).map_err(|_| Error::Full)
    }

    /// Removes all the trail's cells, and frees them on the board.
    pub fn clear(&mut self, board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>) {
        if self.is_on(board) {
            set_all(board, self.iter(), false);
        }
        self.cells.clear();
    }

    /// Moves the trail by one cell, and returns the new head.
    ///
    /// The head may enter the cell that the tail is leaving. The exception is a trail of two cells, which
    /// cannot reverse by swapping its head and its tail.
    ///
    /// # Errors
    ///
    /// A [`Blocked`] that says why the trail could not move.
    pub fn advance(
        &mut self,
        board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>,
        direction: Direction,
    ) -> Result<Cell, Blocked> {
        let leaving = self.tail().filter(|_| self.len() != 2);
        let next = self.next_head(board, direction, leaving)?;
        self.pop_tail(board);
        self.push_head(board, next)
    }

    /// Makes the trail one cell longer, by moving the head while the tail stays. Returns the new head.
    ///
    /// # Errors
    ///
    /// A [`Blocked`] that says why the trail could not grow.
    pub fn grow(
        &mut self,
        board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>,
        direction: Direction,
    ) -> Result<Cell, Blocked> {
        let next = self.next_head(board, direction, None)?;
        self.push_head(board, next)
    }

    /// Removes the trail's last cell, frees it on the board and returns it. Returns `None` if the trail is empty.
    /// A trail that is not on the board loses all its cells, and frees none.
    ///
    /// ```
    /// use sweepkit::{Cell, Occupancy, Trail};
    ///
    /// let (mut board, mut snake) = (Occupancy::new(4, 4, [0])?, Trail::<16>::new());
    /// snake.place(&mut board, &[Cell::new(1, 0), Cell::new(0, 0)])?;
    /// assert_eq!((snake.shrink(&mut board), board.free_count()), (Some(Cell::new(0, 0)), 15));
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    pub fn shrink(&mut self, board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>) -> Option<Cell> {
        if !self.can_move_on(board) {
            self.cells.clear();
        }
        self.pop_tail(board)
    }

    fn is_on(&self, board: &Occupancy<impl AsRef<[u32]>>) -> bool {
        self.iter().all(|cell| board.contains(cell))
    }

    /// Whether it has cells, and is on the board. So that a move takes the same time at any length, a long
    /// trail is judged by evenly spaced cells, from its tail on.
    fn can_move_on(&self, board: &Occupancy<impl AsRef<[u32]>>) -> bool {
        let mut sample = (0..self.len()).rev().step_by(self.len() / CELLS_SAMPLED + 1);
        !self.is_empty() && sample.all(|index| self.cells.get(index).is_some_and(|cell| board.contains(unpack(cell))))
    }

    pub(super) fn pop_tail(&mut self, board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>) -> Option<Cell> {
        let tail = unpack(&self.cells.pop_back()?);
        board.set(tail, false);
        Some(tail)
    }

    fn next_head(
        &self,
        board: &Occupancy<impl AsRef<[u32]>>,
        direction: Direction,
        leaving: Option<Cell>,
    ) -> Result<Cell, Blocked> {
        let next = self.goal(board, direction)?;
        if !board.contains(next) || leaving == Some(next) { Ok(next) } else { Err(self.blocked_at(next)) }
    }

    /// The cell that the head makes for.
    pub(super) fn goal(&self, board: &Occupancy<impl AsRef<[u32]>>, direction: Direction) -> Result<Cell, Blocked> {
        if self.can_move_on(board) { self.ahead(board, direction).ok_or(Blocked::Edge) } else { Err(Blocked::Unplaced) }
    }

    /// What is in the way at a taken cell.
    pub(super) fn blocked_at(&self, cell: Cell) -> Blocked {
        if self.iter().any(|own| own == cell) { Blocked::Itself(cell) } else { Blocked::Other(cell) }
    }

    pub(super) fn push_head(
        &mut self,
        board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>,
        head: Cell,
    ) -> Result<Cell, Blocked> {
        self.cells.push_front(pack(head)).map_err(|_| Blocked::Full)?;
        board.set(head, true);
        Ok(head)
    }
}

/// Trails are equal if they have the same cells in the same order, and both wrap or neither does.
impl<const CAPACITY: usize> PartialEq for Trail<CAPACITY> {
    fn eq(&self, other: &Self) -> bool {
        self.wraps == other.wraps && self.iter().eq(other.iter())
    }
}

impl<const CAPACITY: usize> Eq for Trail<CAPACITY> {}

fn set_all(board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>, cells: impl Iterator<Item = Cell>, taken: bool) {
    for cell in cells {
        board.set(cell, taken);
    }
}

/// A cell that is on a board fits 16 bits each way.
fn pack(cell: Cell) -> [u16; 2] {
    [cell.x as u16, cell.y as u16]
}

fn unpack(&[x, y]: &[u16; 2]) -> Cell {
    Cell::new(x.into(), y.into())
}
