//! What blocks a leg first.

use super::obstacles::{Name, Nameless};
use crate::num::{Scalar, Unit, Vec2};
use crate::query::Collide;
use crate::shape::{Flight, Geometry, Hit};

/// The obstacle that ends a leg. Its id is not here, but in [`Named`](super::Named).
pub(crate) struct Blocker<'a, T: Geometry> {
    pub(crate) obstacle: &'a Nameless<T>,
    /// The hit. Its time is a share of the leg, not of the step.
    pub(crate) hit: &'a mut Hit<T::Scalar>,
}

/// What a sweep has found on and around a leg. The most used fields come first, because a small processor
/// reaches those with shorter instructions.
#[repr(C)]
pub(crate) struct Search<T: Geometry> {
    /// How many still obstacles are near, the blocker included.
    pub(super) still_count: u8,
    pub(super) is_any_moving: bool,
    /// The blocker is kept in two parts, each small enough for Thumb-1 to copy without `memcpy`.
    pub(super) hit: Option<Hit<T::Scalar>>,
    obstacle: Option<Nameless<T>>,
}

impl<S: Scalar, T: Geometry<Scalar = S>> Search<T> {
    pub(crate) const fn new() -> Self {
        Self { still_count: 0, is_any_moving: false, hit: None, obstacle: None }
    }

    pub(crate) fn blocker(&mut self) -> Option<Blocker<'_, T>> {
        Some(Blocker { hit: self.hit.as_mut()?, obstacle: self.obstacle.as_ref()? })
    }

    /// Sweeps a leg that sets out at the time `elapsed` against one more obstacle. The mover began the step as `start`.
    pub(super) fn add<G: Collide<T, Scalar = S>>(
        &mut self,
        obstacle: &Nameless<T>,
        leg: &Flight<G, S>,
        elapsed: S::Unit,
        start: &G,
    ) -> Name {
        if obstacle.is_still() {
            self.still_count = self.still_count.saturating_add(1);
        } else {
            self.is_any_moving = true;
        }
        let target = obstacle.flight_from(elapsed);
        let mut hit = G::shared_sweep(leg, &target);
        if let Some(first) = &hit
            && !counts(first, obstacle, leg, &target, start)
        {
            hit = obstacle.is_solid().then(|| G::sweep_from_inside(leg, &target, first.depth)).flatten();
        }
        match &hit {
            Some(hit) if self.hit.as_ref().is_none_or(|first| hit.precedes(first)) => {
                (self.hit, self.obstacle) = (Some(*hit), Some(*obstacle));
                Name::Keep
            }
            _ => Name::Forget,
        }
    }
}

/// Whether a hit blocks the mover. An obstacle that the leg starts inside blocks only a motion that goes deeper.
fn counts<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    hit: &Hit<S>,
    obstacle: &Nameless<T>,
    leg: &Flight<G, S>,
    target: &Flight<T, S>,
    start: &G,
) -> bool {
    if hit.depth == S::ZERO {
        return obstacle.blocks(hit, &leg.shape, &target.shape);
    }
    holds_back(obstacle, leg, target, start)
}

/// Whether an obstacle blocks a leg that starts inside it. This is rare, so it is a separate function that
/// keeps the search's stack frame small.
#[inline(never)]
fn holds_back<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    obstacle: &Nameless<T>,
    leg: &Flight<G, S>,
    target: &Flight<T, S>,
    start: &G,
) -> bool {
    obstacle.holds(&leg.shape, &target.shape, start)
        && leg.shape.goes_deeper(leg.motion.minus(target.motion), &target.shape)
}

/// The normal and the depth of the overlap between two shapes, if any. It uses a sweep of zero length, so
/// that a game need not link a separate overlap test.
#[inline(never)]
pub(super) fn overlap<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    shape: &G,
    target: &T,
) -> Option<(Vec2<S::Unit>, S)> {
    let hit = G::shared_sweep(&Flight::still(*shape), &Flight::still(target.during(Unit::ZERO, Unit::ZERO)))?;
    Some((hit.normal, hit.depth))
}
