//! Where a grid's lines are.

use super::Cell;
use crate::error::Error;
use crate::num::{Scalar, Vec2, greater, lesser, vec2};
use crate::rounding;
use crate::shape::{Aabb, Anchored, Geometry};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice<S> {
    pub(super) origin: Vec2<S>,
    pub(super) tile_size: Vec2<S>,
}

/// The lines of a grid on one axis.
#[derive(Clone, Copy)]
pub(super) struct Lines<S> {
    origin: S,
    spacing: S,
}

/// A column or a row, with the line before it.
#[derive(Clone, Copy)]
pub(super) struct Strip<S> {
    pub(super) index: i32,
    pub(super) start: S,
}

impl<S: Scalar> Lattice<S> {
    pub(super) fn validate(&self) -> Result<(), Error> {
        Aabb::new(self.origin, self.tile_size).validate()?;
        let (far, least) = (self.origin + self.tile_size, rounding::least_size());
        let has_size = self.tile_size.x >= least && self.tile_size.y >= least;
        let (distance, horizon) = (self.origin.largest_part(), lesser(self.tile_size.x, self.tile_size.y).horizon());
        if !has_size || far.x <= self.origin.x || far.y <= self.origin.y || distance > horizon {
            Err(Error::NoArea)
        } else if distance > edge() {
            Err(Error::OutOfRange)
        } else {
            Ok(())
        }
    }

    /// What `validate` decides, in a few instructions for the usual integer grid.
    #[inline]
    pub(super) fn is_valid(&self) -> bool {
        let one_less = Aabb::new(self.origin, self.tile_size.map(|size| size.minus(size.grain())));
        (S::IS_EXACT && one_less.is_far_from_limit(self.origin)) || self.validate().is_ok()
    }

    /// The lines between the columns, and those between the rows.
    pub(super) fn lines(&self) -> Vec2<Lines<S>> {
        self.origin.zip(self.tile_size, |origin, spacing| Lines { origin, spacing })
    }

    pub(super) fn cell_at(&self, point: Vec2<S>) -> Cell {
        let Vec2 { x, y } = self.lines().zip(point, |lines, coordinate| lines.strip_at(coordinate).index);
        Cell::new(x, y)
    }

    /// A tile's size comes from the next tile's edge: in floats, 20 × 0.1 + 0.1 is not 21 × 0.1.
    pub(super) fn bounds_of(&self, cell: Cell) -> Aabb<S> {
        let corner = |indices: Vec2<i32>| self.lines().zip(indices, |lines, index| lines.line(index));
        let position = corner(vec2(cell.x, cell.y));
        Aabb::new(position, corner(vec2(cell.x, cell.y).map(|index| index.saturating_add(1))).minus(position))
    }
}

impl<S: Scalar> Lines<S> {
    /// The coordinate of the line before strip `index`, cut off at the limit.
    pub(super) fn line(&self, index: i32) -> S {
        let Self { origin, spacing } = *self;
        let mut line = origin.plus(within(spacing.repeated(index), edge::<S>() + edge()));
        let double = spacing.plus(spacing);
        // A float near zero has finer places than the next line does, and then no size leads
        // exactly from one to the other. A trip away from zero and back rounds those places off.
        if !S::IS_EXACT && origin != S::ZERO && -double < line && line < double {
            let away = if line < S::ZERO { -double } else { double };
            line = line + away - away;
        }
        within(line, edge())
    }

    /// The strip that holds a coordinate near or within the limit. In integers its line is not cut off there.
    pub(super) fn strip_at(&self, coordinate: S) -> Strip<S> {
        let index = self.index_near(coordinate);
        if S::IS_EXACT {
            return Strip { index, start: self.origin.plus(self.spacing.multiple(index)) };
        }
        self.rounded_strip_at(coordinate, index)
    }

    /// The index of that strip. In floats it can be one off, for a coordinate that is within rounding of a line.
    #[inline]
    pub(super) fn index_near(&self, coordinate: S) -> i32 {
        coordinate.minus(self.origin).floor_quotient(self.spacing)
    }

    /// The strip of a float, which is at `index` or next to it.
    fn rounded_strip_at(&self, coordinate: S, index: i32) -> Strip<S> {
        let strip = Strip { index, start: self.line(index) };
        if coordinate < strip.start {
            return Strip { index: index.saturating_sub(1), start: self.line(index.saturating_sub(1)) };
        }
        let next = self.after(strip);
        if coordinate < next.start { strip } else { next }
    }

    /// The next strip. Integers need only add, which is why a walk costs no division for each tile.
    #[inline]
    pub(super) fn after(&self, strip: Strip<S>) -> Strip<S> {
        if S::IS_EXACT {
            return Strip { index: strip.index.wrapping_add(1), start: strip.start.plus(self.spacing) };
        }
        // Past the last index, or the limit, there are no more lines.
        let next = strip.index.checked_add(1).filter(|_| strip.start < edge());
        next.map_or(Strip { start: S::LIMIT, ..strip }, |index| Strip { index, start: self.line(index) })
    }
}

/// The tile between two corners, cut off at the limit.
#[inline]
pub(super) fn tile_between<S: Scalar>(min: Vec2<S>, max: Vec2<S>) -> Aabb<S> {
    #[cold]
    #[inline(never)]
    fn cut_off<S: Scalar>(part: S) -> S {
        within(part, edge())
    }
    let is_inside = if S::IS_EXACT {
        Aabb::new(min, max.minus(min)).is_far_from_limit(min)
    } else {
        greater(max.x, max.y) < S::LIMIT
    };
    let (min, max) = if is_inside { (min, max) } else { (min.map(cut_off), max.map(cut_off)) };
    Aabb::new(min, max.minus(min))
}

/// The furthest that a line can be from zero.
pub(super) fn edge<S: Scalar>() -> S {
    S::LIMIT - S::LIMIT.grain()
}

pub(super) fn within<S: Scalar>(value: S, bound: S) -> S {
    greater(-bound, lesser(value, bound))
}
