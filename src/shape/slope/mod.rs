//! Boxes with one corner cut off.

mod face;
mod flips;

pub(crate) use face::{Crossing, SlopeFace};

use super::{Aabb, Anchored, Flight, Geometry};
use crate::error::Error;
use crate::num::{Axis, Direction, Scalar, Vec2, greater, lesser, magnitude, vec2};

/// A box with one part cut off by a straight line: a ramp, a slanted ceiling or a half-height tile.
///
/// Boxes, circles and rays collide with a slope as exactly as they do with a box, and a
/// [`Character`](crate::Character) can walk on it. A slope can be the target of a sweep, but not the shape
/// that is swept. In a hit, `target_position` is the top left corner of the slope's bounds.
///
/// ```
/// use sweepkit::{Aabb, Collide, Slope, vec2};
///
/// let ramp = Slope::floor(Aabb::new(vec2(0, 0), vec2(16, 16)), 0, 8);
/// assert_eq!(ramp.face(), [vec2(0, 16), vec2(16, 8)]);
///
/// // A box comes to rest on its corner.
/// let hit = Aabb::new(vec2(4, -20), vec2(4, 4)).sweep(vec2(0, 100), &ramp).unwrap();
/// assert_eq!(hit.position, vec2(4, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slope<S> {
    pub(crate) bounds: Aabb<S>,
    /// Where the face meets the bounds, from their least corner: the x of its crest and the y of its foot.
    pub(crate) knee: Vec2<S>,
    pub(crate) cut: Cut,
    pub(crate) is_ceiling: bool,
    /// Whether clipping the line has rounded the face's width.
    pub(crate) is_rounded: bool,
}

/// What a slope lacks of its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cut {
    Nothing,
    Left,
    Right,
    Everything,
}

impl<S: Scalar> Slope<S> {
    /// Makes a floor: the part of `area` that lies below a straight line.
    ///
    /// `left` and `right` are the heights of the line at the area's left and right sides, measured up from
    /// the area's bottom.
    ///
    /// A height may be negative or greater than the area's, and the slope is then clipped to the area. For
    /// example, a 2:1 slope in 16 px tiles is a `(-16, 16)` tile on top of a `(0, 32)` tile. In integers, the
    /// point where the line is clipped is rounded to the nearest unit. If the whole line is below the area,
    /// the slope is empty and nothing collides with it.
    #[inline]
    pub fn floor(area: Aabb<S>, left: S, right: S) -> Self {
        if left >= area.size.y && right == left && left.is_within_limit() {
            area.into()
        } else {
            Self::cut_from(&area, left, right, false)
        }
    }

    /// Makes a ceiling: the part of `area` that lies above a straight line.
    ///
    /// This is a [`floor`](Self::floor) upside down, so `left` and `right` are measured down from the area's top.
    ///
    /// ```
    /// use sweepkit::{Aabb, Slope, vec2};
    ///
    /// let eave = Slope::ceiling(Aabb::new(vec2(0, 0), vec2(16, 16)), -16, 16);
    /// assert!(eave.is_ceiling());
    /// assert_eq!(eave.face(), [vec2(8, 0), vec2(16, 16)]);
    /// ```
    pub fn ceiling(area: Aabb<S>, left: S, right: S) -> Self {
        Self::cut_from(&area, left, right, true)
    }

    /// The two ends of the line after it is clipped to the area, the left end first.
    pub fn face(&self) -> [Vec2<S>; 2] {
        let (min, max, knee) = (self.bounds.min(), self.bounds.max(), self.bounds.position.plus(self.knee));
        let top = if self.is_ceiling { max.y } else { min.y };
        match self.cut {
            Cut::Left => [vec2(min.x, knee.y), vec2(knee.x, top)],
            Cut::Right => [vec2(knee.x, top), vec2(max.x, knee.y)],
            Cut::Nothing | Cut::Everything => [vec2(min.x, top), vec2(max.x, top)],
        }
    }

    /// Whether the slope is a [ceiling](Self::ceiling), whose face points down.
    pub const fn is_ceiling(&self) -> bool {
        self.is_ceiling
    }

    fn cut_from(area: &Aabb<S>, left: S, right: S, is_ceiling: bool) -> Self {
        let (Vec2 { x: width, y: height }, low, high) = (area.size, lesser(left, right), greater(left, right));
        let mut slope = Self { is_ceiling, ..Self::from(*area) };
        if !(left.is_within_limit() && right.is_within_limit()) {
            // Keep the fault, for `validate` to find.
            slope.bounds.size.y =
                if left.is_number() && right.is_number() { S::LIMIT.multiple(2) } else { magnitude(left.plus(right)) };
            return slope;
        }
        if low >= height || Flight::still(*area).validate().is_err() {
            return slope;
        }
        if low < S::ZERO && high <= S::ZERO {
            slope.cut = Cut::Everything;
            return slope;
        }
        // How far from its low side the line is at a height.
        let mut distance_to = |level: S| {
            let (part, whole) = (level - low, high - low);
            let distance = width.nearest_share(part, whole);
            slope.is_rounded |= S::IS_EXACT && distance.wide_product(whole) != width.wide_product(part);
            distance
        };
        let foot = if low < S::ZERO { vec2(distance_to(S::ZERO), S::ZERO) } else { vec2(S::ZERO, low) };
        let crest = if high > height { vec2(distance_to(height), height) } else { vec2(width, high) };

        // Both are now measured from the area's least corner, and the bounds shrink to fit.
        let (mut least, mut most, rises) = (Vec2::ZERO, area.size, left < right);
        let across = |x: S| if rises { x } else { width - x };
        let down = |y: S| if is_ceiling { y } else { height - y };
        *(if rises { &mut least.x } else { &mut most.x }) = across(foot.x);
        *(if is_ceiling { &mut most.y } else { &mut least.y }) = down(crest.y);
        let position = area.position + least;
        // In floats the sum with the new position must lead to the same place as with the old one did.
        let moved = |offset: Vec2<S>| {
            let covering = Aabb::covering(position, area.position + offset).size;
            let pick = |axis| if S::IS_EXACT || least.on(axis) != S::ZERO { covering } else { offset }.on(axis);
            vec2(pick(Axis::X), pick(Axis::Y))
        };
        (slope.bounds, slope.knee) = (Aabb::new(position, moved(most)), moved(vec2(across(crest.x), down(foot.y))));
        if foot.x < crest.x && foot.y < crest.y {
            slope.cut = if rises { Cut::Left } else { Cut::Right };
        } else {
            (slope.knee, slope.is_rounded) = (Vec2::ZERO, false);
        }
        slope
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cut == Cut::Everything
    }

    /// The same slope with no slanted face, for one whose face rounding has flattened.
    pub(crate) fn uncut(&self) -> Self {
        let cut = if self.is_empty() { Cut::Everything } else { Cut::Nothing };
        Self { knee: Vec2::ZERO, cut, is_rounded: false, ..*self }
    }

    /// Its slanted face, if it has one. Far from zero, floats can round a small one away.
    #[inline]
    pub(crate) fn slant(&self) -> Option<SlopeFace<S>> {
        if matches!(self.cut, Cut::Nothing | Cut::Everything) {
            return None;
        }
        let (min, max, knee) = (self.bounds.min(), self.bounds.max(), self.bounds.position.plus(self.knee));
        let (side, foot_x, crest_x) = if self.cut == Cut::Left {
            (Direction::Left, min.x, knee.x)
        } else {
            (Direction::Right, max.x.negated(), knee.x.negated())
        };
        let (top, foot_y, crest_y) = if self.is_ceiling {
            (Direction::Down, knee.y.negated(), max.y.negated())
        } else {
            (Direction::Up, knee.y, min.y)
        };
        let slant = SlopeFace { foot: vec2(foot_x, foot_y), crest: vec2(crest_x, crest_y), side, top };
        (S::IS_EXACT || (foot_x < crest_x && crest_y < foot_y)).then_some(slant)
    }

    /// See [`Geometry::grown`]. The cut keeps its size, as far as that still fits.
    pub(crate) fn with_margin(&self, margin: S) -> Self {
        let bounds = self.bounds.grown(margin);
        let Some(slant) = self.slant().filter(|_| self.validate().and(bounds.validate()).is_ok()) else {
            return Self { bounds, ..self.uncut() };
        };
        let (run, rise, is_left) = (slant.run(), slant.rise(), self.cut == Cut::Left);
        if run <= bounds.size.x && rise <= bounds.size.y {
            let rest = bounds.size - vec2(run, rise);
            let knee = vec2(if is_left { run } else { rest.x }, if self.is_ceiling { rest.y } else { rise });
            return Self { bounds, knee, ..*self };
        }
        let low = bounds.size.y - rise;
        let high =
            low + lesser(rise.share_down(bounds.size.x, run), S::LIMIT.halved() - greater(low, S::ZERO).halved());
        let (left, right) = if is_left { (low, high) } else { (high, low) };
        Self::cut_from(&bounds, left, right, self.is_ceiling)
    }
}

impl<S: Scalar> From<Aabb<S>> for Slope<S> {
    /// Makes a slope that fills the whole box, so that one list can hold both boxes and slopes.
    #[inline]
    fn from(area: Aabb<S>) -> Self {
        Self { bounds: area, knee: Vec2::ZERO, cut: Cut::Nothing, is_ceiling: false, is_rounded: false }
    }
}

impl<S: Scalar> Anchored<S> for Slope<S> {
    const CAN_CURVE: bool = false;
    const CAN_SLANT: bool = true;

    #[inline]
    fn anchor(&self) -> Vec2<S> {
        self.bounds.position
    }

    #[inline]
    fn anchored_at(&self, anchor: Vec2<S>) -> Self {
        Self { bounds: self.bounds.anchored_at(anchor), ..*self }
    }

    #[inline]
    fn extent(&self) -> (Vec2<S>, Vec2<S>) {
        (self.bounds.min(), self.bounds.max())
    }

    #[inline]
    fn is_far_from_limit(&self, end: Vec2<S>) -> bool {
        self.bounds.is_far_from_limit(end)
    }

    fn curve_radius(&self) -> S {
        S::ZERO
    }

    fn is_box(&self) -> bool {
        !self.is_empty() && self.slant().is_none()
    }

    #[inline]
    fn slope(&self) -> Option<Self> {
        Some(*self)
    }
}

impl<S: Scalar> Geometry for Slope<S> {
    type Scalar = S;

    #[inline]
    fn bounds(&self) -> Aabb<S> {
        self.bounds
    }

    fn grown(&self, margin: S) -> Self {
        self.with_margin(margin)
    }

    fn validate(&self) -> Result<(), Error> {
        self.bounds.validate()
    }
}
