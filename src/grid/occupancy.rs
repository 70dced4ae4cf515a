//! A board with a bit for each cell.

use super::lattice::Lattice;
use super::{Cell, TileMap};
use crate::error::Error;
use crate::num::{Scalar, Vec2};

/// How many `u32`s of storage an [`Occupancy`] of this size needs. See [`Occupancy`] for an example.
pub const fn words_for(width: u16, height: u16) -> usize {
    let words = (width as u32 * height as u32).div_ceil(32);
    if words as usize as u32 == words { words as usize } else { usize::MAX }
}

/// A grid of cells that are each taken or free, such as a snake's board or a wall of bricks.
///
/// It stores one bit for each cell in `Words`, which is any storage of `u32`s: an array, a slice or a `Vec`.
/// Cell (x, y) is bit number y × width + x, counting from the lowest bit of the first word.
///
/// ```
/// use sweepkit::{Cell, Occupancy, words_for};
///
/// let mut board = Occupancy::new(32, 24, [0; words_for(32, 24)])?;
/// board.insert(Cell::new(0, 0))?;
/// assert!(board.contains(Cell::new(0, 0)));
///
/// # let random = 0;
/// let food = board.nth_free(random % board.free_count().max(1)); // None on a full board
/// assert_eq!(food, Some(Cell::new(1, 0)));
/// # Ok::<(), sweepkit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Occupancy<Words> {
    width: u16,
    height: u16,
    words: Words,
}

impl<const WORDS: usize> Occupancy<[u32; WORDS]> {
    /// Makes a board with every cell free. Unlike [`new`](Self::new), this works in a `static` or a `const`.
    ///
    /// ```
    /// use sweepkit::{Occupancy, words_for};
    ///
    /// static BOARD: Occupancy<[u32; words_for(32, 24)]> = Occupancy::empty::<32, 24>();
    /// assert_eq!(BOARD.free_count(), 768);
    /// ```
    ///
    /// Storage that is too short does not compile:
    ///
    /// ```compile_fail,E0080
    /// use sweepkit::{Occupancy, words_for};
    ///
    /// static BOARD: Occupancy<[u32; words_for(32, 24)]> = Occupancy::empty::<32, 25>();
    /// ```
    pub const fn empty<const WIDTH: u16, const HEIGHT: u16>() -> Self {
        const {
            assert!(WIDTH > 0 && HEIGHT > 0, "a board has no width or no height");
            assert!(WORDS >= words_for(WIDTH, HEIGHT), "the storage is too short for the board");
        }
        Self { width: WIDTH, height: HEIGHT, words: [0; WORDS] }
    }
}

impl<Words: AsRef<[u32]>> Occupancy<Words> {
    /// Makes a board that uses `words` as its storage. Bits that are already set become taken cells, so pass
    /// zeros for an empty board.
    ///
    /// # Errors
    ///
    /// [`Error::NoArea`] if the width or the height is zero, and [`Error::StorageTooShort`] if there are
    /// fewer words than [`words_for`] returns.
    pub fn new(width: u16, height: u16, words: Words) -> Result<Self, Error> {
        if width == 0 || height == 0 {
            Err(Error::NoArea)
        } else if words.as_ref().len() < words_for(width, height) {
            Err(Error::StorageTooShort)
        } else {
            Ok(Self { width, height, words })
        }
    }

    /// The number of columns.
    pub const fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u16 {
        self.height
    }

    /// The board's storage. Save these words, and pass them to [`new`](Self::new) to restore the board.
    ///
    /// ```
    /// let mut board = sweepkit::Occupancy::new(4, 2, [0])?;
    /// board.insert(sweepkit::Cell::new(1, 1))?;
    /// assert_eq!(board.words(), [0b0010_0000]);
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    pub fn words(&self) -> &[u32] {
        self.words.as_ref()
    }

    /// Whether a cell is on the board.
    pub fn in_bounds(&self, cell: Cell) -> bool {
        (0..self.width.into()).contains(&cell.x) && (0..self.height.into()).contains(&cell.y)
    }

    /// Wraps a cell around the board's edges, so that a cell just off the left edge becomes one on the right edge.
    ///
    /// ```
    /// use sweepkit::{Cell, Direction, Occupancy};
    ///
    /// let board = Occupancy::new(4, 2, [0])?;
    /// assert_eq!(board.wrap(Cell::new(0, 1).step(Direction::Left)), Cell::new(3, 1));
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    #[must_use]
    pub fn wrap(&self, cell: Cell) -> Cell {
        if self.in_bounds(cell) {
            return cell;
        }
        Cell::new(cell.x.rem_euclid(self.width.into()), cell.y.rem_euclid(self.height.into()))
    }

    /// Whether a cell is taken. This is false for a cell that is off the board.
    pub fn contains(&self, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(word, bit)| self.words.as_ref().get(word).is_some_and(|word| word & bit != 0))
    }

    /// Whether no cell is taken.
    pub fn is_empty(&self) -> bool {
        self.masks(true).all(|(_, taken)| taken == 0)
    }

    /// The number of free cells.
    pub fn free_count(&self) -> u32 {
        self.masks(false).map(|(_, free)| free.count_ones()).sum()
    }

    /// The `n`th free cell, counting from zero and row by row, or `None` if there are not that many.
    ///
    /// To place food, pass a random `n` below [`free_count`](Self::free_count). Every free cell is then
    /// equally likely, and you need no retries however full the board is.
    pub fn nth_free(&self, mut n: u32) -> Option<Cell> {
        for (first, free) in self.masks(false) {
            match n.checked_sub(free.count_ones()) {
                Some(rest) => n = rest,
                None => return self.cells(first, free).nth(n as usize),
            }
        }
        None
    }

    /// The taken cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.masks(true).flat_map(|(first, taken)| self.cells(first, taken))
    }

    /// A view of the board as a scene, with a solid tile for each taken cell. `origin` is the top left corner
    /// of cell (0, 0).
    ///
    /// ```
    /// use sweepkit::{Cell, Circle, Mover, Occupancy, vec2};
    ///
    /// let mut bricks = Occupancy::new(4, 1, [0b1111])?;
    /// let mut mover = Mover::new(Circle::new(vec2(40, 30), 2), vec2(0, -30));
    /// while let Some(impact) = mover.advance(&bricks.tiles(vec2(0, 0), vec2(16, 8))) {
    ///     bricks.remove(impact.id);
    ///     impact.bounce();
    /// }
    /// assert!(!bricks.contains(Cell::new(2, 0)));
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    pub const fn tiles<S: Scalar>(&self, origin: Vec2<S>, tile_size: Vec2<S>) -> TileMap<S, &Self> {
        TileMap { lattice: Lattice { origin, tile_size }, source: self }
    }

    /// The word that holds a cell, and its bit there.
    fn locate(&self, cell: Cell) -> Option<(usize, u32)> {
        let number = self.in_bounds(cell).then(|| cell.y as u32 * u32::from(self.width) + cell.x as u32)?;
        Some(((number / 32) as usize, 1 << (number % 32)))
    }

    /// For each word, the number of its first cell and the bits of its taken, or else its free, cells.
    pub(crate) fn masks(&self, taken: bool) -> impl Iterator<Item = (u32, u32)> {
        let count = u32::from(self.width) * u32::from(self.height);
        (0..count).step_by(32).zip(self.words.as_ref()).map(move |(first, &word)| {
            let on_board = u32::MAX >> 32_u32.saturating_sub(count - first);
            (first, if taken { word } else { !word } & on_board)
        })
    }

    fn cells(&self, first: u32, mask: u32) -> impl Iterator<Item = Cell> {
        let width = u32::from(self.width);
        // Each of these masks lacks the lowest bit of the one before.
        let masks =
            core::iter::successors(Some(mask), |mask| Some(mask & mask.wrapping_sub(1))).take_while(|&mask| mask != 0);
        let numbers = masks.map(move |mask| first + mask.trailing_zeros());
        numbers.map(move |number| Cell::new((number % width) as i32, (number / width) as i32))
    }
}

impl<Words: AsRef<[u32]> + AsMut<[u32]>> Occupancy<Words> {
    /// Marks a cell as taken, and returns whether it was free before.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if the cell is not on the board.
    pub fn insert(&mut self, cell: Cell) -> Result<bool, Error> {
        self.set(cell, true).map(|was_taken| !was_taken).ok_or(Error::OffBoard)
    }

    /// Marks a cell as free, and returns whether it was taken before.
    pub fn remove(&mut self, cell: Cell) -> bool {
        self.set(cell, false) == Some(true)
    }

    /// Frees every cell.
    pub fn clear(&mut self) {
        let used = words_for(self.width, self.height);
        self.words.as_mut().iter_mut().take(used).for_each(|word| *word = 0);
    }

    /// Sets a cell that is on the board, and says whether it was taken.
    pub(super) fn set(&mut self, cell: Cell, taken: bool) -> Option<bool> {
        let (word, bit) = self.locate(cell)?;
        let word = self.words.as_mut().get_mut(word)?;
        let was_taken = *word & bit != 0;
        *word = if taken { *word | bit } else { *word & !bit };
        Some(was_taken)
    }
}

/// Boards are equal if they have the same size and the same cells taken, whatever else their storage holds.
impl<Words: AsRef<[u32]>> PartialEq for Occupancy<Words> {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height) && self.masks(true).eq(other.masks(true))
    }
}

impl<Words: AsRef<[u32]>> Eq for Occupancy<Words> {}
