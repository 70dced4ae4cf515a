//! A one-screen platformer with hills and lifts. Start reading at `rules.rs`.

mod auto;
mod draw;
mod layout;
mod level;
mod referee;
pub mod rules;
#[cfg(test)]
mod tests;
