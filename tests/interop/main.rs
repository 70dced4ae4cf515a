//! The conversions to and from other crates.

#[cfg_attr(feature = "embedded-graphics-08", macro_use)]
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
