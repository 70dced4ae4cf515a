//! Timing a game's `step`, played by the autopilot and not drawn.

use core::hint::black_box;

use crate::console::{count_cycles, finish};
use crate::fast;
use showcase::common::auto::Autoplay;

const STEPS: u32 = 10_000;

/// Logs the mean and the worst cycles of a step, and stops.
pub fn report(mut game: impl Autoplay) -> ! {
    let (mut total, mut worst) = (0, 0);
    for _ in 0..STEPS {
        let buttons = black_box(game.autopilot());
        let cycles = count_cycles(|| fast::step(black_box(&mut game), buttons));
        (total, worst) = (total + u64::from(cycles), worst.max(cycles));
        assert!(!game.has_fault(), "the game is in an impossible state");
    }
    let mean = total / u64::from(STEPS);
    finish(format_args!("mean {mean} worst {worst} cycles over {STEPS} steps"))
}
