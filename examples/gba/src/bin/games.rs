//! Breakout and snake, at a step a frame.
//!
//! The pad moves, and A serves or starts. Start pauses, Select changes game, L switches the
//! autopilot on and off, and R begins again at the other of two speeds.

#![no_std]
#![no_main]

use gba::prelude::{KEYINPUT, KeyInput};
use sweepkit_gba::breakout::rules::Breakout;
use sweepkit_gba::common::auto::{Autoplay, subpixels};
use sweepkit_gba::common::canvas::Draw;
use sweepkit_gba::common::game::Buttons;
use sweepkit_gba::console::count_cycles;
use sweepkit_gba::screen::Screen;
use sweepkit_gba::snake::rules::{CELL_LENGTH, Edges, Snake};
use sweepkit_gba::status::Watched;
use sweepkit_gba::{Number, SPEED, fast};

const FAST_BALL: Number = Number::lit("3");

struct Player {
    screen: Screen,
    held: KeyInput,
    is_paused: bool,
    has_autopilot: bool,
    /// The seed of the next game, since the console has no clock.
    frames: u32,
}

impl Player {
    /// Plays until Select is pressed. `restart` makes a game from whether it is fast, and a seed.
    fn play<G: Draw + Autoplay + Watched>(&mut self, game: &mut G, restart: fn(bool, u32) -> G) {
        let (mut shown, mut is_fast) = (None, false);
        loop {
            self.screen.wait_for_frame();
            self.frames = self.frames.wrapping_add(1);
            let keys = KEYINPUT.read();
            let before = core::mem::replace(&mut self.held, keys);
            let pressed = |key: fn(KeyInput) -> bool| key(keys) && !key(before);
            self.is_paused ^= pressed(KeyInput::start);
            self.has_autopilot ^= pressed(KeyInput::l);
            if pressed(KeyInput::select) {
                return;
            }
            if pressed(KeyInput::r) {
                is_fast = !is_fast;
                (*game, shown) = (restart(is_fast, self.frames), None);
            }
            let cycles = count_cycles(|| {
                // Drawing comes first, while the display rests, so that nothing flickers.
                let Ok(()) = game.draw(shown.as_ref(), &mut self.screen);
                shown = Some(game.clone());
                if !self.is_paused {
                    fast::step(game, if self.has_autopilot { game.autopilot() } else { buttons(keys) });
                }
            });
            game.publish(cycles);
        }
    }
}

fn buttons(keys: KeyInput) -> Buttons {
    let button = |is_held: bool, button: Buttons| if is_held { button } else { Buttons::NONE };
    button(keys.left(), Buttons::LEFT)
        | button(keys.right(), Buttons::RIGHT)
        | button(keys.up(), Buttons::UP)
        | button(keys.down(), Buttons::DOWN)
        | button(keys.a(), Buttons::ACTION)
}

fn new_breakout(is_fast: bool, seed: u32) -> Breakout<Number> {
    Breakout::new(if is_fast { FAST_BALL } else { SPEED }, seed)
}

fn new_snake(is_fast: bool, seed: u32) -> Snake {
    Snake::new(if is_fast { CELL_LENGTH } else { subpixels(SPEED) }, Edges::Walls, seed)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut player = Player {
        screen: Screen::switch_on(),
        held: KEYINPUT.read(),
        is_paused: false,
        has_autopilot: false,
        frames: 0,
    };
    let (mut breakout, mut snake) = (new_breakout(false, 1), new_snake(false, 1));
    loop {
        player.play(&mut breakout, new_breakout);
        player.play(&mut snake, new_snake);
    }
}
