//! How the platformer looks.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::{Cell, Scalar};

use super::layout::{COIN, COLUMNS, Kind, LAVA, ROWS, START, TILE, area_of, coin_in, ground_at, letter_at, lifts};
use super::rules::Platformer;
use crate::common::canvas::{Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, rgb};
use crate::common::game::Random;

// Each pair is a top and what lies under it.
const TURF: [Color; 2] = [rgb(0x70D888), rgb(0x404070)];
const ROCK: [Color; 2] = [rgb(0xA8A8C8), TURF[1]];
const WOOD: [Color; 2] = [rgb(0xE0A060), rgb(0x905838)];
const STEEL: [Color; 2] = [rgb(0x90D8F8), rgb(0x3898D8)];
const FIRE: [Color; 2] = [rgb(0xF89050), rgb(0xD83838)];
const HILL: Color = rgb(0x182040);
const STAR: Color = rgb(0x485888);
const GOLD: Color = rgb(0xF8D060);
const HERO: Color = rgb(0xF85878);

impl<S: Scalar> Draw for Platformer<S> {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        paint_backdrop(canvas);
        let [columns, rows] = canvas.cells_shown::<TILE, TILE>(FIELD);
        // From the bottom up, and one row more, since a slope's turf hangs into the cell below.
        for y in (rows.start - 1..rows.end).rev() {
            for cell in columns.clone().map(|x| Cell::new(x, y)) {
                match letter_at(cell) {
                    COIN if !self.taken.contains(cell) => paint_coin(coin_in(cell), canvas),
                    LAVA => paint_topped(area_of(cell), FIRE, canvas),
                    _ => paint_ground(cell, canvas),
                }
            }
        }
        for &lift in &lifts(self.clock) {
            paint_topped(lift, STEEL, canvas);
        }
        paint_hero(hero_area(self), self.faces_left, canvas);
        if self.is_won() {
            canvas.banner("YOU WIN");
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        if self.taken != previous.taken {
            for cell in (0..ROWS as i32).flat_map(|y| (0..COLUMNS as i32).map(move |x| Cell::new(x, y))) {
                if self.taken.contains(cell) != previous.taken.contains(cell) {
                    changed(coin_in(cell));
                }
            }
        }
        if self.is_won() != previous.is_won() {
            changed(BANNER);
        }
        for game in [previous, self] {
            changed(hero_area(game));
            lifts(game.clock).into_iter().for_each(&mut changed);
        }
    }
}

fn paint_backdrop<D: DrawTarget<Color = Color>>(canvas: &mut Canvas<'_, D>) {
    const STRIP: i32 = 12;
    canvas.fill(FIELD, BACKGROUND);
    let mut random = Random::new(7);
    for left in (0..FIELD.width() / STRIP).map(|strip| strip * STRIP) {
        let skyline = random.between(106, 136);
        canvas.fill(Area::new(left, skyline, STRIP, FIELD.bottom - skyline), HILL);
        canvas.fill(Area::new(left + skyline % STRIP, random.between(FIELD.top, 96), 1, 1), STAR);
    }
}

fn paint_ground<D: DrawTarget<Color = Color>>(cell: Cell, canvas: &mut Canvas<'_, D>) {
    let Some((kind, left, right)) = ground_at(cell) else { return };
    let is_buried = left >= TILE && ground_at(Cell::new(cell.x, cell.y - 1)).is_some();
    // A level tile is one strip, and a slanted one is a strip for each pixel across.
    let (tile, width) = (area_of(cell), if left == right { TILE } else { 1 });
    let mut x = 0;
    while x < TILE {
        // The height in the middle of the pixel, to the nearest.
        let height = left + ((right - left) * (2 * x + 1) + TILE).div_euclid(2 * TILE);
        let strip = Area::new(tile.left + x, tile.bottom - height.min(TILE), width, height.min(TILE));
        match kind {
            Kind::Ceiling => canvas.fill(Area::new(strip.left, tile.top, width, height), TURF[1]),
            Kind::Ledge => paint_topped(Area { bottom: strip.top + 3, ..strip }, WOOD, canvas),
            Kind::Cliff if (0..=TILE).contains(&height) => paint_topped(strip, ROCK, canvas),
            Kind::Floor if !is_buried => paint_topped(strip, TURF, canvas),
            Kind::Cliff | Kind::Floor => canvas.fill(strip, TURF[1]),
        }
        x += width;
    }
}

fn paint_topped<D: DrawTarget<Color = Color>>(area: Area, [top, under]: [Color; 2], canvas: &mut Canvas<'_, D>) {
    canvas.fill(area, under);
    canvas.fill(Area { bottom: area.top + 2, ..area }, top);
}

fn paint_coin<D: DrawTarget<Color = Color>>(area: Area, canvas: &mut Canvas<'_, D>) {
    canvas.fill_rounded(area, GOLD);
    canvas.fill(Area::new(area.left + 2, area.top + 1, 1, 3), BRIGHT);
}

fn paint_hero<D: DrawTarget<Color = Color>>(area: Area, faces_left: bool, canvas: &mut Canvas<'_, D>) {
    canvas.fill_rounded(Area { bottom: area.bottom - 2, ..area }, HERO);
    let gaze = i32::from(!faces_left);
    for side in 0..2 {
        canvas.fill(Area::new(area.left + 1 + 5 * side, area.bottom - 2, 2, 2), HERO);
        let eye = Area::new(area.left + 1 + 2 * gaze + 3 * side, area.top + 2, 2, 3);
        canvas.fill(eye, BRIGHT);
        canvas.fill(Area::new(eye.left + gaze, eye.top + 1, 1, 2), BACKGROUND);
    }
}

fn hero_area<S: Scalar>(game: &Platformer<S>) -> Area {
    let corner = game.hero.body.position.map(|part| (part + S::ratio(1, 2)).floor_i32());
    Area::new(corner.x, corner.y, START.width(), START.height())
}
