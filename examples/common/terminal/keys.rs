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

#[derive(Default)]
pub struct Keys {
    reports_releases: bool,
    held: Buttons,
    last_press: Option<Instant>,
    /// Presses that no step has seen. Each gets a step of its own, in order.
    waiting: VecDeque<Buttons>,
}

impl Keys {
    pub fn read(&mut self, key: KeyEvent, now: Instant) -> Option<Command> {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        if key.kind == KeyEventKind::Release {
            self.reports_releases = true;
            self.held.0 &= !button(code).0;
            return None;
        }
        match code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Command::Quit);
            }
            KeyCode::Char('q') | KeyCode::Esc => return Some(Command::Quit),
            KeyCode::Char('p') if key.kind == KeyEventKind::Press => return Some(Command::Pause),
            _ => self.press(button(code), now),
        }
        None
    }

    /// The buttons for the next step.
    pub fn next_buttons(&mut self, now: Instant) -> Buttons {
        if !self.reports_releases && self.last_press.is_some_and(|then| now > then + HOLD) {
            self.held = Buttons::NONE;
        }
        self.waiting.pop_front().unwrap_or(self.held)
    }

    fn press(&mut self, button: Buttons, now: Instant) {
        if button == Buttons::NONE {
            return;
        }
        let is_new = !self.held.has(button);
        self.held = if self.reports_releases { self.held | button } else { button };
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
        let (mut keys, now) = (Keys::default(), Instant::now());
        keys.read(KeyCode::Up.into(), now);
        keys.read(KeyCode::Left.into(), now);
        let seen = [now, now, now + HOLD, now + 2 * HOLD].map(|time| keys.next_buttons(time));
        assert_eq!(seen, [Buttons::UP, Buttons::LEFT, Buttons::LEFT, Buttons::NONE]);
    }

    #[test]
    fn with_releases_a_key_is_held_until_released() {
        let (mut keys, now) = (Keys::default(), Instant::now());
        let release = |code| KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
        keys.read(release(KeyCode::Enter), now);
        keys.read(KeyCode::Left.into(), now);
        assert_eq!([now, now + 9 * HOLD].map(|time| keys.next_buttons(time)), [Buttons::LEFT; 2]);
        keys.read(release(KeyCode::Left), now);
        assert_eq!(keys.next_buttons(now), Buttons::NONE);
    }
}
