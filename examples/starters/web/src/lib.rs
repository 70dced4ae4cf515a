//! Connects the game to `page/main.js`.

mod game;

use std::{cell::RefCell, time::Duration};
use sweepkit::{FixedStep, vec2};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn draw_circle(x: f32, y: f32, radius: f32, color: u32);
    safe fn show_text(address: *const u8, length: usize);
}

thread_local! {
    static GAME: RefCell<game::Game> = RefCell::new(game::Game::new(3));
    static CLOCK: RefCell<FixedStep> = const { RefCell::new(FixedStep::from_hz(60)) };
}

fn show(text: &str) {
    show_text(text.as_ptr(), text.len());
}

#[unsafe(no_mangle)]
extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| show(&panic.to_string())));
}

/// The pointer's coordinates are NaN unless a finger or a mouse button is down.
#[unsafe(no_mangle)]
extern "C" fn frame(milliseconds: f64, keys_x: f32, keys_y: f32, pointer_x: f32, pointer_y: f32) {
    let steps = CLOCK.with_borrow_mut(|clock| clock.advance(Duration::from_micros((milliseconds * 1000.0) as u64)));
    let pointer = pointer_x.is_finite().then_some(vec2(pointer_x, pointer_y));
    GAME.with_borrow_mut(|game| {
        (0..steps).for_each(|_| game.step(vec2(keys_x, keys_y), pointer));
        game.draw(|circle, color| draw_circle(circle.center.x, circle.center.y, circle.radius, color));
        show(&game.status());
    });
}
