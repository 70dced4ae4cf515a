//! The replay as a module of its own, so that the page does not carry it.

#![no_std]

use fixed::types::{I16F16, I24F8};
use showcase::replay;
use web_runtime as _;

#[unsafe(no_mangle)]
extern "C" fn replay_hash() -> u32 {
    replay::hash(I16F16::to_bits, I24F8::to_bits)
}
