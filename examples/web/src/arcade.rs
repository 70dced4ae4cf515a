//! Gives games to the page, and the page's canvas to games.

use core::convert::Infallible;
use core::time::Duration;

use embedded_graphics::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;
use showcase::common::auto::Autoplay;
use showcase::common::canvas::{Color, Draw, SCREEN};
use showcase::common::game::Buttons;
use showcase::common::intermission::Intermission;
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

/// How far a game has come. `STAGES` in page/arcade.js has the same order.
#[repr(u32)]
pub enum Stage {
    Playing,
    /// It has just ended, and takes no buttons while the player reads the result.
    Ending,
    /// It waits for the action button.
    Over,
}

/// A game in play, with its clock.
pub struct Session<G> {
    pub game: G,
    clock: FixedStep,
    intermission: Intermission,
}

impl<G: Autoplay + Draw> Session<G> {
    pub fn new(game: G) -> Self {
        Self { game, clock: Self::started_clock(), intermission: Intermission::default() }
    }

    /// Sets the clock afresh, since frames may now come at other times.
    pub fn resume(&mut self) {
        self.clock = Self::started_clock();
    }

    /// The page's frames are already running, so even the next one is to have its step if it is a little short.
    fn started_clock() -> FixedStep {
        let mut clock = FixedStep::from_hz(G::STEPS_A_SECOND);
        clock.advance(Duration::ZERO);
        clock
    }

    /// Plays the steps that are due.
    pub fn advance(&mut self, elapsed: Duration) -> Stage {
        for _ in 0..self.clock.advance(elapsed) {
            // An autopilot that held its button through the intermission would never press it again.
            let autopilot = if self.intermission.holds(&self.game) { Buttons::NONE } else { self.game.autopilot() };
            let held = Buttons(buttons(autopilot.0.into()) as u8);
            self.intermission.step(&mut self.game, [held, Buttons::NONE]);
        }
        match self.game.is_over() {
            false => Stage::Playing,
            true if self.intermission.holds(&self.game) => Stage::Ending,
            true => Stage::Over,
        }
    }

    pub fn draw(&self) {
        let Ok(()) = self.game.draw(None, &mut PageCanvas);
        for (label, value) in self.game.counters() {
            counter(label.as_ptr(), label.len(), value);
        }
    }
}

/// Where a game is kept once it has started.
pub type Slot<G> = Global<Option<Session<G>>>;

/// Exports `NAME_start(seed)`, `NAME_resume()`, `NAME_advance(microseconds)` and `NAME_draw()` for a game.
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

            #[unsafe(export_name = concat!($name, "_advance"))]
            extern "C" fn advance(microseconds: u32) -> $crate::arcade::Stage {
                let elapsed = core::time::Duration::from_micros(microseconds.into());
                SLOT.with(|slot| slot.as_mut().map_or($crate::arcade::Stage::Playing, |session| session.advance(elapsed)))
            }

            #[unsafe(export_name = concat!($name, "_draw"))]
            extern "C" fn draw() {
                SLOT.with(|slot| slot.as_ref().map($crate::arcade::Session::draw));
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
