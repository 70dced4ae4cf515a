//! The game's whole screen, in memory.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, RgbColor, Size};

use crate::common::canvas::{Area, BACKGROUND, Color, SCREEN};

#[derive(PartialEq)]
pub struct Frame {
    pixels: Vec<Rgb888>,
}

impl Default for Frame {
    fn default() -> Self {
        Self { pixels: vec![BACKGROUND.into(); (SCREEN.width() * SCREEN.height()) as usize] }
    }
}

impl Frame {
    /// The brightest pixel of `area`. Scaling down by this keeps a small ball and thin walls,
    /// which sampling would drop and averaging would dim.
    pub fn brightest(&self, area: Area) -> Rgb888 {
        (area.top..area.bottom)
            .flat_map(|y| (area.left..area.right).filter_map(move |x| index(x, y)))
            .map(|index| self.pixels[index])
            .max_by_key(|color| 3 * u32::from(color.r()) + 6 * u32::from(color.g()) + u32::from(color.b()))
            .unwrap_or(Rgb888::BLACK)
    }
}

fn index(x: i32, y: i32) -> Option<usize> {
    let on_screen = (0..SCREEN.width()).contains(&x) && (0..SCREEN.height()).contains(&y);
    on_screen.then(|| (y * SCREEN.width() + x) as usize)
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(SCREEN.width() as u32, SCREEN.height() as u32)
    }
}

impl DrawTarget for Frame {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, all: I) -> Result<(), Infallible> {
        for Pixel(point, color) in all {
            if let Some(index) = index(point.x, point.y) {
                self.pixels[index] = color.into();
            }
        }
        Ok(())
    }
}
