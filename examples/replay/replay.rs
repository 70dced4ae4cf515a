//! A seeded run through the library, whose hash is the same on every target.
//!
//! It is `no_std`, and needs `sweepkit` with its features `broadphase`, `fixed` and `spin`, and the
//! `fixed` crate. Include this file with `#[path]`, and compare [`hash`] with `golden.txt`.
//!
//! To cover more, write a function like [`pairs::replay`] and call it from [`replay_in`]. Keep it
//! small: the whole must fit a Cortex-M0 with 16 KB of RAM and 256 KB of flash.

// With these paths the files are found however this module is included.
#[path = "balls.rs"]
mod balls;
#[path = "broadphase.rs"]
mod broadphase;
#[path = "capsules.rs"]
mod capsules;
#[path = "dice.rs"]
mod dice;
#[path = "pairs.rs"]
mod pairs;
#[path = "record.rs"]
mod record;
#[path = "scenes.rs"]
mod scenes;
#[path = "slopes.rs"]
mod slopes;

use fixed::types::{I16F16, I24F8};

use dice::Dice;
use record::{Number, Record};

/// The hash of the raw bits of every result.
pub fn hash() -> u32 {
    let mut record = Record::new();
    replay_in::<f32>(&mut record);
    replay_in::<I16F16>(&mut record);
    replay_in::<I24F8>(&mut record);
    record.hash()
}

fn replay_in<S: Number>(record: &mut Record) {
    let dice = &mut Dice::new(1);
    pairs::replay::<S>(dice, record);
    scenes::replay_movers::<S>(dice, record);
    scenes::replay_tiles::<S>(dice, record);
    scenes::replay_character::<S>(dice, record);
    slopes::replay_slopes::<S>(dice, record);
    slopes::replay_hills::<S>(dice, record);
    balls::replay::<S>(dice, record);
    broadphase::replay::<S>(dice, record);
    capsules::replay_pairs::<S>(dice, record);
    capsules::replay_movers::<S>(dice, record);
}
