//! Firmware that prints the replay's hash: `cargo run --release --bin replay --features replay`.

#![no_std]
#![no_main]

#[path = "../../replay/replay.rs"]
mod replay;

use cortex_m_semihosting::{debug, hprintln};
use panic_semihosting as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    hprintln!("{:08x}", replay::hash());
    debug::exit(debug::EXIT_SUCCESS);
    loop {
        cortex_m::asm::wfi();
    }
}
