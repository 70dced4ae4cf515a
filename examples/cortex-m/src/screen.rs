//! The place of a display driver.

use core::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};
use showcase::common::canvas::{Color, SCREEN};

/// Sums up what a display would be sent, since the emulated boards have none.
///
/// The games repaint only what changed and never read a pixel back, so they need no frame buffer.
/// Any embedded-graphics driver can take this one's place, through `color_converted()`.
#[derive(Default)]
pub struct Screen {
    pub pixels: u32,
    pub checksum: u32,
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(SCREEN.width() as u32, SCREEN.height() as u32)
    }
}

impl DrawTarget for Screen {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Color>>,
    {
        for Pixel(point, color) in pixels {
            let place = (point.y * SCREEN.width() + point.x) as u32;
            let word = (place << 16) | u32::from(color.into_storage());
            self.checksum = self.checksum.wrapping_mul(31).wrapping_add(word);
            self.pixels = self.pixels.wrapping_add(1);
        }
        Ok(())
    }
}
