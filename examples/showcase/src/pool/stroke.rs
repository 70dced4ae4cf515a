//! Slanted lines, as rows of small squares.

use embedded_graphics::draw_target::DrawTarget;
use sweepkit::Vec2;

use crate::common::canvas::{Area, Canvas, Color};

/// A stroke's places are in pixels shifted up by this many bits.
pub const FRACTION_BITS: i32 = 12;
/// A stroke is repainted in pieces of this many dots. One area round a long slanted line would hold most of the table.
const PIECE: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    /// The centre of the first dot.
    pub start: Vec2<i32>,
    /// The way from each dot to the next.
    pub stride: Vec2<i32>,
    pub dots: i32,
    /// The side of a dot, in pixels.
    pub size: i32,
    pub color: Color,
}

impl Stroke {
    pub fn paint<D: DrawTarget<Color = Color>>(&self, canvas: &mut Canvas<'_, D>) {
        for (piece, area) in (0..).map_while(|piece| Some((piece, self.piece(piece)?))) {
            if canvas.shows(area) {
                for dot in piece * PIECE..self.dots.min((piece + 1) * PIECE) {
                    canvas.fill(self.dot(dot), self.color);
                }
            }
        }
    }

    /// Lists areas that cover both strokes, if they differ.
    pub fn changes(&self, previous: &Self, changed: &mut impl FnMut(Area)) {
        if self != previous {
            let both = |piece: i32| [self.piece(piece), previous.piece(piece)].into_iter().flatten().reduce(around);
            (0..).map_while(both).for_each(changed);
        }
    }

    fn piece(&self, piece: i32) -> Option<Area> {
        let (first, end) = (piece * PIECE, self.dots.min((piece + 1) * PIECE));
        (first < end).then(|| around(self.dot(first), self.dot(end - 1)))
    }

    fn dot(&self, dot: i32) -> Area {
        let edge = |start: i32, stride: i32| {
            (start + stride * dot - ((self.size - 1) << (FRACTION_BITS - 1))) >> FRACTION_BITS
        };
        Area::new(edge(self.start.x, self.stride.x), edge(self.start.y, self.stride.y), self.size, self.size)
    }
}

/// The least area that holds both.
pub fn around(one: Area, other: Area) -> Area {
    Area {
        left: one.left.min(other.left),
        top: one.top.min(other.top),
        right: one.right.max(other.right),
        bottom: one.bottom.max(other.bottom),
    }
}
