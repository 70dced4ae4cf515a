//! Drawing with filled rectangles alone, into just the part of the screen that changed.

use core::ops::Range;

use embedded_graphics::pixelcolor::Bgr555;
use embedded_graphics::prelude::{DrawTarget, Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::font;
use super::game::Game;

/// The Game Boy Advance's own pixel format, so the slowest target converts nothing.
pub type Color = Bgr555;

pub const SCREEN: Area = Area::new(0, 0, 240, 160);
/// The strip that shows a game's counters.
pub const HEADER: Area = Area::new(0, 0, 240, 22);
/// Where a game is played. A third of this size fills an 80 x 24 terminal, less one line.
pub const FIELD: Area = Area::new(0, 22, 240, 138);

pub const BACKGROUND: Color = rgb(0x101428);
pub const BRIGHT: Color = rgb(0xFFFFFF);
pub const MUTED: Color = rgb(0x8090C0);
pub const HEADER_BACKGROUND: Color = rgb(0x080A18);

/// The colour written `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::new(red >> 3, green >> 3, blue >> 3)
}

/// A game that can be shown on a screen of 240 x 160 pixels.
pub trait Draw: Game {
    /// Paints the field from back to front. The canvas drops whatever is not needed.
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>);

    /// Lists areas that cover all of the field that looks different from `previous`.
    fn changes(&self, previous: &Self, changed: impl FnMut(Area));

    /// Brings `target` up to date. `previous` is the state that it shows now, if any.
    fn draw<D>(&self, previous: Option<&Self>, target: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = Color>,
    {
        let mut canvas = Canvas { target, clip: HEADER, result: Ok(()) };
        canvas.header(self, previous);
        let mut repaint = |area: Area| {
            canvas.clip = area.within(FIELD);
            self.paint(&mut canvas);
        };
        match previous {
            Some(previous) => self.changes(previous, repaint),
            None => repaint(FIELD),
        }
        canvas.result
    }
}

/// A block of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// This area less a margin at the sides, and another above and below.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.left + x, self.top + y, self.width() - 2 * x, self.height() - 2 * y)
    }

    /// The part of this area that is also in `other`.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    const fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }
}

/// The part of a target that is being repainted. It stops at the target's first error.
pub struct Canvas<'a, D: DrawTarget> {
    target: &'a mut D,
    clip: Area,
    result: Result<(), D::Error>,
}

impl<D: DrawTarget<Color = Color>> Canvas<'_, D> {
    /// The area that is being repainted.
    pub fn clip(&self) -> Area {
        self.clip
    }

    /// Whether anything painted in `area` would show.
    pub fn shows(&self, area: Area) -> bool {
        !area.within(self.clip).is_empty()
    }

    /// The columns and the rows that would show, of a grid that fills `grid` with cells of this
    /// size. Neither the grid nor a cell is wider or taller than the screen.
    pub fn cells_shown<const WIDTH: i32, const HEIGHT: i32>(&self, grid: Area) -> [Range<i32>; 2] {
        let area = grid.within(self.clip);
        if area.is_empty() {
            return [0..0, 0..0];
        }
        [
            cells_between::<WIDTH>(area.left - grid.left, area.right - grid.left),
            cells_between::<HEIGHT>(area.top - grid.top, area.bottom - grid.top),
        ]
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        let area = area.within(self.clip);
        if !area.is_empty() && self.result.is_ok() {
            let size = Size::new(area.width() as u32, area.height() as u32);
            let rectangle = Rectangle::new(Point::new(area.left, area.top), size);
            self.result = self.target.fill_solid(&rectangle, color);
        }
    }

    /// Fills `area` but for its four corner pixels.
    pub fn fill_rounded(&mut self, area: Area, color: Color) {
        self.fill(area.inset(1, 0), color);
        self.fill(area.inset(0, 1), color);
    }

    /// Writes a message in [`BANNER`], large enough to read in a terminal.
    pub fn banner(&mut self, message: &str) {
        const DOT: i32 = 3;
        let left = (FIELD.width() / DOT - message.len() as i32 * ADVANCE) / 2 * DOT;
        self.text(message.as_bytes(), Point::new(left, BANNER.top), DOT, BRIGHT);
    }

    fn text(&mut self, text: &[u8], corner: Point, dot: i32, color: Color) {
        for (index, &character) in (0..).zip(text) {
            let left = corner.x + index * ADVANCE * dot;
            if !self.shows(Area::new(left, corner.y, font::WIDTH * dot, font::HEIGHT * dot)) {
                continue;
            }
            for row in 0..font::HEIGHT {
                for column in (0..font::WIDTH).filter(|&x| font::is_lit(character, x, row)) {
                    let area = Area::new(left + column * dot, corner.y + row * dot, dot, dot);
                    self.fill(area, color);
                }
            }
        }
    }

    /// Paints those of the game's counters that changed.
    fn header<G: Game>(&mut self, game: &G, previous: Option<&G>) {
        const COUNTER_WIDTH: i32 = 96;
        let mut shown = previous.map(|previous| previous.counters().into_iter());
        if shown.is_none() {
            self.fill(HEADER, HEADER_BACKGROUND);
        }
        for (index, (label, value)) in (0..).zip(game.counters()) {
            let left = 12 + index * COUNTER_WIDTH;
            match shown.as_mut().and_then(Iterator::next) {
                Some((_, shown_value)) if shown_value == value => continue,
                Some(_) => self.fill(Area::new(left, 10, COUNTER_WIDTH, 10), HEADER_BACKGROUND),
                None => self.text(label.as_bytes(), Point::new(left, 3), 1, MUTED),
            }
            self.text(decimal(value, &mut [0; 10]), Point::new(left, 10), 2, BRIGHT);
        }
    }
}

/// The area that [`Canvas::banner`] writes in.
pub const BANNER: Area = Area::new(0, FIELD.top + 72, 240, 15);

/// Dots from one character to the next.
const ADVANCE: i32 = font::WIDTH + 1;

/// The cells of `SIZE` pixels that hold the pixels from `start` to just before `end`.
fn cells_between<const SIZE: i32>(start: i32, end: i32) -> Range<i32> {
    // Small processors cannot divide. This product gives the same for numbers under 256.
    let cell_at = |pixel: i32| (pixel * const { (1 << 16) / SIZE + 1 }) >> 16;
    cell_at(start)..cell_at(end - 1) + 1
}

fn decimal(mut value: u32, digits: &mut [u8; 10]) -> &[u8] {
    let mut start = digits.len();
    for (index, digit) in digits.iter_mut().enumerate().rev() {
        (*digit, start) = (b'0' + (value % 10) as u8, index);
        value /= 10;
        if value == 0 {
            break;
        }
    }
    digits.get(start..).unwrap_or_default()
}
