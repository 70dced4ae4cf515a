//! What blocks a leg first.

use super::obstacles::{Name, Nameless, Obstacles};
use crate::num::Scalar;
use crate::query::Collide;
use crate::shape::{Flight, Geometry, Hit};

/// The obstacle that ends a leg. The scene keeps its name.
pub(crate) struct Blocker<T: Geometry> {
    pub(crate) obstacle: Nameless<T>,
    /// Its time is the share of the leg, not of the step.
    pub(crate) hit: Hit<T::Scalar>,
}

/// What lies on and around a leg.
pub(crate) struct Search<T: Geometry> {
    pub(crate) blocker: Option<Blocker<T>>,
    /// How many still obstacles are near, the blocker included.
    pub(super) still_nearby: u8,
    pub(super) is_any_moving: bool,
}

/// Sweeps a leg that sets out at the time `elapsed`, for a mover that began the step as `start`.
pub(super) fn search<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    elapsed: S::Unit,
    start: &G,
) -> Search<T> {
    let mut found = Search { blocker: None, still_nearby: 0, is_any_moving: false };
    scene.each_near(leg, |obstacle| {
        found.still_nearby = found.still_nearby.saturating_add(obstacle.is_still().into());
        found.is_any_moving |= !obstacle.is_still();
        match blocking_hit(obstacle, leg, elapsed, start) {
            Some(hit) if found.blocker.as_ref().is_none_or(|first| hit.precedes(&first.hit)) => {
                found.blocker = Some(Blocker { obstacle: *obstacle, hit });
                Name::Keep
            }
            _ => Name::Forget,
        }
    });
    found
}

/// The hit on one obstacle, unless that lets the mover pass. One that the leg starts inside blocks only
/// a motion that goes deeper.
fn blocking_hit<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    obstacle: &Nameless<T>,
    leg: &Flight<G, S>,
    elapsed: S::Unit,
    start: &G,
) -> Option<Hit<S>> {
    let target = obstacle.flight_from(elapsed);
    let hit = G::pair_sweep(leg, &target)?;
    if hit.depth == S::ZERO {
        return obstacle.blocks(&hit, &leg.shape, &target.shape).then_some(hit);
    }
    let relative_motion = leg.motion.minus(target.motion);
    if obstacle.holds(&leg.shape, &target.shape, start) && leg.shape.goes_deeper(relative_motion, &target.shape) {
        return Some(hit);
    }
    obstacle.is_solid().then(|| G::sweep_from_inside(leg, &target, hit.depth))?
}
