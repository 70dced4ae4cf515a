//! The replay as a module of its own, so that the page does not carry it.

#![no_std]

#[path = "../src/panic.rs"]
mod panic;
#[path = "../../replay/replay.rs"]
mod replay;

#[unsafe(no_mangle)]
extern "C" fn replay_hash() -> u32 {
    replay::hash()
}
