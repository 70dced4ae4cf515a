//! The first face that a body runs into.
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

use super::edges::{Edges, Gaps};
use super::nearby::Block;
use crate::num::{Direction, Scalar, Vec2, magnitude};
use crate::shape::Aabb;

/// Where a box is at the start and at the end of the step.
#[derive(Clone, Copy)]
pub(super) struct Course<S> {
    pub(super) from: Edges<S>,
    pub(super) to: Edges<S>,
}

/// When the body meets a block, and at which of the block's faces.
#[derive(Clone, Copy)]
pub(super) struct Entry<S: Scalar> {
    pub(super) time: S::Unit,
    pub(super) face: Direction,
    /// Whether it meets the end of the face, which may be a seam.
    on_corner: bool,
}

impl<S: Scalar> Entry<S> {
    /// As [`Hit`](crate::Hit)s are ordered: by time, and then a face before a corner.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        self.time < other.time || (self.time == other.time && other.on_corner && !self.on_corner)
    }
}

impl<S: Scalar> Course<S> {
    pub(super) fn of<Id>(block: &Block<S, Id>) -> Self {
        let Aabb { position, size } = block.shape;
        Self { from: Edges::new(position, size), to: Edges::new(position.plus(block.motion), size) }
    }

    /// Whether `body` is outside one face of this block from first to last. Most blocks end here.
    pub(super) fn is_missed_by(&self, body: &Self) -> bool {
        let (from, to) = (self.from.gaps_to(&body.from).0, self.to.gaps_to(&body.to).0);
        (0..4).any(|face| from[face] >= S::ZERO && to[face] >= S::ZERO)
    }

    /// Cuts a block back to a body that starts inside it, so that it blocks only what goes deeper.
    ///
    /// A solid block loses its nearest faces. A one-way block loses its own face, and only if that is within
    /// `give`. A face that moves regains what rounding took by the end of the step, so that it cannot add up.
    pub(super) fn cut_back<Id>(&mut self, block: &Block<S, Id>, start: &Edges<S>, give: S) {
        let gaps = self.from.gaps_to(start);
        if !gaps.is_overlap() {
            return;
        }
        for face in Direction::ALL {
            let (is_nearest, is_shallow) = (gaps.to(face) == gaps.to(gaps.widest()), -gaps.to(face) <= give);
            if block.one_way.map_or(is_nearest, |one_way| one_way == face && is_shallow) {
                let edge = start.edge(face.opposite());
                self.from.set_edge(face, edge);
                if !is_shallow || block.motion == Vec2::ZERO {
                    self.to.set_edge(face, edge.plus(block.motion.on(face.axis())));
                }
            }
        }
    }

    /// Where `body` runs into this block at the time `now` or later. A `one_way` face holds what is within `give` of it.
    pub(super) fn entry(&self, body: &Self, now: S::Unit, one_way: Option<Direction>, give: S) -> Option<Entry<S>> {
        let (from, to) = (self.from.gaps_to(&body.from), self.to.gaps_to(&body.to));
        let (mut entry, mut exits): (Option<Entry<S>>, _) = (None, [None; 2]);
        for face in Direction::ALL {
            let (start, end) = (from.to(face), to.to(face));
            if (start < S::ZERO) == (end < S::ZERO) {
                if start < S::ZERO { continue } else { return None }
            }
            let time = magnitude(start).share_of(magnitude(start.minus(end)));
            match &mut entry {
                _ if start < S::ZERO => exits[face.axis() as usize] = Some(time),
                Some(entry) if time <= entry.time => entry.on_corner = time == entry.time,
                _ => entry = Some(Entry { time, face, on_corner: false }),
            }
        }
        let has_left = |exit: Option<S::Unit>, time: S::Unit| exit.is_some_and(|exit| exit <= time);
        match entry {
            // Only the other axis can make it a miss: a float time may be too coarse to tell a thin wall's two sides apart.
            Some(entry) if entry.time >= now => {
                let is_miss = has_left(exits[entry.face.axis().other() as usize], entry.time);
                (!is_miss && one_way.is_none_or(|face| face == entry.face)).then_some(entry)
            }
            _ if exits.into_iter().any(|exit| has_left(exit, now)) => None,
            _ => overdue_entry(&from, &to, now, one_way, give),
        }
    }
}

/// The entry of a body that is inside already. Two faces that it reached at the same rounded time can be a
/// grain apart, and it may have stopped at the further one.
fn overdue_entry<S: Scalar>(
    from: &Gaps<S>,
    to: &Gaps<S>,
    now: S::Unit,
    one_way: Option<Direction>,
    give: S,
) -> Option<Entry<S>> {
    let gaps = Gaps(core::array::from_fn(|face| from.0[face].plus(to.0[face].minus(from.0[face]).scale(now))));
    let face = one_way.unwrap_or(gaps.widest());
    let is_held = one_way.is_none() || (!S::IS_EXACT && magnitude(gaps.to(face)) <= give);
    (is_held && to.to(face) < S::ZERO).then_some(Entry { time: now, face, on_corner: false })
}
