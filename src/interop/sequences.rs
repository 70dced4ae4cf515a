//! Lists for `serde` that need no allocator, and whose form does not depend on their capacity.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes the items of the iterator that a closure makes. Compact formats need their number first.
pub(super) struct Listed<Make>(pub(super) Make);

impl<Make: Fn() -> Items, Items: Iterator<Item: Serialize>> Serialize for Listed<Make> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let mut list = output.serialize_seq(Some(self.0().count()))?;
        self.0().try_for_each(|item| list.serialize_element(&item))?;
        list.end()
    }
}

/// Something that is read one item at a time.
pub(super) trait Gather {
    type Item;

    fn empty() -> Self;

    /// Adds an item, or says which rule that would break.
    fn add(&mut self, item: Self::Item) -> Result<(), &'static str>;
}

/// Reads a list into a [`Gather`].
pub(super) struct Gathered<Whole>(pub(super) Whole);

impl<'de, Whole: Gather<Item: Deserialize<'de>>> Deserialize<'de> for Gathered<Whole> {
    fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
        input.deserialize_seq(Gatherer(PhantomData)).map(Self)
    }
}

struct Gatherer<Whole>(PhantomData<Whole>);

impl<'de, Whole: Gather<Item: Deserialize<'de>>> Visitor<'de> for Gatherer<Whole> {
    type Value = Whole;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<List: SeqAccess<'de>>(self, mut list: List) -> Result<Whole, List::Error> {
        let mut whole = Whole::empty();
        while let Some(item) = list.next_element()? {
            whole.add(item).map_err(Error::custom)?;
        }
        Ok(whole)
    }
}
