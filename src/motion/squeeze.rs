//! Getting out from between two surfaces that close at an angle.
//!
//! The mover keeps to one of them, the *wall*, and goes along it just fast enough to stay ahead of the other,
//! the *pusher*. Where the two are nearly head on, that is many times as fast as they close. A round pusher
//! soon curves away, so the mover needs that speed only for a short *dash*:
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
    /// The motion that it sets out with.
    pub(super) motion: Vec2<S>,
    pub(super) dash: Option<Dash<S>>,
}

/// When a squeezed mover has gone far enough.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dash<S: Scalar> {
    /// The share of the squeezed motion that it needs.
    pub(super) share: S::Unit,
    /// The motion that it has from then on, over the same time as the squeezed one.
    pub(super) cruise: Vec2<S>,
}

impl<S: Scalar> Squeeze<S> {
    /// Squeezes a `motion` that runs along `wall`. Surfaces that move as one stop it, and so do ones that close head on.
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

        // How much faster it must go just to keep level with the pusher.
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
    // Where a line that far across meets the circle gives the root.
    let across = greater(across.minus(closing), S::ZERO);
    let (_, normal) = S::circle_entry(vec2(across, radius), vec2(S::ZERO, -radius), radius, true)?;
    let gain = greater(S::ZERO, radius.scale(normal.y).minus(radius.scale(sine)));
    Some(gain.plus(rounding::spare(radius)))
}
