//! Flipping a slope within its cell, as a level editor flips a tile.

use super::{Cut, Slope};
use crate::error::check;
use crate::num::{Axis, Scalar, Vec2, greater, lesser, vec2};
use crate::shape::{Aabb, Geometry};

impl<S: Scalar> Slope<S> {
    /// This slope as it lies in a tile that is flipped within its `cell`. The three flips are Tiled's, and together they
    /// also make its rotations.
    ///
    /// The diagonal flip comes first. It swaps x and y, so it needs a square cell. A box is a slope too, so this also
    /// flips a post or a half block: convert it with `Slope::from`.
    ///
    /// ```
    /// use sweepkit::{Aabb, Slope, vec2};
    ///
    /// let cell = Aabb::new(vec2(32, 0), vec2(16, 16));
    /// let ramp = Slope::floor(cell, 0, 16);
    /// assert_eq!(ramp.flipped(cell, true, false, false), Slope::floor(cell, 16, 0));
    /// // Tiled writes a quarter turn clockwise as the first of these, and half a turn as the second.
    /// assert_eq!(ramp.flipped(cell, true, false, true), Slope::floor(cell, 16, 0));
    /// assert_eq!(ramp.flipped(cell, true, true, false), Slope::ceiling(cell, 16, 0));
    /// ```
    ///
    /// # Panics
    ///
    /// In debug builds, if the cell is bad input, or is not square for a diagonal flip. For a bad cell, release builds return
    /// a slope that is bad input too.
    #[must_use]
    #[track_caller]
    pub fn flipped(&self, cell: Aabb<S>, horizontally: bool, vertically: bool, diagonally: bool) -> Self {
        debug_assert!(
            !diagonally || cell.validate().is_err() || is_square(&cell),
            "a diagonal flip needs a square cell"
        );
        if !check(cell.validate()) {
            return cell.into();
        } else if self.validate().is_err() {
            return *self;
        }
        let is_mirrored = vec2(horizontally, vertically);
        let flipped = |point: Vec2<S>| {
            vec2(Axis::X, Axis::Y).map(|axis| {
                let source = if diagonally { axis.other() } else { axis };
                carried(point.on(source), &cell, source, axis, is_mirrored.on(axis))
            })
        };
        let [one, other, knee] = [self.bounds.min(), self.bounds.max(), self.bounds.position + self.knee].map(flipped);
        let bounds = Aabb::covering(one.zip(other, lesser), one.zip(other, greater));
        if self.slant().is_none() {
            return Self { bounds, is_ceiling: self.is_ceiling != vertically, ..self.uncut() };
        }
        // Whether the corner that is cut off is at the far end of each axis.
        let (x, y) = (self.cut == Cut::Right, self.is_ceiling);
        let is_far = if diagonally { vec2(y, x) } else { vec2(x, y) }.zip(is_mirrored, |is_far, flips| is_far != flips);
        let (knee, cut) = (Aabb::covering(bounds.position, knee).size, if is_far.x { Cut::Right } else { Cut::Left });
        Self { bounds, knee, cut, is_ceiling: is_far.y, is_rounded: self.is_rounded }
    }
}

/// A coordinate on the `source` axis of a cell, carried to the same place on a `target` axis or to its mirror image.
fn carried<S: Scalar>(coordinate: S, cell: &Aabb<S>, source: Axis, target: Axis, is_mirrored: bool) -> S {
    let (offset, start, end) = (coordinate - cell.min().on(source), cell.min().on(target), cell.max().on(target));
    // In floats the cell's edges must come out exactly, or the tile would not be flush with the next.
    let is_at_end = coordinate == cell.max().on(source);
    match (is_mirrored, is_at_end) {
        (false, _) if source == target => coordinate,
        (false, true) => end,
        (false, false) => start + offset,
        (true, true) => start,
        (true, false) => end - offset,
    }
}

/// A float grid's cells are square only to within the rounding of their edges.
fn is_square<S: Scalar>(cell: &Aabb<S>) -> bool {
    let grain = greater(cell.min().largest_part(), cell.max().largest_part()).grain();
    let excess = greater(cell.size.x, cell.size.y) - lesser(cell.size.x, cell.size.y);
    excess <= if S::IS_EXACT { S::ZERO } else { grain.multiple(2) }
}
