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

use super::step::Step;
use super::surface::{Surface, Turn};
use crate::num::{Scalar, Unit, Vec2, greater, magnitude};
use crate::rounding;
use crate::shape::Geometry;

/// The way out from between two surfaces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Squeeze<S: Scalar> {
    /// The motion with which the mover starts.
    pub(super) motion: Vec2<S>,
    pub(super) dash: Option<Dash<S>>,
}

/// The point at which a fast leg ends, although nothing blocks it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dash<S: Scalar> {
    /// How much of the leg is done by then.
    pub(super) share: S::Unit,
    /// The motion that is left of the step after that.
    pub(super) rest: Vec2<S>,
}

impl<S: Scalar, G: Geometry<Scalar = S>> Step<G> {
    /// Takes a way out that runs along `wall`.
    pub(super) fn squeeze_along(&mut self, wall: &Surface<S>, Squeeze { motion, dash }: Squeeze<S>) {
        self.carry = wall.motion;
        self.dash = dash;
        self.surface = Some(*wall);
        self.set_remaining(motion);
    }
}

/// The mover goes along the flatter surface, since that rounds less.
pub(super) fn wall_and_pusher<'a, S: Scalar>(
    latest: &'a Surface<S>,
    earlier: &'a Surface<S>,
) -> (&'a Surface<S>, &'a Surface<S>) {
    let is_flatter_curve = latest.radius > S::ZERO && (earlier.radius == S::ZERO || earlier.radius > latest.radius);
    let is_flatter = !latest.normal.is_axis() && (earlier.normal.is_axis() || is_flatter_curve);
    if is_flatter || latest.lead > earlier.lead { (earlier, latest) } else { (latest, earlier) }
}

impl<S: Scalar> Squeeze<S> {
    /// Turns what is left of a `motion` after `elapsed`, to run along `wall` and keep ahead of `pusher`. If the two close
    /// nearly head on, there is no way out. `T` is the type of the scene's shapes.
    pub(super) fn of<T: Geometry<Scalar = S>>(
        motion: Vec2<S>,
        wall: &Surface<S>,
        pusher: &Surface<S>,
        elapsed: S::Unit,
    ) -> Option<Self> {
        let (tangent, sine) = (wall.normal.tangent(), wall.normal.tangent().cosine(pusher.normal));
        if magnitude(sine) < narrowest() {
            return None;
        }
        let (wall, pusher) = (&wall.pushing::<T>(elapsed), &pusher.pushing::<T>(elapsed));
        let motion = wall.turn(motion, Turn::Follow);
        let way_out = if sine < Unit::ZERO { -tangent } else { tangent };
        let faster_by = |speed: S| wall.slide(motion.plus(Vec2::along(way_out, greater(speed, S::ZERO))));
        let spare = rounding::spare(greater(motion.largest_part(), pusher.motion.largest_part()));
        let escape = pusher.closing_speed(motion).plus(spare).unscale(magnitude(sine));

        // How much faster the mover must go just to keep level with the pusher.
        let lag = pusher.motion.minus(motion).component(way_out);
        let needed = way_round(wall, pusher, magnitude(sine)).filter(|&needed| needed < escape.minus(lag));
        // At exactly `escape` the mover would graze the curve, and rounding could make that a hit, which would
        // end the dash with its speed unspent. A dash is no longer for being faster, so it gets an eighth to spare.
        let speed = if needed.is_some() { escape.plus(escape.halved().halved().halved()) } else { escape };
        let dash = needed.map(|needed| {
            let (share, cruise) = (needed.share_of(speed.minus(lag)), faster_by(lag));
            Dash { share, rest: cruise.minus(cruise.scale(share)) }
        });
        Some(Self { motion: faster_by(speed), dash })
    }
}

/// How far along the wall the mover must get ahead of a round pusher, to stay clear of it for the rest of the step.
fn way_round<S: Scalar>(wall: &Surface<S>, pusher: &Surface<S>, sine: S::Unit) -> Option<S> {
    let radius = pusher.radius;
    let (across, closing) = (-radius.scale(wall.normal.cosine(pusher.normal)), wall.closing_speed(pusher.motion));
    if across <= S::ZERO || closing <= S::ZERO {
        return None;
    }
    let across = greater(across.minus(closing), S::ZERO);
    let along = S::root_up(radius.wide_product(radius) - across.wide_product(across));
    let gain = greater(radius.grain(), along.minus(radius.scale(sine)));
    Some(gain.plus(rounding::in_floats(rounding::spare(radius))))
}

/// The sine of the narrowest angle that a mover is squeezed out of: about 3.6°.
pub(super) fn narrowest<U: Unit>() -> U {
    U::SIXTEENTH
}
