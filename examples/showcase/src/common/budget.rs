//! A target for testing how much a game repaints.

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};

use super::canvas::Color;

/// A screen with room for only so many more pixels.
pub struct Budget(pub usize);

impl OriginDimensions for Budget {
    fn size(&self) -> Size {
        Size::new(240, 160)
    }
}

impl DrawTarget for Budget {
    type Color = Color;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), ()> {
        self.0 = self.0.checked_sub(pixels.into_iter().count()).ok_or(())?;
        Ok(())
    }
}
