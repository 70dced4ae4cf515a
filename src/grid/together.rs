//! Several trails that move at once.

use super::{Blocked, Cell, Occupancy, Trail};
use crate::num::Direction;

/// What one trail does in [`Trail::move_together`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TrailMove {
    /// The trail stays where it is. Use this for a dead snake.
    Stay,
    /// The trail moves one cell, as in [`Trail::advance`].
    Advance(Direction),
    /// The head moves one cell while the tail stays, as in [`Trail::grow`].
    Grow(Direction),
}

impl<const CAPACITY: usize> Trail<CAPACITY> {
    /// Moves several trails on one board at the same moment, so that none has the advantage of moving first.
    ///
    /// For each trail, it returns the cell that the head is now in, or what blocked the move.
    ///
    /// - Two heads that move toward the same cell, or into each other's cells, are both blocked.
    /// - A head may enter a cell that a tail leaves in the same move. A trail that grows, stays or is blocked
    ///   keeps its tail where it is.
    /// - A blocked trail is unchanged.
    ///
    /// ```
    /// use sweepkit::{Blocked, Cell, Direction, Occupancy, Trail, TrailMove};
    ///
    /// let mut board = Occupancy::new(5, 1, [0])?;
    /// let (mut red, mut blue) = (Trail::<8>::new(), Trail::<8>::new());
    /// red.place(&mut board, &[Cell::new(1, 0)])?;
    /// blue.place(&mut board, &[Cell::new(3, 0)])?;
    ///
    /// let moves = [(&mut red, TrailMove::Advance(Direction::Right)), (&mut blue, TrailMove::Grow(Direction::Left))];
    /// assert_eq!(Trail::move_together(&mut board, moves), [Err(Blocked::Other(Cell::new(2, 0))); 2]);
    /// # Ok::<(), sweepkit::Error>(())
    /// ```
    pub fn move_together<const N: usize>(
        board: &mut Occupancy<impl AsRef<[u32]> + AsMut<[u32]>>,
        mut moves: [(&mut Self, TrailMove); N],
    ) -> [Result<Cell, Blocked>; N] {
        let heads = settle(board, &moves.each_ref().map(|(trail, wish)| (&**trail, *wish)));
        // All the tails leave before any head arrives.
        for ((trail, wish), head) in moves.iter_mut().zip(heads) {
            if head.is_ok() && matches!(wish, TrailMove::Advance(_)) {
                trail.pop_tail(board);
            }
        }
        core::array::from_fn(|index| match &mut moves[index] {
            (_, TrailMove::Stay) => heads[index],
            (trail, _) => trail.push_head(board, heads[index]?),
        })
    }
}

/// Where each head ends. It supposes that all can move, and blocks one after another until the rest really can.
fn settle<const CAPACITY: usize, const N: usize>(
    board: &Occupancy<impl AsRef<[u32]>>,
    moves: &[(&Trail<CAPACITY>, TrailMove); N],
) -> [Result<Cell, Blocked>; N] {
    let goals = moves.map(|(trail, wish)| match wish {
        TrailMove::Stay => trail.head().ok_or(Blocked::Unplaced),
        TrailMove::Advance(direction) | TrailMove::Grow(direction) => trail.goal(board, direction),
    });
    let mut heads = goals;
    let obstacle_to = |index: usize, goal: Cell, heads: &[Result<Cell, Blocked>; N]| {
        let (trail, wish) = moves[index];
        let clashes = |other: usize| {
            let swaps = moves[other].0.head() == Some(goal) && goals[other].ok() == trail.head();
            other != index && (goals[other] == Ok(goal) || swaps)
        };
        let leaves = |other: usize| {
            let (leaver, wish) = moves[other];
            let is_own_neck = other == index && leaver.len() == 2;
            matches!(wish, TrailMove::Advance(_)) && heads[other].is_ok() && leaver.tail() == Some(goal) && !is_own_neck
        };
        if board.contains(goal) && !(0..N).any(leaves) {
            Some(trail.blocked_at(goal))
        } else if (0..N).any(clashes) {
            Some(Blocked::Other(goal))
        } else {
            (matches!(wish, TrailMove::Grow(_)) && trail.len() == CAPACITY).then_some(Blocked::Full)
        }
    };
    loop {
        // Each round judges all of them by the last round's results, so that their order cannot matter.
        let next = core::array::from_fn(|index| match heads[index] {
            Ok(goal) if moves[index].1 != TrailMove::Stay => obstacle_to(index, goal, &heads).map_or(Ok(goal), Err),
            settled => settled,
        });
        if next == heads {
            return heads;
        }
        heads = next;
    }
}
