//! Uses the library with real types, since generic code is compiled only where it is used.

#![no_std]

use core::time::Duration;

use fixed::types::{I16F16, I24F8};
use showcase::replay;
use sweepkit::{Blocked, Cell, Direction, FixedStep, Occupancy, Trail};

/// The replay, in all three scalars.
#[inline(never)]
pub fn replay_hash() -> u32 {
    replay::hash(I16F16::to_bits, I24F8::to_bits)
}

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
