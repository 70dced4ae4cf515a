//! Timing several routes to the same answers.

use std::hint::black_box;
use std::time::Instant;

use crate::work::CASES;

const ROUNDS: usize = 25;
/// Cases to a timing: few enough that some round gets through them without being interrupted.
const BATCH: usize = 5_000;
/// How far two times of impact may differ and still agree, as a share of the step.
const TOLERANCE: f32 = 0.01;

/// One way to answer every case.
pub struct Route {
    pub name: String,
    times_of_impact: Vec<Option<f32>>,
    run_batch: Box<dyn Fn(usize)>,
}

impl Route {
    /// All that `query` returns is written to memory, so none of its work can be optimised away.
    pub fn new<Input: Copy + 'static, Answer>(
        name: &str,
        inputs: &[Input],
        query: impl Fn(&Input) -> Option<Answer> + 'static,
        time_of_impact: impl Fn(Answer) -> f32,
    ) -> Self {
        let inputs = inputs.to_vec();
        let times_of_impact = inputs.iter().map(|input| query(input).map(&time_of_impact)).collect();
        let run_batch = Box::new(move |batch: usize| {
            for input in black_box(&inputs[batch * BATCH..][..BATCH]) {
                if let Some(answer) = &query(input) {
                    black_box(answer);
                }
            }
        });
        Self { name: name.into(), times_of_impact, run_batch }
    }

    pub fn hits(&self) -> usize {
        self.times_of_impact.iter().flatten().count()
    }

    /// The cases where only one of the routes hits, or where their times differ.
    pub fn disagreements(&self, other: &Self) -> usize {
        let differ = |pair: &(&Option<f32>, &Option<f32>)| match pair {
            (Some(first), Some(second)) => !(0.0..=TOLERANCE).contains(&(first - second).abs()),
            (first, second) => first.is_some() != second.is_some(),
        };
        self.times_of_impact.iter().zip(&other.times_of_impact).filter(differ).count()
    }
}

/// Each route's nanoseconds a case. The routes take turns, and each batch counts its best round.
pub fn race(routes: &[Route]) -> Vec<f64> {
    let mut best = vec![[f64::INFINITY; CASES / BATCH]; routes.len()];
    for _ in 0..ROUNDS {
        for (route, best) in routes.iter().zip(&mut best) {
            for (batch, best) in best.iter_mut().enumerate() {
                let start = Instant::now();
                (route.run_batch)(batch);
                *best = best.min(start.elapsed().as_secs_f64());
            }
        }
    }
    best.iter().map(|batches| batches.iter().sum::<f64>() * 1e9 / CASES as f64).collect()
}
