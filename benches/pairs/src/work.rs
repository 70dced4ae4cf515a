//! The cases of each table.

use sweepkit::{Aabb, Angle, Capsule, Circle, Collide, Geometry, Hit, Turning, Vec2, vec2};

use crate::cases::Cases;

/// Far more than a branch predictor can learn.
pub const CASES: usize = 100_000;

/// One question, as sweepkit takes it.
#[derive(Clone, Copy)]
pub struct Sweep<Mover, Target> {
    pub mover: Mover,
    pub motion: Vec2<f32>,
    pub target: Target,
}

pub type CircleBox = Sweep<Circle<f32>, Aabb<f32>>;
pub type CircleCircle = Sweep<Circle<f32>, Circle<f32>>;
pub type CircleCapsule = Sweep<Circle<f32>, Capsule<f32>>;
pub type CircleTurning = Sweep<Circle<f32>, Turning<f32>>;
pub type BoxBox = Sweep<Aabb<f32>, Aabb<f32>>;

impl<Mover: Collide<Target, Scalar = f32>, Target: Geometry<Scalar = f32>> Sweep<Mover, Target> {
    #[inline(always)]
    pub fn hit(&self) -> Option<Hit<f32>> {
        self.mover.sweep(self.motion, &self.target)
    }
}

pub fn middle(brick: &Aabb<f32>) -> Vec2<f32> {
    brick.position + brick.size * 0.5
}

pub fn circles(CircleBox { mover, motion, target }: CircleBox) -> CircleCircle {
    let radius = (target.size.x + target.size.y) / 4.0;
    Sweep { mover, motion, target: Circle::new(middle(&target), radius) }
}

pub fn boxes(CircleBox { mover, motion, target }: CircleBox) -> BoxBox {
    Sweep { mover: mover.bounds(), motion, target }
}

/// The brick becomes the largest capsule that fits in it.
pub fn capsules(CircleBox { mover, motion, target }: CircleBox) -> CircleCapsule {
    let radius = target.size.x.min(target.size.y) / 2.0;
    let inset = vec2(radius, radius);
    Sweep { mover, motion, target: Capsule::new(target.min() + inset, target.max() - inset, radius) }
}

/// That capsule turns about one end, as fast as a flipper.
pub fn flippers(case: CircleBox) -> CircleTurning {
    let Sweep { mover, motion, target } = capsules(case);
    let target = Turning::new(target, target.start, Angle::ZERO, Angle::from_degrees(20));
    Sweep { mover, motion, target }
}

fn draw(cases: &mut Cases) -> CircleBox {
    let length = |dots: i32| dots as f32 / 256.0;
    let vector = |dots: [i32; 2]| Vec2::from(dots.map(length));
    let case = cases.next_case();
    Sweep {
        mover: Circle::new(vector(case.center), length(case.radius)),
        motion: vector(case.motion),
        target: Aabb::new(vector(case.brick_position), vector(case.brick_size)),
    }
}

/// Cases that start clear, in random order. One in `odds` is `special`, and the rest are `usual`.
fn blend<Mover: Collide<Target, Scalar = f32>, Target: Geometry<Scalar = f32>>(
    reshape: fn(CircleBox) -> Sweep<Mover, Target>,
    odds: u32,
    special: fn(Option<Hit<f32>>) -> bool,
    usual: fn(Option<Hit<f32>>) -> bool,
) -> Vec<Sweep<Mover, Target>> {
    let (mut cases, mut dice) = (Cases::new(1), fastrand::Rng::with_seed(1));
    let mut pick = || {
        let is_wanted = if dice.u32(..odds) == 0 { special } else { usual };
        loop {
            let case = reshape(draw(&mut cases));
            if !case.mover.overlaps(&case.target) && is_wanted(case.hit()) {
                return case;
            }
        }
    };
    (0..CASES).map(|_| pick()).collect()
}

/// A game's mix: one hit in twenty.
pub fn mix<Mover: Collide<Target, Scalar = f32>, Target: Geometry<Scalar = f32>>(
    reshape: fn(CircleBox) -> Sweep<Mover, Target>,
) -> Vec<Sweep<Mover, Target>> {
    blend(reshape, 20, |hit| hit.is_some(), |hit| hit.is_none())
}

/// Nothing but hits, a third of them on corners.
pub fn hits() -> Vec<CircleBox> {
    fn is_corner(hit: Hit<f32>) -> bool {
        hit.normal.x != 0.0 && hit.normal.y != 0.0
    }
    blend(|case| case, 3, |hit| hit.is_some_and(is_corner), |hit| hit.is_some_and(|hit| !is_corner(hit)))
}
