//! Hides a scene's type and its ids from the code of a step.
//!
//! That code is large, and a game may run it on several types of scene. So a step sees only `dyn Obstacles`,
//! and each type of scene adds only its own loop over its obstacles to the program.

use core::cell::Cell;

use crate::num::{Scalar, Vec2};
use crate::scene::{Corridor, Obstacle, ScalarOf, Scene};
use crate::shape::{Anchored, Geometry};

/// An obstacle without its id.
pub(crate) type Nameless<T> = Obstacle<(), T>;

/// Whether the scene should remember the id of the obstacle that was just visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Name {
    Forget,
    /// Remember this id, in place of any earlier one.
    Keep,
}

/// A closure that is shown obstacles. `dyn FnMut` would do, but compiles each closure twice.
pub(crate) trait Visitor<T: Geometry> {
    fn visit(&mut self, obstacle: &Nameless<T>) -> Name;
}

impl<T: Geometry, F: FnMut(&Nameless<T>) -> Name> Visitor<T> for F {
    fn visit(&mut self, obstacle: &Nameless<T>) -> Name {
        self(obstacle)
    }
}

/// Any scene whose shapes are `T`.
pub(crate) trait Obstacles<T: Geometry> {
    /// Visits the obstacles whose bounds come near a corridor at any time in the step.
    fn visit_near(&self, corridor: &Corridor<T::Scalar>, visitor: &mut dyn Visitor<T>);
}

impl<S: Scalar, T: Geometry<Scalar = S>> dyn Obstacles<T> + '_ {
    /// Visits the obstacles that are near a shape on its way.
    pub(crate) fn each_near(
        &self,
        shape: &impl Anchored<S>,
        motion: Vec2<S>,
        mut visit: impl FnMut(&Nameless<T>) -> Name,
    ) {
        let (min, max) = shape.extent();
        self.visit_near(&Corridor::new(min, max, motion), &mut visit);
    }
}

/// A game's scene, with the id that a visitor last asked it to remember.
pub(crate) struct Named<'a, L: Scene + ?Sized> {
    scene: &'a L,
    kept: Cell<Option<L::Id>>,
}

impl<'a, L: Scene + ?Sized> Named<'a, L> {
    pub(crate) const fn new(scene: &'a L) -> Self {
        Self { scene, kept: Cell::new(None) }
    }

    pub(crate) fn kept(&self) -> Option<L::Id> {
        self.kept.get()
    }
}

impl<L: Scene + ?Sized> Obstacles<L::Shape> for Named<'_, L> {
    fn visit_near(&self, corridor: &Corridor<ScalarOf<L>>, visitor: &mut dyn Visitor<L::Shape>) {
        self.scene.near(*corridor, |obstacle| {
            if obstacle.may_enter(corridor) && visitor.visit(&obstacle.map_id(|_| ())) == Name::Keep {
                self.kept.set(Some(obstacle.id));
            }
        });
    }
}
