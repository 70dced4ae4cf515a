//! Logs the hash of the replay, which is the same on every target.

#![no_std]
#![no_main]

use fixed::types::{I16F16, I24F8};
use showcase::replay;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    sweepkit_gba::console::finish(format_args!("{:08x}", replay::hash(I16F16::to_bits, I24F8::to_bits)))
}
