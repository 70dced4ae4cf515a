//! Timing several routes to the same answers.

use std::hint::black_box;

use crate::calls::Question;
use crate::host::milliseconds;

const ROUNDS: usize = 7;
/// Each is short enough that some round gets through it without being interrupted.
const BATCHES: usize = 20;
/// How far two figures may differ and still agree: a share of the step, or pixels.
const TOLERANCE: f32 = 0.01;

/// One way to answer every question.
pub struct Route<'a> {
    figures: Vec<Option<f32>>,
    run_batch: Box<dyn FnMut(usize) + 'a>,
}

impl<'a> Route<'a> {
    /// All that `ask` returns is written to memory, so none of its work can be optimised away.
    pub fn new<Input: Copy + 'a, Answer>(
        questions: &[Question<f32>],
        prepare: impl Fn(Question<f32>) -> Input,
        mut ask: impl FnMut(&Input) -> Option<Answer> + 'a,
        figure: impl Fn(Answer) -> f32,
    ) -> Self {
        let inputs: Vec<_> = questions.iter().copied().map(prepare).collect();
        let figures = inputs.iter().map(|input| ask(input).map(&figure)).collect();
        let run_batch = Box::new(move |batch: usize| {
            let length = inputs.len() / BATCHES;
            for input in black_box(&inputs[batch * length..][..length]) {
                black_box(&ask(input));
            }
        });
        Self { figures, run_batch }
    }

    pub fn found(&self) -> usize {
        self.figures.iter().flatten().count()
    }

    /// The questions for which only one of the routes finds something, or their figures differ.
    pub fn disagreements(&self, other: &Self) -> usize {
        let differ = |pair: &(&Option<f32>, &Option<f32>)| match pair {
            (Some(first), Some(second)) => !(0.0..=TOLERANCE).contains(&(first - second).abs()),
            (first, second) => first.is_some() != second.is_some(),
        };
        self.figures.iter().zip(&other.figures).filter(differ).count()
    }
}

/// Each route's nanoseconds a question. The routes take turns, and each batch counts its best round.
pub fn race(routes: &mut [Route<'_>]) -> Vec<f64> {
    let mut best = vec![[f64::INFINITY; BATCHES]; routes.len()];
    for _ in 0..ROUNDS {
        for (route, best) in routes.iter_mut().zip(&mut best) {
            for (batch, best) in best.iter_mut().enumerate() {
                let start = milliseconds();
                (route.run_batch)(batch);
                *best = best.min(milliseconds() - start);
            }
        }
    }
    best.iter().map(|batches| batches.iter().sum::<f64>() * 1e6 / routes[0].figures.len() as f64).collect()
}
