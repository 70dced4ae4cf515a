//! The obstacle that is nearest to a shape.
//!
//! The search starts close to the shape and widens until it finds something. So its cost goes by how far
//! the answer is, however generous the reach.

use core::cmp::Ordering;

use super::{Corridor, Scene};
use crate::collide::Collide;
use crate::error::{Error, check, debug_check};
use crate::num::{Scalar, all, choose, greater, lesser, processor, vec2};
use crate::rounding;
use crate::shape::{Anchored, Flight, Geometry};

/// How far a search looks at first.
#[derive(Clone, Copy, Debug)]
pub struct Radius<S>(pub(crate) S);

impl<S: Scalar> Radius<S> {
    pub(crate) const WHOLE_WORLD: Self = Self(S::LIMIT);

    pub(crate) fn lesser(self, other: Self) -> Self {
        Self(lesser(self.0, other.0))
    }
}

#[track_caller]
pub(super) fn nearest<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    scene: &L,
    shape: &impl Collide<L::Shape, Scalar = S>,
    reach: S,
) -> Option<(L::Id, S)> {
    let reach_validity = match reach.partial_cmp(&S::ZERO) {
        None => Err(Error::NotFinite),
        Some(Ordering::Less) => Err(if reach.is_number() { Error::NegativeSize } else { Error::NotFinite }),
        Some(_) => Ok(()),
    };
    if !check(Flight::still(*shape).validate().and(reach_validity)) {
        return None;
    }
    // Twice the limit takes in the whole world.
    let furthest = lesser(reach, S::LIMIT + S::LIMIT);
    let own_size = greater(shape.bounds().size.largest_part(), S::ONE);
    let (mut radius, mut bound) = (lesser(greater(own_size, scene.first_radius().0), furthest), furthest);
    loop {
        let found = nearest_listed(scene, shape, radius, bound);
        match found {
            Some((_, gap)) if gap <= radius => return found,
            _ if radius == furthest => return found.filter(|&(_, gap)| gap <= reach),
            // A scene may list things from outside the radius, and that says how far is far enough.
            Some((_, gap)) => (radius, bound) = (lesser(gap, furthest), lesser(gap, furthest)),
            None => radius = if radius < furthest.halved() { radius + radius } else { furthest },
        }
    }
}

/// The nearest of the obstacles that a scene lists when it is asked about everything within `radius`. It may leave out
/// those beyond `bound`.
#[inline]
fn nearest_listed<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    scene: &L,
    shape: &impl Collide<L::Shape, Scalar = S>,
    radius: S,
    bound: S,
) -> Option<(L::Id, S)> {
    let (area, room) = (Corridor::of(&Flight::still(*shape)), vec2(radius, radius));
    // Its gap is more than any real one.
    let (mut best, mut least) = (None, S::LIMIT.multiple(3));
    scene.near(area.widened(room, room), |obstacle| {
        debug_check(|| obstacle.shape.validate());
        // The gap between the bounds takes no root, and rules most obstacles out. But a branch on it is often
        // mispredicted, which costs more than a float's distance to a box or a circle.
        let is_quick = processor::IS_LARGE && !S::IS_EXACT && obstacle.shape.as_body().is_some();
        let (low, high) = obstacle.shape.extent();
        let (before, behind, bound) = (low.minus(area.max), area.min.minus(high), lesser(bound, least));
        let is_within = |gap: S| gap.minus(rounding::search_margin(bound)) <= bound;
        if (is_quick || all([before.x, before.y, behind.x, behind.y].map(is_within)))
            && Flight::still(obstacle.shape).validate().is_ok()
        {
            let gap = shape.pair_distance(&obstacle.shape);
            best = choose(gap < least, Some(obstacle.id), best);
            least = lesser(least, gap);
        }
    });
    best.map(|id| (id, least))
}
