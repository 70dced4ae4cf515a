//! How the last two surfaces of a step act together.
//!
//! One surface only turns a motion. Two can trap the mover, which would then hit each in turn for ever. This
//! file detects the three ways in which that happens:
//!
//! ```text
//!   a channel      a wedge       a pinch
//!    |    |        \      /      -->|    |
//!    | () |         \ () /       -->| () |
//!    |    |          \  /        -->|    |
//! ```

use super::squeeze::{Dash, Squeeze};
use super::surface::{Surface, narrowest};
use crate::num::{Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding;
use crate::shape::Geometry;

/// The surface of the latest impact, and the one before it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Contacts<S: Scalar> {
    pub(super) latest: Surface<S>,
    previous: Option<Previous<S>>,
    /// How the mover left the latest surface.
    pub(super) leaving: Leaving<S>,
    /// The motion that the mover had before its current series of slides, if the latest answer was a slide.
    pub(super) motion_before_slides: Option<Vec2<S>>,
    /// Whether that series of slides began at the first impact of the step.
    has_only_slid: bool,
    /// The largest rounding error in the position of any surface met in this step. It is zero in integers.
    coarsest: S,
}

/// How a mover leaves a surface.
#[derive(Clone, Copy, Debug)]
pub(super) enum Leaving<S: Scalar> {
    /// It goes away from the surface.
    Apart,
    /// It goes along the surface.
    Along,
    /// It is squeezed along the surface, for a part of the leg.
    Dashing(Dash<S>),
    /// It has come to rest between this surface and another.
    Wedged,
}

#[derive(Clone, Copy, Debug)]
struct Previous<S: Scalar> {
    surface: Surface<S>,
    /// The gap between the mover and this surface.
    gap: S,
    /// Whether the mover is still at the spot where it met this surface.
    is_touching: bool,
}

impl<S: Scalar> Contacts<S> {
    pub(super) const fn first(surface: Surface<S>, coarseness: S) -> Self {
        Self {
            latest: surface,
            previous: None,
            leaving: Leaving::Apart,
            motion_before_slides: None,
            has_only_slid: true,
            coarsest: coarseness,
        }
    }

    /// A bound on the rounding error in the gap between `shape` and these surfaces.
    pub(super) fn rounding(&self, shape: &impl Geometry<Scalar = S>) -> S {
        let own = rounding::of_place(shape, self.latest.motion);
        if S::IS_EXACT { own } else { greater(own, self.coarsest) }
    }

    /// Records that `shape` has met another `surface`, after moving by `travel` relative to the latest one.
    pub(super) fn add(
        &mut self,
        surface: Surface<S>,
        coarseness: S,
        shape: &impl Geometry<Scalar = S>,
        travel: Vec2<S>,
    ) {
        self.coarsest = rounding::in_floats(greater(self.coarsest, coarseness));
        let is_on_slant = self.motion_before_slides.is_some() && !self.latest.normal.is_axis();
        let allowance = if is_on_slant { rounding::across_gap(self.rounding(shape)) } else { self.rounding(shape) };
        self.previous = Some(Previous {
            surface: self.latest,
            gap: greater(S::ZERO, travel.component(self.latest.normal)),
            is_touching: travel.largest_part() <= allowance,
        });
        // A series of slides continues only while its surfaces all have the same motion.
        if self.motion_before_slides.is_none() || surface.motion != self.latest.motion {
            (self.motion_before_slides, self.has_only_slid) = (None, false);
        }
        (self.latest, self.leaving) = (surface, Leaving::Apart);
    }

    /// Whether the mover is pinched: the two surfaces face each other, both touch it, and they will close by
    /// more than the gap that is left.
    pub(super) fn is_pinch(&self, elapsed: S::Unit) -> bool {
        self.previous.as_ref().is_some_and(|Previous { surface: other, gap, is_touching }| {
            let closing = || other.after(elapsed).closing_speed(self.latest.motion_after(elapsed));
            *is_touching && self.latest.faces(other) && closing() > *gap
        })
    }

    /// Whether the latest surface is the first of the step.
    pub(super) fn is_first(&self) -> bool {
        self.previous.is_none()
    }

    /// The sine of the angle between the two surfaces if the mover slid from one to the other, or else zero.
    pub(super) fn bend(&self) -> S::Unit {
        let previous = self.previous.as_ref().filter(|_| self.motion_before_slides.is_some());
        previous.map_or(Unit::ZERO, |previous| magnitude(self.latest.normal.tangent().cosine(previous.surface.normal)))
    }

    /// Whether the two surfaces move as one, so that they cannot crush.
    pub(super) fn move_as_one(&self) -> bool {
        self.previous.is_none_or(|previous| previous.surface.motion == self.latest.motion)
    }

    /// Whether the mover's travel in this step, `moved` relative to the wedge, is only rounding noise.
    ///
    /// That is so if it has only slid, has come to rest in a wedge, and is no deeper in than it began. The
    /// closer the wedge's sides are to parallel, the further rounding can shift the place where it rests.
    pub(super) fn is_shaking(&self, moved: Vec2<S>, shape: &impl Geometry<Scalar = S>) -> bool {
        let Self {
            latest,
            previous: Some(previous),
            motion_before_slides: Some(push),
            leaving: Leaving::Wedged,
            has_only_slid: true,
            ..
        } = self
        else {
            return false;
        };
        let sine = greater(magnitude(latest.normal.tangent().cosine(previous.surface.normal)), narrowest());
        let is_rounding = moved.largest_part().scale(sine) <= rounding::across_gap(self.rounding(shape));
        is_rounding && moved.dot(push.minus(latest.motion)) <= Default::default()
    }

    /// Turns the `remaining` motion at the latest surface, by a bounce or else by a slide.
    ///
    /// If the two surfaces wedge the mover, this also returns the one that pushes it. `self.latest` is then
    /// the other one, which the mover goes along.
    pub(super) fn deflect(
        &mut self,
        remaining: Vec2<S>,
        elapsed: S::Unit,
        bounces: bool,
        impacts_left: usize,
    ) -> (Vec2<S>, Option<Surface<S>>) {
        let surface = self.latest.after(elapsed);
        let mut follows = !bounces && surface.blocks(remaining);
        let mut remaining = if bounces { surface.bounce(remaining) } else { surface.slide(remaining) };
        if let Some(previous) = &self.previous {
            let other = previous.surface.after(elapsed);
            let is_channel = surface.faces(&other);
            // If the mover would cross the channel more often than it has impacts left, send it along the channel.
            let crossings = i32::try_from(impacts_left).map_or(i32::MAX, |left| left.saturating_add(1));
            if is_channel && other.closing_speed(remaining) > previous.gap.repeated(crossings) {
                (remaining, follows) = (surface.follow(remaining), true);
            }
            // A bouncing mover gets out of a wedge by itself, but a sliding one would go back and forth for
            // ever. Two parallel faces do not count as a wedge: if they close, the next impact detects the
            // pinch.
            let is_flat = is_channel && surface.normal.is_axis() && other.normal.is_axis();
            if follows && !is_flat && previous.is_touching && other.blocks(remaining) {
                return self.wedge(previous.surface, remaining, elapsed);
            }
        }
        self.leaving = if follows { Leaving::Along } else { Leaving::Apart };
        (remaining, None)
    }

    fn wedge(
        &mut self,
        mut pusher: Surface<S>,
        mut remaining: Vec2<S>,
        elapsed: S::Unit,
    ) -> (Vec2<S>, Option<Surface<S>>) {
        let is_at_rest = pusher.motion == self.latest.motion;
        if !is_at_rest && !pusher.faces(&self.latest) && pusher.is_flatter_than(&self.latest) {
            core::mem::swap(&mut pusher, &mut self.latest);
            remaining = self.latest.after(elapsed).follow(remaining);
        }
        let squeeze = Squeeze::of(remaining, &self.latest.after(elapsed), &pusher.after(elapsed));
        self.leaving = if is_at_rest { Leaving::Wedged } else { squeeze.dash.map_or(Leaving::Along, Leaving::Dashing) };
        (squeeze.motion, Some(pusher))
    }
}
