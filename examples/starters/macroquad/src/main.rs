//! The window, the keys and the drawing.

mod game;
mod room;

use std::process::ExitCode;
use std::time::Duration;

use game::Game;
use macroquad::prelude::{self as quad, Camera2D, Color, KeyCode, is_key_down, is_key_pressed};
use sweepkit::{Aabb, FixedStep, Geometry, Scene, Vec2, vec2};

/// How many of the room's pixels the window is high.
const VIEW_HEIGHT: f32 = 240.0;

fn main() -> ExitCode {
    let path = std::env::args().nth(1).unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/room.tmx").into());
    let game = room::Room::load(&path).and_then(|room| Game::new(&room));
    let Ok(game) = game.inspect_err(|fault| eprintln!("Cannot play {path}: {fault}")) else { return ExitCode::FAILURE };
    macroquad::Window::new("Crate", play(game));
    ExitCode::SUCCESS
}

async fn play(start: Game) {
    let (mut game, mut clock, mut shows_outlines) = (start.clone(), FixedStep::from_hz(60), false);
    while !is_key_pressed(KeyCode::Escape) {
        shows_outlines ^= is_key_pressed(KeyCode::O);
        if is_key_pressed(KeyCode::R) {
            game = start.clone();
        }
        let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
        for _ in 0..clock.advance(Duration::from_secs_f32(quad::get_frame_time().max(0.0))) {
            if game.ending.is_none() {
                game.step(vec2(axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down)));
            }
        }
        draw(&game, shows_outlines);
        quad::next_frame().await;
    }
}

fn draw(game: &Game, shows_outlines: bool) {
    let size = vec2(VIEW_HEIGHT * quad::screen_width() / quad::screen_height().max(1.0), VIEW_HEIGHT);
    let view = Aabb::new(game.hero.body.center() - size / 2.0, size);
    quad::clear_background(Color::from_hex(0x181828));
    quad::set_camera(&Camera2D { target: point(view.center()), zoom: 2.0 / point(size), ..Default::default() });
    fill(&[game.plate], view, Color::from_hex(0x30a050));
    fill(&game.walls[..], view, Color::from_hex(0x606888));
    fill(&[game.cargo.body], view, Color::from_hex(0xb07838));
    fill(&[game.hero.body], view, Color::from_hex(0x50a0ff));
    fill(&game.dangers(), view, Color::from_hex(0xf04040));
    if shows_outlines {
        let line = |from: Vec2<f32>, to: Vec2<f32>| {
            quad::draw_line(from.x, from.y, to.x, to.y, 0.5, Color::from_hex(0xffff00))
        };
        game.walls.outline(view, |_, from, to| line(from, to));
        [game.hero.body, game.cargo.body].outline(view, |_, from, to| line(from, to));
        game.dangers().outline(view, |(), from, to| line(from, to));
    }
    quad::set_default_camera();
    quad::draw_text(game.ending.unwrap_or("Arrows walk. O shows outlines."), 16.0, 32.0, 32.0, quad::WHITE);
}

/// Every shape is convex, so a fan of triangles from its first corner fills it.
fn fill(scene: &(impl Scene<Shape: Geometry<Scalar = f32>> + ?Sized), view: Aabb<f32>, color: Color) {
    let mut first = None;
    scene.outline(view, |_, from, to| {
        quad::draw_triangle(point(*first.get_or_insert(from)), point(from), point(to), color);
        first = first.filter(|&first| first != to);
    });
}

fn point(vector: Vec2<f32>) -> quad::Vec2 {
    quad::Vec2::from_array(vector.into())
}
