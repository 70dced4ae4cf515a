//! Balls and walls, measured in pixels. An `i32` counts in 256ths of one.

use sweepkit::{Aabb, Ball, Bounce, Circle, Collide, Crowd, Geometry, Meeting, Outcome, Scene, Unit, Vec2, vec2};

use crate::support::TestScalar;

fn pixel<S: TestScalar>() -> f64 {
    if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 }
}

pub fn length<S: TestScalar>(pixels: f64) -> S {
    S::nearest(pixels * pixel::<S>())
}

pub fn place<S: TestScalar>([x, y]: [f64; 2]) -> Vec2<S> {
    vec2(length(x), length(y))
}

pub fn pixels<S: TestScalar>(vector: Vec2<S>) -> [f64; 2] {
    [vector.x, vector.y].map(|part| part.as_f64() / pixel::<S>())
}

pub fn speed<S: TestScalar>(motion: Vec2<S>) -> f64 {
    let [x, y] = pixels(motion);
    x.hypot(y)
}

/// The gap between values in a table of a few hundred pixels, in pixels.
pub fn grain<S: TestScalar>() -> f64 {
    S::unit_at(256.0) / pixel::<S>()
}

#[track_caller]
pub fn assert_near<S: TestScalar>(vector: Vec2<S>, expected: [f64; 2]) {
    let [x, y] = pixels(vector);
    assert!((x - expected[0]).hypot(y - expected[1]) <= 4.0 * grain::<S>(), "({x}, {y}) is not {expected:?}");
}

pub fn block<S: TestScalar>(least: [f64; 2], greatest: [f64; 2]) -> Aabb<S> {
    Aabb::new(place(least), place::<S>(greatest) - place(least))
}

/// A ball of radius 4 and mass 1.
pub fn ball<S: TestScalar>(center: [f64; 2], motion: [f64; 2]) -> Ball<S> {
    Ball { shape: Circle::new(place(center), length(4.0)), motion: place(motion), mass: 1 }
}

/// Walls one pixel thin, around the square from the origin to `side`.
pub fn room<S: TestScalar>(side: f64) -> [Aabb<S>; 4] {
    let far = side + 1.0;
    [
        block([-1.0, -1.0], [far, 0.0]),
        block([-1.0, side], [far, far]),
        block([-1.0, 0.0], [0.0, side]),
        block([side, 0.0], [far, side]),
    ]
}

pub fn keeping<S: TestScalar>(percent: i32) -> Bounce<S> {
    Bounce::new(Unit::ratio(percent, 100))
}

/// One step in which every meeting is answered with `bounce`. It holds the meetings to their order in time.
pub fn step<S: TestScalar, L>(balls: &mut [Ball<S>], scene: &L, bounce: Bounce<S>, cap: u16) -> Vec<Outcome>
where
    L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
    Circle<S>: Collide<L::Shape, Scalar = S>,
{
    let (count, mut now) = (balls.len(), 0.0);
    let mut crowd = Crowd::<_, 48>::new(balls).max_impacts(cap);
    while let Some(meeting) = crowd.advance(scene) {
        let time: f64 = match &meeting {
            Meeting::Obstacle(_, impact) => impact.hit.time.into(),
            Meeting::Balls(clash) => clash.hit.time.into(),
        };
        assert!(time >= now, "a meeting at {time} came after one at {now}");
        now = time;
        match meeting {
            Meeting::Obstacle(_, impact) => impact.bounce_with(bounce),
            Meeting::Balls(clash) => clash.bounce_with(bounce),
        }
    }
    (0..count).map(|index| crowd.outcome(index)).collect()
}

pub fn overlaps<S: TestScalar>(balls: &[Ball<S>]) -> usize {
    let earlier = |index: usize| balls[..index].iter().filter(move |other| other.shape.overlaps(&balls[index].shape));
    (0..balls.len()).flat_map(earlier).count()
}
