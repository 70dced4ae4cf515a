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
//! - Each step's fall onto a slant is rounded a little sideways. So a ball that friction holds goes back to
//!   where it began the step.

use super::bounce::Bounce;
use super::squeeze::{Dash, Squeeze, wall_and_pusher};
use super::step::{Phase, Step};
use super::surface::rest_of;
use super::wedge::Side;
use crate::num::{Scalar, Unit, Vec2, magnitude};
use crate::shape::Geometry;

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    pub(super) fn bounce_with<T: Geometry<Scalar = S>>(&mut self, bounce: &Bounce<S>, side: Side<S>) {
        let (surface, normal) = (side.surface, side.surface.normal);
        if let Some(speed) = bounce.speed {
            self.start_motion = bounce.paced(self.motion, normal, speed);
            return self.set_out::<T>(self.start_motion);
        }
        let slid_from = self.side.filter(|earlier| earlier.run.is_some() && earlier.surface.motion == surface.motion);
        let bend = slid_from.map_or(Unit::ZERO, |earlier| magnitude(normal.tangent().cosine(earlier.surface.normal)));
        let toll = bounce.gravity.scale(bend).multiple(2);
        let rebound = bounce.rebound(self.motion.minus(surface.motion), normal, toll);
        if !rebound.is_resting {
            self.rebound::<T>(surface.slide(self.motion.plus(rebound.change(normal, Unit::ONE))), side);
        } else if rebound.is_gripped {
            self.hold::<T>(side);
        } else {
            let (run, drag) = (self.run_on(&surface), rebound.sideways(normal));
            if drag != Vec2::ZERO {
                self.motion = self.motion.plus(drag);
                self.remaining = self.rest_beside_surface(self.motion);
            }
            self.slide::<T>(Side { run: Some(run), ..side });
            self.scout(bounce.gravity);
        }
    }

    /// Leaves a side with a new `motion`.
    fn rebound<T: Geometry<Scalar = S>>(&mut self, motion: Vec2<S>, side: Side<S>) {
        let earlier = self.side;
        self.set_out::<T>(self.capped(motion).unwrap_or(motion));
        self.side = Some(side);
        self.slip_out::<T>(earlier);
    }

    /// Friction and losses could lock a ball into a wedge that is closing. It is squeezed out, unless that takes
    /// more speed than a bounce may give.
    fn slip_out<T: Geometry<Scalar = S>>(&mut self, earlier: Option<Side<S>>) {
        if let (Some(earlier), Some(side), Phase::Travelling) = (earlier, self.side, self.phase)
            && earlier.surface.motion != side.surface.motion
            && self.is_trapped(&earlier, side.rounding)
        {
            let (wall, pusher) = wall_and_pusher(&side.surface, &earlier.surface);
            let top_speed = self.top_speed();
            if let Some(squeeze) = Squeeze::of::<T>(self.remaining, wall, pusher, self.elapsed)
                && squeeze.motion.length() <= top_speed.minus(top_speed.scale(self.elapsed))
            {
                self.squeeze_along(wall, squeeze);
            }
        }
    }

    /// Comes to rest on a side that friction holds the ball to.
    fn hold<T: Geometry<Scalar = S>>(&mut self, side: Side<S>) {
        let earlier = self.side.replace(Side { run: Some(self.run_on(&side.surface)), ..side });
        self.come_to_rest::<T>(earlier);
        self.slip_out::<T>(earlier);
    }

    /// If a ball slides along a slant more slowly than `gravity`, sends it ahead by the length `gravity`, and
    /// then back to where it would have ended. See the module's comment.
    fn scout(&mut self, gravity: S) {
        let Some(surface) = self.surface.filter(|_| self.phase == Phase::Travelling && self.dash.is_none()) else {
            return;
        };
        let (relative, carry) = (self.motion.minus(surface.motion), rest_of(surface.motion, self.elapsed));
        let is_slow = relative != Vec2::ZERO && relative.wide_dot(relative) < gravity.wide_product(gravity);
        if !(S::IS_EXACT && is_slow) || surface.normal.is_axis() {
            return;
        }
        if self.remaining == carry && relative.largest_part() == gravity.grain() {
            // Rounding has left it no travel, and would in every step.
            self.motion = surface.motion;
        } else {
            // The way out and the way back each get half of the time.
            let (share, tangent) = (Unit::ratio(1, 2), surface.normal.tangent());
            // So slow a motion is too coarse to give the direction.
            let is_forward = relative.wide_component(tangent) > Default::default();
            let ahead = Vec2::along(if is_forward { tangent } else { -tangent }, gravity);
            self.dash = Some(Dash { share, rest: self.remaining.minus(carry.scale(share)).minus(ahead) });
            self.set_remaining(surface.after(self.elapsed).slide(carry.plus(ahead).plus(ahead)));
        }
    }
}
