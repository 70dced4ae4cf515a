//! Levels and a hero, in pixels of 256 raw units.

use sweepkit::{Aabb, Cell, Character, Gait, Geometry, Obstacle, Outcome, Scene, Slope, TileMap, Vec2, vec2};

use crate::support::{TestScalar, coordinates};

pub type Thing<S> = Obstacle<&'static str, Slope<S>>;

pub fn pixel<S: TestScalar>() -> f64 {
    if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 }
}

pub fn length<S: TestScalar>(pixels: f64) -> S {
    S::nearest(pixels * pixel::<S>())
}

pub fn place<S: TestScalar>(x: f64, y: f64) -> Vec2<S> {
    vec2(length(x), length(y))
}

pub fn pixels<S: TestScalar>(vector: Vec2<S>) -> [f64; 2] {
    coordinates(vector).map(|part| part / pixel::<S>())
}

pub fn area<S: TestScalar>([x, y, width, height]: [f64; 4]) -> Aabb<S> {
    Aabb::new(place(x, y), place(width, height))
}

pub fn block<S: TestScalar>(name: &'static str, bounds: [f64; 4]) -> Thing<S> {
    Obstacle::new(name, area(bounds).into())
}

pub fn ramp<S: TestScalar>(name: &'static str, bounds: [f64; 4], left: f64, right: f64) -> Thing<S> {
    Obstacle::new(name, Slope::floor(area(bounds), length(left), length(right)))
}

pub fn roof<S: TestScalar>(name: &'static str, bounds: [f64; 4], left: f64, right: f64) -> Thing<S> {
    Obstacle::new(name, Slope::ceiling(area(bounds), length(left), length(right)))
}

/// Solid ground in 16 px tiles, under a line through these heights above zero at the columns' edges.
pub fn land<S: TestScalar>(heights: &[f64]) -> impl Scene<Id = Cell, Shape = Slope<S>> + Copy {
    TileMap::shaped(Vec2::ZERO, place(16.0, 16.0), move |cell: Cell, bounds| {
        let column = usize::try_from(cell.x).ok()?;
        let [left, right] =
            [heights.get(column)?, heights.get(column + 1)?].map(|height| height + f64::from(cell.y + 1) * 16.0);
        (left.max(right) > 0.0).then(|| Obstacle::new(cell, Slope::floor(bounds, length(left), length(right))))
    })
}

/// An 8 by 12 hero among things, over a floor at zero.
pub struct Stage<S: TestScalar> {
    pub things: Vec<Thing<S>>,
    pub hero: Character<S, &'static str>,
    pub velocity: Vec2<S>,
    pub gait: Gait<S>,
    pub has_left_floor: bool,
}

impl<S: TestScalar> Stage<S> {
    pub fn new(things: &[Thing<S>], left: f64, feet: f64) -> Self {
        Self {
            things: [things, &[block("floor", [-900.0, 0.0, 1800.0, 16.0])]].concat(),
            hero: Character::new(area([left, feet - 12.0, 8.0, 12.0])),
            velocity: Vec2::ZERO,
            gait: Gait::new().step_up(length(4.0)).snap_down(length(4.0)).corner_correction(length(2.0)),
            has_left_floor: false,
        }
    }

    /// Runs under gravity, and stops early at a step that does not end as `Done`.
    pub fn run(&mut self, speed: f64, steps: usize) -> Outcome {
        for _ in 0..steps {
            let motion = vec2(length(speed), self.velocity.y + length(0.25));
            let mover = self.hero.move_and_slide_with(motion, &self.things[..], self.gait);
            self.things.iter_mut().for_each(|thing| *thing = thing.map_shape(|shape| shape.translated(thing.motion())));
            (self.velocity, self.has_left_floor) = (mover.motion(), self.has_left_floor || !self.hero.on_floor());
            if mover.outcome() != Outcome::Done {
                return mover.outcome();
            }
        }
        Outcome::Done
    }

    #[track_caller]
    pub fn assert_at(&self, left: f64, feet: f64) {
        let [x, y] = pixels(self.hero.body.position);
        assert!((x - left).abs().max((y + 12.0 - feet).abs()) < 0.005, "at {x}, {}", y + 12.0);
    }
}
