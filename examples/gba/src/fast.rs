//! Running a game's step from fast RAM, where an instruction is fetched in one cycle.

use showcase::common::game::{Buttons, Game};

/// Plays one step. All that is inlined here goes to fast RAM too, and the rest stays in the cartridge.
#[inline(never)]
#[unsafe(link_section = ".iwram.step")]
pub fn step(game: &mut impl Game, buttons: Buttons) {
    game.step(buttons);
}
