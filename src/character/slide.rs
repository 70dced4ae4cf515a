//! Slides along a slanted face that cannot be walked on. Motions here are in the slant's mirrored coordinates.

use super::look::out_of;
use super::outline::{Outline, corner};
use super::stride::Hiker;
use crate::num::{Scalar, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding::{self, nudge};
use crate::shape::Slant;

/// Turns a motion that points into a floor slope that is too steep to walk on.
///
/// The slope is a wall, so running at it gains no height. A jump rises as it would have, and a fall continues
/// at its own speed.
pub(super) fn off_cliff<S: Scalar>(slant: &Slant<S>, motion: Vec2<S>) -> Vec2<S> {
    let (run, rise) = (slant.run(), slant.rise());
    if motion.y <= S::ZERO {
        vec2(lesser(magnitude(motion.y).share_down(run, rise), motion.x), motion.y)
    } else if rise >= run {
        vec2(lesser(-motion.y.share_down(run, rise), motion.x), motion.y)
    } else {
        let across = lesser(-motion.y, motion.x);
        vec2(across, magnitude(across).share_down(rise, run))
    }
}

/// The part of a motion that runs along a ceiling, if it points into that. It takes no root.
#[inline(never)]
pub(super) fn along_ceiling<S: Scalar>(slant: &Slant<S>, motion: Vec2<S>) -> Vec2<S> {
    let edge = slant.edge();
    if motion.cross(edge) >= Default::default() {
        return motion;
    }
    let length = edge.largest_part();
    let way = vec2(slant.run().share_of(length), -slant.rise().share_of(length));
    // `way` is longer than one and is used twice below, so divide by its length squared.
    let shortening = S::rare_wide_share(length.wide_product(length), edge.dot(edge));
    Vec2::along(way, motion.scale(shortening).component(way))
}

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// The nearest place to this one that is outside the line of a slanted face. A float gets some room, or it would
    /// catch on each seam.
    #[inline(never)]
    pub(super) fn outside(&self, place: Vec2<S>, outline: &Outline<S>) -> Vec2<S> {
        let Some(slant) = &outline.slant else { return place };
        let room = rounding::in_floats(self.grain());
        let way_out = if slant.rise() >= slant.run() { slant.side } else { slant.top };
        let is_clear = |place| !slant.is_behind(corner(slant, &self.body_at(place)).plus(vec2(room, room)));
        let scale = greater(place.largest_part(), self.walker.shape.max().largest_part());
        // A face holds a body that is up to a seam inside it, which in `f64` is further than a nudge goes.
        let past_seam =
            || Some(place.plus(out_of(way_out, self.seam))).filter(|far| !S::IS_EXACT && far.is_within_limit());
        nudge(place, way_out.normal(), scale, is_clear).or_else(past_seam).unwrap_or(place)
    }
}
