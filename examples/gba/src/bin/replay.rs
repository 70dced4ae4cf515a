//! Logs the hash of the replay, which is the same on every target.

#![no_std]
#![no_main]

#[path = "../../../replay/replay.rs"]
mod replay;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    sweepkit_gba::console::finish(format_args!("{:08x}", replay::hash()))
}
