//! A scene that repeats across the edges of an area.

use super::{Corridor, Earliest, Obstacle, Radius, ScalarOf, Scene};
use crate::error::check;
use crate::num::{Scalar, Vec2, vec2};
use crate::shape::{Aabb, Flight, Geometry, Hit};

pub(super) struct Wrapping<'a, L: Scene + ?Sized> {
    scene: &'a L,
    /// How far apart the copies are, unless the area is bad input.
    size: Option<Vec2<ScalarOf<L>>>,
}

impl<'a, S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Wrapping<'a, L> {
    #[track_caller]
    pub(super) fn new(scene: &'a L, area: Aabb<S>) -> Self {
        Self { scene, size: check(Flight::still(area).validate_mover()).then_some(area.size) }
    }

    /// Visits each copy's offset, with the part of the scene that this brings into a corridor. The scene itself comes first.
    fn each_copy(&self, corridor: &Corridor<S>, mut visit: impl FnMut(Vec2<S>, Corridor<S>)) {
        let Some(size) = self.size else { return };
        for y in [S::ZERO, -size.y, size.y] {
            for x in [S::ZERO, -size.x, size.x] {
                if let Some(part) = corridor.translated(-vec2(x, y)) {
                    visit(vec2(x, y), part);
                }
            }
        }
    }
}

/// A copy of an obstacle. None is made that would reach past the limit. A bad obstacle has none, since a copy of it might
/// be in range.
fn copy<Id: Copy, G: Geometry>(obstacle: Obstacle<Id, G>, offset: Vec2<G::Scalar>) -> Option<Obstacle<Id, G>> {
    if offset == Vec2::ZERO {
        return Some(obstacle);
    }
    let shape = obstacle.shape.translated(offset);
    let is_good = |shape| Flight::new(shape, obstacle.motion).validate().is_ok();
    (is_good(obstacle.shape) && is_good(shape)).then_some(Obstacle { shape, ..obstacle })
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Scene for Wrapping<'_, L> {
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        self.each_copy(&corridor, |offset, part| {
            self.scene.near(part, |obstacle| {
                if obstacle.may_block(&part)
                    && let Some(copy) = copy(obstacle, offset)
                {
                    visit(copy);
                }
            });
        });
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<S>,
        first: &mut Earliest<Name, S>,
        mut test: impl FnMut(Obstacle<L::Id, L::Shape>) -> Option<(Name, Hit<S>)>,
    ) {
        self.each_copy(&corridor, |offset, part| {
            self.scene.find_earliest(part, first, |obstacle| test(copy(obstacle, offset)?))
        });
    }

    fn first_radius(&self) -> Radius<S> {
        self.scene.first_radius()
    }
}
