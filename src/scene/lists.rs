//! Slices, arrays, iterators, references and pairs as scenes.

use super::{Corridor, Earliest, Either, Obstacle, Radius, ScalarOf, Scene};
use crate::shape::{Geometry, Hit, Ray};

impl<G: Geometry> Scene for [G] {
    type Id = usize;
    type Shape = G;

    fn near(&self, _: Corridor<G::Scalar>, visit: impl FnMut(Obstacle<usize, G>)) {
        self.iter().enumerate().map(|(index, &shape)| Obstacle::new(index, shape)).for_each(visit);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        Radius::WHOLE_WORLD
    }
}

impl<Id: Copy, G: Geometry> Scene for [Obstacle<Id, G>] {
    type Id = Id;
    type Shape = G;

    fn near(&self, _: Corridor<G::Scalar>, visit: impl FnMut(Obstacle<Id, G>)) {
        self.iter().copied().for_each(visit);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        Radius::WHOLE_WORLD
    }
}

impl<T, const N: usize> Scene for [T; N]
where
    [T]: Scene,
{
    type Id = <[T] as Scene>::Id;
    type Shape = <[T] as Scene>::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<Self>>, visit: impl FnMut(Obstacle<Self::Id, Self::Shape>)) {
        self.as_slice().near(corridor, visit);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.as_slice().first_radius()
    }
}

/// Makes a scene from an iterator of obstacles, so that a game can keep its things in a list of its own structs.
///
/// Each query runs a clone of the iterator from its start, so it should be cheap to clone and give the same obstacles each time.
///
/// ```
/// use sweepkit::{Circle, Obstacle, Scene, scene_of, vec2};
///
/// struct Enemy {
///     body: Circle<i32>,
///     health: u8,
/// }
/// let mut enemies = [(20, 0), (40, 3)].map(|(x, health)| Enemy { body: Circle::new(vec2(x, 0), 5), health });
///
/// let living = enemies.iter().enumerate().filter(|(_, enemy)| enemy.health > 0);
/// let shot = Circle::new(vec2(0, 0), 1);
/// let struck = scene_of(living.map(|(index, enemy)| Obstacle::new(index, enemy.body))).first_hit(&shot, vec2(99, 0));
/// if let Some((index, _)) = struck {
///     enemies[index].health -= 1;
/// }
/// assert_eq!(enemies[1].health, 2);
/// ```
pub fn scene_of<Id: Copy, G: Geometry>(
    obstacles: impl Iterator<Item = Obstacle<Id, G>> + Clone,
) -> impl Scene<Id = Id, Shape = G> {
    Iterated(obstacles)
}

struct Iterated<Obstacles>(Obstacles);

impl<Id: Copy, G: Geometry, Obstacles: Iterator<Item = Obstacle<Id, G>> + Clone> Scene for Iterated<Obstacles> {
    type Id = Id;
    type Shape = G;

    fn near(&self, _: Corridor<G::Scalar>, visit: impl FnMut(Obstacle<Id, G>)) {
        self.0.clone().for_each(visit);
    }

    fn first_radius(&self) -> Radius<G::Scalar> {
        Radius::WHOLE_WORLD
    }
}

impl<L: Scene + ?Sized> Scene for &L {
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<L>>, visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        L::near(self, corridor, visit);
    }

    fn raycast(&self, ray: Ray<ScalarOf<L>>) -> Option<(L::Id, Hit<ScalarOf<L>>)> {
        L::raycast(self, ray)
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        L::find_earliest(self, corridor, first, test);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        L::first_radius(self)
    }
}

impl<L: Scene + ?Sized> Scene for &mut L {
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<L>>, visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        L::near(self, corridor, visit);
    }

    fn raycast(&self, ray: Ray<ScalarOf<L>>) -> Option<(L::Id, Hit<ScalarOf<L>>)> {
        L::raycast(self, ray)
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        L::find_earliest(self, corridor, first, test);
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        L::first_radius(self)
    }
}

impl<First: Scene, Second: Scene<Shape = First::Shape>> Scene for (First, Second) {
    type Id = Either<First::Id, Second::Id>;
    type Shape = First::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<First>>, mut visit: impl FnMut(Obstacle<Self::Id, First::Shape>)) {
        self.0.near(corridor, |obstacle| visit(obstacle.map_id(Either::First)));
        self.1.near(corridor, |obstacle| visit(obstacle.map_id(Either::Second)));
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.0.find_earliest(corridor, first, |obstacle| test(obstacle.map_id(Either::First)));
        self.1.find_earliest(corridor, first, |obstacle| test(obstacle.map_id(Either::Second)));
    }

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.0.first_radius().lesser(self.1.first_radius())
    }
}
