//! The layout as sweepkit's shapes.

use sweepkit::{Aabb, Ball, Circle, Corridor, Obstacle, Scalar, Scene, Shape, Vec2, vec2};

use super::layout::{BALL_RADIUS, BALLS, CLOTH, CUSHIONS, FOOT_SPOT, HEAD_SPOT, POCKET_RADIUS, POCKETS, Spot};
use crate::common::canvas::Area;
use crate::common::game::Random;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Cushion,
    Pocket,
}

/// The cushions and the pockets.
pub struct Table<S>(core::marker::PhantomData<S>);

impl<S> Table<S> {
    pub const FIXTURES: Self = Self(core::marker::PhantomData);
}

impl<S: Scalar> Scene for Table<S> {
    type Id = Part;
    type Shape = Shape<S>;

    /// An array of the twelve would do. But most balls are near none, and on a slow processor it pays to say so.
    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Part, Shape<S>>)) {
        let bounds = corridor.bounds();
        let (min, max) = (bounds.min().map(S::floor_i32), bounds.max().map(S::floor_i32));
        let open = CLOTH.inset(POCKET_RADIUS, 0);
        if min.x > open.left && max.x < open.right && min.y > open.top && max.y < open.bottom {
            return;
        }
        let is_near =
            |area: Area| min.x <= area.right && max.x >= area.left && min.y <= area.bottom && max.y >= area.top;
        for &area in CUSHIONS.iter().filter(|&&area| is_near(area)) {
            let cushion = Aabb::new(pixels((area.left, area.top)), pixels((area.width(), area.height())));
            visit(Obstacle::new(Part::Cushion, cushion.into()));
        }
        for &spot in POCKETS.iter().filter(|&&spot| is_near(square(spot, POCKET_RADIUS))) {
            visit(Obstacle::new(Part::Pocket, Circle::new(pixels(spot), S::from_i32(POCKET_RADIUS)).into()));
        }
    }
}

/// The cue ball, and then a triangle that is a little loose, so that no two breaks are alike.
pub fn rack<S: Scalar>(random: &mut Random) -> [Ball<S>; BALLS] {
    let mut balls = [ball_at(HEAD_SPOT); BALLS];
    let places = (0..5).flat_map(|row| (0..=row).map(move |seat| (row, 2 * seat - row)));
    for (ball, (row, aside)) in balls[1..].iter_mut().zip(places) {
        let in_256ths = vec2(row * 464, aside * 264).map(|part| BALL_RADIUS * part + random.between(-16, 16));
        ball.shape.center = pixels(FOOT_SPOT) + in_256ths.map(|part| S::ratio(part, 256));
    }
    balls
}

pub fn ball_at<S: Scalar>(spot: Spot) -> Ball<S> {
    Ball { shape: Circle::new(pixels(spot), S::from_i32(BALL_RADIUS)), motion: Vec2::ZERO, mass: 1 }
}

pub fn pixels<S: Scalar>(spot: Spot) -> Vec2<S> {
    vec2(S::from_i32(spot.0), S::from_i32(spot.1))
}

/// The area round a circle.
pub const fn square(center: Spot, radius: i32) -> Area {
    Area::new(center.0 - radius, center.1 - radius, 2 * radius, 2 * radius)
}
