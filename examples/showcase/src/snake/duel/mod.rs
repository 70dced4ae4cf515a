//! Snake for two players on one board. Start reading at `rules.rs`.

mod auto;
mod draw;
pub mod rules;
#[cfg(test)]
mod tests;
