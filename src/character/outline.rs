//! Treats a slope as a box, from the point of view of one body.
//!
//! For a body that is not moving, a slope acts as a box whose top is at the height where the body's corner
//! would rest on it. So the rules for boxes can decide what the body stands on, touches and fits under. Only
//! a moving body needs the slanted face itself.

use super::block::Block;
use super::moment::Moment;
use super::sides::{Course, Sides};
use crate::num::{Direction, Scalar, Unit, Vec2, vec2};
use crate::shape::{Crossing, Geometry, Slant, Slope};

/// An obstacle that is a box or a slope. With the slope's flags last, a copy of it needs no `memcpy`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Piece<S, Id> {
    pub(super) one_way: Option<Direction>,
    pub(super) motion: Vec2<S>,
    pub(super) id: Id,
    pub(super) shape: Slope<S>,
}

/// Where a piece is at one time.
#[derive(Clone, Copy)]
pub(super) struct Outline<S> {
    pub(super) sides: Sides<S>,
    pub(super) slant: Option<Slant<S>>,
}

/// When a body meets a piece, and where.
#[derive(Clone, Copy)]
pub(super) struct Meeting<S: Scalar> {
    /// The share of the stride that is spent.
    pub(super) share: S::Unit,
    /// For the slanted face, this is the one that it is cut from: the top or the bottom.
    pub(super) face: Direction,
    pub(super) is_slanted: bool,
    pub(super) on_corner: bool,
}

impl<S: Scalar, Id: Copy> Piece<S, Id> {
    pub(super) fn is_still(&self) -> bool {
        self.motion == Vec2::ZERO
    }

    pub(super) fn is_solid(&self) -> bool {
        self.one_way.is_none()
    }

    /// The block that has its bounds.
    pub(super) fn block(&self) -> Block<S, Id> {
        Block::new(self.id, &self.shape.bounds, self.motion, self.one_way)
    }
}

impl<S: Scalar> Outline<S> {
    /// Where a piece is at a `time`.
    #[inline(never)]
    pub(super) fn of<Id: Copy>(piece: &Piece<S, Id>, time: S::Unit) -> Self {
        Self::of_slope(&if piece.is_still() { piece.shape } else { piece.shape.translated(piece.motion.scale(time)) })
    }

    #[inline(always)]
    pub(super) fn of_slope(slope: &Slope<S>) -> Self {
        Self { sides: Sides::of_block(&slope.bounds), slant: slope.slant() }
    }

    /// A vector that points to the right along the piece's top, if the top is slanted where `body` would rest on it.
    #[inline(always)]
    pub(super) fn gradient_at(&self, body: &Sides<S>) -> Option<Vec2<S>> {
        let slant = self.slant_at(Direction::Up, body)?;
        Some(vec2(slant.run(), if slant.side == Direction::Left { slant.rise().negated() } else { slant.rise() }))
    }

    /// The box that this piece acts as, for `body`. See the module's comment.
    #[inline(never)]
    pub(super) fn box_for(&self, body: &Sides<S>) -> Sides<S> {
        let mut sides = self.sides;
        if let Some(slant) = &self.slant {
            sides[slant.top] = slant.level_at(body[slant.side]);
        }
        sides
    }

    /// Whether any of a body is inside it.
    pub(super) fn holds(&self, body: &Sides<S>) -> bool {
        self.box_for(body).overlaps(body)
    }

    /// The slanted face, if that is what the body would lie on at this `face`, and not the level part beyond it.
    #[inline(never)]
    pub(super) fn slant_at(&self, face: Direction, body: &Sides<S>) -> Option<&Slant<S>> {
        self.slant.as_ref().filter(|slant| slant.top == face && body[slant.side] <= slant.crest.x)
    }

    /// Whether a body is outside the whole line of one face.
    pub(super) fn is_cleared_by(&self, body: &Sides<S>, face: Direction, is_slanted: bool) -> bool {
        match &self.slant {
            Some(slant) if is_slanted => !slant.is_behind(corner(slant, body)),
            _ => self.sides[face] >= body[face],
        }
    }

    /// Where a `body` that starts clear runs into the piece, while the piece moves from this outline to `last`.
    pub(super) fn meeting(&self, last: &Self, body: &Course<S>) -> Option<Meeting<S>> {
        if let (Some(slant), Some(last_slant)) = (&self.slant, &last.slant) {
            let (from, to) = (corner(slant, &body.from), corner(last_slant, &body.to));
            let gaps = [slant.gap(from), last_slant.gap(to)];
            let motion = to.minus(from).minus(last_slant.foot.minus(slant.foot));
            let is_on_face = match slant.crossing(from, motion, gaps, false) {
                Crossing::Face => true,
                // In floats, a path that only just crosses the face can be rounded to `Bounds` or to `Miss`.
                Crossing::Bounds => !S::IS_EXACT && self.sides.overlaps(&body.from) && gaps[1] < Default::default(),
                Crossing::Miss if !S::IS_EXACT && last.holds(&body.to) => true,
                Crossing::Miss => return None,
            };
            if is_on_face {
                return Some(Meeting {
                    share: Slant::<S>::time_of(gaps, S::rare_wide_share),
                    face: slant.top,
                    is_slanted: true,
                    on_corner: false,
                });
            }
        }
        let entry = Course { from: self.sides, to: last.sides }.entry(body, &Moment::START, None, S::ZERO);
        let entry = entry.filter(|_| S::IS_EXACT || !self.sides.overlaps(&body.from))?;
        Some(Meeting { share: entry.time.time(), face: entry.face, is_slanted: false, on_corner: entry.on_corner })
    }
}

impl<S: Scalar> Meeting<S> {
    pub(super) fn at_once(face: Direction, is_slanted: bool) -> Self {
        Self { share: Unit::ZERO, face, is_slanted, on_corner: false }
    }

    /// As [`Hit`](crate::Hit)s are ordered: by time, and then a face before a corner.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        self.share < other.share || (self.share == other.share && other.on_corner && !self.on_corner)
    }
}

/// The body's corner that faces a slant, in the slant's mirrored coordinates.
#[inline(always)]
pub(super) fn corner<S: Scalar>(slant: &Slant<S>, body: &Sides<S>) -> Vec2<S> {
    vec2(body[slant.side], body[slant.top])
}
