//! Reads the keys, and runs the game at 60 steps a second.

mod game;
mod screen;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use sweepkit::FixedStep;

fn main() -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        eprintln!("This game needs a terminal. Run it in one, with no pipe or redirection.");
        std::process::exit(1);
    }
    let result = screen::enter().and_then(|()| play());
    screen::leave();
    result
}

fn play() -> io::Result<()> {
    let (mut game, mut direction) = (game::Game::new(), 0.0);
    let mut clock = FixedStep::from_hz(60);
    let mut last_frame = Instant::now();
    loop {
        while event::poll(Duration::ZERO)? {
            let Some(key) = event::read()?.as_key_event() else { continue };
            match key.code {
                KeyCode::Left if key.is_release() => direction = f32::max(direction, 0.0),
                KeyCode::Right if key.is_release() => direction = f32::min(direction, 0.0),
                _ if key.is_release() => {}
                KeyCode::Left => direction = -1.0,
                KeyCode::Right => direction = 1.0,
                KeyCode::Down => direction = 0.0,
                KeyCode::Char(' ') => game.serve(),
                KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                _ => {}
            }
        }
        let now = Instant::now();
        for _ in 0..clock.advance(now - last_frame) {
            game.step(direction);
        }
        last_frame = now;
        game.draw().show(&game.status())?;
        std::thread::sleep(clock.period().saturating_sub(now.elapsed()));
    }
}
