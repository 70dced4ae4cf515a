//! Random cases, at sizes from a raw unit a pixel upward.

use std::marker::PhantomData;

use fastrand::Rng;

use crate::case::{Answer, Case, Run};
use crate::figure::{Figure, Point, difference, sum};
use crate::support::{Form, TestScalar, cases, random_source};

pub struct Dice<S> {
    pub random: Rng,
    /// A power of two, so that whole pixels are exact in every scalar.
    pub pixel: f64,
    pub form: Form,
    /// Whole pixels throughout make ties and exact contact common.
    keeps_to_pixels: bool,
    scalar: PhantomData<S>,
}

/// Fresh dice for each of `count` cases.
pub fn rolls<S: TestScalar>(count: u64) -> impl Iterator<Item = Dice<S>> {
    let mut source = random_source();
    let pixels = match S::RAW_UNIT {
        Some(unit) => [unit, unit * 16.0, unit * 65536.0],
        None => [1.0 / 64.0, 1.0, 32.0],
    };
    (0..cases(count)).map(move |_| Dice {
        pixel: pixels[source.usize(..pixels.len())],
        form: Form { swaps_axes: source.bool(), mirrors_x: source.bool(), mirrors_y: source.bool() },
        keeps_to_pixels: source.bool(),
        random: source.fork(),
        scalar: PhantomData,
    })
}

impl<S: TestScalar> Dice<S> {
    /// A whole number of pixels from `least` to `most`.
    pub fn whole(&mut self, least: i32, most: i32) -> f64 {
        f64::from(self.random.i32(least..=most)) * self.pixel
    }

    /// A value of the scalar from `least` to `most`.
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        let value = least + self.random.f64() * (most - least);
        let snapped = ((value / self.pixel).round() * self.pixel).clamp(least, most);
        S::nearest(if self.keeps_to_pixels { snapped } else { value }).as_f64()
    }

    /// Any value within `pixels` of zero.
    pub fn signed(&mut self, pixels: f64) -> f64 {
        self.between(-pixels * self.pixel, pixels * self.pixel)
    }

    pub fn place(&mut self, least: Point, greatest: Point) -> Point {
        [0, 1].map(|axis| self.between(least[axis], greatest[axis]))
    }

    /// A crawl, a walk or up to `fastest` pixels a step, often along an axis.
    pub fn motion(&mut self, fastest: f64) -> Point {
        let speed = [2.0, 12.0, fastest][self.random.usize(..3)];
        [(); 2].map(|()| if self.random.u8(..6) == 0 { 0.0 } else { self.signed(speed) })
    }

    /// A ball or a square.
    pub fn body(&mut self, center: Point, radius: f64) -> Figure {
        if self.random.bool() {
            return Figure::Ball(center, radius);
        }
        Figure::Block(difference(center, [radius; 2]), sum(center, [radius; 2]))
    }

    /// A ball or a box, from one pixel to `largest` across.
    pub fn figure(&mut self, position: Point, largest: i32) -> Figure {
        if self.random.bool() {
            return Figure::Ball(position, self.whole(1, largest / 2));
        }
        Figure::Block(position, sum(position, [self.whole(1, largest), self.whole(1, largest)]))
    }

    pub fn answer(&mut self) -> Answer {
        match self.random.u8(..12) {
            0 => Answer::Stop,
            1 => Answer::Silence,
            2..4 => Answer::Redirect(self.motion(200.0)),
            4..7 => Answer::Slide,
            _ => Answer::Bounce,
        }
    }

    /// Runs `case` with one answer throughout, or with a fresh one for each impact.
    pub fn run(&mut self, case: &Case) -> Run<S> {
        let habit = self.random.bool().then(|| self.answer());
        case.run(self.form, || habit.unwrap_or_else(|| self.answer()))
    }
}
