//! Guesses which buttons are held, in a terminal that never says when a key is released.
//!
//! Such a terminal sends a held key once, then nothing for about half a second, and then again and again. Until
//! the repeats begin, a tap and a hold look the same. And only the key that was pressed last repeats.

use std::time::{Duration, Instant};

use crate::common::game::Buttons;

/// Longer than the gap between two repeats, and short enough for a tap to be a nudge.
pub const BETWEEN_REPEATS: Duration = Duration::from_millis(100);
/// A little longer than the usual wait for the first repeat.
pub const BEFORE_REPEATS: Duration = Duration::from_millis(550);
/// How long a run goes on after a jump's key has silenced its repeats.
pub const JUMP: Duration = Duration::from_millis(650);

/// What a game takes a key for while it is too soon to tell a tap from a hold.
#[derive(Clone, Copy, PartialEq)]
pub enum InDoubt {
    /// For a game of single presses, or of fine aim.
    Released,
    /// For a paddle. The key is held in one step of three, so a hold never stalls and a tap does not go far.
    Creeping,
    /// For running, jumping and flipping. The down key ends a run at once.
    Held,
}

/// The keys that one player seems to be holding.
pub struct Guess {
    in_doubt: InDoubt,
    latest: Option<Press>,
    /// A sideways key that was held when the latest one was pressed.
    running: Option<Press>,
    steps: u32,
}

#[derive(Clone, Copy)]
struct Press {
    button: Buttons,
    sure_until: Instant,
    possible_until: Instant,
}

impl Guess {
    pub fn new(in_doubt: InDoubt) -> Self {
        Self { in_doubt, latest: None, running: None, steps: 0 }
    }

    /// Notes a press or a repeat. Gives the buttons that are now held if it is a new press.
    pub fn press(&mut self, button: Buttons, now: Instant) -> Option<Buttons> {
        let current = |press: &Press| now <= press.possible_until;
        let is_jump = self.in_doubt == InDoubt::Held && button.has(Buttons::ACTION | Buttons::UP);
        let latest = self.latest.filter(current);
        let run = latest.filter(|press| press.button.has(Buttons::LEFT | Buttons::RIGHT));
        self.running = run.or(self.running.filter(current)).filter(|_| is_jump).map(|run| Press {
            sure_until: now + JUMP,
            possible_until: now + JUMP,
            ..run
        });

        let is_repeat = latest.is_some_and(|press| press.button == button);
        let doubt = if is_repeat || self.in_doubt == InDoubt::Released { BETWEEN_REPEATS } else { BEFORE_REPEATS };
        self.latest = Some(Press { button, sure_until: now + BETWEEN_REPEATS, possible_until: now + doubt });
        (!is_repeat).then(|| self.running.map_or(button, |run| run.button | button))
    }

    /// The buttons that are held in the next step.
    pub fn next_held(&mut self, now: Instant) -> Buttons {
        self.steps = (self.steps + 1) % 3;
        let is_trusting = self.in_doubt == InDoubt::Held || self.steps == 0;
        // A button that flickered would serve, or start a new game, by itself.
        let may_flicker =
            |press: &Press| self.in_doubt == InDoubt::Held || press.button.has(Buttons::LEFT | Buttons::RIGHT);
        let is_held = |press: &Press| {
            now <= if is_trusting && may_flicker(press) { press.possible_until } else { press.sure_until }
        };
        [self.latest, self.running]
            .into_iter()
            .flatten()
            .filter(is_held)
            .fold(Buttons::NONE, |held, press| held | press.button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP: Duration = Duration::from_micros(16_667);

    /// The buttons in each of 120 steps, with these presses.
    fn played(in_doubt: InDoubt, presses: impl IntoIterator<Item = (u32, Buttons)>) -> Vec<Buttons> {
        let (mut guess, start, presses) = (Guess::new(in_doubt), Instant::now(), Vec::from_iter(presses));
        let play = |step: u32| {
            for &(_, button) in presses.iter().filter(|(when, _)| *when == step) {
                guess.press(button, start + STEP * step);
            }
            guess.next_held(start + STEP * step)
        };
        (0..120).map(play).collect()
    }

    /// A key that is held from the first step until `end`. Its repeats begin after half a second.
    fn holding(button: Buttons, end: u32) -> impl Iterator<Item = (u32, Buttons)> {
        [0].into_iter().chain((30..end).step_by(2)).map(move |step| (step, button))
    }

    #[test]
    fn held_key_does_not_stall_before_it_repeats() {
        let running = played(InDoubt::Held, holding(Buttons::RIGHT, 60));
        assert!(running[..60] == [Buttons::RIGHT; 60] && running[66..] == [Buttons::NONE; 54]);
        let paddle = played(InDoubt::Creeping, holding(Buttons::RIGHT, 60));
        assert!(paddle[..60].windows(3).all(|steps| steps.contains(&Buttons::RIGHT)));
    }

    #[test]
    fn jump_keeps_the_run_going() {
        let steps = played(InDoubt::Held, holding(Buttons::RIGHT, 40).chain([(40, Buttons::ACTION)]));
        assert_eq!(steps[40..70], [Buttons::RIGHT | Buttons::ACTION; 30]);
        assert_eq!((steps[76], steps[80]), (Buttons::RIGHT, Buttons::NONE));
    }

    #[test]
    fn tap_is_a_nudge_and_down_ends_a_run() {
        let held_steps = |in_doubt, presses: &[_]| {
            played(in_doubt, presses.to_vec()).iter().filter(|held| held.has(Buttons::LEFT)).count()
        };
        assert_eq!(held_steps(InDoubt::Released, &[(0, Buttons::LEFT)]), 6);
        assert_eq!(held_steps(InDoubt::Creeping, &[(0, Buttons::LEFT)]), 15);
        assert_eq!(held_steps(InDoubt::Held, &[(0, Buttons::LEFT), (9, Buttons::DOWN)]), 9);
    }
}
