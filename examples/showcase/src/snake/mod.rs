//! Snake, in integers alone. The game for two is in `duel/`. Start reading at `rules.rs`.

mod auto;
mod draw;
pub mod duel;
pub mod layout;
pub mod rules;
#[cfg(test)]
mod tests;
