//! What the last two surfaces of a step do together.
//!
//! One surface only turns a motion. Two can trap it, and would then hit the mover in turn without end:
//!
//! ```text
//!   a channel      a wedge       a pinch
//!    |    |        \      /      -->|    |
//!    | () |         \ () /       -->| () |
//!    |    |          \  /        -->|    |
//! ```

use super::surface::Surface;
use crate::num::{Scalar, Vec2, greater};
use crate::rounding;
use crate::shape::Geometry;

/// The surface of the latest impact, and the one before it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contacts<S: Scalar> {
    pub(super) latest: Surface<S>,
    previous: Option<Previous<S>>,
}

#[derive(Clone, Copy, Debug)]
struct Previous<S: Scalar> {
    surface: Surface<S>,
    /// The gap between the mover and this surface.
    play: S,
    /// Whether the mover is still at the spot where it met this surface.
    is_touching: bool,
}

/// The rest of a step, once it has been turned.
pub(super) struct Turned<S: Scalar> {
    pub(super) remaining: Vec2<S>,
    /// The previous surface, if that and the latest one wedge the mover.
    pub(super) wedge: Option<Surface<S>>,
}

impl<S: Scalar> Contacts<S> {
    pub(super) const fn first(surface: Surface<S>) -> Self {
        Self { latest: surface, previous: None }
    }

    /// The contacts once `shape` has met another `surface`, after `travel` in the frame of the latest one.
    pub(super) fn then(&self, surface: Surface<S>, shape: &impl Geometry<Scalar = S>, travel: Vec2<S>) -> Self {
        let previous = Previous {
            surface: self.latest,
            play: greater(S::ZERO, travel.component(self.latest.normal)),
            is_touching: travel.largest_part() <= rounding::of_place(shape, self.latest.motion),
        };
        Self { latest: surface, previous: Some(previous) }
    }

    /// Whether the two face each other, touch the mover, and close by more than the play that it has.
    pub(super) fn is_pinch(&self, elapsed: S::Unit) -> bool {
        self.previous.is_some_and(|Previous { surface: other, play, is_touching }| {
            let closing = || other.after(elapsed).closing_speed(self.latest.after(elapsed).motion);
            is_touching && self.latest.faces(&other) && closing() > play
        })
    }

    /// Turns the `remaining` motion at the latest surface, by a bounce or else by a slide.
    pub(super) fn turn(&self, remaining: Vec2<S>, elapsed: S::Unit, bounces: bool, impacts_left: usize) -> Turned<S> {
        let surface = self.latest.after(elapsed);
        let mut follows = !bounces && surface.blocks(remaining);
        let mut remaining = if bounces { surface.bounce(remaining) } else { surface.slide(remaining) };
        let Some(previous) = self.previous else { return Turned { remaining, wedge: None } };

        let other = previous.surface.after(elapsed);
        let is_channel = surface.faces(&other);
        // Rattling across a channel would use up the impacts, so go straight along it.
        let crossings = i32::try_from(impacts_left).map_or(i32::MAX, |left| left.saturating_add(1));
        if is_channel && other.closing_speed(remaining) > previous.play.repeated(crossings) {
            (remaining, follows) = (surface.follow(remaining), true);
        }
        // A bounce finds its own way out of a wedge, but a slide goes back and forth for ever.
        // Flat walls are no wedge: if they close, the next impact finds whether there is room.
        let is_flat = is_channel && surface.normal.is_axis() && other.normal.is_axis();
        if follows && !is_flat && previous.is_touching && other.blocks(remaining) {
            return Turned { remaining: surface.wedge(&other, remaining), wedge: Some(previous.surface) };
        }
        Turned { remaining, wedge: None }
    }
}
