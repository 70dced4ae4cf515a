//! Prints the hash of a replay that gives the same bits on every target.
//!
//! ```text
//! cargo run --example replay --features broadphase,fixed,spin
//! ```
//!
//! `golden.txt` holds the hash. After a change that is meant to alter results, write this
//! program's output there and run `.ci/targets`.

use fixed::types::{I16F16, I24F8};
use showcase::replay;

fn main() {
    println!("{:08x}", replay::hash(I16F16::to_bits, I24F8::to_bits));
}

#[test]
fn replay_gives_the_golden_hash() {
    assert_eq!(format!("{:08x}", replay::hash(I16F16::to_bits, I24F8::to_bits)), include_str!("golden.txt").trim());
}
