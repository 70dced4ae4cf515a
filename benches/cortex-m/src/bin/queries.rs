//! The mean instructions of every everyday call in `I24F8`.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hprint, hprintln};
use fixed::types::I24F8;
use sweepkit_bench_cortex_m::calls::{Level, Question, Timer, time_all};
use sweepkit_bench_cortex_m::cases::Cases;
use sweepkit_bench_cortex_m::{exit, instructions, start};

const QUESTIONS: u32 = 500;

struct Counter;

impl Timer<I24F8> for Counter {
    fn time<Input: Copy, Answer>(
        &mut self,
        call: &str,
        level: Level<'_, I24F8>,
        prepare: impl Fn(Question<I24F8>) -> Input,
        mut ask: impl FnMut(&Input) -> Option<Answer>,
        _figure: fn(Answer) -> I24F8,
    ) {
        let (mut cases, mut total, mut worst) = (Cases::new(1), 0, 0);
        for _ in 0..QUESTIONS {
            let input = prepare(level.question(&mut cases));
            let count = instructions(&mut || {
                black_box(&ask(&input));
            });
            total += count;
            worst = worst.max(count);
        }
        hprint!("| {}", call);
        if !level.boxes.is_empty() {
            hprint!(" among {}", level.boxes.len());
        }
        hprintln!(" | {} | {} |", total.div_ceil(QUESTIONS), worst);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start();
    time_all(&mut Counter, 1);
    exit(debug::EXIT_SUCCESS)
}
