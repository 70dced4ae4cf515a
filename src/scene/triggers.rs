//! From each step's touches to enter, stay and exit events.

use core::array;

use crate::error::Error;

/// What happened at a trigger during a step. See [`TriggerTracker`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum TriggerEvent {
    /// The tracked object touched the trigger in this step, and was not inside it at the end of the previous step.
    Enter,
    /// The object was inside the trigger at the end of the previous step, and is inside it at the end of this one.
    Stay,
    /// The object was inside the trigger, or entered it in this step, and is outside it at the end of this step.
    Exit,
}

/// Remembers which triggers one object is inside, and reports when it enters, stays in and exits each.
///
/// A trigger is an area that detects an object without blocking it. `N` is the most triggers that the object
/// may touch in one step.
///
/// [`Mover::track`](crate::Mover::track) updates a tracker from a mover's path. If you find the touches some
/// other way, pass them to [`update`](Self::update):
///
/// ```
/// use sweepkit::TriggerEvent::{Enter, Exit, Stay};
/// use sweepkit::TriggerTracker;
///
/// let mut tracker = TriggerTracker::<&str, 4>::new();
/// assert!(tracker.update([], ["water"])?.eq([("water", Enter)]));
///
/// let events = tracker.update(["coin"], ["water"])?;
/// assert!(events.eq([("water", Stay), ("coin", Enter), ("coin", Exit)]));
/// # Ok::<(), sweepkit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriggerTracker<Id, const N: usize> {
    /// In the order that they were entered, and then the empty places.
    pub(crate) inside: [Option<Id>; N],
}

impl<Id: Copy + PartialEq, const N: usize> TriggerTracker<Id, N> {
    /// Makes a tracker for an object that is not inside any trigger.
    pub const fn new() -> Self {
        Self { inside: [None; N] }
    }

    /// Whether the object was inside the trigger `id` at the end of the last step.
    pub fn contains(&self, id: Id) -> bool {
        self.inside.contains(&Some(id))
    }

    /// Records one step, and returns its events.
    ///
    /// `crossed` lists the triggers that the object touched during the step, and `inside` lists those that it
    /// is inside at the end. A trigger may be in both lists, and may appear more than once.
    ///
    /// The events begin with `Stay` or `Exit` for each trigger that the object was already inside, oldest
    /// first. Then comes `Enter` for each new trigger, in the order given. If the object passed right through
    /// a new trigger, its `Exit` directly follows its `Enter`.
    ///
    /// # Errors
    ///
    /// [`Error::Full`] if there are more than `N` different triggers. The tracker is then unchanged.
    pub fn update(
        &mut self,
        crossed: impl IntoIterator<Item = Id>,
        inside: impl IntoIterator<Item = Id>,
    ) -> Result<TriggerEvents<Id, N>, Error> {
        let mut touches = Touches::new(self);
        crossed.into_iter().try_for_each(|id| touches.add(id, false))?;
        inside.into_iter().try_for_each(|id| touches.add(id, true))?;
        Ok(self.apply(touches))
    }

    pub(crate) fn apply(&mut self, Touches { old, new, .. }: Touches<Id, N>) -> TriggerEvents<Id, N> {
        let mut inside = old.iter().chain(&new).filter(|(_, touch)| *touch == Touch::Inside);
        self.inside = array::from_fn(|_| inside.next().map(|&(id, _)| id));
        TriggerEvents { old, new, next: 0 }
    }
}

impl<Id: Copy + PartialEq, const N: usize> Default for TriggerTracker<Id, N> {
    fn default() -> Self {
        Self::new()
    }
}

/// An iterator over the trigger events of one step. It borrows nothing, so you can change the level while you
/// loop over it. See [`TriggerTracker`] for an example.
#[derive(Clone, Debug)]
pub struct TriggerEvents<Id, const N: usize> {
    old: List<Id, N>,
    new: List<Id, N>,
    /// An old trigger has one place in this count, and a new one has two: for its entry, and for any exit.
    next: usize,
}

impl<Id: Copy, const N: usize> Iterator for TriggerEvents<Id, N> {
    type Item = (Id, TriggerEvent);

    fn next(&mut self) -> Option<Self::Item> {
        let Some(place) = self.next.checked_sub(self.old.len()) else {
            let (id, touch) = self.old[self.next];
            self.next += 1;
            return Some((id, if touch == Touch::Inside { TriggerEvent::Stay } else { TriggerEvent::Exit }));
        };
        let &(id, touch) = self.new.get(place / 2)?;
        self.next += if touch == Touch::Inside { 2 } else { 1 };
        Some((id, if place % 2 == 0 { TriggerEvent::Enter } else { TriggerEvent::Exit }))
    }
}

type List<Id, const N: usize> = heapless::Vec<(Id, Touch), N>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Touch {
    Missed,
    Crossed,
    /// The object ends the step inside it.
    Inside,
}

/// What a step has done with each trigger.
pub(crate) struct Touches<Id, const N: usize> {
    /// The triggers that the object began inside.
    old: List<Id, N>,
    /// The others that it has touched.
    new: List<Id, N>,
    count: usize,
    /// Where among the old ones a search begins. Ids have no order to search by, but they mostly come as they did before.
    expected: usize,
}

impl<Id: Copy + PartialEq, const N: usize> Touches<Id, N> {
    pub(crate) fn new(tracker: &TriggerTracker<Id, N>) -> Self {
        let old = tracker.inside.iter().map_while(|id| id.map(|id| (id, Touch::Missed))).collect();
        Self { old, new: List::new(), count: 0, expected: 0 }
    }

    /// Whether the object began inside a trigger.
    pub(crate) fn is_old(&mut self, id: Id) -> bool {
        let found = (self.expected..self.old.len()).chain(0..self.expected).find(|&place| self.old[place].0 == id);
        self.expected = found.unwrap_or(self.expected);
        found.is_some()
    }

    pub(crate) fn add(&mut self, id: Id, is_inside: bool) -> Result<(), Error> {
        let (_, touch) = if self.is_old(id) {
            &mut self.old[self.expected]
        } else {
            let place = self.new.iter().position(|&(other, _)| other == id).unwrap_or(self.new.len());
            if place == self.new.len() {
                self.new.push((id, Touch::Missed)).map_err(|_| Error::Full)?;
            }
            &mut self.new[place]
        };
        self.count += usize::from(*touch == Touch::Missed);
        *touch = (*touch).max(if is_inside { Touch::Inside } else { Touch::Crossed });
        if self.count <= N { Ok(()) } else { Err(Error::Full) }
    }
}
