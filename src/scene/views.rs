//! Scenes that are made from other scenes.
//!
//! Each passes on `find_earliest` as well as `near`, so that a ray through a tile map still stops at its first hit.

use core::fmt;

use super::{Corridor, Earliest, Either, Obstacle, Radius, ScalarOf, Scene};
use crate::num::Vec2;
use crate::shape::{Geometry, Hit};

/// A view of a scene with its obstacles' ids converted, from [`Scene::map_ids`].
pub struct MapIds<'a, L: ?Sized, F> {
    pub(super) scene: &'a L,
    pub(super) rename: F,
}

impl<L: Scene + ?Sized, Id: Copy, F: Fn(L::Id) -> Id> Scene for MapIds<'_, L, F> {
    type Id = Id;
    type Shape = L::Shape;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<Id, L::Shape>)) {
        self.scene.near(corridor, |obstacle| visit(obstacle.map_id(&self.rename)));
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.scene.find_earliest(corridor, first, |obstacle| test(obstacle.map_id(&self.rename)));
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.scene.first_radius()
    }
}

/// A scene with only the obstacles that pass a test, from [`Scene::filter`].
pub struct Filter<'a, L: ?Sized, F> {
    pub(super) scene: &'a L,
    pub(super) keep: F,
}

impl<L: Scene + ?Sized, F: Fn(&Obstacle<L::Id, L::Shape>) -> bool> Scene for Filter<'_, L, F> {
    type Id = L::Id;
    type Shape = L::Shape;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        self.scene.near(corridor, |obstacle| {
            if (self.keep)(&obstacle) {
                visit(obstacle);
            }
        });
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.scene.find_earliest(corridor, first, |obstacle| (self.keep)(&obstacle).then(|| test(obstacle))?);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.scene.first_radius()
    }
}

/// A scene that moves as a whole over the step, from [`Scene::moving`].
pub struct Moving<'a, L: Scene + ?Sized> {
    pub(super) scene: &'a L,
    pub(super) motion: Vec2<ScalarOf<L>>,
}

impl<L: Scene + ?Sized> Moving<'_, L> {
    fn moved(&self, obstacle: Obstacle<L::Id, L::Shape>) -> Obstacle<L::Id, L::Shape> {
        obstacle.moving(obstacle.motion.plus(self.motion))
    }
}

impl<L: Scene + ?Sized> Scene for Moving<'_, L> {
    type Id = L::Id;
    type Shape = L::Shape;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        if let Some(corridor) = corridor.reached_by(self.motion) {
            self.scene.near(corridor, |obstacle| visit(self.moved(obstacle)));
        }
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        if let Some(corridor) = corridor.reached_by(self.motion) {
            self.scene.find_earliest(corridor, first, |obstacle| test(self.moved(obstacle)));
        }
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.scene.first_radius()
    }
}

/// Two scenes as one, from [`Scene::chain`].
#[derive(Clone, Copy, Debug)]
pub struct Chain<First, Second> {
    pub(super) first: First,
    pub(super) second: Second,
}

impl<First: Scene, Second> Scene for Chain<First, Second>
where
    Second: Scene<Id = First::Id, Shape: Geometry<Scalar = ScalarOf<First>>>,
{
    type Id = First::Id;
    type Shape = Either<First::Shape, Second::Shape>;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<First>>, mut visit: impl FnMut(Obstacle<First::Id, Self::Shape>)) {
        self.first.near(corridor, |obstacle| visit(obstacle.map_shape(Either::First)));
        self.second.near(corridor, |obstacle| visit(obstacle.map_shape(Either::Second)));
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.first.find_earliest(corridor, first, |obstacle| test(obstacle.map_shape(Either::First)));
        self.second.find_earliest(corridor, first, |obstacle| test(obstacle.map_shape(Either::Second)));
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.first.first_radius().lesser(self.second.first_radius())
    }
}

/// Gives a view `Clone`, `Copy` and `Debug`. Deriving them would ask the same of the scene that it borrows.
macro_rules! borrowing_view {
    ($view:ident $(<$closure:ident>)?) => {
        impl<L: Scene + ?Sized $(, $closure: Copy)?> Clone for $view<'_, L $(, $closure)?> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<L: Scene + ?Sized $(, $closure: Copy)?> Copy for $view<'_, L $(, $closure)?> {}

        impl<L: Scene + ?Sized $(, $closure)?> fmt::Debug for $view<'_, L $(, $closure)?> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.debug_struct(stringify!($view)).finish_non_exhaustive()
            }
        }
    };
}

borrowing_view!(MapIds<F>);
borrowing_view!(Filter<F>);
borrowing_view!(Moving);
