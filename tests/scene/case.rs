//! Runs a `Mover` through one step, and records what happened with the form undone.

use std::fmt::Debug;

use sweepkit::{Collide, Geometry, Mover, Obstacle, Outcome, Shape};

use crate::figure::{Figure, Piece, Point, difference, normal_of, point, upright};
use crate::support::{Form, TestScalar, coordinates};

pub const DEFAULT_CAP: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Bounce,
    Slide,
    Stop,
    Silence,
    Redirect(Point),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub mover: Figure,
    pub motion: Point,
    pub pieces: Vec<Piece>,
}

pub fn case<N: Into<f64>>(mover: Figure, motion: [N; 2], pieces: &[Piece]) -> Case {
    Case { mover, motion: point(motion), pieces: pieces.to_vec() }
}

/// One impact and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Record<S: TestScalar> {
    pub id: usize,
    pub time: f64,
    pub normal: Point,
    pub shape: Shape<S>,
    pub answer: Answer,
    pub motion_before: Point,
    pub motion_after: Point,
}

#[derive(Debug)]
pub struct Run<S: TestScalar> {
    pub case: Case,
    pub form: Form,
    pub impacts: Vec<Record<S>>,
    pub shape: Shape<S>,
    pub end: Figure,
    pub motion: Point,
    pub outcome: Outcome,
}

impl Case {
    pub fn obstacles<S: TestScalar>(&self, form: Form) -> Vec<Obstacle<usize, Shape<S>>> {
        self.pieces.iter().enumerate().map(|(id, piece)| piece.obstacle(id, form)).collect()
    }

    /// One run in each of the eight forms, with the same answer to every impact.
    pub fn runs<S: TestScalar>(self, answer: Answer) -> impl Iterator<Item = Run<S>> {
        Form::all().map(move |form| self.run(form, || answer))
    }

    pub fn run<S: TestScalar>(&self, form: Form, mut choose: impl FnMut() -> Answer) -> Run<S> {
        let obstacles = self.obstacles::<S>(form);
        let plain = |vector| upright(form, coordinates::<S>(vector));
        let mut mover = Mover::new(self.mover.shape::<S>(form), form.vector::<S>(self.motion));
        let mut impacts = Vec::new();
        while let Some(impact) = mover.advance(&obstacles[..]) {
            let (id, hit, shape) = (impact.id, impact.hit, impact.shape());
            let (motion_before, answer) = (plain(impact.motion()), choose());
            match answer {
                Answer::Bounce => impact.bounce(),
                Answer::Slide => impact.slide(),
                Answer::Stop => impact.stop(),
                Answer::Silence => {}
                Answer::Redirect(motion) => impact.redirect(form.vector::<S>(motion)),
            }
            impacts.push(Record {
                id,
                time: hit.time.into(),
                normal: upright(form, normal_of(hit.normal)),
                shape,
                answer,
                motion_before,
                motion_after: plain(mover.motion()),
            });
            assert!(impacts.len() <= DEFAULT_CAP, "more impacts than the cap: {self:?}");
        }
        Run {
            case: self.clone(),
            form,
            impacts,
            shape: mover.shape(),
            end: Figure::of(mover.shape(), form),
            motion: plain(mover.motion()),
            outcome: mover.outcome(),
        }
    }
}

/// How far an impact may be from the true one: 2 raw units, or 4 units in the last place.
pub fn closeness<S: TestScalar>(magnitude: f64) -> f64 {
    S::unit_at(magnitude) * if S::IS_FLOAT { 4.0 } else { 2.0 }
}

pub fn within(actual: Point, expected: Point, tolerance: f64) -> bool {
    difference(actual, expected).iter().all(|error| error.abs() <= tolerance)
}

impl<S: TestScalar> Run<S> {
    /// Fails with the whole run, so that a random case can be replayed.
    #[track_caller]
    pub fn require(&self, holds: bool, claim: &str) -> &Self {
        assert!(holds, "untrue: {claim}\n{self:?}");
        self
    }

    #[track_caller]
    fn require_equal<T: PartialEq + Debug>(&self, actual: T, expected: T) -> &Self {
        assert_eq!(actual, expected, "{self:?}");
        self
    }

    /// The [`closeness`] at the largest number in the case, or at the mover's end.
    pub fn rounding(&self) -> f64 {
        let Case { mover, motion, pieces } = &self.case;
        let numbers = pieces.iter().copied().chain([mover.moving(*motion), self.end.still()]).flat_map(|piece| {
            let [least, greatest] = piece.figure.corners();
            [least, greatest, piece.motion].into_iter().flatten()
        });
        closeness::<S>(numbers.fold(0.0, |largest, number| number.abs().max(largest)))
    }

    /// Floats may round; the other scalars must be exact.
    #[track_caller]
    fn require_point(&self, actual: Point, expected: Point, what: &str) -> &Self {
        let tolerance = if S::IS_FLOAT { self.rounding() } else { 0.0 };
        self.require(within(actual, expected, tolerance), &format!("{what} is {expected:?}"))
    }

    #[track_caller]
    pub fn ends_at<N: Into<f64>>(&self, expected: [N; 2]) -> &Self {
        self.require_point(self.end.position(), point(expected), "the end")
    }

    #[track_caller]
    pub fn leaves_with<N: Into<f64>>(&self, expected: [N; 2]) -> &Self {
        self.require_point(self.motion, point(expected), "the motion")
    }

    #[track_caller]
    pub fn ends_as(&self, expected: Outcome) -> &Self {
        self.require_equal(self.outcome, expected)
    }

    #[track_caller]
    pub fn meets(&self, expected: &[usize]) -> &Self {
        let ids: Vec<usize> = self.impacts.iter().map(|impact| impact.id).collect();
        self.require_equal(&ids[..], expected)
    }

    #[track_caller]
    pub fn has_impacts(&self, expected: &[(f64, Point)]) -> &Self {
        self.require_equal(self.impacts.len(), expected.len());
        for (impact, &(time, normal)) in self.impacts.iter().zip(expected) {
            self.require((impact.time - time).abs() < 1e-6, &format!("a time is {time}"));
            self.require_equal(impact.normal, normal);
        }
        self
    }

    /// Whether the mover ends clear of where `piece` ends.
    pub fn is_clear_of(&self, piece: Piece) -> bool {
        let start = piece.figure.shape::<S>(self.form);
        !self.shape.overlaps(&start.translated(self.form.vector::<S>(piece.motion)))
    }

    #[track_caller]
    pub fn ends_clear(&self) -> &Self {
        let is_clear = self.case.pieces.iter().all(|&piece| self.is_clear_of(piece));
        self.require(is_clear, "it ends clear of every obstacle")
    }
}
