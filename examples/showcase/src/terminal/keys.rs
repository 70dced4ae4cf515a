//! Turns a terminal's events into held buttons, and commands for the front end.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::guess::{Guess, InDoubt};
use crate::common::game::Buttons;

/// Presses beyond this many are dropped, so that pasted text does not play on for seconds.
const MOST_WAITING: usize = 8;

/// An event that is meant for the front end.
#[derive(Debug, PartialEq)]
pub enum Command {
    Pause,
    Quit,
    /// It carries no size, since on Windows the event's is one too large. Ask the terminal.
    Resize,
}

pub struct Keys {
    /// Whether WASD belongs to a second player. Otherwise it does what the arrows do.
    is_shared: bool,
    reports_releases: bool,
    /// Windows reports each repeat as a press, so only a release lets P pause again.
    is_pause_held: bool,
    players: [Player; 2],
}

/// One player's part of the keyboard.
struct Player {
    /// What is known to be held, if the terminal reports releases.
    held: Buttons,
    guess: Guess,
    /// Presses that no step has seen. Each gets a step of its own, in order.
    waiting: VecDeque<Buttons>,
}

impl Keys {
    pub fn new(player_count: u32, reports_releases: bool, in_doubt: InDoubt) -> Self {
        let player = |_| Player { held: Buttons::NONE, guess: Guess::new(in_doubt), waiting: VecDeque::new() };
        Self { is_shared: player_count > 1, reports_releases, is_pause_held: false, players: [0, 1].map(player) }
    }

    pub fn read(&mut self, event: Event, now: Instant) -> Option<Command> {
        match event {
            Event::Key(key) => self.read_key(key, now),
            Event::Resize(..) => Some(Command::Resize),
            _ => None,
        }
    }

    fn read_key(&mut self, key: KeyEvent, now: Instant) -> Option<Command> {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let is_second = self.is_shared && matches!(code, KeyCode::Char('w' | 'a' | 's' | 'd'));
        let player = &mut self.players[usize::from(is_second)];
        if key.kind == KeyEventKind::Release {
            self.reports_releases = true;
            self.is_pause_held &= code != KeyCode::Char('p');
            player.held.0 &= !button(code).0;
            return None;
        }
        match code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Some(Command::Quit),
            KeyCode::Char('q') | KeyCode::Esc => return Some(Command::Quit),
            KeyCode::Char('p') if !self.is_pause_held => {
                self.is_pause_held = self.reports_releases;
                return Some(Command::Pause);
            }
            _ => player.press(button(code), now, self.reports_releases),
        }
        None
    }

    /// Each player's buttons for the next step.
    pub fn next_buttons(&mut self, now: Instant) -> [Buttons; 2] {
        self.players.each_mut().map(|player| {
            let held = if self.reports_releases { player.held } else { player.guess.next_held(now) };
            player.waiting.pop_front().unwrap_or(held)
        })
    }
}

impl Player {
    fn press(&mut self, button: Buttons, now: Instant, reports_releases: bool) {
        let new_press = if button == Buttons::NONE || self.held.has(button) {
            None
        } else if reports_releases {
            self.held = self.held | button;
            Some(self.held)
        } else {
            self.guess.press(button, now)
        };
        self.waiting.extend(new_press.filter(|_| self.waiting.len() < MOST_WAITING));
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
    use super::super::guess::BETWEEN_REPEATS as HOLD;
    use super::*;

    fn press(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn release(code: KeyCode) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release))
    }

    #[test]
    fn without_releases_presses_come_in_order_and_wear_off() {
        let (mut keys, now) = (Keys::new(1, false, InDoubt::Released), Instant::now());
        keys.read(press(KeyCode::Up), now);
        keys.read(press(KeyCode::Left), now);
        let seen = [now, now, now + HOLD, now + 2 * HOLD].map(|time| keys.next_buttons(time)[0]);
        assert_eq!(seen, [Buttons::UP, Buttons::LEFT, Buttons::LEFT, Buttons::NONE]);
    }

    #[test]
    fn with_releases_even_the_first_key_is_held_until_released() {
        let (mut keys, now) = (Keys::new(1, true, InDoubt::Released), Instant::now());
        keys.read(press(KeyCode::Left), now);
        assert_eq!([now, now + 9 * HOLD].map(|time| keys.next_buttons(time)[0]), [Buttons::LEFT; 2]);
        keys.read(release(KeyCode::Left), now);
        assert_eq!(keys.next_buttons(now), [Buttons::NONE; 2]);
    }

    #[test]
    fn letters_belong_to_the_second_player_if_there_is_one() {
        for (count, expected) in [(1, [Buttons::LEFT, Buttons::NONE]), (2, [Buttons::LEFT, Buttons::UP])] {
            let (mut keys, now) = (Keys::new(count, false, InDoubt::Released), Instant::now());
            keys.read(press(KeyCode::Left), now);
            keys.read(press(KeyCode::Char('W')), now);
            assert_eq!(keys.next_buttons(now), expected);
        }
    }

    #[test]
    fn held_p_pauses_once_though_its_repeats_come_as_presses() {
        let (mut keys, key) = (Keys::new(1, true, InDoubt::Released), KeyCode::Char('p'));
        let commands = [press(key), press(key), release(key), press(key)].map(|event| keys.read(event, Instant::now()));
        assert_eq!(commands, [Some(Command::Pause), None, None, Some(Command::Pause)]);
    }

    #[test]
    fn resize_leaves_the_size_to_be_asked_for() {
        let mut keys = Keys::new(1, true, InDoubt::Released);
        assert_eq!(keys.read(Event::Resize(81, 25), Instant::now()), Some(Command::Resize));
    }
}
