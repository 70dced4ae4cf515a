//! Prints the hash of a replay that gives the same bits on every target.
//!
//! ```text
//! cargo run --example replay --features broadphase,fixed,spin
//! ```
//!
//! `golden.txt` holds the hash. After a change that is meant to alter results, write this
//! program's output there and run `.ci/targets`.

mod replay;

fn main() {
    println!("{:08x}", replay::hash());
}

#[test]
fn replay_gives_the_golden_hash() {
    assert_eq!(format!("{:08x}", replay::hash()), include_str!("golden.txt").trim());
}
