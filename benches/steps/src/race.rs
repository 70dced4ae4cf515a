//! Timing games in turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sweepkit_bench_games::{Game, Meter, STEPS, play};

const ROUNDS: usize = 200;

/// Plays a run, and says how long it took.
type Run = fn() -> Duration;

#[derive(Default)]
pub struct Race(Vec<(&'static str, Run)>);

impl Meter for Race {
    // Every name ends with this.
    const ENDINGS: &[&str] = &[""];

    fn measure<G: Game>(&mut self, name: &'static str) {
        // This fails if the game is stuck.
        play::<G>(|step| {
            step();
            0
        });
        self.0.push((name, time_run::<G>));
    }
}

impl Race {
    /// Each row's nanoseconds a step, in its best round.
    pub fn run(&self) -> Vec<(&'static str, f64)> {
        let mut best = vec![Duration::MAX; self.0.len()];
        for _ in 0..ROUNDS {
            for ((_, run), best) in self.0.iter().zip(&mut best) {
                *best = run().min(*best);
            }
        }
        self.0.iter().zip(best).map(|((name, _), best)| (*name, best.as_secs_f64() * 1e9 / f64::from(STEPS))).collect()
    }
}

/// A step is shorter than a reading of the clock, so this times the whole run, the player's input included.
fn time_run<G: Game>() -> Duration {
    let mut game = G::start();
    let start = Instant::now();
    for time in 0..STEPS {
        game.steer(time);
        black_box(black_box(&mut game).step());
    }
    start.elapsed()
}
