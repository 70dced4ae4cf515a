//! Running a game's step from fast RAM, where an instruction is fetched in one cycle.

use gba::prelude::GbaCell;
use showcase::common::game::{Buttons, Game};

/// Zeroed data comes last in fast RAM, so the stack writes here before it reaches any code.
static STACK_GUARD: [GbaCell<u32>; 32] = [const { GbaCell::new(0) }; 32];

/// Plays one step. All that is inlined here goes to fast RAM too, and the rest stays in the cartridge.
#[inline(never)]
#[unsafe(link_section = ".iwram.step")]
pub fn step(game: &mut impl Game, buttons: Buttons) {
    game.step(buttons);
}

/// Panics if the stack has ever grown into the rest of fast RAM. The linker cannot know how deep it goes.
pub fn check_stack() {
    assert!(STACK_GUARD.iter().all(|word| word.read() == 0), "the stack needs more room: put less in .iwram");
}
