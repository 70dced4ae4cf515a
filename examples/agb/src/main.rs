//! `agb`'s fixed-point numbers going into a sweep and coming out again, as raw `i32`.
//!
//! Lengths only have to share one unit. Here it is the raw unit of `Num<i32, 8>`, 1/256 of a pixel.

#![no_std]
#![no_main]

use agb::fixnum::{Num, Vector2D, num};
use sweepkit::{Aabb, Circle, Mover, Vec2, vec2};

type Pixels = Num<i32, 8>;

fn to_raw(vector: Vector2D<Pixels>) -> Vec2<i32> {
    vec2(vector.x.to_raw(), vector.y.to_raw())
}

fn from_raw(vector: Vec2<i32>) -> Vector2D<Pixels> {
    Vector2D::new(Num::from_raw(vector.x), Num::from_raw(vector.y))
}

#[agb::entry]
fn main(_gba: agb::Gba) -> ! {
    let (center, radius) = (Vector2D::new(num!(10.5), num!(20.)), Pixels::new(2));
    let motion = Vector2D::new(num!(40.), num!(0.25));
    let (corner, size) = (Vector2D::new(num!(32.5), num!(0.)), Vector2D::new(num!(1.), num!(160.)));

    let walls = [Aabb::new(to_raw(corner), to_raw(size))];
    let mut mover = Mover::new(Circle::new(to_raw(center), radius.to_raw()), to_raw(motion));
    while let Some(impact) = mover.advance(&walls) {
        impact.bounce();
    }
    let center = from_raw(mover.shape().center);

    // The ball meets the wall half way through its motion, and comes all the way back.
    agb::println!("ball at {}, {}", center.x, center.y);
    loop {
        agb::halt();
    }
}
