//! How pinball looks.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::Scalar;

use super::layout::{BALL_RADIUS, BALL_START, FLIPPERS, Kind, LAMP_RADIUS, LAMPS, MIDDLE, PARTS, Part, Spot};
use super::rod::{FINE, Rod};
use super::rules::{Phase, Pinball};
use crate::common::canvas::{Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, rgb};

/// From the top of the table to the bottom.
const FELT: [Color; 6] = [rgb(0x302868), rgb(0x282860), rgb(0x282058), rgb(0x202050), rgb(0x201848), rgb(0x181840)];
const DECAL: Color = rgb(0x403880);
const RAIL: Color = rgb(0x50B8F0);
const RAIL_CORE: Color = rgb(0x285890);
const PINK: Color = rgb(0xF85878);
const DARK_PINK: Color = rgb(0x882848);
const GREEN: Color = rgb(0x70D888);
const GOLD: Color = rgb(0xF8D060);
const DARK_GOLD: Color = rgb(0x705838);
const FLIPPER: Color = rgb(0xF89050);
const GLOW: Color = rgb(0xF8F0C0);
const STEEL: Color = rgb(0xC0D0F0);

impl<S: Scalar> Draw for Pinball<S> {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        canvas.fill(FIELD, BACKGROUND);
        paint_felt(canvas);
        for (lamp, is_lit) in LAMPS.into_iter().zip(self.lit) {
            paint_disc(lamp, LAMP_RADIUS, if is_lit { GOLD } else { DARK_GOLD }, canvas);
            paint_disc(lamp, if is_lit { 1 } else { 2 }, if is_lit { DARK_GOLD } else { BACKGROUND }, canvas);
        }
        for (part, glow) in PARTS.iter().zip(self.glows) {
            let lit = |color: Color| if glow > 0 { GLOW } else { color };
            let layers: &[(i32, Color)] = match part.kind {
                Kind::Bumper => &[(0, lit(PINK)), (2, DARK_PINK), (3, lit(PINK)), (6, GLOW)],
                Kind::Sling => &[(0, lit(GREEN))],
                Kind::Plunger => &[(0, PINK)],
                Kind::Wall | Kind::Flipper => &[(0, RAIL), (1, RAIL_CORE)],
            };
            for &(inset, color) in layers.iter().filter(|layer| layer.0 < part.radius) {
                paint_rod(Rod::of(part), part.radius - inset, color, canvas);
            }
        }
        for coil in 0..4 {
            canvas.fill(Area::new(BALL_START.0 - 2, 153 + 2 * coil, 4, 1), DARK_PINK);
        }
        for (side, part) in FLIPPERS.iter().enumerate() {
            let rod = Rod::flipper(side, self.flippers[side].to);
            paint_rod(rod, part.radius, FLIPPER, canvas);
            paint_rod(rod, 1, GOLD, canvas);
            paint_disc(part.start, 2, DARK_PINK, canvas);
        }
        if let Some((x, y)) = ball_spot(self) {
            paint_disc((x, y), BALL_RADIUS, STEEL, canvas);
            canvas.fill_rounded(Area::new(x - 2, y - 2, 3, 3), BRIGHT);
        }
        match self.phase {
            Phase::Serving => canvas.banner("READY"),
            Phase::GameOver => canvas.banner("GAME OVER"),
            Phase::Playing => {}
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        for (index, part) in PARTS.iter().enumerate() {
            if (self.glows[index] > 0) != (previous.glows[index] > 0) {
                changed(area_of(Rod::of(part), part.radius));
            }
        }
        for (index, &lamp) in LAMPS.iter().enumerate() {
            if self.lit[index] != previous.lit[index] {
                changed(area_of(dot(lamp), LAMP_RADIUS));
            }
        }
        for (side, part) in FLIPPERS.iter().enumerate() {
            let [before, now] = [previous, self].map(|game| game.flippers[side].to);
            for angle in [before, now].into_iter().filter(|_| before != now) {
                changed(area_of(Rod::flipper(side, angle), part.radius));
            }
        }
        let (before, now) = (ball_spot(previous), ball_spot(self));
        for spot in before.into_iter().chain(now).filter(|_| before != now) {
            changed(area_of(dot(spot), BALL_RADIUS));
        }
        if self.phase != previous.phase {
            changed(BANNER);
        }
    }
}

/// Fills each row between the outermost walls, and paints arrows on it.
fn paint_felt<D: DrawTarget<Color = Color>>(canvas: &mut Canvas<'_, D>) {
    for y in FIELD.top..FIELD.bottom {
        let crossings = PARTS
            .iter()
            .filter(|part| (part.start.1 <= y) != (part.end.1 <= y))
            .map(|&Part { start, end, .. }| start.0 + (end.0 - start.0) * (y - start.1) / (end.1 - start.1));
        let (left, right) = crossings.fold((MIDDLE, MIDDLE), |(left, right), x| (left.min(x), right.max(x)));
        let shade = (y - FIELD.top) * FELT.len() as i32 / FIELD.height();
        canvas.fill(Area::new(left, y, right - left, 1), FELT[shade as usize]);
    }
    for top in [100, 108, 116] {
        for step in 0..5 {
            for left in [MIDDLE - 2 - 2 * step, MIDDLE + 2 * step] {
                canvas.fill(Area::new(left, top + step, 2, 3), DECAL);
            }
        }
    }
}

/// Fills the pixels whose centres are within `radius` of a rod, a row at a time.
fn paint_rod<D>(rod: Rod, radius: i32, color: Color, canvas: &mut Canvas<'_, D>)
where
    D: DrawTarget<Color = Color>,
{
    let area = area_of(rod, radius);
    let center = |pixel: i32| i64::from(pixel) * FINE + FINE / 2;
    for y in area.top..area.bottom {
        if canvas.shows(Area::new(area.left, y, area.width(), 1)) {
            let mut inside =
                (area.left..area.right).filter(|&x| rod.is_within(i64::from(radius) * FINE, (center(x), center(y))));
            if let Some(left) = inside.next() {
                let right = inside.next_back().unwrap_or(left) + 1;
                canvas.fill(Area::new(left, y, right - left, 1), color);
            }
        }
    }
}

fn paint_disc<D>(center: Spot, radius: i32, color: Color, canvas: &mut Canvas<'_, D>)
where
    D: DrawTarget<Color = Color>,
{
    paint_rod(dot(center), radius, color, canvas);
}

fn dot(spot: Spot) -> Rod {
    Rod::of(&Part { kind: Kind::Wall, start: spot, end: spot, radius: 0 })
}

fn area_of(rod: Rod, radius: i32) -> Area {
    let span =
        |start: i64, run: i64| [start + run.min(0), start + run.max(0) + FINE - 1].map(|edge| (edge / FINE) as i32);
    let ([left, right], [top, bottom]) = (span(rod.start.0, rod.run.0), span(rod.start.1, rod.run.1));
    Area { left, top, right, bottom }.inset(-radius, -radius)
}

fn ball_spot<S: Scalar>(game: &Pinball<S>) -> Option<Spot> {
    let center = game.ball.center.map(|part| (part + S::ratio(1, 2)).floor_i32());
    (game.phase != Phase::GameOver).then_some((center.x, center.y))
}
