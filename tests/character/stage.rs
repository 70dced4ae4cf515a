//! A character among boxes, as it is or mirrored left to right. Gravity rules out the other forms.

use sweepkit::{Aabb, Character, Direction, Geometry, Mover, Obstacle};

use crate::support::{Form, TestScalar};

pub struct Stage<S: TestScalar> {
    pub form: Form,
    pub hero: Character<S, usize>,
    pub level: Vec<Obstacle<usize, Aabb<S>>>,
}

impl<S: TestScalar> Stage<S> {
    /// Both forms, with a body of 16 by 16 whose least corner is given.
    pub fn both([x, y]: [f64; 2]) -> impl Iterator<Item = Self> {
        Form::all().take(2).map(move |form| Self {
            form,
            hero: Character::new(form.aabb([x, y], [x + 16.0, y + 16.0])),
            level: Vec::new(),
        })
    }

    /// Adds a solid box. Ids count from zero.
    pub fn solid(&mut self, least: [f64; 2], greatest: [f64; 2], motion: [f64; 2]) {
        let obstacle = Obstacle::new(self.level.len(), self.form.aabb(least, greatest));
        self.level.push(obstacle.moving(self.form.vector(motion)));
    }

    /// Adds a box that blocks only from above.
    pub fn ledge(&mut self, least: [f64; 2], greatest: [f64; 2], motion: [f64; 2]) {
        self.solid(least, greatest, motion);
        let ledge = self.level.last_mut().unwrap();
        *ledge = ledge.one_way(Direction::Up);
    }

    /// Moves the character and then the obstacles, as a game does.
    pub fn step(&mut self, motion: [f64; 2]) -> Mover<Aabb<S>> {
        let mover = self.hero.move_and_slide(self.form.vector(motion), &self.level[..]);
        for obstacle in &mut self.level {
            let motion = obstacle.motion();
            *obstacle = obstacle.map_shape(|shape| shape.translated(motion));
        }
        mover
    }

    #[track_caller]
    pub fn expect_at(&self, [x, y]: [f64; 2]) {
        let expected = self.form.aabb::<S>([x, y], [x + 16.0, y + 16.0]).position;
        let tolerance = if S::IS_FLOAT { 4.0 * S::unit_at(128.0) } else { 0.0 };
        let error = self.hero.body.position - expected;
        let is_close = error.x.as_f64().abs().max(error.y.as_f64().abs()) <= tolerance;
        assert!(is_close, "{:?} is not at {expected:?}", self.hero.body);
    }
}

/// The motion of a still obstacle.
pub const STILL: [f64; 2] = [0.0, 0.0];

/// A body here has its feet at 100.
pub const START: [f64; 2] = [8.0, 84.0];
