//! The cells that a corridor crosses.

use super::Cell;
use super::lattice::{Lattice, Lines, edge, tile_between};
use crate::error::{Error, check};
use crate::num::{Axis, Scalar, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::scene::{Corridor, Earliest, Ranked};
use crate::shape::{Aabb, Hit};

/// The most tiles that a query's shape may span both ways, on a grid with no edge. A search doubles its width each
/// time, so it is sure to cover half of this.
const WIDEST_SEARCH: i32 = 3_700;

/// A grid, and the columns and rows from zero beyond which it is empty, if there are any.
#[derive(Clone, Copy)]
pub(super) struct Grid<S> {
    pub(super) lattice: Lattice<S>,
    pub(super) board_size: Option<Vec2<i32>>,
}

impl<S: Scalar> Grid<S> {
    /// Visits the cells in a corridor, row by row. `read` looks at each, and `visit` gets what it finds with
    /// the cell's box.
    #[inline(always)]
    pub(super) fn each_near<Found>(
        &self,
        corridor: &Corridor<S>,
        read: impl Fn(Cell) -> Option<Found>,
        mut visit: impl FnMut(Found, Aabb<S>),
    ) {
        let Some((min, max)) = self.area_of(corridor) else { return };
        let Vec2 { x: columns, y: rows } = self.lattice.lines();
        let mut row = rows.strip_at(min.y);
        // Reading a few tiles more costs less than finding each row's own ends.
        let is_slanted = magnitude(corridor.motion.x) > self.lattice.tile_size.x && corridor.motion.y != S::ZERO;
        let (mut first_column, mut right) = (columns.strip_at(min.x), max.x);
        while row.start <= max.y && self.has(Axis::Y, row.index) {
            let below = rows.after(row);
            if is_slanted {
                // A copy, so that the corridor itself can stay in registers.
                let (low, high) = span(&{ *corridor }, Axis::Y, row.start, below.start);
                (first_column, right) = (columns.strip_at(greater(low, min.x)), lesser(high, max.x));
            }
            let mut column = first_column;
            while column.start <= right && self.has(Axis::X, column.index) {
                let next = columns.after(column);
                if let Some(found) = read(Cell::new(column.index, row.index)) {
                    visit(found, tile_between(vec2(column.start, row.start), vec2(next.start, below.start)));
                }
                column = next;
            }
            row = below;
        }
    }

    /// Offers `first` the earliest hit that `test` finds in a corridor's cells. Of two at one time, that is the
    /// one whose cell comes first row by row.
    ///
    /// It goes through the cells in the corridor's own direction, and no further than the earliest hit so far.
    pub(super) fn find_earliest<Name>(
        &self,
        corridor: &Corridor<S>,
        first: &mut Earliest<Name, S>,
        mut test: impl FnMut(Cell) -> Option<(Name, Hit<S>)>,
    ) {
        let Some((min, max)) = self.area_of(corridor) else { return };
        let axis = if magnitude(corridor.motion.x) < corridor.motion.largest_part() { Axis::Y } else { Axis::X };
        let (across, speed, mut best) = (axis.other(), corridor.motion.on(axis), Ranked::new());
        let (along, (back, front)) = (self.lattice.lines().on(axis), corridor.start_on(axis));
        // A float's index is rounded as coarsely as the origin and the tile are.
        let Lattice { origin, tile_size } = self.lattice;
        let margin = rounding::in_floats(rounding::search_margin(origin.largest_part() + tile_size.largest_part()));
        let mut strips = self.indices(axis, min.on(axis), max.on(axis), margin);
        while let Some(strip) = if speed < S::ZERO { strips.next_back() } else { strips.next() } {
            let (start, end) = (along.line(strip), along.line(strip.saturating_add(1)));
            let distance = if speed < S::ZERO { back.minus(end) } else { start.minus(front) };
            if best.time().or(first.time()).is_some_and(|time| magnitude(speed).scale(time) < distance) {
                break;
            }
            let (low, high) = span(corridor, axis, start, end);
            for index in self.indices(across, greater(low, min.on(across)), lesser(high, max.on(across)), margin) {
                let Vec2 { x, y } = vec2(index, index).with(axis, strip);
                best.offer(Cell::new(x, y), test(Cell::new(x, y)));
            }
        }
        first.offer(best.found());
    }

    /// The least and greatest corners of the part of a corridor's bounds that can hold tiles.
    #[inline(always)]
    fn area_of(&self, corridor: &Corridor<S>) -> Option<(Vec2<S>, Vec2<S>)> {
        let (Lattice { origin, tile_size }, mut min, mut max) = (self.lattice, corridor.min, corridor.max);
        if !S::IS_EXACT {
            // Far enough out, floats are coarser than small tiles, which vanish there.
            let horizon = lesser(lesser(tile_size.x, tile_size.y).horizon(), edge::<S>());
            (min, max) = (min.map(|part| greater(part, -horizon)), max.map(|part| lesser(part, horizon)));
        }
        if let Some(size) = self.board_size {
            // A ball spends most of its steps below the bricks. The product fits, as a board has under 2¹⁶ rows.
            if S::IS_EXACT
                && min.y.minus(origin.y) >= tile_size.y.multiple(size.y)
                && tile_size.y < S::ONE.grain().multiple(1 << 15)
            {
                return None;
            }
            // In floats the first line can be a little off the origin.
            min = min.zip(if S::IS_EXACT { origin } else { self.lattice.lines().map(|lines| lines.line(0)) }, greater);
        } else if !check(self.validate_search(corridor)) {
            return None;
        }
        let can_be_empty = !S::IS_EXACT || self.board_size.is_some();
        ((!can_be_empty || (min.y <= max.y && min.x <= max.x)) && self.lattice.is_valid()).then_some((min, max))
    }

    /// A grid with no edge would be read for ever by a search that keeps widening.
    #[inline]
    fn validate_search(&self, corridor: &Corridor<S>) -> Result<(), Error> {
        let is_too_wide = |axis: Axis| {
            let (low, high) = corridor.start_on(axis);
            high.minus(low).floor_quotient(self.lattice.tile_size.on(axis)) > WIDEST_SEARCH
        };
        if is_too_wide(Axis::X) && is_too_wide(Axis::Y) { Err(Error::TooMuchWork) } else { Ok(()) }
    }

    /// Whether a strip that is not before the board is on it.
    fn has(&self, axis: Axis, index: i32) -> bool {
        self.board_size.is_none_or(|size| index < size.on(axis))
    }

    /// The strips of the board between two coordinates, and any that are within a `margin` of them.
    #[inline]
    fn indices(&self, axis: Axis, low: S, high: S, margin: S) -> core::ops::RangeInclusive<i32> {
        let lines: Lines<S> = self.lattice.lines().on(axis);
        let last = self.board_size.map_or(i32::MAX, |size| size.on(axis) - 1);
        let first = if self.board_size.is_some() { 0 } else { i32::MIN };
        // The first line past the limit is cut off there.
        let end = lines.index_near(high.plus(margin)).saturating_add((high >= edge()).into());
        lines.index_near(low.minus(margin)).max(first)..=end.min(last)
    }
}

/// The least and greatest coordinates across `axis` that a corridor has between two lines on that axis.
fn span<S: Scalar>(corridor: &Corridor<S>, axis: Axis, start: S, end: S) -> (S, S) {
    let (speed, drift) = (corridor.motion.on(axis), corridor.motion.on(axis.other()));
    let ((back, front), (low, high)) = (corridor.start_on(axis), corridor.start_on(axis.other()));
    // How far the corridor has gone across when it has come this far along.
    let drift_at = |distance: S| {
        drift.scale(
            if speed < S::ZERO { distance.negated() } else { distance }.positive_part().share_of(magnitude(speed)),
        )
    };
    if speed == S::ZERO {
        return (low, high);
    }
    let (one, other) = (drift_at(start.minus(front)), drift_at(end.minus(back)));
    (low.plus(lesser(one, other)), high.plus(greater(one, other)))
}
