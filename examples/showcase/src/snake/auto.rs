//! Snake's autopilot, and a referee that keeps a board of its own.
//!
//! The autopilot follows a round trip through every cell:
//!
//! ```text
//! > > > v
//! ^ v < <
//! ^ > > v
//! ^ < < <
//! ```
//!
//! It takes any short cut that passes neither the apple nor its tail. The body therefore always
//! lies in the trip's order, the next cell of the trip is always safe, and every game is won.

use sweepkit::{Cell, Direction};

use super::layout::{CELLS, COLUMNS, ROWS, START};
use super::rules::{Edges, POINTS_AN_APPLE, Phase, Snake, button_for};
use crate::common::auto::{Autoplay, StateHash};
use crate::common::game::Buttons;

impl Autoplay for Snake {
    fn autopilot(&self) -> Buttons {
        match self.phase {
            Phase::Ready | Phase::Playing => best_way(self).map_or(Buttons::NONE, button_for),
            Phase::GameOver | Phase::Won => Buttons::ACTION,
        }
    }

    fn has_fault(&self) -> bool {
        let mut rows = [0_u32; ROWS as usize];
        // Says whether the cell was on the board and free.
        let mut take = |Cell { x, y }: Cell| {
            let row = rows.get_mut(y as usize).filter(|_| (0..COLUMNS).contains(&x));
            row.is_some_and(|row| core::mem::replace(row, *row | 1 << x) >> x & 1 == 0)
        };
        let length = self.body.len();
        let mut links = self.body.iter().zip(self.body.iter().skip(1));
        let is_sound = self.body.iter().all(|cell| take(cell) && self.board.contains(cell))
            && self.board.free_count() as usize + length == CELLS
            && links.all(|(first, second)| are_neighbors(first, second, self.edges))
            && length == START.len() + (self.score / POINTS_AN_APPLE) as usize
            && self.apple.map_or(length == CELLS, take)
            && (self.phase == Phase::Won) == (length == CELLS);
        !is_sound
    }

    fn hash_into(&self, hash: &mut StateHash) {
        for cell in [self.body.head(), self.body.tail(), self.apple].into_iter().flatten() {
            hash.add(cell.x as u32);
            hash.add(cell.y as u32);
        }
        for word in [self.heading as u32, self.phase as u32, self.score, self.progress as u32] {
            hash.add(word);
        }
    }
}

fn best_way(game: &Snake) -> Option<Direction> {
    let start = place_in_trip(game.body.head()?);
    let distance = |cell: Cell| match place_in_trip(cell) - start {
        behind @ ..0 => behind + CELLS as i32,
        ahead => ahead,
    };
    let furthest = distance(game.apple?).min(distance(game.body.tail()?));
    let gain = |way: Direction| game.body.ahead(&game.board, way).map(distance).filter(|&gain| gain <= furthest);
    Direction::ALL.into_iter().max_by_key(|&way| gain(way))
}

fn place_in_trip(Cell { x, y }: Cell) -> i32 {
    match x {
        0 => CELLS as i32 - 1 - y,
        _ if y & 1 == 0 => y * (COLUMNS - 1) + x - 1,
        _ => (y + 1) * (COLUMNS - 1) - x,
    }
}

pub fn are_neighbors(first: Cell, second: Cell, edges: Edges) -> bool {
    let gap = ((first.x - second.x).abs(), (first.y - second.y).abs());
    let spans_board = gap == (COLUMNS - 1, 0) || gap == (0, ROWS - 1);
    gap.0 + gap.1 == 1 || (edges == Edges::Joined && spans_board)
}
