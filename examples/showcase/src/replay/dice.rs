//! Seeded numbers and shapes, in pixels.

use sweepkit::{Aabb, Circle, Scalar, Shape, Vec2, vec2};

/// A 32-bit linear congruential generator.
pub struct Dice(u32);

impl Dice {
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// A number from `least` to `most`, both included. They are less than 65,536 apart.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        least + (((self.0 >> 16) * (most.abs_diff(least) + 1)) >> 16) as i32
    }

    /// Half are whole, so that shapes touch and tie. The rest are in 97ths, which must be rounded.
    #[inline(never)]
    pub fn number<S: Scalar>(&mut self, least: i32, most: i32) -> S {
        let parts = if self.between(0, 1) == 0 { 1 } else { 97 };
        S::ratio(self.between(least * parts, most * parts), parts)
    }

    pub fn vector<S: Scalar>(&mut self, least: i32, most: i32) -> Vec2<S> {
        vec2(self.number(least, most), self.number(least, most))
    }

    /// A box near the origin.
    pub fn aabb<S: Scalar>(&mut self) -> Aabb<S> {
        Aabb::new(self.vector(-16, 8), self.vector(2, 16))
    }

    /// A circle near the origin.
    pub fn circle<S: Scalar>(&mut self) -> Circle<S> {
        Circle::new(self.vector(-12, 12), self.number(1, 8))
    }

    pub fn shape<S: Scalar>(&mut self) -> Shape<S> {
        if self.between(0, 1) == 0 { self.aabb().into() } else { self.circle().into() }
    }
}
