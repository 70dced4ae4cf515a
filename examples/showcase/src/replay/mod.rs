//! A seeded run through the library, whose hash is the same on every target.
//!
//! Compare [`hash`] with `examples/replay/golden.txt`.
//!
//! To cover more, write a function like `pairs::replay` and call it from `replay_in`. Keep it
//! small: the whole must fit a Cortex-M0 with 16 KB of RAM and 512 KB of flash.

mod balls;
mod broadphase;
mod capsules;
mod dice;
mod everyday;
mod pairs;
mod record;
mod scenes;
mod slopes;

use sweepkit::Scalar;

use dice::Dice;
use record::Record;

/// The hash of the raw bits of every result, in `f32` and in two kinds of fixed point.
///
/// Call it as `hash(I16F16::to_bits, I24F8::to_bits)`. The caller names the types, so that a game in floats
/// need not wait for the `fixed` crate to compile.
pub fn hash<Fine: Scalar, Coarse: Scalar>(fine_bits: fn(Fine) -> i32, coarse_bits: fn(Coarse) -> i32) -> u32 {
    const FNV_START: u32 = 0x811C_9DC5;
    let after_floats = replay_in(FNV_START, |float: f32| float.to_bits() as i32);
    replay_in(replay_in(after_floats, fine_bits), coarse_bits)
}

fn replay_in<S: Scalar>(hash: u32, bits_of: fn(S) -> i32) -> u32 {
    let record = &mut Record { hash, bits_of };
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
    everyday::replay::<S>(dice, record);
    record.hash
}
