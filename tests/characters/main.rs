//! What a platform game uses: the `Character`, lists of hits, push-out, layers and triggers.

#[macro_use]
extern crate support;

mod stage;

mod both_paths;
mod crossing;
mod flags;
mod found_faults;
mod layers;
mod ledges;
mod lists;
mod play;
mod riding;
mod round_ground;
mod soak;
mod tracking;
mod worked_cases;
