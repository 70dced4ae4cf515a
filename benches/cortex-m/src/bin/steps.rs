//! The mean and the worst instructions of a whole step, for the row that `ROW` names at build time.
//!
//! A program holds one row, as a game would, so that no row changes how another is inlined.
//! With no `ROW`, it lists their names.

#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use sweepkit_bench_cortex_m::{exit, instructions, start};
use sweepkit_bench_games::{Cost, Game, Meter, NAMES, measure_rows, play};

struct Instructions;

impl Meter for Instructions {
    const ENDINGS: &[&str] = option_env!("ROW").as_slice();

    fn measure<G: Game>(&mut self, _: &str) {
        let Cost { mean, worst } = play::<G>(instructions);
        hprintln!("{} {}", mean, worst);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start();
    measure_rows(&mut Instructions);
    if Instructions::ENDINGS.is_empty() {
        NAMES.iter().for_each(|name| hprintln!("{}", name));
    }
    exit(debug::EXIT_SUCCESS)
}
