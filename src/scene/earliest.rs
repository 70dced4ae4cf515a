//! The earliest hit along a path.

use super::{Corridor, Obstacle, Scene};
use crate::num::Scalar;
use crate::shape::{Geometry, Hit};

/// The earliest of the hits that it has been offered, with the name of what was hit. The first offer wins a tie.
#[derive(Debug)]
pub struct Earliest<Name, S: Scalar> {
    pub(crate) found: Option<(Name, Hit<S>)>,
}

impl<Name, S: Scalar> Earliest<Name, S> {
    pub(crate) const fn new() -> Self {
        Self { found: None }
    }

    pub(crate) fn offer(&mut self, offer: Option<(Name, Hit<S>)>) {
        if offer.as_ref().is_some_and(|(_, hit)| self.found.as_ref().is_none_or(|(_, first)| hit.precedes(first))) {
            self.found = offer;
        }
    }

    pub(crate) fn time(&self) -> Option<S::Unit> {
        self.found.as_ref().map(|(_, hit)| hit.time)
    }

    /// Offers itself the hit that `test` finds on each obstacle that a scene lists near a corridor.
    #[inline]
    pub(crate) fn offer_near<L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
        &mut self,
        scene: &L,
        corridor: Corridor<S>,
        mut test: impl FnMut(Obstacle<L::Id, L::Shape>) -> Option<(Name, Hit<S>)>,
    ) {
        scene.near(corridor, |obstacle| {
            if obstacle.may_block(&corridor) {
                self.offer(test(obstacle));
            }
        });
    }
}

/// The earliest hit, for a scene that looks in an order of its own. The lowest rank wins a tie.
pub(crate) struct Ranked<Rank, Name, S: Scalar>(Option<(Rank, (Name, Hit<S>))>);

impl<Rank: PartialOrd, Name, S: Scalar> Ranked<Rank, Name, S> {
    pub(crate) const fn new() -> Self {
        Self(None)
    }

    pub(crate) fn offer(&mut self, rank: Rank, offer: Option<(Name, Hit<S>)>) {
        let Some((name, hit)) = offer else { return };
        if self
            .0
            .as_ref()
            .is_none_or(|(other, (_, best))| hit.precedes(best) || (!best.precedes(&hit) && rank < *other))
        {
            self.0 = Some((rank, (name, hit)));
        }
    }

    pub(crate) fn time(&self) -> Option<S::Unit> {
        self.0.as_ref().map(|(_, (_, hit))| hit.time)
    }

    pub(crate) fn found(self) -> Option<(Name, Hit<S>)> {
        self.0.map(|(_, found)| found)
    }
}
