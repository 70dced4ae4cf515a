//! Logs the mean and the worst cycles of a whole step, for the row that `ROW` names at build time.
//!
//! A ROM holds one row, as a game would. With no `ROW`, it logs the names of the rows for this console.

#![no_std]
#![no_main]

use core::fmt;
use core::hint::black_box;

use sweepkit_bench_games::{Cost, Game, Meter, NAMES, measure_rows, play};
use sweepkit_gba::console::{count_cycles, finish};

struct Cycles;

impl Meter for Cycles {
    const ENDINGS: &[&str] = option_env!("ROW").as_slice();

    fn measure<G: Game>(&mut self, _: &str) {
        let idle = cycles(&mut || {});
        let Cost { mean, worst } = play::<G>(|step| cycles(step) - idle);
        finish(format_args!("{mean} {worst}"))
    }
}

#[inline(never)]
fn cycles(work: &mut dyn FnMut()) -> u32 {
    count_cycles(black_box(work))
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    measure_rows(&mut Cycles);
    let names = NAMES.iter().filter(|name| name.ends_with("by hand") || name.ends_with("I24F8"));
    finish(format_args!("{}", fmt::from_fn(|log| names.clone().try_for_each(|name| write!(log, "{name};")))))
}
