//! Shows a frame in a terminal of any size, two pixels to a character, sending only what changed.
//!
//! Small lettering does not survive scaling, so a line of text stands in for the frame's header.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{self, Colors, Print, ResetColor, SetColors};
use crossterm::terminal::{Clear, ClearType};
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::frame::Frame;
use crate::common::canvas::{Area, BRIGHT, FIELD, HEADER_BACKGROUND, MUTED};

#[derive(Clone, Copy, PartialEq)]
struct Character {
    symbol: char,
    ink: Rgb888,
    paper: Rgb888,
}

pub struct Screen {
    /// The side of the square of frame pixels in half a character: whole, so that bricks match.
    scale: u16,
    /// The size in characters, with the line of text.
    columns: u16,
    rows: u16,
    /// The column and row at which that is centred in the terminal.
    corner: (u16, u16),
    shown: Vec<Character>,
}

impl Screen {
    /// A blank screen for a terminal of so many columns and rows. Zero means that it did not say.
    pub fn new(size: (u16, u16)) -> Self {
        let (room_across, room_down) = if size.0 == 0 || size.1 == 0 { (80, 24) } else { size };
        let (width, height) = (FIELD.width() as u16, FIELD.height() as u16 / 2);
        let scale = width.div_ceil(room_across).max(height.div_ceil((room_down - 1).max(1)));
        let (columns, rows) = (width.div_ceil(scale), (height.div_ceil(scale) + 1).min(room_down));
        let corner = ((room_across - columns) / 2, (room_down - rows) / 2);
        Self { scale, columns, rows, corner, shown: Vec::new() }
    }

    pub fn show(&mut self, frame: &Frame, counters: &str, hint: &str, terminal: &mut impl Write) -> io::Result<()> {
        let characters: Vec<_> = self.text_line(counters, hint).chain(self.field(frame)).collect();
        let mut output = Vec::new();
        if self.shown.is_empty() {
            queue!(output, ResetColor, Clear(ClearType::All))?;
        }
        let (mut cursor, mut colors) = (None, None);
        for (index, character) in (0..self.columns * self.rows).zip(&characters) {
            if self.shown.get(usize::from(index)) == Some(character) {
                continue;
            }
            let (column, row) = (index % self.columns, index / self.columns);
            if cursor.replace((column + 1, row)) != Some((column, row)) {
                queue!(output, MoveTo(self.corner.0 + column, self.corner.1 + row))?;
            }
            let wanted = Colors::new(true_color(character.ink), true_color(character.paper));
            if colors.replace(wanted) != Some(wanted) {
                queue!(output, SetColors(wanted))?;
            }
            queue!(output, Print(character.symbol))?;
        }
        self.shown = characters;
        terminal.write_all(&output)?;
        terminal.flush()
    }

    /// The counters on the left and, if there is room, the hint on the right.
    fn text_line(&self, counters: &str, hint: &str) -> impl Iterator<Item = Character> {
        let (columns, used) = (usize::from(self.columns), counters.chars().count());
        let room = columns.saturating_sub(used);
        let hint = if hint.chars().count() < room { hint } else { "" };
        let line: Vec<char> = format!("{counters}{hint:>room$}").chars().take(columns).collect();
        line.into_iter().enumerate().map(move |(column, symbol)| {
            let ink = if column < used { BRIGHT } else { MUTED };
            Character { symbol, ink: ink.into(), paper: HEADER_BACKGROUND.into() }
        })
    }

    fn field(&self, frame: &Frame) -> impl Iterator<Item = Character> {
        let scale = i32::from(self.scale);
        let pixel = move |x: i32, y: i32| frame.brightest(Area::new(x * scale, FIELD.top + y * scale, scale, scale));
        (0..i32::from(self.rows) - 1).flat_map(move |row| {
            (0..i32::from(self.columns)).map(move |column| {
                let (upper, lower) = (pixel(column, 2 * row), pixel(column, 2 * row + 1));
                // Some fonts leave a gap around a block, so plain colour is drawn as a space.
                Character { symbol: if upper == lower { ' ' } else { '▄' }, ink: lower, paper: upper }
            })
        })
    }
}

fn true_color(color: Rgb888) -> style::Color {
    style::Color::Rgb { r: color.r(), g: color.g(), b: color.b() }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::prelude::{Drawable, Pixel, Point};

    use super::*;

    #[test]
    fn fits_every_terminal() {
        for (columns, rows) in (1..300).flat_map(|x| (1..100).map(move |y| (x, y))) {
            let screen = Screen::new((columns, rows));
            assert!(screen.corner.0 + screen.columns <= columns);
            assert!(screen.corner.1 + screen.rows <= rows);
        }
    }

    #[test]
    fn one_pixel_survives_scaling() {
        for size in [(80, 24), (79, 23), (35, 12), (130, 40)] {
            for (x, y) in [(0, FIELD.top), (100, 101), (239, 159)] {
                let mut frame = Frame::default();
                Pixel(Point::new(x, y), BRIGHT).draw(&mut frame).unwrap();
                let screen = Screen::new(size);
                let halves = screen.field(&frame).flat_map(|each| [each.ink, each.paper]);
                assert_eq!(halves.filter(|&color| color == Rgb888::WHITE).count(), 1);
            }
        }
    }
}
