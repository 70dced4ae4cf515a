//! The mean instructions of a rebuild and all pairs in `I24F8`, beside the plain loop's.

#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use fastrand::Rng;
use fixed::types::I24F8;
use sweepkit::{Aabb, Broadphase, vec2};
use sweepkit_bench_cortex_m::{exit, instructions, start};

const CAPACITY: usize = 128;
const FRAMES: u32 = 20;

fn plain_loop(boxes: &[Aabb<I24F8>], mut visit: impl FnMut(usize, usize)) {
    for (first, one) in boxes.iter().enumerate() {
        let (min, max) = (one.position, one.position + one.size);
        for (offset, Aabb { position, size }) in boxes[first + 1..].iter().enumerate() {
            if position.x < max.x && position.y < max.y && min.x < position.x + size.x && min.y < position.y + size.y {
                visit(first, first + 1 + offset);
            }
        }
    }
}

/// Boxes of 4 to 16 px, one to 1,024 px².
fn measure(broad: &mut Broadphase<I24F8, CAPACITY>, boxes: &mut [Aabb<I24F8>]) {
    let side = (boxes.len() as i32 * 1024).isqrt();
    let mut random = Rng::with_seed(1);
    let mut vector = |low: i32, high: i32| vec2((), ()).map(|()| I24F8::from_bits(random.i32(low * 256..high * 256)));
    let (mut own, mut plain) = (0, 0);
    for _ in 0..FRAMES {
        boxes.fill_with(|| Aabb::new(vector(0, side), vector(4, 16)));
        let (mut found, mut expected) = (0, 0);
        own += instructions(&mut || {
            broad.rebuild(boxes.iter().copied()).expect("every crowd fits");
            broad.pairs(|first, second| found += first * CAPACITY + second);
        });
        plain += instructions(&mut || {
            plain_loop(boxes, |first, second| expected += first * CAPACITY + second);
        });
        assert!(found == expected);
    }
    hprintln!("| {} | {} | {} |", boxes.len(), own / FRAMES, plain / FRAMES);
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start();
    let (mut broad, mut boxes) = (Broadphase::new(), [Aabb::default(); CAPACITY]);
    for count in [20, 50, 84, 85, CAPACITY] {
        measure(&mut broad, &mut boxes[..count]);
    }
    exit(debug::EXIT_SUCCESS)
}
