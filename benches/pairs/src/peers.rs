//! The peers' routes. Each casts a ray against the two shapes' Minkowski sum, which skips the
//! dispatch and the rotations of a general shape cast.

use bevy_math::Dir2;
use bevy_shape::{Aabb2d, BoundingCircle, RayCast2d};
use parry2d::math::Vector;
use parry2d::query::{Ray, RayCast};
use parry2d::shape::{Ball, Cuboid, RoundCuboid};
use sweepkit::{Geometry, Vec2};

use crate::race::Route;
use crate::work::{BoxBox, CircleBox, CircleCircle, Sweep, middle};

/// A case from the target's middle, with the half size of the sum's bounds.
#[derive(Clone, Copy)]
struct Centered {
    origin: [f32; 2],
    motion: [f32; 2],
    half_size: [f32; 2],
}

/// A shape as the peers keep one: by its middle and half size.
#[derive(Clone, Copy)]
struct Extent {
    middle: Vec2<f32>,
    half_size: Vec2<f32>,
}

impl Extent {
    fn new(shape: &impl Geometry<Scalar = f32>) -> Self {
        let bounds = shape.bounds();
        Self { middle: middle(&bounds), half_size: bounds.size * 0.5 }
    }
}

type Input = Sweep<Extent, Extent>;

impl Centered {
    #[inline(always)]
    fn new(Sweep { mover, motion, target }: &Input) -> Self {
        Self {
            origin: (mover.middle - target.middle).into(),
            motion: (*motion).into(),
            half_size: (mover.half_size + target.half_size).into(),
        }
    }

    /// The bounds test, without a branch.
    #[inline(always)]
    fn may_hit(&self) -> bool {
        let is_near = |axis: usize| {
            let half_motion = 0.5 * self.motion[axis];
            (self.origin[axis] + half_motion).abs() <= self.half_size[axis] + half_motion.abs()
        };
        is_near(0) & is_near(1)
    }

    #[inline(always)]
    fn parry_ray(&self) -> Ray {
        Ray::new(self.origin.into(), self.motion.into())
    }

    #[inline(always)]
    fn bevy_ray(&self) -> Option<RayCast2d> {
        let (direction, length) = Dir2::new_and_length(self.motion.into()).ok()?;
        Some(RayCast2d::new(self.origin.into(), direction, length))
    }
}

/// A route as it comes, and with a bounds test in front.
fn both_ways<Answer>(
    name: &str,
    inputs: &[Input],
    query: impl Fn(&Input) -> Option<Answer> + Copy + 'static,
    time_of_impact: fn(Answer) -> f32,
) -> [Route; 2] {
    let guarded = move |input: &Input| Centered::new(input).may_hit().then(|| query(input))?;
    [
        Route::new(name, inputs, query, time_of_impact),
        Route::new(&format!("{name}, bounds test first"), inputs, guarded, time_of_impact),
    ]
}

fn inputs<Mover: Geometry<Scalar = f32>, Target: Geometry<Scalar = f32>>(cases: &[Sweep<Mover, Target>]) -> Vec<Input> {
    let convert = |Sweep { mover, motion, target }: &Sweep<Mover, Target>| Sweep {
        mover: Extent::new(mover),
        motion: *motion,
        target: Extent::new(target),
    };
    cases.iter().map(convert).collect()
}

/// parry2d gives a time and a normal.
fn parry<Sum: RayCast>(inputs: &[Input], sum: impl Fn(&Input) -> Sum + Copy + 'static) -> [Route; 2] {
    let query =
        move |input: &Input| sum(input).cast_local_ray_and_get_normal(&Centered::new(input).parry_ray(), 1.0, true);
    both_ways("parry2d", inputs, query, |hit| hit.time_of_impact)
}

/// bevy_shape gives a distance and nothing else.
fn bevy(
    inputs: &[Input],
    distance: impl Fn(&RayCast2d, bevy_math::Vec2) -> Option<f32> + Copy + 'static,
) -> [Route; 2] {
    let query = move |input: &Input| {
        let case = Centered::new(input);
        let ray = case.bevy_ray()?;
        Some((distance(&ray, case.half_size.into())?, ray.max))
    };
    both_ways("bevy_shape", inputs, query, |(distance, length)| distance / length)
}

/// bevy_shape has no sweep for this pair.
pub fn circle_box(cases: &[CircleBox]) -> Vec<Route> {
    let sum = |Sweep { mover, target, .. }: &Input| RoundCuboid {
        inner_shape: Cuboid::new(Vector::new(target.half_size.x, target.half_size.y)),
        border_radius: mover.half_size.x,
    };
    parry(&inputs(cases), sum).into()
}

pub fn circle_circle(cases: &[CircleCircle]) -> Vec<Route> {
    let inputs = inputs(cases);
    let parry = parry(&inputs, |input| Ball::new(Centered::new(input).half_size[0]));
    let bevy = bevy(&inputs, |ray, half_size| {
        ray.circle_intersection_at(&BoundingCircle::new(bevy_math::Vec2::ZERO, half_size.x))
    });
    parry.into_iter().chain(bevy).collect()
}

pub fn box_box(cases: &[BoxBox]) -> Vec<Route> {
    let inputs = inputs(cases);
    let parry = parry(&inputs, |input| Cuboid::new(Centered::new(input).half_size.into()));
    let bevy = bevy(&inputs, |ray, half_size| ray.aabb_intersection_at(&Aabb2d { min: -half_size, max: half_size }));
    parry.into_iter().chain(bevy).collect()
}
