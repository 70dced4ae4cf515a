//! The mean instructions of a circle's sweep against a box, for misses, faces and corners.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hprintln};
use fixed::types::I24F8;
use sweepkit::{Aabb, Circle, Collide, Hit, Scalar, Unit, Vec2};
use sweepkit_bench_cortex_m::cases::Cases;
use sweepkit_bench_cortex_m::{exit, instructions, start};

const CASES: u32 = 10_000;

#[inline(never)]
fn sweep<S: Scalar>(ball: &Circle<S>, motion: &Vec2<S>, brick: &Aabb<S>) -> Option<Hit<S>> {
    ball.sweep(*motion, brick)
}

/// Prints a row for `work`, with the cases sorted by what sweepkit makes of them.
fn measure<S: Scalar, Answer>(name: &str, work: impl Fn(&Circle<S>, &Vec2<S>, &Aabb<S>) -> Option<Answer>) {
    let (mut cases, mut totals, mut disagreements) = (Cases::new(1), [(0, 0); 3], 0);
    let length = |dots: i32| S::ratio(dots, 256);
    let vector = |dots: [i32; 2]| Vec2::from(dots.map(length));
    for _ in 0..CASES {
        let case = cases.next_case();
        let ball = Circle::new(vector(case.center), length(case.radius));
        let (motion, brick) = (vector(case.motion), Aabb::new(vector(case.brick_position), vector(case.brick_size)));
        let hit = sweep(&ball, &motion, &brick);
        disagreements += u32::from(hit.is_some() != work(&ball, &motion, &brick).is_some());
        let kind = match hit {
            None => 0,
            Some(hit) if hit.depth > S::ZERO => continue,
            Some(hit) if hit.normal.x == Unit::ZERO || hit.normal.y == Unit::ZERO => 1,
            Some(_) => 2,
        };
        totals[kind].0 += instructions(&mut || {
            black_box(&work(&ball, &motion, &brick));
        });
        totals[kind].1 += 1;
    }
    assert!(disagreements <= CASES / 1000, "more than grazes differ");
    let [miss, face, corner] = totals.map(|(total, count): (u32, u32)| total.div_ceil(count));
    hprintln!("| {} | {} | {} | {} |", name, miss, face, corner);
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start();
    measure("I24F8", sweep::<I24F8>);
    measure("f32", sweep::<f32>);
    measure("micromath::F32", sweep::<micromath::F32>);
    #[cfg(feature = "parry")]
    measure("parry2d", sweepkit_bench_cortex_m::parry::sweep);
    exit(debug::EXIT_SUCCESS)
}
