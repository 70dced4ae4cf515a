#![no_std]
#![no_main]

mod draw;
mod game;

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    let mut buttons = agb::input::ButtonController::new();
    let mut pictures = draw::Pictures::new(&mut graphics);
    let mut game = game::Game::new();
    loop {
        buttons.update();
        game.step(&buttons);
        let mut frame = graphics.frame();
        pictures.draw(&game, &mut frame);
        frame.commit(); // This waits for the screen, so the game takes 60 steps a second.
    }
}
