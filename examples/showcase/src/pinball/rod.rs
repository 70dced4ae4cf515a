//! The table's parts in whole numbers, for the picture and the referee. The rules do not use it.

use super::layout::{FLIPPERS, NOTCH, Part};

/// How many of a rod's units make a pixel.
pub const FINE: i64 = 1024;
/// The cosine and sine of each whole number of notches, times `FINE`.
const DIRECTIONS: [(i64, i64); 5] = [(1024, 0), (1016, 125), (994, 248), (956, 367), (904, 481)];

/// A segment, in `FINE`ths of a pixel.
#[derive(Clone, Copy)]
pub struct Rod {
    pub start: (i64, i64),
    pub run: (i64, i64),
    pub length: i64,
}

impl Rod {
    pub fn of(part: &Part) -> Self {
        let [start, end] = [part.start, part.end].map(|(x, y)| (i64::from(x) * FINE, i64::from(y) * FINE));
        Self::new(start, (end.0 - start.0, end.1 - start.1))
    }

    /// A flipper that is `degrees` below level.
    pub fn flipper(side: usize, degrees: i32) -> Self {
        let Self { start, run, length } = Self::of(&FLIPPERS[side]);
        let (cosine, sine) = DIRECTIONS[(degrees.abs() / NOTCH) as usize];
        let drop = length * sine * i64::from(degrees.signum());
        Self::new(start, (run.0 * cosine / FINE, drop / FINE))
    }

    fn new(start: (i64, i64), run: (i64, i64)) -> Self {
        Self { start, run, length: (run.0.pow(2) + run.1.pow(2)).isqrt() }
    }

    /// How far a point is along the rod from its start, and how far to one side.
    pub fn locate(&self, point: (i64, i64)) -> (i64, i64) {
        let (x, y) = (point.0 - self.start.0, point.1 - self.start.1);
        match (self.run, self.length) {
            (_, 0) => (x, y),
            (run, length) => ((x * run.0 + y * run.1) / length, (x * run.1 - y * run.0) / length),
        }
    }

    pub fn is_within(&self, reach: i64, point: (i64, i64)) -> bool {
        let (along, aside) = self.locate(point);
        (along - along.clamp(0, self.length)).pow(2) + aside.pow(2) < reach.pow(2)
    }
}
