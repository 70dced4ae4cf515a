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
        let mut touches = Touches::new();
        crossed.into_iter().try_for_each(|id| touches.add(id, false))?;
        inside.into_iter().try_for_each(|id| touches.add(id, true))?;
        Ok(self.apply(&touches))
    }

    pub(crate) fn apply(&mut self, touches: &Touches<Id, N>) -> TriggerEvents<Id, N> {
        let old = self.inside.map(|id| id.map(|id| (id, touches.0.contains(&Some((id, true))))));
        let new = touches.0.map(|touch| touch.filter(|&(id, _)| !self.contains(id)));
        let mut inside = old.iter().chain(&new).flatten().filter(|(_, stays)| *stays);
        self.inside = array::from_fn(|_| inside.next().map(|&(id, _)| id));
        TriggerEvents { old, new }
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
    /// The triggers that it was in, each with whether it still is.
    old: [Option<(Id, bool)>; N],
    /// The others that it touched, likewise.
    new: [Option<(Id, bool)>; N],
}

impl<Id: Copy, const N: usize> Iterator for TriggerEvents<Id, N> {
    type Item = (Id, TriggerEvent);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((id, stays)) = self.old.iter_mut().find_map(Option::take) {
            return Some((id, if stays { TriggerEvent::Stay } else { TriggerEvent::Exit }));
        }
        let (id, stays) = self.new.iter_mut().find_map(Option::take)?;
        // One that was crossed whole is now an old one, with its exit still to come.
        *self.old.first_mut()? = (!stays).then_some((id, false));
        Some((id, TriggerEvent::Enter))
    }
}

/// The triggers that a step touched, each once, with whether it ends inside.
pub(crate) struct Touches<Id, const N: usize>([Option<(Id, bool)>; N]);

impl<Id: Copy + PartialEq, const N: usize> Touches<Id, N> {
    pub(crate) const fn new() -> Self {
        Self([None; N])
    }

    pub(crate) fn add(&mut self, id: Id, is_inside: bool) -> Result<(), Error> {
        let slot = self.0.iter_mut().find(|slot| slot.is_none_or(|(other, _)| other == id)).ok_or(Error::Full)?;
        slot.get_or_insert((id, false)).1 |= is_inside;
        Ok(())
    }
}
