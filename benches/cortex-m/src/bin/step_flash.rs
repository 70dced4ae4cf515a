//! A program with nothing in it but the step of the row that `ROW` names, to weigh against itself with no `ROW`.

#![no_std]
#![no_main]

use core::hint::black_box;

use sweepkit_bench_games::{Events, Game, Meter, measure_rows};

struct Keeper;

impl Meter for Keeper {
    const ENDINGS: &[&str] = option_env!("ROW").as_slice();

    fn measure<G: Game>(&mut self, _: &str) {
        black_box(G::step as fn(&mut G) -> Events);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    measure_rows(&mut Keeper);
    sweepkit_bench_cortex_m::exit(Ok(()))
}
