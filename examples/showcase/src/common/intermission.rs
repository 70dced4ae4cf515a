//! The moment that a finished game is given, for its player to read the result.

use super::game::{Buttons, Game};

/// For this many steps a finished game takes no buttons, since its player may still be flipping or hopping.
pub const STEPS_TO_READ: u32 = 90;

/// Stands between the players and a game, so that no press that was meant for one game starts the next.
#[derive(Default)]
pub struct Intermission {
    steps_since_end: u32,
    /// What was held as the intermission ended, and has not been let go since.
    stale: [Buttons; 2],
}

impl Intermission {
    /// Whether `game` has just ended, and cannot be started again yet.
    pub fn holds(&self, game: &impl Game) -> bool {
        game.is_over() && self.steps_since_end < STEPS_TO_READ
    }

    /// Plays one step of `game`, with those of each player's `held` buttons that count.
    pub fn step(&mut self, game: &mut impl Game, mut held: [Buttons; 2]) {
        if self.holds(game) {
            (self.steps_since_end, self.stale) = (self.steps_since_end + 1, held);
        }
        for (held, stale) in held.iter_mut().zip(&mut self.stale) {
            stale.0 &= held.0;
            held.0 &= !stale.0;
        }
        game.step_both(held);
        if !game.is_over() {
            self.steps_since_end = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::rules::{CELL_LENGTH, Edges, Snake};

    fn lose(game: &mut Snake, intermission: &mut Intermission) {
        while !game.is_over() {
            assert!(!intermission.holds(game));
            intermission.step(game, [Buttons::UP, Buttons::NONE]);
        }
    }

    #[test]
    fn presses_start_no_game_until_each_result_is_read() {
        let (mut game, mut intermission) = (Snake::new(CELL_LENGTH, Edges::Walls, 1), Intermission::default());
        for _ in 0..2 {
            lose(&mut game, &mut intermission);
            for step in 0..STEPS_TO_READ {
                assert!(intermission.holds(&game));
                intermission.step(&mut game, [if step % 2 == 0 { Buttons::ACTION } else { Buttons::NONE }; 2]);
            }
            assert!(game.is_over() && !intermission.holds(&game));
            intermission.step(&mut game, [Buttons::ACTION; 2]);
            assert!(!game.is_over());
        }
    }

    #[test]
    fn button_that_is_held_throughout_has_to_be_pressed_again() {
        let (mut game, mut intermission) = (Snake::new(CELL_LENGTH, Edges::Walls, 1), Intermission::default());
        lose(&mut game, &mut intermission);
        (0..2 * STEPS_TO_READ).for_each(|_| intermission.step(&mut game, [Buttons::ACTION; 2]));
        intermission.step(&mut game, [Buttons::NONE; 2]);
        assert!(game.is_over());
        intermission.step(&mut game, [Buttons::ACTION; 2]);
        assert!(!game.is_over());
    }
}
