//! Slices, arrays and references as scenes.

use super::{Corridor, Obstacle, ScalarOf, Scene};
use crate::shape::{Geometry, Hit, Ray};

impl<G: Geometry> Scene for [G] {
    type Id = usize;
    type Shape = G;

    #[inline]
    fn near(&self, _: Corridor<G::Scalar>, visit: impl FnMut(Obstacle<usize, G>)) {
        self.iter().enumerate().map(|(index, &shape)| Obstacle::new(index, shape)).for_each(visit);
    }
}

impl<Id: Copy, G: Geometry> Scene for [Obstacle<Id, G>] {
    type Id = Id;
    type Shape = G;

    #[inline]
    fn near(&self, _: Corridor<G::Scalar>, visit: impl FnMut(Obstacle<Id, G>)) {
        self.iter().copied().for_each(visit);
    }
}

impl<T, const N: usize> Scene for [T; N]
where
    [T]: Scene,
{
    type Id = <[T] as Scene>::Id;
    type Shape = <[T] as Scene>::Shape;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<Self>>, visit: impl FnMut(Obstacle<Self::Id, Self::Shape>)) {
        self.as_slice().near(corridor, visit);
    }
}

impl<L: Scene + ?Sized> Scene for &L {
    type Id = L::Id;
    type Shape = L::Shape;

    #[inline]
    fn near(&self, corridor: Corridor<ScalarOf<L>>, visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        L::near(self, corridor, visit);
    }

    #[inline]
    fn raycast(&self, ray: Ray<ScalarOf<L>>) -> Option<(L::Id, Hit<ScalarOf<L>>)> {
        L::raycast(self, ray)
    }
}
