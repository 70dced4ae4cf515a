//! When a body runs into one box.
//!
//! The body and a block each go straight, so the gap to each face changes evenly over the step. The body is
//! inside once the last gap has closed, and until the first one opens again.
//!
//! ```text
//!   left face   ------x..............................
//!   top face    ---------------x.....................      - outside   . inside
//!   right face  ........................x------------
//!               0            entry     exit         1
//! ```

use super::moment::Moment;
use super::sides::{Course, Sides};
use crate::num::{Direction, Scalar, Vec2, lesser, magnitude};
use crate::shape::{Aabb, Geometry};

/// An obstacle that is a box, with its faces worked out once for all the looks of a step. The most used fields
/// come first, because a small processor reaches those with shorter instructions.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Block<S, Id> {
    pub(super) one_way: Option<Direction>,
    pub(super) course: Course<S>,
    pub(super) motion: Vec2<S>,
    pub(super) id: Id,
}

impl<S: Scalar, Id> Block<S, Id> {
    #[inline(always)]
    pub(super) fn new(id: Id, shape: &Aabb<S>, motion: Vec2<S>, one_way: Option<Direction>) -> Self {
        let course = Course { from: Sides::of_block(shape), to: Sides::of_block(&shape.translated(motion)) };
        Self { one_way, course, motion, id }
    }

    #[inline(always)]
    pub(super) fn is_still(&self) -> bool {
        self.motion == Vec2::ZERO
    }

    pub(super) fn is_solid(&self) -> bool {
        self.one_way.is_none()
    }
}

/// When the body meets a block, and at which of the block's faces.
#[derive(Clone, Copy)]
pub(super) struct Entry<S> {
    pub(super) time: Moment<S>,
    pub(super) face: Direction,
    /// Whether it meets the end of the face, which may be a seam.
    pub(super) on_corner: bool,
}

impl<S: Scalar> Entry<S> {
    /// As [`Hit`](crate::Hit)s are ordered: by time, and then a face before a corner.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        if other.on_corner && !self.on_corner {
            !other.time.is_before(&self.time)
        } else {
            self.time.is_before(&other.time)
        }
    }
}

impl<S: Scalar> Course<S> {
    /// Whether `body` is outside one face of this block from first to last. Most blocks end here.
    #[inline(always)]
    pub(super) fn is_missed_by(&self, body: &Self) -> bool {
        let is_outside = |face| self.to[face] >= body.to[face] && self.from[face] >= body.from[face];
        is_outside(Direction::Up)
            || is_outside(Direction::Left)
            || is_outside(Direction::Right)
            || is_outside(Direction::Down)
    }

    /// If a body starts inside this block, moves a face of the block back to the body, so that the block
    /// stops only motion that goes deeper.
    ///
    /// For a solid block, the faces nearest to the body are moved. For a one-way block, only its blocking
    /// face is, and only if the body is within `give` of it. If the overlap is just rounding and the block
    /// moves, the face still ends the step in its true place, so that the errors cannot add up.
    pub(super) fn cut_back<Id>(&mut self, block: &Block<S, Id>, start: &Sides<S>, give: S) {
        let mut least = S::LIMIT.multiple(3);
        for face in Direction::each() {
            let depth = self.from.gap(face, start).negated();
            if depth <= S::ZERO {
                return;
            }
            least = lesser(least, depth);
        }
        for face in Direction::each() {
            let depth = self.from.gap(face, start).negated();
            let is_shallow = !S::IS_EXACT && depth <= give;
            if block.one_way.map_or(depth == least, |one_way| one_way == face && is_shallow) {
                if !is_shallow || block.motion == Vec2::ZERO {
                    self.to[face] = start[face].plus(self.to[face].minus(self.from[face]));
                }
                self.from[face] = start[face];
            }
        }
    }

    /// When and where `body` runs into this block, at the time `now` or later. A `one_way` face also blocks a
    /// body that is already inside it by up to `give`.
    #[inline(always)]
    pub(super) fn entry(&self, body: &Self, now: &Moment<S>, one_way: Option<Direction>, give: S) -> Option<Entry<S>> {
        let (mut entry, mut exits): (Option<Entry<S>>, _) = (None, [None; 2]);
        for face in Direction::each() {
            let (start, end) = (self.from.gap(face, &body.from), self.to.gap(face, &body.to));
            if (start < S::ZERO) == (end < S::ZERO) {
                if start < S::ZERO { continue } else { return None }
            }
            let time = Moment::of_zero(start, end);
            match &mut entry {
                _ if start < S::ZERO => exits[face.axis() as usize] = Some(time),
                Some(entry) if !entry.time.is_before(&time) => entry.on_corner = !time.is_before(&entry.time),
                _ => entry = Some(Entry { time, face, on_corner: false }),
            }
        }
        let has_left = |axis: usize, time: &Moment<S>| exits[axis].as_ref().is_some_and(|exit| !time.is_before(exit));
        match entry {
            // Only an exit on the other axis makes this a miss. On the entry's own axis, a float time may be
            // too coarse to tell a thin wall's two sides apart.
            Some(entry) if !entry.time.is_before(now) => {
                let is_miss = has_left(entry.face.axis().other() as usize, &entry.time);
                (!is_miss && one_way.is_none_or(|face| face == entry.face)).then_some(entry)
            }
            _ if S::IS_EXACT || has_left(0, now) || has_left(1, now) => None,
            _ => self.overdue_entry(body, now, one_way, give),
        }
    }

    /// The entry for a body that is already inside the block. In floats, two faces that are a grain apart can
    /// have the same rounded time, and the body may have stopped at the further one.
    fn overdue_entry(&self, body: &Self, now: &Moment<S>, one_way: Option<Direction>, give: S) -> Option<Entry<S>> {
        let (mut gaps, ends) = (self.from.gaps(&body.from), self.to.gaps(&body.to));
        for face in Direction::each() {
            gaps[face] = gaps[face].plus(ends[face].minus(gaps[face]).scale(now.time()));
        }
        let face = one_way.unwrap_or(gaps.widest());
        let is_held = one_way.is_none() || magnitude(gaps[face]) <= give;
        (is_held && ends[face] < S::ZERO).then_some(Entry { time: *now, face, on_corner: false })
    }
}
