//! Logs the mean and the worst cycles of breakout's `step`, played by the autopilot and not drawn.

#![no_std]
#![no_main]

use core::hint::black_box;

use sweepkit_gba::SPEED;
use sweepkit_gba::breakout::rules::Breakout;
use sweepkit_gba::common::auto::Autoplay;
use sweepkit_gba::common::game::Game;
use sweepkit_gba::console::{count_cycles, finish};

const STEPS: u32 = 10_000;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut game = Breakout::new(black_box(SPEED), 1);
    let (mut total, mut worst) = (0, 0);
    for _ in 0..STEPS {
        let buttons = black_box(game.autopilot());
        // `black_box` keeps all of the step between the timer's start and its stop.
        let cycles = count_cycles(|| {
            black_box(&mut game).step(buttons);
            black_box(&mut game);
        });
        (total, worst) = (total + u64::from(cycles), worst.max(cycles));
        assert!(!game.has_fault(), "the ball is in a wall or a brick");
    }
    let mean = total / u64::from(STEPS);
    finish(format_args!("mean {mean} worst {worst} cycles over {STEPS} steps"))
}
