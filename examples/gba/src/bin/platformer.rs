//! The platformer, which needs the fast RAM to itself. `player.rs` lists the keys.

#![no_std]
#![no_main]

use showcase::platformer::rules::Platformer;
use sweepkit_gba::player::Player;
use sweepkit_gba::{Number, SPEED};

const FAST_HERO: Number = Number::lit("2");

fn new_platformer(is_fast: bool, _seed: u32) -> Platformer<Number> {
    Platformer::new(if is_fast { FAST_HERO } else { SPEED })
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut player, mut game) = (Player::switch_on(), new_platformer(false, 0));
    loop {
        player.play(&mut game, new_platformer);
    }
}
