//! Draws in the terminal. Each character shows two pixels, one above the other.

use std::io::{self, BufWriter, Write, stdout};

use crossterm::event::{KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags};
use crossterm::style::{Color, Colored, Colors, Print, ResetColor, SetColors};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use sweepkit::Aabb;

const WIDTH: usize = 80;
const HEIGHT: usize = 46;

/// Takes over the terminal. A panic gives it back first, so that the message can be read.
pub fn enter() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
    }));
    terminal::enable_raw_mode()?;
    execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    // Asks to be told of key releases. The game also works in a terminal that refuses.
    let _ = execute!(stdout(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::REPORT_EVENT_TYPES));
    Ok(())
}

pub fn leave() {
    let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
    let _ = execute!(stdout(), ResetColor, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

pub struct Picture([[Color; WIDTH]; HEIGHT]);

impl Picture {
    pub const BLANK: Self = Self([[Color::Black; WIDTH]; HEIGHT]);

    pub fn fill(&mut self, area: Aabb<f32>, color: Color) {
        let [min, max] = [area.min(), area.max()].map(|corner| corner.map(|value| value.round() as usize));
        for row in self.0.iter_mut().take(max.y).skip(min.y) {
            row[min.x.min(WIDTH)..max.x.min(WIDTH)].fill(color);
        }
    }

    /// Shows the picture, with one line of text below it.
    pub fn show(&self, status: &str) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        if usize::from(columns) < WIDTH || usize::from(rows) <= HEIGHT / 2 {
            return execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0), Print("Make the window larger."));
        }
        let (mut output, mut pen) = (BufWriter::with_capacity(1 << 16, stdout()), None);
        queue!(output, cursor::MoveTo(0, 0))?;
        for pair in self.0.chunks(2) {
            for (&upper, &lower) in pair[0].iter().zip(&pair[1]) {
                let (symbol, colors) = character(upper, lower);
                if pen.replace(colors) != Some(colors) {
                    queue!(output, SetColors(colors))?;
                }
                write!(output, "{symbol}")?;
            }
            queue!(output, cursor::MoveToNextLine(1))?;
        }
        execute!(output, ResetColor, Print(status), Clear(ClearType::FromCursorDown))
    }
}

/// The symbol and the colours for two pixels. The symbol alone shows what is lit, for `NO_COLOR` turns colours off.
fn character(upper: Color, lower: Color) -> (char, Colors) {
    match (upper, lower) {
        (Color::Black, Color::Black) => (' ', Colors::new(upper, lower)),
        (Color::Black, _) => ('▄', Colors::new(lower, upper)),
        (_, Color::Black) => ('▀', Colors::new(upper, lower)),
        _ if upper == lower || Colored::ansi_color_disabled_memoized() => ('█', Colors::new(upper, lower)),
        _ => ('▀', Colors::new(upper, lower)),
    }
}
