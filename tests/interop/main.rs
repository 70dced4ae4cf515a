//! The conversions to and from other crates.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "embedded-graphics-08")]
mod drawing;
#[cfg(feature = "defmt")]
mod logging;
#[cfg(feature = "serde")]
mod saves;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "mint")]
mod vectors;
