//! Uses the library with real types, since generic code is compiled only where it is used.

#![no_std]

#[path = "../../examples/replay/replay.rs"]
pub mod replay;

use core::time::Duration;

use sweepkit::{Blocked, Cell, Direction, FixedStep, Occupancy, Trail};

/// What the replay leaves out: a board, a trail and the clock.
#[inline(never)]
pub fn crawl(
    board: &mut Occupancy<[u32; 8]>,
    trail: &mut Trail<256>,
    clock: &mut FixedStep,
    elapsed: Duration,
) -> Option<Result<Cell, Blocked>> {
    let cell = board.nth_free(clock.advance(elapsed))?;
    Some(trail.advance(board, Direction::ALL[cell.x as usize % 4]))
}
