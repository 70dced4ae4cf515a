//! Lengths in 256ths of a pixel, in which the levels and the hand-written games are written.

use fixed::types::I24F8;
use sweepkit::{Aabb, Scalar, Vec2, vec2};

pub const PIXEL: i32 = 256;

/// A scalar that the games can be played in.
pub trait Number: Scalar {
    fn from_raw(raw: i32) -> Self;

    fn to_raw(self) -> i32;
}

impl Number for I24F8 {
    #[inline]
    fn from_raw(raw: i32) -> Self {
        Self::from_bits(raw)
    }

    #[inline]
    fn to_raw(self) -> i32 {
        self.to_bits()
    }
}

impl Number for f32 {
    #[inline]
    fn from_raw(raw: i32) -> Self {
        raw as f32 / PIXEL as f32
    }

    #[inline]
    fn to_raw(self) -> i32 {
        (self * PIXEL as f32) as i32
    }
}

/// A box. `right` and `bottom` are just outside it.
#[derive(Clone, Copy)]
pub struct Edges {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Edges {
    pub const fn from_pixels(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left: left * PIXEL, top: top * PIXEL, right: (left + width) * PIXEL, bottom: (top + height) * PIXEL }
    }

    #[inline]
    pub fn shift(&mut self, x: i32, y: i32) {
        *self = Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y };
    }

    #[inline]
    pub fn shares_columns(&self, other: &Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.top < other.bottom && other.top < self.bottom && self.shares_columns(other)
    }

    #[inline]
    pub fn to_aabb<S: Number>(self) -> Aabb<S> {
        let size = vec2(self.right - self.left, self.bottom - self.top);
        Aabb::new(vector(vec2(self.left, self.top)), vector(size))
    }
}

#[inline]
pub fn vector<S: Number>(raw: Vec2<i32>) -> Vec2<S> {
    raw.map(S::from_raw)
}
