//! Sorting a bucket that is crowded with long thin boxes.
//!
//! A box's longer side sets its cell, so thousands of slivers can share a cell without touching.
//! Such a bucket is split into *bundles* of boxes that lie the same way and are about as thick, and
//! each bundle is sorted across its boxes. Those that can meet an area are then next to each other,
//! and a binary search finds the first.
//!
//! ```text
//!    ==================
//!          ==================
//!      ==========+-----+=          <- the first that may reach the area
//!   ============ |     |
//!            ====+-----+=======    <- the last that starts before its end
//!        ==================
//! ```

use super::edges::Edges;
use crate::num::{Axis, Scalar};

/// The thicknesses in one bundle span at most this many doublings. A search starts as far back as
/// the thickest box is thick, so one fat box among slivers would slow every search.
const CLASSES_PER_BUNDLE: u8 = 3;

/// Sorts a bucket into bundles. Each box's key becomes the index of the thickest box of its bundle.
pub(super) fn sort_into_bundles<S: Scalar>(bucket: &mut [u32], boxes: &[Edges<S>], keys: &mut [u32]) {
    let edges = |index: u32| &boxes[index as usize];
    // Until they are replaced below, the keys save working out a kind for every comparison.
    bucket.iter().for_each(|&index| keys[index as usize] = kind(edges(index)));
    sort_by_rank(bucket, |index| keys[index as usize]);
    for bundle in bucket.chunk_by_mut(|&first, &second| kind(edges(first)) == kind(edges(second))) {
        let axis = edges(bundle[0]).thin_axis();
        sort_by_rank(bundle, |index| edges(index).least(axis));
        let thicker = |best, next| if edges(next).shorter_side() > edges(best).shorter_side() { next } else { best };
        let thickest = bundle.iter().copied().fold(bundle[0], thicker);
        bundle.iter().for_each(|&index| keys[index as usize] = thickest);
    }
}

/// A number that boxes share if they belong in one bundle.
fn kind<S: Scalar>(edges: &Edges<S>) -> u32 {
    let thickness = edges.shorter_side();
    let class = if thickness > S::ZERO { thickness.size_class() } else { 0 };
    2 * u32::from(class / CLASSES_PER_BUNDLE) + edges.thin_axis() as u32
}

/// Shell's sort: insertion sorts of indices that lie …, 40, 13, 4 and 1 apart. It takes kilobytes less
/// flash than the sort in `core`, and no compiler's version can change how it orders ties.
fn sort_by_rank<Rank: PartialOrd>(indices: &mut [u32], rank: impl Fn(u32) -> Rank) {
    let mut gap = 1;
    while gap < indices.len() / 9 {
        gap = 3 * gap + 1;
    }
    while gap > 0 {
        for mut place in gap..indices.len() {
            let (index, own_rank) = (indices[place], rank(indices[place]));
            while place >= gap && own_rank < rank(indices[place - gap]) {
                indices[place] = indices[place - gap];
                place -= gap;
            }
            indices[place] = index;
        }
        gap /= 3;
    }
}

/// One or more boxes of a bucket that lie the same way, in the order of their least edges on `axis`.
pub(super) struct Bundle<'a, S> {
    pub(super) members: &'a [u32],
    boxes: &'a [Edges<S>],
    axis: Axis,
    /// No member is thicker than this on `axis`.
    thickness: S,
}

impl<'a, S: Scalar> Bundle<'a, S> {
    /// The bundles of a bucket that has been through [`sort_into_bundles`].
    pub(super) fn all_in(mut bucket: &'a [u32], boxes: &'a [Edges<S>], keys: &[u32]) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let key = keys[*bucket.first()? as usize];
            let is_member = |&index: &u32| keys[index as usize] == key;
            let len = if is_member(bucket.last()?) { bucket.len() } else { bucket.partition_point(is_member) };
            let (members, thickest) = (bucket.split_off(..len)?, &boxes[key as usize]);
            Some(Self { members, boxes, axis: thickest.thin_axis(), thickness: thickest.shorter_side() })
        })
    }

    /// Visits each pair of members that overlap.
    pub(super) fn pairs(&self, visit: &mut impl FnMut(usize, usize)) {
        for (place, &index) in self.members.iter().enumerate() {
            self.scan_from(place + 1, &self.boxes[index as usize], &mut |other| visit(index as usize, other));
        }
    }

    /// Visits each pair of a member and one of `others` that overlap.
    pub(super) fn pairs_with(&self, others: &[u32], visit: &mut impl FnMut(usize, usize)) {
        for &index in others {
            self.query(&self.boxes[index as usize], &mut |member| visit(index as usize, member));
        }
    }

    /// Visits each member that overlaps `target`.
    pub(super) fn query(&self, target: &Edges<S>, visit: &mut impl FnMut(usize)) {
        // A float's gap and a thickness are each one rounded difference from the member's least edge.
        // Rounding keeps their order, so a member that reaches the target is never passed over.
        let start = target.min().on(self.axis);
        let falls_short = |&index: &u32| start - self.least_edge(index) > self.thickness;
        if !self.members.last().is_some_and(falls_short) {
            let first = if falls_short(&self.members[0]) { self.members.partition_point(falls_short) } else { 0 };
            self.scan_from(first, target, visit);
        }
    }

    /// Tests the members from a place on, until they start beyond `target`.
    fn scan_from(&self, place: usize, target: &Edges<S>, visit: &mut impl FnMut(usize)) {
        let (area, end) = (target.area(), target.max().on(self.axis));
        for &index in self.members[place..].iter().take_while(|&&index| self.least_edge(index) < end) {
            if self.boxes[index as usize].overlaps(&area) {
                visit(index as usize);
            }
        }
    }

    fn least_edge(&self, index: u32) -> S {
        self.boxes[index as usize].least(self.axis)
    }
}
