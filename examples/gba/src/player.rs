//! Playing a game with the console's keys, at a step a frame.
//!
//! The pad moves, and A serves, jumps, strikes or starts. Start pauses, Select changes game, L switches
//! the autopilot on and off, and R begins again at the other of two speeds.

use gba::prelude::{KEYINPUT, KeyInput};
use showcase::common::auto::Autoplay;
use showcase::common::canvas::Draw;
use showcase::common::game::Buttons;

use crate::console::count_cycles;
use crate::fast;
use crate::screen::Screen;
use crate::status::Watched;

pub struct Player {
    screen: Screen,
    held: KeyInput,
    is_paused: bool,
    has_autopilot: bool,
    /// The seed of the next game, since the console has no clock.
    frames: u32,
}

impl Player {
    pub fn switch_on() -> Self {
        Self { screen: Screen::switch_on(), held: KEYINPUT.read(), is_paused: false, has_autopilot: false, frames: 0 }
    }

    /// Plays until Select is pressed. `restart` makes a game from whether it is fast, and a seed.
    pub fn play<G: Draw + Autoplay + Watched>(&mut self, game: &mut G, restart: fn(bool, u32) -> G) {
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
                self.show(game, &mut shown);
                if !self.is_paused {
                    fast::step(game, if self.has_autopilot { game.autopilot() } else { buttons(keys) });
                }
            });
            game.publish(cycles);
            fast::check_stack();
        }
    }

    /// Draws what differs from the game that is `shown`. Out of line, its copies take no stack from a step.
    #[inline(never)]
    fn show<G: Draw + Clone>(&mut self, game: &G, shown: &mut Option<G>) {
        let Ok(()) = game.draw(shown.as_ref(), &mut self.screen);
        *shown = Some(game.clone());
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
