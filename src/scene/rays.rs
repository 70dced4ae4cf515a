//! A ray against one obstacle among others.
//!
//! A ray that starts exactly on a box's corner is on two of its faces. A flush neighbour may bury one of them, and
//! yet not be hit itself, since the ray leaves it at once:
//!
//! ```text
//!   +-------+
//!   |       |
//!   +-------o   the ray starts here, on the lower box's top as well as on its side
//!   |      /|
//!   |     v |
//!   +-------+
//! ```

use super::{Corridor, Obstacle, Scene};
use crate::num::{Direction, Scalar, Unit, Vec2, greater};
use crate::shape::{Anchored, Geometry, Hit, Ray};

/// The hit of `ray` on one `obstacle` of `scene`, on a face that is in the open if there is a choice.
#[inline]
pub(super) fn exposed_hit<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    scene: &L,
    obstacle: &Obstacle<L::Id, L::Shape>,
    ray: Ray<S>,
) -> Option<Hit<S>> {
    let mut hit = obstacle.hit_by_ray(ray)?;
    if hit.time == Unit::ZERO
        && hit.depth == S::ZERO
        && obstacle.is_solid()
        && let Some(other_face) = other_face_at(&hit, &obstacle.shape)
        && is_buried(scene, &hit)
    {
        hit.normal = other_face.normal();
    }
    Some(hit)
}

/// The face that meets the one that was hit, if the hit is at the corner between them.
fn other_face_at<S: Scalar>(hit: &Hit<S>, shape: &impl Anchored<S>) -> Option<Direction> {
    let (across, (min, max)) = (hit.normal.axis()?.other(), shape.extent());
    let place = hit.position.on(across);
    (place == min.on(across) || place == max.on(across)).then(|| across.direction(place == max.on(across)))
}

/// Whether a ray that leaves the hit along its normal is at once on another solid.
fn is_buried<S: Scalar>(scene: &(impl Scene<Shape: Geometry<Scalar = S>> + ?Sized), hit: &Hit<S>) -> bool {
    let length = greater(hit.position.largest_part(), S::ONE).grain();
    let (outward, mut is_buried) = (Ray::new(hit.position, Vec2::along(hit.normal, length)), false);
    if outward.validate().is_ok() {
        scene.near(Corridor::of(&outward.flight()), |other| {
            is_buried |= other.is_solid() && outward.cast(&other.shape).is_some_and(|hit| hit.time == Unit::ZERO);
        });
    }
    is_buried
}
