//! Times every everyday call in `f32` beside parry2d, on the desktop or in WebAssembly. It prints Markdown.

#[path = "../../common/calls.rs"]
mod calls;
#[path = "../../common/cases.rs"]
mod cases;
mod host;
mod peers;
mod race;

use calls::{Level, Question, Timer};
use cases::Cases;
use race::{Route, race};

/// Far more than a branch predictor can learn.
const PAIRS: usize = 400_000;
const SEARCHES: usize = 20_000;

struct Table {
    seed: u32,
    /// Each row's speed as a multiple of parry2d's.
    ratios: Vec<f64>,
}

impl Timer<f32> for Table {
    fn time<Input: Copy, Answer>(
        &mut self,
        call: &str,
        level: Level<'_, f32>,
        prepare: impl Fn(Question<f32>) -> Input,
        ask: impl FnMut(&Input) -> Option<Answer>,
        figure: fn(Answer) -> f32,
    ) {
        let mut cases = Cases::new(self.seed);
        let (count, title) = match level.boxes.len() {
            0 => (PAIRS, call.to_owned()),
            boxes => (SEARCHES, format!("{call} among {boxes}")),
        };
        if std::env::var("ROW").is_ok_and(|row| !title.ends_with(&row)) {
            return;
        }
        let questions: Vec<_> = (0..count).map(|_| level.question(&mut cases)).collect();
        let mut routes = vec![Route::new(&questions, prepare, ask, figure)];
        routes.extend(peers::routes(call, &questions, level.boxes));
        for peer in &routes[1..] {
            // parry2d iterates to a tolerance, so it may differ on a graze. More than this is a wrong set-up.
            let differing = peer.disagreements(&routes[0]);
            assert!(differing <= count / 500, "{title}: parry2d disagrees on {differing} of {count}");
        }
        let found = 100 * routes[0].found() / count;
        let times = race(&mut routes);
        let peer = times[1..].iter().copied().reduce(f64::min).map_or(" | ".to_owned(), |time| {
            self.ratios.push(time / times[0]);
            format!("{time:.1} | {:.2}", time / times[0])
        });
        host::print(&format!("| {title} | {found}% | {:.1} | {peer} |", times[0]));
    }
}

/// Prints the table, for the questions that `seed` picks.
#[unsafe(no_mangle)]
pub extern "C" fn print_table(seed: u32) {
    std::panic::set_hook(Box::new(|panic| host::print(&panic.to_string())));
    host::print("| Call | Finds something | sweepkit, ns | parry2d, ns | Times its speed |");
    host::print("| --- | ---: | ---: | ---: | ---: |");
    let mut table = Table { seed, ratios: Vec::new() };
    calls::time_all(&mut table, seed);
    let count = table.ratios.len();
    let mean = (table.ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / count as f64).exp();
    host::print(&format!("| Geometric mean of {count} | | | | {mean:.2} |"));
}
