//! Pinball, with flippers that turn. Start reading at `rules.rs`.

mod auto;
mod draw;
mod layout;
mod rod;
pub mod rules;
#[cfg(test)]
mod tests;
