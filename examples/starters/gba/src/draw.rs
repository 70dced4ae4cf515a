//! The pictures. The ground is a background that scrolls, and the hero and the coins are sprites.

use agb::display::object::{DynamicSprite16, Object, Size, SpriteVram};
use agb::display::tiled::{DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat};
use agb::display::{Graphics, GraphicsFrame, Palette16, Priority, Rgb15, WIDTH};
use agb::fixnum::{Vector2D, vec2};

use crate::game::{COLUMNS, Game, TILE, cells};

/// Each picture is drawn at twice this size. A digit is an index into `PALETTE`, and a dot is clear.
const ART: [&[u8]; 8] = [
    // grass  earth    plank    coin     hero
    b"11111111 22222222 44444443 ........ ..7777..",
    b"11111111 22322222 44444443 ...55... .777777.",
    b"12112121 22222232 33333333 ..5665.. .776868.",
    b"22222222 22222222 .3....3. ..5655.. .776868.",
    b"22322222 23222222 ........ ..5555.. .777777.",
    b"22222232 22222222 ........ ..5555.. .777777.",
    b"22222222 22223222 ........ ...55... .777777.",
    b"23222222 22222222 ........ ........ .88..88.",
];
/// A colour has five bits each of blue, green and red.
const COLORS: [u16; 9] = [0, 0x22C9, 0x1951, 0x10CB, 0x329B, 0x0B5F, 0x7FFF, 0x251C, 0x1C63];
const DAY: Rgb15 = Rgb15::new(0x7F0F);
const SUNSET: Rgb15 = Rgb15::new(0x3A5F);
static PALETTE: Palette16 = {
    let (mut palette, mut index) = (Palette16::new([Rgb15::BLACK; 16]), 0);
    while index < COLORS.len() {
        palette.update_colour(index, Rgb15::new(COLORS[index]));
        index += 1;
    }
    palette
};

fn color_at(picture: usize, x: usize, y: usize) -> u8 {
    ART[y / 2][picture * 9 + x / 2].saturating_sub(b'0')
}

fn sprite(picture: usize) -> SpriteVram {
    let mut sprite = DynamicSprite16::new(Size::S16x16);
    (0..256).for_each(|pixel| sprite.set_pixel(pixel % 16, pixel / 16, color_at(picture, pixel % 16, pixel / 16)));
    sprite.to_vram(&PALETTE)
}

pub struct Pictures {
    ground: RegularBackground,
    coin: SpriteVram,
    hero: SpriteVram,
}

impl Pictures {
    pub fn new(graphics: &mut Graphics) -> Self {
        graphics.set_background_palette(0, &PALETTE);
        let size = RegularBackgroundSize::Background64x32;
        let mut ground = RegularBackground::new(Priority::P1, size, TileFormat::FourBpp);
        for (picture, symbol) in b"#%=".iter().enumerate() {
            // The console's tiles are 8 pixels wide, so each of ours takes four.
            for (left, top) in [(0, 0), (8, 0), (0, 8), (8, 8)] {
                let mut tile = DynamicTile16::new();
                for (x, y) in (0..64).map(|pixel| (pixel % 8, pixel / 8)) {
                    tile.set_pixel(x, y, color_at(picture, left + x, top + y));
                }
                for (cell, _) in cells().filter(|(_, found)| found == symbol) {
                    let corner = vec2(cell.x, cell.y) * TILE + vec2(left as i32, top as i32);
                    ground.set_tile_dynamic16(corner / 8, &tile, TileEffect::default());
                }
            }
        }
        Self { ground, coin: sprite(3), hero: sprite(4) }
    }

    pub fn draw(&mut self, game: &Game, frame: &mut GraphicsFrame) {
        let center = Vector2D::from(game.hero.body.center()).floor();
        let camera = vec2((center.x - WIDTH / 2).clamp(0, i32::from(COLUMNS) * TILE - WIDTH), 0);
        frame.set_background_palette_colour(0, 0, if game.coins.is_empty() { SUNSET } else { DAY });
        self.ground.set_scroll_pos(camera).show(frame);
        Object::new(self.hero.clone()).set_pos(center - vec2(8, 8) - camera).set_hflip(game.faces_left).show(frame);
        let in_level = game.coins.iter().map(|cell| vec2(cell.x, cell.y) * TILE - camera);
        let collected = (0..game.score).map(|index| vec2(10 * index, 0));
        for position in in_level.chain(collected).filter(|position| (-TILE..WIDTH).contains(&position.x)) {
            Object::new(self.coin.clone()).set_pos(position).show(frame);
        }
    }
}
