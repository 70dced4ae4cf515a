//! The console's screen in video mode 3, a bitmap of 15-bit colours.

use core::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;
use gba::prelude::{
    DISPCNT, DISPSTAT, DisplayControl, DisplayStatus, IE, IME, IrqBits, VBlankIntrWait, VIDEO3_VRAM, VideoMode,
};
use showcase::common::canvas::{Color, SCREEN};

const WIDTH: usize = SCREEN.width() as usize;

pub struct Screen(());

impl Screen {
    pub fn switch_on() -> Self {
        DISPCNT.write(DisplayControl::new().with_video_mode(VideoMode::_3).with_show_bg2(true));
        DISPSTAT.write(DisplayStatus::new().with_irq_vblank(true));
        IE.write(IrqBits::VBLANK);
        IME.write(true);
        Self(())
    }

    /// Sleeps until the display has shown its last row, which is the time to draw.
    pub fn wait_for_frame(&self) {
        VBlankIntrWait();
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(SCREEN.width() as u32, SCREEN.height() as u32)
    }
}

impl DrawTarget for Screen {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels
            .into_iter()
            .try_for_each(|Pixel(point, color)| self.fill_solid(&Rectangle::new(point, Size::new(1, 1)), color))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        fill(area, color.into_storage());
        Ok(())
    }
}

/// All drawing ends here, so it runs as ARM code from the fast RAM, and writes two pixels at once.
#[inline(never)]
#[instruction_set(arm::a32)]
#[unsafe(link_section = ".iwram.fill")]
fn fill(area: &Rectangle, color: u16) {
    let (left, right) = visible(area.top_left.x, area.size.width, SCREEN.right);
    let (top, bottom) = visible(area.top_left.y, area.size.height, SCREEN.bottom);
    if left >= right {
        return;
    }
    let pair = color as u32 * 0x1_0001;
    let mut row = top;
    // Plain loops, since the compiler does not inline Thumb iterators into ARM code.
    while row < bottom {
        let start = (BITMAP + 2 * WIDTH * row) as *mut u16;
        let mut column = left;
        // SAFETY: the rows and columns are within the bitmap, which no reference points into, and
        // pairs are written at even columns, which are aligned for `u32`.
        unsafe {
            if column & 1 == 1 {
                start.add(column).write_volatile(color);
                column += 1;
            }
            while column + 1 < right {
                (start.add(column) as *mut u32).write_volatile(pair);
                column += 2;
            }
            if column < right {
                start.add(column).write_volatile(color);
            }
        }
        row += 1;
    }
}

const BITMAP: usize = VIDEO3_VRAM.index(0, 0).as_usize();

/// The ends of the part of a span that lies between zero and `limit`.
#[inline(always)]
fn visible(start: i32, length: u32, limit: i32) -> (usize, usize) {
    let end = start as i64 + length as i64;
    let end = if end < limit as i64 { end as i32 } else { limit };
    (if start > 0 { start as usize } else { 0 }, if end > 0 { end as usize } else { 0 })
}
