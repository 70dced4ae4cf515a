//! How the platformer looks.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::Scalar;

use super::layout::{BLOCKS, COINS, LAVA, LEDGES, START, platforms};
use super::rules::Platformer;
use crate::common::canvas::{Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, rgb};
use crate::common::game::Random;

// Each pair is a top and what lies under it.
const TURF: [Color; 2] = [rgb(0x70D888), rgb(0x404070)];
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
        let platforms = platforms(self.clock);
        let layers: [(&[Area], _); 4] = [(&[LAVA], FIRE), (&BLOCKS, TURF), (&LEDGES, WOOD), (&platforms, STEEL)];
        for &(areas, [top, under]) in &layers {
            for &area in areas {
                canvas.fill(area, under);
                canvas.fill(Area { bottom: area.top + 2, ..area }, top);
            }
        }
        for (_, &coin) in self.coins_left() {
            canvas.fill_rounded(coin, GOLD);
            canvas.fill(Area::new(coin.left + 2, coin.top + 1, 1, 3), BRIGHT);
        }
        paint_hero(hero_area(self), self.faces_left, canvas);
        if self.is_won() {
            canvas.banner("YOU WIN");
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        let differs = |&(index, _): &(u32, Area)| ((self.coins ^ previous.coins) >> index) & 1 == 1;
        (0..).zip(COINS).filter(differs).for_each(|(_, coin)| changed(coin));
        if self.is_won() != previous.is_won() {
            changed(BANNER);
        }
        for game in [previous, self] {
            changed(hero_area(game));
            platforms(game.clock).into_iter().for_each(&mut changed);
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
