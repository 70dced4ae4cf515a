//! The console's cycle counter and mGBA's log.

use core::fmt::{Arguments, Write};
use core::panic::PanicInfo;

use gba::prelude::{
    IntrWait, IrqBits, MgbaBufferedLogger, MgbaMessageLevel, TIMER0_CONTROL, TIMER0_COUNT, TIMER1_CONTROL,
    TIMER1_COUNT, TimerControl,
};

/// How many cycles `work` takes, counted by two timers in cascade.
pub fn count_cycles(work: impl FnOnce()) -> u32 {
    const RUNNING: TimerControl = TimerControl::new().with_enabled(true);
    TIMER1_CONTROL.write(RUNNING.with_cascade(true));
    TIMER0_CONTROL.write(RUNNING);
    work();
    TIMER0_CONTROL.write(TimerControl::new());
    let cycles = u32::from(TIMER1_COUNT.read()) << 16 | u32::from(TIMER0_COUNT.read());
    TIMER1_CONTROL.write(TimerControl::new());
    cycles
}

/// Writes a program's result to mGBA's log, and stops.
pub fn finish(result: Arguments<'_>) -> ! {
    log_and_stop(MgbaMessageLevel::Info, result)
}

#[panic_handler]
fn panic(reason: &PanicInfo<'_>) -> ! {
    log_and_stop(MgbaMessageLevel::Error, format_args!("{reason}"))
}

fn log_and_stop(level: MgbaMessageLevel, message: Arguments<'_>) -> ! {
    // A real console has no log.
    if let Ok(mut log) = MgbaBufferedLogger::try_new(level) {
        let _ = log.write_fmt(message);
    }
    loop {
        IntrWait(true, IrqBits::new());
    }
}
