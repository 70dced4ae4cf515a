//! Gives games to the page, and the page's canvas to games.

use core::convert::Infallible;
use core::time::Duration;

use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;
use showcase::common::auto::Autoplay;
use showcase::common::canvas::{Color, Draw, SCREEN};
use showcase::common::game::Buttons;
use sweepkit::FixedStep;
use web_runtime::Global;

#[link(wasm_import_module = "arcade")]
unsafe extern "C" {
    /// `color` has five bits each of red, green and blue, from the lowest up.
    safe fn fill(left: i32, top: i32, width: u32, height: u32, color: u32);
    safe fn counter(label: *const u8, length: usize, value: u32);
    /// The buttons for the next step. The autopilot's are offered, for a demo.
    safe fn buttons(autopilot: u32) -> u32;
}


/// A game in play, with its clock.
pub struct Session<G> {
    pub game: G,
    clock: FixedStep,
}

impl<G: Autoplay + Draw> Session<G> {
    pub fn new(game: G) -> Self {
        Self { game, clock: FixedStep::from_hz(G::STEPS_A_SECOND) }
    }

    /// Sets the clock afresh, since frames may now come at other times.
    pub fn resume(&mut self) {
        self.clock = FixedStep::from_hz(G::STEPS_A_SECOND);
    }

    /// Plays the steps that are due, and shows the result. Says whether the game is over.
    pub fn frame(&mut self, elapsed: Duration) -> bool {
        for _ in 0..self.clock.advance(elapsed) {
            self.game.step(Buttons(buttons(self.game.autopilot().0.into()) as u8));
        }
        let Ok(()) = self.game.draw(None, &mut PageCanvas);
        for (label, value) in self.game.counters() {
            counter(label.as_ptr(), label.len(), value);
        }
        self.game.is_over()
    }
}

/// Where a game is kept once it has started.
pub type Slot<G> = Global<Option<Session<G>>>;

/// Exports `NAME_start(seed)`, `NAME_resume()` and `NAME_frame(microseconds)` for a game.
///
/// A game that takes a pointer names its method for that too, and gets `NAME_point(x, y, is_released)`.
macro_rules! game {
    ($name:literal, $game:ty, $new:expr $(, $point:expr)?) => {
        const _: () = {
            static SLOT: $crate::arcade::Slot<$game> = $crate::arcade::Slot::new(None);

            #[unsafe(export_name = concat!($name, "_start"))]
            extern "C" fn start(seed: u32) {
                let new: fn(u32) -> $game = $new;
                SLOT.with(|slot| *slot = Some($crate::arcade::Session::new(new(seed))));
            }

            #[unsafe(export_name = concat!($name, "_resume"))]
            extern "C" fn resume() {
                SLOT.with(|slot| slot.as_mut().map($crate::arcade::Session::resume));
            }

            #[unsafe(export_name = concat!($name, "_frame"))]
            extern "C" fn frame(microseconds: u32) -> bool {
                let elapsed = core::time::Duration::from_micros(microseconds.into());
                SLOT.with(|slot| slot.as_mut().is_some_and(|session| session.frame(elapsed)))
            }

            $(
                #[unsafe(export_name = concat!($name, "_point"))]
                extern "C" fn point(x: f32, y: f32, is_released: u32) {
                    let place = sweepkit::vec2(x, y);
                    SLOT.with(|slot| slot.as_mut().map(|session| $point(&mut session.game, place, is_released != 0)));
                }
            )?
        };
    };
}
pub(crate) use game;

struct PageCanvas;

impl OriginDimensions for PageCanvas {
    fn size(&self) -> Size {
        Size::new(SCREEN.width() as u32, SCREEN.height() as u32)
    }
}

impl DrawTarget for PageCanvas {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels
            .into_iter()
            .try_for_each(|Pixel(point, color)| self.fill_solid(&Rectangle::new(point, Size::new(1, 1)), color))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = *area;
        fill(top_left.x, top_left.y, size.width, size.height, color.into_storage().into());
        Ok(())
    }
}
