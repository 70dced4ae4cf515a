//! Logs the cycles of the platformer's step.

#![no_std]
#![no_main]

use core::hint::black_box;

use showcase::platformer::rules::Platformer;
use sweepkit_gba::{SPEED, cycles};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    cycles::report(Platformer::new(black_box(SPEED)))
}
