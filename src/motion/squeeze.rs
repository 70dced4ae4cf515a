//! Getting out from between two surfaces that close at an angle.
//!
//! The mover stays against one surface, the *wall*, and goes along it just fast enough to keep ahead of the
//! other, the *pusher*. If the two are nearly head on, that speed is many times the speed at which they
//! close. A round pusher soon curves away, so the mover then needs the high speed only for a short *dash*:
//!
//! ```text
//!   |#                            The mover's centre stays one radius from the pusher's centre.
//!   |# o  the mover, clear        So along² + across² = radius², and as the two close and `across`
//!   |# |\                         shrinks, `along` must grow by no more than that allows.
//!   |# | \ radius
//!   |# +--* <-- the pusher
//!    across
//! ```

use super::surface::Surface;
use crate::num::{Scalar, Unit, Vec2, greater, magnitude, vec2};
use crate::rounding;

/// What becomes of a motion between two surfaces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Squeeze<S: Scalar> {
    /// The motion with which the mover starts.
    pub(super) motion: Vec2<S>,
    pub(super) dash: Option<Dash<S>>,
}

/// The point at which a squeezed mover has gone far enough, and can slow down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dash<S: Scalar> {
    /// The share of the squeezed motion that the mover must travel before it slows down.
    pub(super) share: S::Unit,
    /// The motion after the dash, measured over the same length of time as the squeezed motion.
    pub(super) cruise: Vec2<S>,
}

impl<S: Scalar> Squeeze<S> {
    /// Speeds up a `motion` that runs along `wall`, so that it keeps ahead of `pusher`. If the two surfaces
    /// have the same motion or close head on, there is no way out, and the result is the wall's motion.
    pub(super) fn of(motion: Vec2<S>, wall: &Surface<S>, pusher: &Surface<S>) -> Self {
        if !pusher.blocks(motion) {
            return Self { motion, dash: None };
        }
        let (tangent, sine) = (wall.normal.tangent(), wall.normal.tangent().cosine(pusher.normal));
        if wall.motion == pusher.motion || wall.faces(pusher) || sine == Unit::ZERO {
            return Self { motion: wall.motion, dash: None };
        }
        let way_out = if sine < Unit::ZERO { -tangent } else { tangent };
        let faster_by = |speed: S| wall.nudged_outward(motion.plus(Vec2::along(way_out, speed)), motion);
        let spare = rounding::spare(greater(motion.largest_part(), pusher.motion.largest_part()));
        let escape = pusher.closing_speed(motion).plus(spare).unscale(magnitude(sine));

        // How much faster the mover must go just to keep level with the pusher.
        let lag = pusher.motion.minus(motion).component(way_out);
        let (gain, needed) = (escape.minus(lag), way_round(wall, pusher, magnitude(sine)));
        let dash = needed
            .filter(|&needed| needed < gain)
            .map(|needed| Dash { share: needed.share_of(gain), cruise: faster_by(greater(lag, S::ZERO)) });
        Self { motion: faster_by(escape), dash }
    }
}

/// How far along the wall the mover must get ahead of a round pusher, to stay clear of it for the rest of the step.
fn way_round<S: Scalar>(wall: &Surface<S>, pusher: &Surface<S>, sine: S::Unit) -> Option<S> {
    let (radius, closing) = (pusher.radius, wall.closing_speed(pusher.motion));
    let across = -radius.scale(wall.normal.cosine(pusher.normal));
    if across <= S::ZERO || closing <= S::ZERO {
        return None;
    }
    // The distance needed is √(radius² - across²). Casting a line at the circle, `across` from its centre, finds it.
    let across = greater(across.minus(closing), S::ZERO);
    let (_, normal) = S::circle_entry(vec2(across, radius), vec2(S::ZERO, -radius), radius, true)?;
    let gain = greater(S::ZERO, radius.scale(normal.y).minus(radius.scale(sine)));
    Some(gain.plus(rounding::spare(radius)))
}
