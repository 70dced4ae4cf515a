//! Firmware that prints the replay's hash: `cargo run --release --bin replay --features replay`.

#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use fixed::types::{I16F16, I24F8};
use panic_semihosting as _;
use showcase::replay;

#[cortex_m_rt::entry]
fn main() -> ! {
    hprintln!("{:08x}", replay::hash(I16F16::to_bits, I24F8::to_bits));
    debug::exit(debug::EXIT_SUCCESS);
    loop {
        cortex_m::asm::wfi();
    }
}
