//! The answer `slide`, and what two surfaces do to a mover that slides.
//!
//! One surface only turns a motion. Between two, a mover that slides would hit each in turn for ever:
//!
//! ```text
//!    they move as one,        they close at an angle,
//!    and it comes to rest     and it is squeezed out
//!        \      /                  | /
//!         \ () /                   v/ ()  -->
//!          \  /                   --------------
//! ```

use super::squeeze::{Squeeze, narrowest, wall_and_pusher};
use super::step::{Phase, Step};
use super::surface::{Surface, Turn, rest_of};
use crate::num::{Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding;
use crate::shape::Geometry;

/// A surface that the mover has left, which may be one side of a wedge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side<S: Scalar> {
    pub(super) surface: Surface<S>,
    /// Where the mover would have ended the step, had it stayed with the surface.
    pub(super) ride_end: Vec2<S>,
    /// The greatest rounding of this surface and those before it.
    pub(super) rounding: S,
    pub(super) run: Option<Run<S>>,
}

/// A run of slides, on surfaces that move as one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run<S: Scalar> {
    /// The motion before the first of them, relative to the surfaces.
    push: Vec2<S>,
    /// Whether the first of them was the first impact of the step.
    is_whole_step: bool,
}

impl<S: Scalar> Side<S> {
    /// Whether only rounding has moved a mover that rests here since the step's `start`.
    ///
    /// In a wedge, it must be no deeper in than it began. The closer that wedge's sides are to parallel, the
    /// further rounding can shift the place where it rests. On one slant alone, it must have begun flush.
    fn is_shaking(&self, start: Vec2<S>, earlier: Option<Self>) -> bool {
        let Some(Run { push, is_whole_step: true }) = self.run else { return false };
        let (normal, moved) = (self.surface.normal, self.ride_end.minus(start.plus(self.surface.motion)));
        let (sine, was_there) = match earlier {
            Some(earlier) => (
                greater(magnitude(normal.tangent().cosine(earlier.surface.normal)), narrowest()),
                moved.wide_dot(push) <= Default::default(),
            ),
            None => (Unit::ONE, !normal.is_axis() && magnitude(moved.component(normal)) <= self.rounding),
        };
        let is_near = moved.largest_part().scale(sine) <= rounding::across_gap(self.rounding);
        was_there && is_near && self.surface.lead == S::ZERO
    }
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    /// The latest surface as a side.
    pub(super) fn new_side(&self) -> Option<Side<S>> {
        let surface @ Surface { rounding, .. } = self.surface?;
        Some(Side {
            surface,
            ride_end: self.shape.anchor().plus(rest_of(surface.motion, self.elapsed)),
            rounding: self.side.map_or(rounding, |earlier| greater(earlier.rounding, rounding)),
            run: None,
        })
    }

    /// The run of slides that a slide on `surface` belongs to.
    pub(super) fn run_on(&self, surface: &Surface<S>) -> Run<S> {
        let is_whole_step = self.side.is_none() && self.motion == self.start_motion;
        let run = self.side.filter(|earlier| earlier.surface.motion == surface.motion).and_then(|earlier| earlier.run);
        run.unwrap_or(Run { push: self.motion.minus(surface.motion), is_whole_step })
    }

    /// In a wedge that is wider than a right angle, a slide down one side goes on up the other, and the next
    /// step brings it back. So a slide also rests once it opposes the motion that its run began with.
    pub(super) fn slide<T: Geometry<Scalar = S>>(&mut self, mut side: Side<S>) {
        let (surface, run) = (side.surface, *side.run.get_or_insert(self.run_on(&side.surface)));
        let earlier = self.side.replace(side);
        self.motion = surface.slide(self.motion);
        self.phase = Phase::Travelling;
        self.deflect::<T>(Turn::Slide);
        let Some(earlier) = earlier.filter(|_| self.phase == Phase::Travelling) else { return };
        let is_trapped = self.is_trapped(&earlier, side.rounding);
        if earlier.surface.motion != surface.motion {
            if is_trapped {
                self.squeeze::<T>(&surface, &earlier.surface);
            }
        } else if is_trapped || self.motion.minus(surface.motion).wide_dot(run.push) < Default::default() {
            self.come_to_rest::<T>(Some(earlier));
        }
    }

    /// Whether the mover is still at the spot where it met an `earlier` side, and is heading back into that.
    pub(super) fn is_trapped(&self, earlier: &Side<S>, rounding: S) -> bool {
        let surface = earlier.surface.after(self.elapsed);
        let travel = self.shape.anchor().plus(surface.motion).minus(earlier.ride_end);
        travel.largest_part() <= rounding::across_gap(rounding) && surface.blocks(self.remaining)
    }

    /// Stays with the latest side. Rounding would put a resting mover in a slightly different place in each
    /// step. So if it has only slid, and only by a rounding, it goes back to where it began and rides from there.
    pub(super) fn come_to_rest<T: Geometry<Scalar = S>>(&mut self, earlier: Option<Side<S>>) {
        let Some(side) = &mut self.side else { return };
        if side.is_shaking(self.start.anchor(), earlier) {
            self.shape = self.start;
            self.elapsed = Unit::ZERO;
        }
        side.run = side.run.map(|run| Run { is_whole_step: false, ..run });
        self.motion = self.carry;
        self.phase = Phase::Travelling;
        self.remaining = rest_of(self.carry, self.elapsed);
        self.deflect::<T>(Turn::Slide);
    }

    /// Goes along one of two sides that close at an angle, just fast enough to keep ahead of the other.
    fn squeeze<T: Geometry<Scalar = S>>(&mut self, latest: &Surface<S>, earlier: &Surface<S>) {
        let (wall, pusher) = wall_and_pusher(latest, earlier);
        // The speed of a dash is for this step alone. Kept, it would shoot the mover out in the next.
        if let Some(Squeeze { motion, dash: None }) = Squeeze::of::<T>(self.motion, wall, pusher, Unit::ZERO) {
            self.motion = motion;
        }
        if let Some(squeeze) = Squeeze::of::<T>(self.remaining, wall, pusher, self.elapsed) {
            self.squeeze_along(wall, squeeze);
        }
    }
}
