//! What a platform game uses: the `Character`, lists of hits, push-out, layers and triggers.

#[macro_use]
extern crate support;

mod stage;

mod crossing;
mod flags;
mod found_faults;
mod independence;
mod layers;
mod ledges;
mod lists;
mod play;
mod resizing;
mod riding;
mod round_ground;
mod soak;
mod top_down;
mod tracking;
mod worked_cases;
