//! The game. Lengths are in pixels, speeds are in pixels per step, and y points down.

use sweepkit::{Aabb, Cell, Character, Direction, Occupancy, Tile, TileMap, Vec2, vec2, words_for};

use crate::console::{self, BUTTON_X, LEFT, RIGHT};

/// `#` is a wall, `-` is a ledge that you can jump up through, `o` is a coin and `^` is a spike.
const LEVEL: [&[u8; 20]; 18] = [
    b"####################",
    b"#                  #",
    b"# o       o      o #",
    b"#                  #",
    b"####   ------   ---#",
    b"#                  #",
    b"#           o      #",
    b"#     o         ---#",
    b"#          ###     #",
    b"#o   ----          #",
    b"#                  #",
    b"#---     o       o #",
    b"#                  #",
    b"#     #######   ---#",
    b"#---               #",
    b"#      o      o  ###",
    b"#         ^^     ###",
    b"####################",
];
const ORIGIN: Vec2<f32> = vec2(0.0, 16.0);
const TILE: Vec2<f32> = vec2(8.0, 8.0);
const START: Aabb<f32> = Aabb::new(vec2(17.0, 144.0), vec2(6.0, 8.0));

fn symbol_at(cell: Cell) -> u8 {
    *LEVEL.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).unwrap_or(&b'#')
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..18).flat_map(|y| (0..20).map(move |x| Cell::new(x, y)))
}

fn tile_at(cell: Cell) -> Tile {
    match symbol_at(cell) {
        b'#' | b'^' => Tile::Solid,
        b'-' => Tile::OneWay(Direction::Up),
        _ => Tile::Empty,
    }
}

pub struct Game {
    hero: Character<f32, Cell>,
    velocity: Vec2<f32>,
    coins: Occupancy<[u32; words_for(20, 18)]>,
    last_buttons: u8,
}

impl Game {
    pub fn new() -> Self {
        let mut coins = Occupancy::empty::<20, 18>();
        cells().filter(|&cell| symbol_at(cell) == b'o').for_each(|cell| _ = coins.insert(cell));
        Self { hero: Character::new(START), velocity: Vec2::ZERO, coins, last_buttons: 0 }
    }

    pub fn step(&mut self, buttons: u8) {
        let is_held = |button: u8| buttons & button != 0;
        let wants_jump = is_held(BUTTON_X) && self.last_buttons & BUTTON_X == 0;
        if wants_jump && self.coins.is_empty() {
            *self = Self::new();
        } else if wants_jump && self.hero.on_floor() {
            self.velocity.y = -3.3;
            console::beep(220, 440);
        }
        self.last_buttons = buttons;
        self.velocity.x = 1.2 * (f32::from(is_held(RIGHT)) - f32::from(is_held(LEFT)));
        // Gravity is weaker while X is held, so a longer press gives a higher jump.
        self.velocity.y += if is_held(BUTTON_X) { 0.18 } else { 0.3 };

        let mover = self.hero.move_and_slide(self.velocity, &TileMap::new(ORIGIN, TILE, tile_at));
        self.velocity = mover.motion();
        for (cell, _) in mover.crossed::<4, _>(&self.coins.tiles(ORIGIN, TILE)) {
            self.coins.remove(cell);
            console::beep(880, 1320);
        }
        if self.hero.ground().is_some_and(|cell| symbol_at(cell) == b'^') {
            self.hero = Character::new(START);
            console::beep(200, 60);
        }
    }

    pub fn draw(&self) {
        let tiles = TileMap::new(ORIGIN, TILE, tile_at);
        for cell in cells() {
            let (rows, color) = match symbol_at(cell) {
                b'#' => ([0xfe, 0xfe, 0xfe, 0x00, 0xef, 0xef, 0xef, 0x00], 2),
                b'-' => ([0xff, 0xff, 0x24, 0x00, 0x00, 0x00, 0x00, 0x00], 2),
                b'^' => ([0x44, 0x44, 0x44, 0xee, 0xee, 0xee, 0xff, 0xff], 4),
                b'o' if self.coins.contains(cell) => ([0x00, 0x3c, 0x7e, 0x66, 0x66, 0x7e, 0x3c, 0x00], 3),
                _ => continue,
            };
            console::sprite(rows, tiles.bounds_of(cell).position, color);
        }
        console::sprite([0x78, 0xfc, 0xb4, 0xfc, 0xfc, 0x78, 0x48, 0xcc], self.hero.body.position, 4);
        let message = if self.coins.is_empty() { "You win! X restarts" } else { "Get coins. X jumps" };
        console::text(message, 4, 4, 4);
    }
}
