//! Capsules and turning capsules, against references that share no step with them.

#[macro_use]
extern crate support;

mod capsules;
mod exact_capsules;
mod plane;
mod strikes;
mod turning;
