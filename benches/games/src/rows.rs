//! Every version of every game, by the name of its row in the tables.

use fixed::types::I24F8;

use crate::game::Game;
use crate::{ball, hills, rider, runner};

/// A platform's way to measure a game.
pub trait Meter {
    /// It measures the rows whose names end with one of these. The others are not compiled.
    const ENDINGS: &[&str];

    fn measure<G: Game>(&mut self, name: &'static str);
}

macro_rules! rows {
    ($($name:literal => $game:ty,)*) => {
        /// The name of every row.
        pub const NAMES: &[&str] = &[$($name),*];

        /// Gives a meter each row that it asks for.
        pub fn measure_rows<M: Meter>(meter: &mut M) {
            $(if const { ends_with_any($name, M::ENDINGS) } {
                meter.measure::<$game>($name);
            })*
        }
    };
}

// A name is "Game, route". A game's first row is the one by hand, which the others are compared with.
rows! {
    "Ball, by hand" => ball::ByHand,
    "Ball, I24F8" => ball::Swept<I24F8>,
    "Ball, f32" => ball::Swept<f32>,
    "Runner, by hand" => runner::ByHand,
    "Runner, I24F8" => runner::Swept<I24F8>,
    "Runner, 12 px tiles" => runner::RunTimeTiles<I24F8>,
    "Runner, f32" => runner::Swept<f32>,
    "Rider, by hand" => rider::ByHand,
    "Rider, I24F8" => rider::Swept<I24F8>,
    "Rider, f32" => rider::Swept<f32>,
    "Hills, by hand" => hills::ByHand,
    "Hills, I24F8" => hills::Swept<I24F8>,
    "Hills, f32" => hills::Swept<f32>,
}

const fn ends_with_any(name: &str, endings: &[&str]) -> bool {
    let [ending, others @ ..] = endings else { return false };
    ends_with(name.as_bytes(), ending.as_bytes()) || ends_with_any(name, others)
}

const fn ends_with(name: &[u8], ending: &[u8]) -> bool {
    match (name, ending) {
        (_, []) => true,
        ([name @ .., last], [ending @ .., wanted]) => *last == *wanted && ends_with(name, ending),
        ([], _) => false,
    }
}
