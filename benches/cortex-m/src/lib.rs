//! Counting instructions in QEMU.

#![no_std]

#[path = "../../common/calls.rs"]
pub mod calls;
#[path = "../../common/cases.rs"]
pub mod cases;
#[cfg(feature = "parry")]
pub mod parry;

use core::hint::black_box;

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_semihosting::debug;

/// SysTick's ticks in a thousand instructions: 16 MHz on the Cortex-M0 board, and 25 MHz on the other.
const TICKS_PER_THOUSAND: u32 = if cfg!(target_abi = "eabihf") { 6400 } else { 4096 };
const WRAP: u32 = 1 << 24;

/// Starts SysTick.
pub fn start() {
    let mut timer = cortex_m::Peripherals::take().expect("taken once").SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(WRAP - 1);
    timer.clear_current();
    timer.enable_counter();
}

/// The instructions that `work` takes beyond a call that does nothing, up to two million.
pub fn instructions(work: &mut dyn FnMut()) -> u32 {
    let ticks = ticks(work) - ticks(&mut || {});
    ((u64::from(ticks) * 1000 + u64::from(TICKS_PER_THOUSAND) / 2) / u64::from(TICKS_PER_THOUSAND)) as u32
}

#[inline(never)]
fn ticks(work: &mut dyn FnMut()) -> u32 {
    let work = black_box(work);
    let before = SYST::get_current();
    work();
    before.wrapping_sub(SYST::get_current()) % WRAP
}

/// Ends QEMU.
pub fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(debug::EXIT_FAILURE)
}
