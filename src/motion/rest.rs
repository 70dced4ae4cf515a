//! The answer `bounce_with`, and how it brings a ball to an exact rest.
//!
//! On a flat floor, it is enough to turn a slow bounce into a slide. In a V, or on a slope where friction
//! should hold the ball, three more effects would keep it moving. Each has its own cure:
//!
//! - All of a step's gravity goes into sliding down the first side of a V, which keeps a small swing going.
//!   So sliding from one surface onto another costs some speed, the *toll*.
//! - In integers, a ball creeps back and forth over the lowest few units of a V, and never touches both sides
//!   in one step. So a slow ball *scouts*: it dashes a little way ahead, and comes back unless it meets the
//!   other side.
//! - Each step's fall onto a slant is rounded a little sideways. So a ball that friction holds is put back
//!   where it began the step.

use super::bounce::{Bounce, paced};
use super::contacts::{Contacts, Leaving};
use super::squeeze::Dash;
use super::step::{Phase, Step};
use crate::num::{Scalar, Unit, Vec2, magnitude};
use crate::rounding;
use crate::shape::Geometry;

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    #[inline(never)]
    pub(super) fn bounce_with<T: Geometry<Scalar = S>>(&mut self, bounce: &Bounce<S>) {
        let Some(contacts) = &self.contacts else { return };
        let (surface, toll) = (contacts.latest, bounce.gravity.scale(contacts.bend()).multiple(2));
        let rebound = bounce.rebound(self.motion.minus(surface.motion), surface.normal, toll);
        if bounce.speed.is_some() || !rebound.is_resting {
            let motion = surface.slide(self.motion.plus(rebound.change(surface.normal, Unit::ONE)));
            self.rebound::<T>(
                bounce.speed.map_or(motion, |speed| paced(motion, speed, surface.normal)),
                bounce.speed.is_some(),
            );
        } else if rebound.is_gripped {
            self.hold::<T>();
        } else {
            let drag = rebound.sideways(surface.normal);
            if drag != Vec2::ZERO {
                self.motion = self.motion.plus(drag);
                self.remaining = self.rest_of(self.motion);
            }
            self.slide::<T>();
            self.scout(bounce.gravity);
        }
    }

    /// The part of a whole step's `motion` that remains in this step. It is rounded relative to the latest
    /// surface, so that a ball with the same motion as that surface stays flush with it.
    fn rest_of(&self, motion: Vec2<S>) -> Vec2<S> {
        let Some(Contacts { latest, .. }) = &self.contacts else { return motion };
        let relative = motion.minus(latest.motion);
        latest.motion_after(self.elapsed).plus(relative.minus(relative.scale(self.elapsed)))
    }

    /// Leaves the surface with a new `motion`. `is_paced` means that the game set its speed with `at_speed`,
    /// so a crush must not reduce it.
    fn rebound<T: Geometry<Scalar = S>>(&mut self, motion: Vec2<S>, is_paced: bool) {
        (self.motion, self.remaining, self.phase) = (motion, self.rest_of(motion), Phase::Travelling);
        if is_paced {
            self.start_motion = motion;
        }
        if let Some(contacts) = &mut self.contacts {
            contacts.motion_before_slides = None;
        }
        self.deflect::<T>(false);
    }

    /// Comes to rest on the latest surface.
    fn hold<T: Geometry<Scalar = S>>(&mut self) {
        let Some(contacts) = &mut self.contacts else { return };
        contacts.motion_before_slides.get_or_insert(self.motion);
        let (surface, is_first) = (contacts.latest, contacts.is_first());
        (self.motion, self.phase, contacts.leaving) = (surface.motion, Phase::Travelling, Leaving::Wedged);
        let (stay, gap) = (self.start, contacts.rounding(&self.start));
        let moved = self.shape.anchor().minus(stay.anchor());
        let was_flush = magnitude(moved.component(surface.normal)) <= gap;
        if is_first
            && !surface.normal.is_axis()
            && was_flush
            && moved.largest_part() <= rounding::across_gap(gap)
            && surface.motion == Vec2::ZERO
        {
            self.shape = stay;
        }
        self.leave::<T>(surface.motion_after(self.elapsed));
    }

    /// If a ball slides along a slant more slowly than `gravity`, sends it ahead by the length `gravity`, and
    /// then back to where it would have ended. See the module's comment.
    fn scout(&mut self, gravity: S) {
        let Some(Contacts { latest, leaving: leaving @ Leaving::Along, .. }) = &mut self.contacts else { return };
        let carry = latest.motion_after(self.elapsed);
        let (own, relative) = (self.remaining.minus(carry), self.motion.minus(latest.motion));
        if !S::IS_EXACT
            || latest.normal.is_axis()
            || self.phase != Phase::Travelling
            || relative.dot(relative) >= gravity.wide_product(gravity)
        {
            return;
        }
        // The way out and the way back each get half of the time, so each motion is twice the distance to cover.
        let ahead = relative.with_length(gravity.multiple(2));
        let dash = latest.after(self.elapsed).follow(carry.plus(ahead));
        *leaving = Leaving::Dashing(Dash { share: Unit::ratio(1, 2), cruise: carry.plus(own).plus(own).minus(ahead) });
        self.set_remaining(dash);
    }
}
