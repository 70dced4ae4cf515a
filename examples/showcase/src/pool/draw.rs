//! How pool looks.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::{Ball, Scalar, Vec2};

use super::cue::{FULL_POWER, REACH};
use super::layout::{BALL_RADIUS, BALLS, CLOTH, CUSHIONS, POCKETS, RAIL, Spot};
use super::rules::{Phase, Pool};
use super::stroke::{FRACTION_BITS, Stroke, around};
use super::table::square;
use crate::common::canvas::{Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, rgb};

const FELT: Color = rgb(0x105840);
const CUSHION: Color = rgb(0x208058);
const WOOD: Color = rgb(0x704028);
const HOLE: Color = rgb(0x000008);
const CHALK: Color = rgb(0x88B8A0);
const STICK: Color = rgb(0xE0B070);
const METER_BACK: Color = rgb(0x283058);
const METER_BAR: Color = rgb(0xF89858);
/// The rack's colours, each with that of its shine. In a terminal the brightest pixel wins, so all outshine the cloth.
const COLORS: [(Color, Color); 5] = [
    (rgb(0xF8C830), rgb(0xF8E078)),
    (rgb(0x3888F8), rgb(0x70B0F8)),
    (rgb(0xF04040), rgb(0xF87870)),
    (rgb(0xB060E8), rgb(0xC890F8)),
    (rgb(0xF88020), rgb(0xF8A858)),
];
const IVORY: Color = rgb(0xE8E8E0);

const CUSHION_WIDTH: i32 = 3;
const HOLE_RADIUS: i32 = 8;
/// The part of the banner that the longest message fills.
const MESSAGE: Area = BANNER.inset(66, 0);
const METER: Area = Area::new(FIELD.width() / 2 - FULL_POWER, CLOTH.bottom + RAIL + 3, 2 * FULL_POWER, 3);

impl<S: Scalar> Draw for Pool<S> {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        if is_open_cloth(canvas.clip()) {
            canvas.fill(CLOTH, FELT);
        } else {
            paint_table(canvas);
            canvas.fill(METER, METER_BACK);
            canvas.fill(Area { right: meter_end(self), ..METER }, METER_BAR);
        }
        if self.phase == Phase::Aiming {
            if canvas.shows(ball_area(self.cue.stop)) {
                paint_ball(ball_area(self.cue.stop), CHALK, canvas);
                canvas.fill_rounded(ball_area(self.cue.stop).inset(1, 1), FELT);
            }
            strokes(self).iter().for_each(|stroke| stroke.paint(canvas));
        }
        for (ball, &number) in self.on_table().iter().zip(&self.numbers) {
            let area = ball_area(ball.shape.center);
            if canvas.shows(area) {
                let (color, shine) =
                    number.checked_sub(1).map_or((IVORY, BRIGHT), |index| COLORS[usize::from(index % 5)]);
                paint_ball(area, color, canvas);
                canvas.fill(Area::new(area.left + 2, area.top + 2, 2, 2), shine);
            }
        }
        if let Some(message) = message(self).filter(|_| canvas.shows(MESSAGE)) {
            canvas.banner(message);
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        if self.shots == 0 && previous.shots > 0 {
            // Ball by ball, each of a new rack would be painted again with each of its neighbours.
            let area = |ball: &Ball<S>| ball_area(ball.shape.center);
            let rack = self.balls[1..].iter().map(area).reduce(around);
            previous.on_table().iter().chain(&self.balls[..1]).map(area).chain(rack).for_each(&mut changed);
        } else {
            for index in 0..BALLS {
                let look = |game: &Self| (index < game.count).then(|| ball_area(game.balls[index].shape.center));
                let (before, now) = (look(previous), look(self));
                if before != now || self.numbers[index] != previous.numbers[index] {
                    moved(before, now, &mut changed);
                }
            }
        }
        if self.phase == Phase::Aiming || previous.phase == Phase::Aiming {
            let ghost = |game: &Self| (game.phase == Phase::Aiming).then(|| ball_area(game.cue.stop));
            if ghost(previous) != ghost(self) {
                moved(ghost(previous), ghost(self), &mut changed);
            }
            for (stroke, before) in strokes(self).iter().zip(&strokes(previous)) {
                stroke.changes(before, &mut changed);
            }
        }
        let (before, now) = (meter_end(previous), meter_end(self));
        if before != now {
            changed(Area { left: before.min(now), right: before.max(now), ..METER });
        }
        if message(self) != message(previous) {
            changed(MESSAGE);
        }
    }
}

fn message<S: Scalar>(game: &Pool<S>) -> Option<&'static str> {
    match game.phase {
        Phase::Over => Some(if game.balls_left() == 0 { "CLEARED" } else { "GAME OVER" }),
        Phase::Aiming | Phase::Rolling => (game.shot.steps_to_announce > 0).then_some("SCRATCH"),
    }
}

/// Lists the areas of a ball that has come, gone or moved. After a short move they make one.
fn moved(before: Option<Area>, now: Option<Area>, changed: &mut impl FnMut(Area)) {
    match before.zip(now).map(|(before, now)| around(before, now)) {
        Some(both) if both.width() + both.height() < 16 * BALL_RADIUS => changed(both),
        _ => before.into_iter().chain(now).for_each(changed),
    }
}

/// Whether an area is clear of the cushions and the holes, as most that are repainted are.
fn is_open_cloth(area: Area) -> bool {
    const OPEN: Area = CLOTH.inset(HOLE_RADIUS, CUSHION_WIDTH);
    around(area, OPEN) == OPEN
}

fn paint_table<D: DrawTarget<Color = Color>>(canvas: &mut Canvas<'_, D>) {
    const BED: Area = CLOTH.inset(-CUSHION_WIDTH, -CUSHION_WIDTH);
    const FRAME: Area = CLOTH.inset(-RAIL, -RAIL);
    if around(canvas.clip(), BED) != BED {
        paint_border(FIELD, FRAME, BACKGROUND, canvas);
        paint_border(FRAME, BED, WOOD, canvas);
    }
    canvas.fill(BED, FELT);
    for cushion in &CUSHIONS {
        if canvas.shows(*cushion) {
            canvas.fill(cushion.within(BED), CUSHION);
        }
    }
    for &pocket in &POCKETS {
        if canvas.shows(square(pocket, HOLE_RADIUS)) {
            for (across, down) in [(0, 5), (1, 3), (2, 2), (3, 1), (5, 0)] {
                canvas.fill(square(pocket, HOLE_RADIUS).inset(across, down), HOLE);
            }
        }
    }
}

/// Fills what lies between two areas, so that no pixel inside is painted twice.
fn paint_border<D: DrawTarget<Color = Color>>(outer: Area, inner: Area, color: Color, canvas: &mut Canvas<'_, D>) {
    canvas.fill(Area { bottom: inner.top, ..outer }, color);
    canvas.fill(Area { top: inner.bottom, ..outer }, color);
    canvas.fill(Area { left: outer.left, right: inner.left, ..inner }, color);
    canvas.fill(Area { left: inner.right, right: outer.right, ..inner }, color);
}

fn paint_ball<D: DrawTarget<Color = Color>>(area: Area, color: Color, canvas: &mut Canvas<'_, D>) {
    canvas.fill(area.inset(2, 0), color);
    canvas.fill(area.inset(1, 1), color);
    canvas.fill(area.inset(0, 2), color);
}

/// The aim line, the way that the struck ball would go, and the stick, which is drawn back by the power.
fn strokes<S: Scalar>(game: &Pool<S>) -> [Stroke; 3] {
    const SPACING: i32 = 6;
    let fine = |way: Vec2<S>| way.map(|part| (part * S::from_i32(16)).floor_i32());
    let place = |point: Vec2<S>| fine(point).map(|part| part << (FRACTION_BITS - 4));
    const { assert!(16 * REACH == 1 << FRACTION_BITS, "a fine direction is one pixel long") };
    let line = |from: Vec2<i32>, way: Vec2<i32>, [gap, spacing, dots]: [i32; 3], size: i32, color: Color| Stroke {
        start: from + way.map(|part| part * gap),
        stride: way.map(|part| part * spacing),
        dots: if game.phase == Phase::Aiming { dots } else { 0 },
        size,
        color,
    };
    let (ball, stop, aim) = (place(game.balls[0].shape.center), place(game.cue.stop), fine(game.cue.aim));
    let travel = (stop - ball).map(|part| part >> FRACTION_BITS);
    let length = travel.dot(aim) >> FRACTION_BITS;
    let (onward, onward_dots) = game.cue.onward.map_or((Vec2::ZERO, 0), |way| (fine(way), 8));
    [
        line(ball, aim, [SPACING, SPACING, (length - BALL_RADIUS) / SPACING], 1, CHALK),
        line(stop, onward, [4 * BALL_RADIUS, SPACING / 2, onward_dots], 1, COLORS[0].1),
        line(ball, -aim, [BALL_RADIUS + 2 + game.cue.power / 8, 2, 20], 2, STICK),
    ]
}

fn meter_end<S: Scalar>(game: &Pool<S>) -> i32 {
    METER.left + 2 * game.cue.power
}

fn ball_area<S: Scalar>(center: Vec2<S>) -> Area {
    let nearest = |part: S| ((part + part).floor_i32() + 1) >> 1;
    let spot: Spot = (nearest(center.x), nearest(center.y));
    square(spot, BALL_RADIUS)
}
