//! Logs the cycles of breakout's step.

#![no_std]
#![no_main]

use core::hint::black_box;

use showcase::breakout::rules::Breakout;
use sweepkit_gba::{SPEED, cycles};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    cycles::report(Breakout::new(black_box(SPEED), 1))
}
