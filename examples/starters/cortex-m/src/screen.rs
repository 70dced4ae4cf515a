//! A display driver for a terminal. Each character shows two pixels, one above the other.

use core::fmt::{Error, Write};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};

type Characters = [[u8; 64]; 22];

pub struct Screen<Port> {
    port: Port,
    drawn: Characters,
    shown: Option<Characters>,
}

impl<Port: Write> Screen<Port> {
    pub fn new(port: Port) -> Self {
        Self { port, drawn: [[0; 64]; 22], shown: None }
    }

    /// Sends the characters that changed. At first, and after an error, it clears the terminal and sends them all.
    pub fn flush(&mut self) -> Result<(), Error> {
        let shown = self.shown.take().map_or_else(|| self.port.write_str("\x1b[2J").map(|()| [[0; 64]; 22]), Ok)?;
        for (y, (row, old_row)) in (1..).zip(self.drawn.iter().zip(&shown)) {
            for (x, (&halves, _)) in (1..).zip(row.iter().zip(old_row)).filter(|(_, (new, old))| new != old) {
                write!(self.port, "\x1b[{y};{x}H{}", [' ', '▀', '▄', '█'][usize::from(halves)])?;
            }
        }
        self.shown = Some(self.drawn);
        self.port.write_str("\x1b[23H") // The cursor waits below the picture.
    }
}

impl<Port> OriginDimensions for Screen<Port> {
    fn size(&self) -> Size {
        Size::new(64, 44)
    }
}

impl<Port> DrawTarget for Screen<Port> {
    type Color = BinaryColor;
    type Error = Error;

    fn draw_iter<Pixels: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: Pixels) -> Result<(), Error> {
        let area = self.bounding_box();
        for Pixel(point, color) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            let (halves, half) = (&mut self.drawn[point.y as usize / 2][point.x as usize], 1 << (point.y % 2));
            *halves = if color.is_on() { *halves | half } else { *halves & !half };
        }
        Ok(())
    }
}
