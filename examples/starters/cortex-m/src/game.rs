//! The rules and the picture. Lengths are in pixels, speeds are in pixels a step, and y points down.

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X7};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, text::Text};
use sweepkit::fixed::types::I24F8 as Number;
use sweepkit::{Aabb, Circle, Direction, Either, Geometry, Mover, Obstacle, Occupancy, Vec2, vec2};

const SPEED: Number = Number::lit("0.8");
const BRICK: Aabb<Number> = area(2, 6, 6, 4); // The top left brick.
const WALLS: [Aabb<Number>; 3] = [area(0, 0, 63, 1), area(0, 0, 1, 44), area(62, 0, 1, 44)];

const fn area(x: i32, y: i32, width: i32, height: i32) -> Aabb<Number> {
    let corner = vec2(Number::const_from_int(x), Number::const_from_int(y));
    Aabb::new(corner, vec2(Number::const_from_int(width), Number::const_from_int(height)))
}

pub struct Game {
    ball: Circle<Number>,
    velocity: Option<Vec2<Number>>, // Until the serve, the ball rides on the paddle.
    paddle: Aabb<Number>,
    steering: Vec2<Number>,
    bricks: Occupancy<[u32; 1]>,
    lives: i32,
}

impl Game {
    pub fn new() -> Self {
        let bricks = Occupancy::new(10, 3, [(1 << 30) - 1]).unwrap(); // One bit for each brick.
        let (ball, paddle) = (Circle::new(Vec2::ZERO, Number::ONE), area(26, 42, 12, 2));
        Self { ball, velocity: None, paddle, steering: Vec2::ZERO, bricks, lives: 3 }
    }

    /// Takes a byte from the terminal. The left, right and down arrows end in D, C and B.
    pub fn press(&mut self, key: u8) {
        match key {
            b'D' => self.steering.x = -Number::ONE,
            b'C' => self.steering.x = Number::ONE,
            b'B' => self.steering.x = Number::ZERO,
            b' ' if self.lives == 0 || self.bricks.is_empty() => *self = Self::new(),
            b' ' if self.velocity.is_none() => self.velocity = Some(vec2(SPEED / 2, -SPEED).with_length(SPEED)),
            _ => {}
        }
    }

    pub fn step(&mut self) {
        let shift = Mover::new(self.paddle, self.steering).run(&WALLS, |wall| wall.stop()).displacement();
        let paddle = [Obstacle::new("paddle", self.paddle).moving(shift)];
        self.paddle.position += shift;
        let Some(velocity) = self.velocity.filter(|_| !self.bricks.is_empty()) else {
            self.ball.center = self.paddle.center() - vec2(0, 2).map(Number::from_num);
            return;
        };
        // A little gravity keeps the ball from crossing between the side walls for ever.
        let mut mover = Mover::new(self.ball, velocity + vec2(Number::ZERO, Number::DELTA));
        while let Some(impact) = mover.advance(&(self.bricks.tiles(BRICK.position, BRICK.size), (&paddle, &WALLS))) {
            match impact.id {
                Either::First(brick) => {
                    self.bricks.remove(brick);
                    impact.bounce();
                }
                Either::Second(Either::First("paddle")) if impact.hit.side() == Direction::Up => {
                    let offset = impact.hit.point.x - self.paddle.center().x;
                    impact.redirect(vec2(offset, Number::from_num(-8)).with_length(SPEED));
                }
                _ => impact.bounce(),
            }
        }
        (self.ball, self.velocity) = (mover.shape(), Some(mover.motion()));
        if self.ball.center.y > 48 {
            (self.lives, self.velocity) = (self.lives - 1, None);
        }
    }

    pub fn draw<Display: DrawTarget<Color = BinaryColor>>(&self, display: &mut Display) -> Result<(), Display::Error> {
        display.clear(BinaryColor::Off)?;
        let tiles = self.bricks.tiles(BRICK.position, BRICK.size);
        let size = BRICK.size - vec2(Number::ONE, Number::ONE); // This leaves a dark line between the bricks.
        let bricks = self.bricks.iter().map(|cell| Aabb { size, ..tiles.bounds_of(cell) });
        let lives = (0..self.lives).map(|life| area(2 + 3 * life, 2, 2, 2));
        for shape in bricks.chain(lives).chain(WALLS).chain([self.paddle, self.ball.bounds()]) {
            display.fill_solid(&shape.into(), BinaryColor::On)?;
        }
        if self.lives == 0 || self.bricks.is_empty() {
            let message = if self.lives == 0 { "GAME OVER" } else { " YOU WIN" };
            Text::new(message, Point::new(9, 30), MonoTextStyle::new(&FONT_5X7, BinaryColor::On)).draw(display)?;
        }
        Ok(())
    }
}
