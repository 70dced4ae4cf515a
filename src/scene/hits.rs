//! A bounded list of hits.

use core::ops::Deref;
use core::{array, iter, slice};

use crate::num::Scalar;
use crate::shape::Hit;

/// Up to `N` obstacles with their hits, earliest first. It reads as a slice of `(Id, Hit)`.
///
/// It holds no borrow of the scene, so the game can change the level as it goes through them. An
/// `Id` that is an index goes stale once an item before it is removed, so remove them all afterwards.
///
/// ```
/// use sweepkit::{Circle, Ray, Scene, vec2};
///
/// let ducks = [90, 30, 60].map(|x| Circle::new(vec2(x, 0), 5));
/// let hits = ducks.raycast_all::<2>(Ray::new(vec2(0, 0), vec2(100, 0)));
/// assert!(hits.is_truncated());
/// assert!(hits.into_iter().map(|(duck, _)| duck).eq([1, 2]));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hits<Id, S: Scalar, const N: usize> {
    hits: heapless::Vec<(Id, Hit<S>), N>,
    is_truncated: bool,
}

impl<Id, S: Scalar, const N: usize> Hits<Id, S, N> {
    /// Whether there were more than `N`, so that the latest were dropped.
    pub const fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    pub(crate) const fn new() -> Self {
        Self { hits: heapless::Vec::new(), is_truncated: false }
    }

    /// Adds a hit after all that it does not precede.
    #[inline]
    pub(crate) fn add(&mut self, id: Id, hit: Option<Hit<S>>) {
        let Some(hit) = hit else { return };
        let place = self.hits.iter().take_while(|(_, other)| !hit.precedes(other)).count();
        self.is_truncated |= self.hits.is_full();
        if place < N {
            self.hits.truncate(N - 1);
            let _has_room = self.hits.insert(place, (id, hit));
        }
    }
}

impl<Id, S: Scalar, const N: usize> Deref for Hits<Id, S, N> {
    type Target = [(Id, Hit<S>)];

    fn deref(&self) -> &Self::Target {
        &self.hits
    }
}

impl<Id: Copy, S: Scalar, const N: usize> IntoIterator for Hits<Id, S, N> {
    type Item = (Id, Hit<S>);
    type IntoIter = iter::Flatten<array::IntoIter<Option<Self::Item>, N>>;

    fn into_iter(self) -> Self::IntoIter {
        array::from_fn(|index| self.hits.get(index).copied()).into_iter().flatten()
    }
}

impl<'a, Id, S: Scalar, const N: usize> IntoIterator for &'a Hits<Id, S, N> {
    type Item = &'a (Id, Hit<S>);
    type IntoIter = slice::Iter<'a, (Id, Hit<S>)>;

    fn into_iter(self) -> Self::IntoIter {
        self.hits.iter()
    }
}
