//! Conversions, logging and stored forms, one file for each foreign crate.

#[cfg(feature = "agb-025")]
mod agb;
#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "embedded-graphics-08")]
mod embedded_graphics;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "serde")]
mod saves;
#[cfg(feature = "serde")]
mod sequences;
#[cfg(feature = "serde")]
mod settings;
