//! Pool, which needs the fast RAM to itself. `player.rs` lists the keys.

#![no_std]
#![no_main]

// A ball that slows by a 48th of a pixel a step needs more than 8 fraction bits to keep its course.
use fixed::types::I16F16;
use showcase::pool::rules::Pool;
use sweepkit_gba::player::Player;

const HARDEST_SHOT: I16F16 = I16F16::lit("7");
const GENTLER_SHOT: I16F16 = I16F16::lit("5");

fn new_pool(is_gentle: bool, seed: u32) -> Pool<I16F16> {
    Pool::new(if is_gentle { GENTLER_SHOT } else { HARDEST_SHOT }, seed)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut player, mut game) = (Player::switch_on(), new_pool(false, 1));
    loop {
        player.play(&mut game, new_pool);
    }
}
