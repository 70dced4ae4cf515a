//! Breakout and snake. `player.rs` lists the keys.

#![no_std]
#![no_main]

use showcase::breakout::rules::Breakout;
use showcase::common::auto::subpixels;
use showcase::snake::rules::{CELL_LENGTH, Edges, Snake};
use sweepkit_gba::player::Player;
use sweepkit_gba::{Number, SPEED};

const FAST_BALL: Number = Number::lit("3");

fn new_breakout(is_fast: bool, seed: u32) -> Breakout<Number> {
    Breakout::new(if is_fast { FAST_BALL } else { SPEED }, seed)
}

fn new_snake(is_fast: bool, seed: u32) -> Snake {
    Snake::new(if is_fast { CELL_LENGTH } else { subpixels(SPEED) }, Edges::Walls, seed)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut player = Player::switch_on();
    let (mut breakout, mut snake) = (new_breakout(false, 1), new_snake(false, 1));
    loop {
        player.play(&mut breakout, new_breakout);
        player.play(&mut snake, new_snake);
    }
}
