//! Runs a game from the command line: in a terminal, or by itself with no screen.

mod arguments;
pub mod frame;
mod guess;
mod keys;
mod screen;
mod session;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use crossterm::event;
use sweepkit::FixedStep;

use crate::common::auto::{Autoplay, Report, play_itself};
use crate::common::canvas::Draw;
use crate::common::intermission::Intermission;
pub use arguments::Options;
use frame::Frame;
pub use guess::InDoubt;
use keys::{Command, Keys};
use screen::Screen;
use session::Session;

/// How long a game plays itself when there is no terminal to play in.
const SHORT_RUN: u32 = 10_000;

/// What the command line says about a game.
pub struct About {
    pub name: &'static str,
    /// The game's own keys, in a few words.
    pub keys: &'static str,
    /// The keys when two play. Only a game that has them takes `--players`.
    pub keys_for_two: Option<&'static str>,
    /// What a key counts as before its first repeat, in a terminal that reports no releases.
    pub in_doubt: InDoubt,
    /// The speed in pixels a step, unless `--speed` gives another.
    pub speed: f64,
    /// The most that `--speed` accepts.
    pub top_speed: f64,
    /// A flag of the game's own, and what it does.
    pub switch: Option<(&'static str, &'static str)>,
}

/// Does what the command line asks with the game that `new_game` makes.
///
/// The exit status is 1 for a fault or a failed terminal, and 2 for bad arguments.
pub fn run<G: Autoplay + Draw>(about: &About, new_game: impl FnOnce(&Options) -> G) -> ExitCode {
    with_options(about, |options| start(new_game(options), about, options))
}

/// As [`run`], with another game for `--players 2`.
pub fn run_for_one_or_two<One: Autoplay + Draw, Two: Autoplay + Draw>(
    about: &About,
    for_one: impl FnOnce(&Options) -> One,
    for_two: impl FnOnce(&Options) -> Two,
) -> ExitCode {
    with_options(about, |options| match options.players {
        1 => start(for_one(options), about, options),
        _ => start(for_two(options), about, options),
    })
}

/// Reads the command line for `action`, and reports whatever goes wrong.
fn with_options(about: &About, action: impl FnOnce(&Options) -> io::Result<ExitCode>) -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
    let options = match Options::parse(arguments, about) {
        Ok(options) => options,
        Err(problem) => {
            eprintln!("{}: {problem}\n\n{}", about.name, arguments::usage(about));
            return ExitCode::from(2);
        }
    };
    action(&options).unwrap_or_else(|error| {
        // A terminal that has gone takes standard error with it, and `eprintln!` would panic.
        let _ = writeln!(io::stderr(), "{}: {error}", about.name);
        ExitCode::FAILURE
    })
}

fn start(mut game: impl Autoplay + Draw, about: &About, options: &Options) -> io::Result<ExitCode> {
    if options.help {
        writeln!(io::stdout(), "{}", arguments::usage(about)).map(|()| ExitCode::SUCCESS)
    } else if let Some(steps) = options.auto {
        run_unattended(&mut game, steps)
    } else if io::stdin().is_terminal() && io::stdout().is_terminal() {
        play(&mut game, about, options.players)?;
        let result = if options.players == 1 { format!("Score: {}", game.score()) } else { counters(&game) };
        writeln!(io::stdout(), "{result}").map(|()| ExitCode::SUCCESS)
    } else {
        eprintln!("{}: no terminal to play in, so the game plays itself", about.name);
        run_unattended(&mut game, SHORT_RUN)
    }
}

fn run_unattended(game: &mut impl Autoplay, steps: u32) -> io::Result<ExitCode> {
    let Report { score, faults, hash } = play_itself(game, steps);
    writeln!(io::stdout(), "{}", counters(game))?;
    writeln!(io::stdout(), "steps={steps} score={score} faults={faults} hash={hash:08x}")?;
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn play<G: Autoplay + Draw>(game: &mut G, about: &About, players: u32) -> io::Result<()> {
    let session = Session::begin()?;
    let (mut frame, mut shown) = (Frame::default(), None);
    let new_screen = || Screen::new(crossterm::terminal::size().unwrap_or_default());
    let mut screen = new_screen();
    let mut keys = Keys::new(players, session.reports_releases, about.in_doubt);
    let keys_hint = about.keys_for_two.filter(|_| players > 1).unwrap_or(about.keys);
    let (mut paused, mut intermission) = (false, Intermission::default());
    let mut clock = FixedStep::from_hz(G::STEPS_A_SECOND);
    let mut last_frame = Instant::now();
    loop {
        let next_step = last_frame + clock.period().mul_f32(1.0 - clock.alpha::<f32>());
        while event::poll(next_step.saturating_duration_since(Instant::now()))? {
            match keys.read(event::read()?, Instant::now()) {
                Some(Command::Quit) => return Ok(()),
                Some(Command::Pause) => paused = !paused,
                Some(Command::Resize) => screen = new_screen(),
                None => {}
            }
        }
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        for _ in 0..clock.advance(elapsed) {
            let buttons = keys.next_buttons(now);
            if !paused {
                intermission.step(game, buttons);
            }
        }
        let Ok(()) = game.draw(shown.as_ref(), &mut frame);
        shown = Some(game.clone());
        let hint = if paused { "PAUSED  p resume" } else { keys_hint };
        screen.show(&frame, &counters(game), &format!("{hint}  q quit"), &mut io::stdout())?;
    }
}

fn counters(game: &impl Autoplay) -> String {
    let counters = game.counters().into_iter().map(|(label, value)| format!("{label} {value}"));
    counters.collect::<Vec<_>>().join("  ")
}
