//! A program with nothing in it but one sweep, to weigh against itself with the feature `baseline`.

#![no_std]
#![no_main]

use core::hint::black_box;

use fixed::types::I24F8;
use sweepkit::{Aabb, Circle, Collide, Vec2};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (ball, motion, brick) = black_box((Circle::<I24F8>::default(), Vec2::ZERO, Aabb::default()));
    if !cfg!(feature = "baseline") {
        black_box(&ball.sweep(motion, &brick));
    }
    sweepkit_bench_cortex_m::exit(Ok(()))
}
