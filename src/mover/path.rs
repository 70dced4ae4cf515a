//! Where a mover has been.

use crate::num::{Scalar, Vec2};

/// Where the mover was at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waypoint<S: Scalar> {
    pub(crate) position: Vec2<S>,
    pub(crate) time: S::Unit,
}

/// The places at which a mover turned: up to `TURNS` of them, and one more.
///
/// Every impact that the cap allows fits. The one more is where the mover stopped after its last allowed
/// impact. Any later pushes are taken as one straight leg.
#[derive(Clone, Debug)]
pub(crate) struct Path<S: Scalar, const TURNS: usize> {
    turns: heapless::Vec<Waypoint<S>, TURNS>,
    one_more: Option<Waypoint<S>>,
}

impl<S: Scalar, const TURNS: usize> Path<S, TURNS> {
    pub(crate) const fn new() -> Self {
        Self { turns: heapless::Vec::new(), one_more: None }
    }

    pub(crate) fn add(&mut self, turn: Waypoint<S>) {
        if let Err(left_over) = self.turns.push(turn) {
            self.one_more.get_or_insert(left_over);
        }
    }

    /// Whether all its turns would fit in a path of `cap` turns, leaving the one more aside.
    pub(crate) fn fits(&self, cap: usize) -> bool {
        self.turns.len() <= cap
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Waypoint<S>> + Clone {
        self.turns.iter().copied().chain(self.one_more)
    }
}
