//! How breakout looks.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::{Cell, Circle, Scalar};

use super::layout::{BALL_RADIUS, COLUMNS, ROWS, WALLS, brick_area, holds_ball, paddle_area, places_in_row};
use super::rules::{Breakout, Phase};
use crate::common::canvas::{Area, BACKGROUND, BANNER, BRIGHT, Canvas, Color, Draw, FIELD, MUTED, rgb};

/// For each row, two shades that alternate, so that bricks stay apart when scaled down, and a shadow.
const BRICK_COLORS: [[Color; 3]; ROWS as usize] = [
    [rgb(0xF85878), rgb(0xD84060), rgb(0x882848)],
    [rgb(0xF89050), rgb(0xE07438), rgb(0x904830)],
    [rgb(0xF8D060), rgb(0xE0B040), rgb(0x907030)],
    [rgb(0x70D888), rgb(0x50B870), rgb(0x307050)],
    [rgb(0x50B8F0), rgb(0x3898D8), rgb(0x285890)],
    [rgb(0xA088F8), rgb(0x8068E0), rgb(0x504098)],
];
const PADDLE: Color = rgb(0xC0D0F0);
const PADDLE_ENDS: Color = rgb(0xF85878);

const BRICK: Area = brick_area(Cell::new(0, 0));
const ALL_BRICKS: Area = Area::new(BRICK.left, BRICK.top, COLUMNS * BRICK.width(), ROWS * BRICK.height());

impl<S: Scalar, const EXTRA_BALLS: usize> Draw for Breakout<S, EXTRA_BALLS> {
    fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        canvas.fill(FIELD, BACKGROUND);
        for wall in WALLS {
            canvas.fill(wall, MUTED);
        }
        let [columns, rows] = canvas.cells_shown::<{ BRICK.width() }, { BRICK.height() }>(ALL_BRICKS);
        for row in rows {
            let places = columns.clone().map(|column| Cell::new(column, row));
            for brick in places.filter(|&place| self.bricks.contains(place)) {
                paint_brick(brick, canvas);
                if EXTRA_BALLS > 0 && holds_ball(brick) {
                    canvas.fill(brick_area(brick).inset(6, 1), BACKGROUND);
                }
            }
        }
        let paddle = paddle_area(self.paddle);
        canvas.fill_rounded(paddle, PADDLE_ENDS);
        canvas.fill(paddle.inset(6, 0), PADDLE);
        if let Some(ball) = first_ball_area(self) {
            canvas.fill_rounded(ball, BRIGHT);
        }
        for extra in self.extra_balls.iter().flatten() {
            canvas.fill_rounded(ball_area(extra.shape), BRIGHT);
        }
        match self.phase {
            Phase::Serving => canvas.banner("READY"),
            Phase::GameOver => canvas.banner("GAME OVER"),
            Phase::Playing => {}
        }
    }

    fn changes(&self, previous: &Self, mut changed: impl FnMut(Area)) {
        if self.bricks.free_count() < previous.bricks.free_count() {
            // A new wall is quicker to paint at once than brick by brick.
            changed(ALL_BRICKS);
        } else if self.bricks != previous.bricks {
            let differs = |&place: &Cell| self.bricks.contains(place) != previous.bricks.contains(place);
            (0..ROWS).flat_map(places_in_row).filter(differs).map(brick_area).for_each(&mut changed);
        }
        if self.phase != previous.phase {
            changed(BANNER);
        }
        let sprites = |game: &Self| [Some(paddle_area(game.paddle)), first_ball_area(game)];
        let mut compare = |(before, now): (Option<Area>, Option<Area>)| {
            if before != now {
                before.into_iter().chain(now).for_each(&mut changed);
            }
        };
        for pair in sprites(previous).into_iter().zip(sprites(self)) {
            compare(pair);
        }
        if const { EXTRA_BALLS > 0 } {
            let extras = |game: &Self| game.extra_balls.map(|extra| extra.map(|extra| ball_area(extra.shape)));
            extras(previous).into_iter().zip(extras(self)).for_each(compare);
        }
    }
}

fn paint_brick<D: DrawTarget<Color = Color>>(brick: Cell, canvas: &mut Canvas<'_, D>) {
    let area = brick_area(brick);
    let [light, dark, shadow] = BRICK_COLORS[brick.y as usize];
    let face = Area { right: area.right - 1, bottom: area.bottom - 2, ..area };
    canvas.fill(face, if (brick.x ^ brick.y) & 1 == 0 { light } else { dark });
    canvas.fill(Area::new(face.left, face.bottom, face.width(), 1), shadow);
}

fn first_ball_area<S: Scalar, const EXTRA_BALLS: usize>(game: &Breakout<S, EXTRA_BALLS>) -> Option<Area> {
    (game.phase != Phase::GameOver).then(|| ball_area(game.ball))
}

fn ball_area<S: Scalar>(ball: Circle<S>) -> Area {
    let corner = |center: S| (center + S::ratio(1, 2)).floor_i32() - BALL_RADIUS;
    Area::new(corner(ball.center.x), corner(ball.center.y), 2 * BALL_RADIUS, 2 * BALL_RADIUS)
}
