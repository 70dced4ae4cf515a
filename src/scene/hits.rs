//! A bounded list of hits.

use core::ops::{Deref, Range};
use core::{iter, slice};

use crate::num::Scalar;
use crate::shape::Hit;

/// A list of up to `N` hits, earliest first. It dereferences to a slice of `(Id, Hit)`.
///
/// The list does not borrow the scene, so you can change the level while you loop over it. If the ids are
/// indices into a `Vec`, removing one item shifts the later ones and makes their ids wrong. In that case,
/// remove all the items together after the loop.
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
    /// Whether the query found more than `N` hits. If so, the list holds only the earliest `N`.
    pub const fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    pub(crate) const fn new() -> Self {
        Self { hits: heapless::Vec::new(), is_truncated: false }
    }

    /// Adds a hit after all that it does not precede.
    pub(crate) fn add(&mut self, id: Id, hit: Option<Hit<S>>) {
        let Some(hit) = hit else { return };
        let place = self.hits.len() - self.hits.iter().rev().take_while(|(_, other)| hit.precedes(other)).count();
        self.is_truncated |= self.hits.is_full();
        if place < N {
            self.hits.truncate(N - 1);
            let _has_room = self.hits.insert(place, (id, hit));
        }
    }

    /// Adds a hit, and keeps only the earliest of those that share its id.
    pub(crate) fn add_once(&mut self, id: Id, hit: Option<Hit<S>>)
    where
        Id: PartialEq,
    {
        let Some(hit) = hit else { return };
        self.hits.retain(|(other_id, other)| *other_id != id || !hit.precedes(other));
        if self.hits.iter().all(|(other_id, _)| *other_id != id) {
            self.add(id, Some(hit));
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
    type IntoIter = HitsIntoIter<Id, S, N>;

    fn into_iter(self) -> Self::IntoIter {
        HitsIntoIter { places: 0..self.len(), hits: self }
    }
}

impl<'a, Id, S: Scalar, const N: usize> IntoIterator for &'a Hits<Id, S, N> {
    type Item = &'a (Id, Hit<S>);
    type IntoIter = slice::Iter<'a, (Id, Hit<S>)>;

    fn into_iter(self) -> Self::IntoIter {
        self.hits.iter()
    }
}

/// An iterator over the items of a [`Hits`], earliest first. See [`Hits`] for an example.
#[derive(Clone, Debug)]
pub struct HitsIntoIter<Id, S: Scalar, const N: usize> {
    hits: Hits<Id, S, N>,
    places: Range<usize>,
}

impl<Id: Copy, S: Scalar, const N: usize> Iterator for HitsIntoIter<Id, S, N> {
    type Item = (Id, Hit<S>);

    fn next(&mut self) -> Option<Self::Item> {
        self.hits.get(self.places.next()?).copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

impl<Id: Copy, S: Scalar, const N: usize> DoubleEndedIterator for HitsIntoIter<Id, S, N> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.hits.get(self.places.next_back()?).copied()
    }
}

impl<Id: Copy, S: Scalar, const N: usize> ExactSizeIterator for HitsIntoIter<Id, S, N> {}

impl<Id: Copy, S: Scalar, const N: usize> iter::FusedIterator for HitsIntoIter<Id, S, N> {}
