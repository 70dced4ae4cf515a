//! Takes over the terminal, and gives it back on return, on a panic and on a signal.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags};
use crossterm::style::ResetColor;
use crossterm::terminal::{DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, terminal};

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Session {
    /// Whether the terminal says when a key is released.
    pub reports_releases: bool,
}

impl Session {
    pub fn begin() -> io::Result<Self> {
        // The lock makes a signal wait until there is something whole to undo.
        let mut output = io::stdout().lock();
        #[cfg(unix)]
        restore_on_signals()?;
        // Restoring first puts the panic's message on the screen that stays.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // The colours are the picture: `NO_COLOR` would leave nothing to see.
        crossterm::style::force_color_output(true);

        terminal::enable_raw_mode()?;
        TAKEN_OVER.store(true, Ordering::SeqCst);
        let mut session = Self { reports_releases: cfg!(windows) };
        execute!(output, EnterAlternateScreen, DisableLineWrap, Hide)?;
        // Asks for key releases. The game plays without them, so a refusal is no error.
        let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        let _ = execute!(output, PushKeyboardEnhancementFlags(releases));
        drop(output);
        session.reports_releases |= terminal::supports_keyboard_enhancement().unwrap_or(false);
        Ok(session)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// Undoes all that it can: the terminal may be gone, and then there is no one to tell.
fn restore() {
    let mut output = io::stdout().lock();
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(output, PopKeyboardEnhancementFlags);
        let _ = execute!(output, ResetColor, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Waits on a thread of its own, as the game's may be stuck reading a terminal that has hung up.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
