//! Turns key events into held buttons.
//!
//! Most terminals never say that a key was released. Until one does, a press holds its button for
//! a moment, and the keyboard's auto-repeat keeps it held.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::common::game::Buttons;

/// Longer than the gap between auto-repeats, and short enough for a tap to be a nudge.
const HOLD: Duration = Duration::from_millis(100);
/// Presses beyond this many are dropped, so that pasted text does not play on for seconds.
const MOST_WAITING: usize = 8;

/// A key that is meant for the front end.
#[derive(Debug, PartialEq)]
pub enum Command {
    Pause,
    Quit,
}

pub struct Keys {
    /// Whether WASD belongs to a second player. Otherwise it does what the arrows do.
    is_shared: bool,
    reports_releases: bool,
    players: [Player; 2],
}

/// One player's part of the keyboard.
#[derive(Default)]
struct Player {
    held: Buttons,
    last_press: Option<Instant>,
    /// Presses that no step has seen. Each gets a step of its own, in order.
    waiting: VecDeque<Buttons>,
}

impl Keys {
    pub fn for_players(count: u32) -> Self {
        Self { is_shared: count > 1, reports_releases: false, players: Default::default() }
    }

    pub fn read(&mut self, key: KeyEvent, now: Instant) -> Option<Command> {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let is_second = self.is_shared && matches!(code, KeyCode::Char('w' | 'a' | 's' | 'd'));
        let player = &mut self.players[usize::from(is_second)];
        if key.kind == KeyEventKind::Release {
            self.reports_releases = true;
            player.held.0 &= !button(code).0;
            return None;
        }
        match code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Command::Quit);
            }
            KeyCode::Char('q') | KeyCode::Esc => return Some(Command::Quit),
            KeyCode::Char('p') if key.kind == KeyEventKind::Press => return Some(Command::Pause),
            _ => player.press(button(code), now, self.reports_releases),
        }
        None
    }

    /// Each player's buttons for the next step.
    pub fn next_buttons(&mut self, now: Instant) -> [Buttons; 2] {
        self.players.each_mut().map(|player| player.next_buttons(now, self.reports_releases))
    }
}

impl Player {
    fn next_buttons(&mut self, now: Instant, reports_releases: bool) -> Buttons {
        if !reports_releases && self.last_press.is_some_and(|then| now > then + HOLD) {
            self.held = Buttons::NONE;
        }
        self.waiting.pop_front().unwrap_or(self.held)
    }

    fn press(&mut self, button: Buttons, now: Instant, reports_releases: bool) {
        if button == Buttons::NONE {
            return;
        }
        let is_new = !self.held.has(button);
        self.held = if reports_releases { self.held | button } else { button };
        self.last_press = Some(now);
        if is_new && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(self.held);
        }
    }
}

fn button(code: KeyCode) -> Buttons {
    match code {
        KeyCode::Left | KeyCode::Char('a') => Buttons::LEFT,
        KeyCode::Right | KeyCode::Char('d') => Buttons::RIGHT,
        KeyCode::Up | KeyCode::Char('w') => Buttons::UP,
        KeyCode::Down | KeyCode::Char('s') => Buttons::DOWN,
        KeyCode::Enter | KeyCode::Char(' ') => Buttons::ACTION,
        _ => Buttons::NONE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_releases_presses_come_in_order_and_wear_off() {
        let (mut keys, now) = (Keys::for_players(1), Instant::now());
        keys.read(KeyCode::Up.into(), now);
        keys.read(KeyCode::Left.into(), now);
        let seen = [now, now, now + HOLD, now + 2 * HOLD].map(|time| keys.next_buttons(time)[0]);
        assert_eq!(seen, [Buttons::UP, Buttons::LEFT, Buttons::LEFT, Buttons::NONE]);
    }

    #[test]
    fn with_releases_a_key_is_held_until_released() {
        let (mut keys, now) = (Keys::for_players(1), Instant::now());
        let release = |code| KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
        keys.read(release(KeyCode::Enter), now);
        keys.read(KeyCode::Left.into(), now);
        assert_eq!([now, now + 9 * HOLD].map(|time| keys.next_buttons(time)[0]), [Buttons::LEFT; 2]);
        keys.read(release(KeyCode::Left), now);
        assert_eq!(keys.next_buttons(now), [Buttons::NONE; 2]);
    }

    #[test]
    fn letters_belong_to_the_second_player_if_there_is_one() {
        for (count, expected) in [(1, [Buttons::LEFT, Buttons::NONE]), (2, [Buttons::LEFT, Buttons::UP])] {
            let (mut keys, now) = (Keys::for_players(count), Instant::now());
            keys.read(KeyCode::Left.into(), now);
            keys.read(KeyCode::Char('W').into(), now);
            assert_eq!(keys.next_buttons(now), expected);
        }
    }
}
