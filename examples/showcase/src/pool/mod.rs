//! Pool, with sixteen balls that hit each other. Start reading at `rules.rs`.

mod auto;
mod cue;
mod draw;
mod layout;
mod pointer;
mod referee;
pub mod rules;
mod stroke;
mod table;
#[cfg(test)]
mod tests;
