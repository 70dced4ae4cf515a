//! The conversions to and from other crates.

#[cfg(any(feature = "agb-025", feature = "serde"))]
extern crate support;

#[cfg(feature = "agb-025")]
mod agb;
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
