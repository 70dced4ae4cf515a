//! What a benchmark needs of a game, and how it plays one.

use core::hint::black_box;

/// The length of a run.
pub const STEPS: u32 = 2_000;
/// How often each event must happen in a run. A game that is stuck is cheap, and proves nothing.
const LEAST_EVENTS: u32 = 5;

/// Which of a game's three kinds of contact happened in a step.
pub type Events = [bool; 3];

/// One version of a game.
pub trait Game {
    /// The game before its first step.
    fn start() -> Self;

    /// Sets the player's input for a step. It is not measured.
    fn steer(&mut self, time: u32);

    /// Moves everything and resolves its collisions. This alone is measured.
    fn step(&mut self) -> Events;
}

/// What a step costs, in the unit of the counter.
pub struct Cost {
    pub mean: u32,
    pub worst: u32,
}

/// Plays a run. `count` calls the work that it is given, and says what that cost.
///
/// # Panics
///
/// If one of the game's events hardly happens.
pub fn play<G: Game>(mut count: impl FnMut(&mut dyn FnMut()) -> u32) -> Cost {
    let (mut game, mut total, mut worst, mut tallies) = (G::start(), 0, 0, [0; 3]);
    for time in 0..STEPS {
        game.steer(time);
        let mut events = Events::default();
        // Hiding the game keeps its level from being folded into the code.
        let cost = count(&mut || events = black_box(&mut game).step());
        (total, worst) = (total + cost, worst.max(cost));
        for (tally, happened) in tallies.iter_mut().zip(events) {
            *tally += u32::from(happened);
        }
    }
    assert!(tallies.iter().all(|&tally| tally >= LEAST_EVENTS), "the game is stuck: its events are {tallies:?}");
    Cost { mean: total.div_ceil(STEPS), worst }
}
