//! Breakout, with one ball or several. Start reading at `rules/mod.rs`.

mod auto;
mod draw;
mod layout;
#[cfg(test)]
mod multiball_tests;
pub mod rules;
#[cfg(test)]
mod tests;
