//! Crowds of moving boxes, frame by frame.

use fastrand::Rng;
use sweepkit::{Aabb, Vec2, vec2};

pub type Frame = Vec<Aabb<f32>>;

/// The most that a box moves along each axis in a frame, in pixels.
const TOP_SPEED: f32 = 4.0;

/// How many boxes a run of frames holds in all: far more than a branch predictor can learn.
const BOXES_PER_RUN: usize = 40_000;

#[derive(Clone, Copy, Debug)]
pub enum Crowd {
    /// Boxes of 4 to 16 px, one to 1,024 px².
    Even,
    /// One box covers all the rest.
    Giant,
    /// One box is ten million pixels away.
    Stray,
    /// Nine in ten are packed into a hundredth of the world.
    Cluster,
    Row,
    Column,
    Diagonal,
    /// At rest, 64 px apart.
    Lattice,
    /// From 1 to 1,024 px, each doubling a quarter as common as the last.
    AllSizes,
    /// 1 px high and a quarter of the world wide.
    LyingSlivers,
    StandingSlivers,
    /// Half lie and half stand, side by side, each half in a world of its own.
    MixedSlivers,
    /// Half lie and half stand in one place, so that a fixed share of all pairs cross.
    CrossingSlivers,
}

impl Crowd {
    pub const AWKWARD: [Self; 12] = [
        Self::Giant,
        Self::Stray,
        Self::Cluster,
        Self::Row,
        Self::Column,
        Self::Diagonal,
        Self::Lattice,
        Self::AllSizes,
        Self::LyingSlivers,
        Self::StandingSlivers,
        Self::MixedSlivers,
        Self::CrossingSlivers,
    ];

    pub fn frames(self, count: usize) -> Vec<Frame> {
        let mut random = Rng::with_seed(count as u64);
        let mut movers: Vec<Mover> = (0..count).map(|index| self.mover(index, count, &mut random)).collect();
        (0..(BOXES_PER_RUN / count).max(4)).map(|_| movers.iter_mut().map(Mover::advance).collect()).collect()
    }

    fn mover(self, index: usize, count: usize, random: &mut Rng) -> Mover {
        let (side, line) = ((count as f32).sqrt() * 32.0, count as f32 * 32.0);
        let mut between = |low: f32, high: f32| low + random.f32() * (high - low);
        let mut size = vec2(between(4.0, 16.0), between(4.0, 16.0));
        let mut velocity = vec2((), ()).map(|()| between(-TOP_SPEED, TOP_SPEED));
        let mut share = vec2(between(0.0, 1.0), between(0.0, 1.0));
        let (mut origin, mut room) = (Vec2::ZERO, vec2(side, side));
        let (lying, standing) = (vec2(side / 4.0, 1.0), vec2(1.0, side / 4.0));
        match self {
            Self::Giant if index == 0 => (size, room) = (room, Vec2::ZERO),
            Self::Stray if index == 0 => origin = vec2(1e7, -1e7),
            Self::Cluster if !index.is_multiple_of(10) => room *= 0.5,
            Self::Cluster => room *= 5.0,
            Self::Row => room = vec2(line, 0.0),
            Self::Column => room = vec2(0.0, line),
            Self::Diagonal => (room, share.y, velocity.y) = (vec2(line, line), share.x, velocity.x),
            Self::Lattice => {
                let columns = count.isqrt();
                origin = vec2(index % columns, index / columns).map(|place| place as f32 * 64.0);
                room = Vec2::ZERO;
            }
            Self::AllSizes => size = vec2(1.0, 1.0) * between(1e-6, 1.0).sqrt().recip(),
            Self::MixedSlivers | Self::CrossingSlivers if index.is_multiple_of(2) => size = lying,
            Self::LyingSlivers => size = lying,
            Self::StandingSlivers | Self::CrossingSlivers => size = standing,
            Self::MixedSlivers => (size, origin.x) = (standing, side + lying.x),
            Self::Even | Self::Giant | Self::Stray => {}
        }
        Mover { origin, room, offset: vec2(share.x * room.x, share.y * room.y), velocity, size }
    }
}

/// A box that bounces around a room.
struct Mover {
    origin: Vec2<f32>,
    room: Vec2<f32>,
    offset: Vec2<f32>,
    velocity: Vec2<f32>,
    size: Vec2<f32>,
}

impl Mover {
    fn advance(&mut self) -> Aabb<f32> {
        bounce(&mut self.offset.x, &mut self.velocity.x, self.room.x);
        bounce(&mut self.offset.y, &mut self.velocity.y, self.room.y);
        Aabb::new(self.origin + self.offset, self.size)
    }
}

fn bounce(offset: &mut f32, speed: &mut f32, room: f32) {
    if (0.0..=room).contains(&(*offset + *speed)) {
        *offset += *speed;
    } else {
        *speed = -*speed;
    }
}
