//! The obstacle that is nearest to a shape.
//!
//! The search starts close to the shape and widens until it finds something. So its cost goes by how far
//! the answer is, however generous the reach.

use core::cmp::Ordering;

use super::{Corridor, Scene};
use crate::collide::Collide;
use crate::error::{Error, check, debug_check};
use crate::num::{Scalar, greater, lesser, vec2};
use crate::rounding;
use crate::shape::{Anchored, Flight, Geometry};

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
    if !check(shape.validate().and(reach_validity)) {
        return None;
    }
    // Twice the limit takes in the whole world.
    let furthest = lesser(reach, S::LIMIT + S::LIMIT);
    let mut radius = lesser(greater(shape.bounds().size.largest_part(), S::ONE), furthest);
    loop {
        let found = nearest_listed(scene, shape, radius);
        match found {
            Some((_, gap)) if gap <= radius => return found,
            _ if radius == furthest => return found.filter(|&(_, gap)| gap <= reach),
            // A scene may list things from outside the radius, and that says how far is far enough.
            Some((_, gap)) => radius = lesser(gap, furthest),
            None => radius = if radius < furthest.halved() { radius + radius } else { furthest },
        }
    }
}

/// The nearest of the obstacles that a scene lists when it is asked about everything within `radius`.
fn nearest_listed<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    scene: &L,
    shape: &impl Collide<L::Shape, Scalar = S>,
    radius: S,
) -> Option<(L::Id, S)> {
    let (area, room) = (Corridor::of(&Flight::still(*shape)), vec2(radius, radius));
    let mut best: Option<(L::Id, S)> = None;
    scene.near(area.widened(room, room), |obstacle| {
        debug_check(|| obstacle.shape.validate());
        // The gap between the bounds takes no root, and rules most obstacles out.
        let (low, high) = obstacle.shape.extent();
        let apart = low.minus(area.max).zip(area.min.minus(high), greater);
        let apart = greater(apart.x, apart.y);
        if best.is_none_or(|(_, least)| apart.minus(rounding::search_margin(apart)) <= least)
            && obstacle.shape.validate().is_ok()
        {
            let gap = shape.pair_distance(&obstacle.shape);
            if best.is_none_or(|(_, least)| gap < least) {
                best = Some((obstacle.id, gap));
            }
        }
    });
    best
}
