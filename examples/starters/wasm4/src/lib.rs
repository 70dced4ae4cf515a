//! Connects the game to the console, which calls `update` 60 times a second.
#![no_std]

mod console;
mod game;

static mut GAME: Option<game::Game> = None;

#[unsafe(no_mangle)]
extern "C" fn start() {
    console::set_palette([0x1a1c2c, 0x3b5dc9, 0xffcd75, 0xf4f4f4]);
}

#[unsafe(no_mangle)]
extern "C" fn update() {
    let slot = &raw mut GAME;
    // SAFETY: The console has one thread, and only this function uses GAME.
    let game = unsafe { &mut *slot }.get_or_insert_with(game::Game::new);
    game.step(console::buttons());
    game.draw();
}

/// The console shows its crash screen. The panic's file and message go to the browser's log.
#[panic_handler]
fn panic(panic: &core::panic::PanicInfo) -> ! {
    console::log(panic.location().map_or("", |location| location.file()));
    console::log(panic.message().as_str().unwrap_or("panicked"));
    core::arch::wasm32::unreachable()
}
