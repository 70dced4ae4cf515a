#![no_std]
#![no_main]

mod game;
mod screen;

use nrf51_pac::{Interrupt, NVIC, Peripherals, UART0};
use panic_halt as _;

struct Serial<'a>(&'a UART0);

impl core::fmt::Write for Serial<'_> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        for byte in text.bytes() {
            self.0.events_txdrdy.reset();
            self.0.txd.write(|register| unsafe { register.txd().bits(byte) });
            while self.0.events_txdrdy.read().bits() == 0 {}
        }
        Ok(())
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let Peripherals { CLOCK: clock, GPIO: pins, TIMER0: timer, UART0: uart, .. } = Peripherals::take().unwrap();
    cortex_m::interrupt::disable(); // The timer's interrupt only wakes the processor, and needs no handler.
    pins.pin_cnf[24].write(|pin| pin.dir().output()); // Pins 24 and 25 lead to the micro:bit's USB port.
    pins.pin_cnf[25].write(|pin| pin.input().connect());
    uart.baudrate.write(|register| register.baudrate().baud115200());
    timer.shorts.write(|register| register.compare0_clear().enabled());
    timer.intenset.write(|register| register.compare0().set());
    // SAFETY: each value is valid for its register, and interrupts stay disabled.
    unsafe {
        clock.tasks_hfclkstart.write(|register| register.bits(1)); // The crystal keeps the baud rate exact.
        uart.pseltxd.write(|register| register.bits(24));
        uart.pselrxd.write(|register| register.bits(25));
        uart.enable.write(|register| register.enable().enabled());
        uart.tasks_starttx.write(|register| register.bits(1));
        uart.tasks_startrx.write(|register| register.bits(1));
        timer.prescaler.write(|register| register.bits(4)); // It counts microseconds.
        timer.cc[0].write(|register| register.bits(1_000_000 / 30));
        timer.tasks_start.write(|register| register.bits(1));
        NVIC::unmask(Interrupt::TIMER0);
    }

    let (mut game, mut screen) = (game::Game::new(), screen::Screen::new(Serial(&uart)));
    loop {
        while uart.events_rxdrdy.read().bits() != 0 {
            uart.events_rxdrdy.reset();
            game.press(uart.rxd.read().rxd().bits());
        }
        game.step();
        // If the display fails, the game goes on, and the next step draws the whole picture again.
        let _ = game.draw(&mut screen).and_then(|()| screen.flush());
        while timer.events_compare[0].read().bits() == 0 {
            cortex_m::asm::wfi();
        }
        timer.events_compare[0].reset();
        NVIC::unpend(Interrupt::TIMER0);
    }
}
