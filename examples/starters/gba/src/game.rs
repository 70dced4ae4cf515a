//! The level and the rules. Lengths are in pixels, speeds are in pixels a step, and y points down.

use agb::fixnum::{Num, num};
use agb::input::{Button, ButtonController};
use sweepkit::{Aabb, Cell, Character, Direction, Occupancy, Tile, TileMap, Vec2, vec2, words_for};

type Number = Num<i32, 8>;

pub const TILE: i32 = 16;
pub const COLUMNS: u16 = 32;
const ROWS: u16 = 10;
/// `#` is grass, `%` is earth, `=` is a plank and `o` is a coin.
const LEVEL: [&[u8; COLUMNS as usize]; ROWS as usize] = [
    b"................................",
    b"................................",
    b"...............o.o............o.",
    b"..............=====..........===",
    b"........o...............o.......",
    b".......=====...........=====....",
    b"................................",
    b".....##..............##.........",
    b"...o.%%.......o..o...%%......o..",
    b"#####%%###..#########%%##..#####",
];
const START: Aabb<Number> = Aabb::new(vec2(num!(18), num!(128)), vec2(num!(12), num!(16)));
const RUN_SPEED: Number = num!(1.5);
const JUMP_SPEED: Number = num!(4.75);
const GRAVITY: Number = num!(0.25);

/// Every cell of the level, with its symbol.
pub fn cells() -> impl Iterator<Item = (Cell, u8)> {
    (0..).zip(LEVEL).flat_map(|(y, row)| (0..).zip(*row).map(move |(x, symbol)| (Cell::new(x, y), symbol)))
}

fn tile_at(cell: Cell) -> Tile {
    match LEVEL.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) {
        Some(b'#' | b'%') => Tile::Solid,
        Some(b'=') => Tile::OneWay(Direction::Up),
        _ if cell.x < 0 || cell.x >= COLUMNS.into() => Tile::Solid, // A wall at each end.
        _ => Tile::Empty,
    }
}

pub struct Game {
    pub hero: Character<Number, Cell>,
    velocity: Vec2<Number>,
    pub faces_left: bool,
    pub coins: Occupancy<[u32; words_for(COLUMNS, ROWS)]>,
    pub score: i32,
}

impl Game {
    pub fn new() -> Self {
        let mut coins = Occupancy::empty::<COLUMNS, ROWS>();
        for (cell, _) in cells().filter(|&(_, symbol)| symbol == b'o') {
            coins.insert(cell).expect("the board is as large as the level");
        }
        Self { hero: Character::new(START), velocity: Vec2::ZERO, faces_left: false, coins, score: 0 }
    }

    pub fn step(&mut self, buttons: &ButtonController) {
        let way = buttons.x_tri() as i32;
        self.faces_left = way < 0 || (way == 0 && self.faces_left);
        self.velocity = vec2(RUN_SPEED * way, self.velocity.y + GRAVITY);
        if buttons.is_just_pressed(Button::A) && self.hero.on_floor() {
            self.velocity.y = -JUMP_SPEED;
        } else if buttons.is_just_released(Button::A) && self.velocity.y < num!(0) {
            self.velocity.y /= 2; // Letting go early makes a lower jump.
        } else if buttons.is_just_pressed(Button::Down) {
            self.hero.drop_through();
        }

        let tile_size = vec2(TILE, TILE).map(Number::new);
        let moved = self.hero.move_and_slide(self.velocity, &TileMap::new(Vec2::ZERO, tile_size, tile_at));
        self.velocity = moved.motion(); // A floor, wall or ceiling takes away the speed towards it.
        for (coin, _) in moved.crossed::<4, _>(&self.coins.tiles(Vec2::ZERO, tile_size)) {
            self.coins.remove(coin);
            self.score += 1;
        }

        if buttons.is_just_pressed(Button::Start) {
            *self = Self::new();
        } else if self.hero.body.position.y > tile_size.y * i32::from(ROWS) {
            (self.hero, self.velocity) = (Character::new(START), Vec2::ZERO); // It fell into a pit.
        }
    }
}
