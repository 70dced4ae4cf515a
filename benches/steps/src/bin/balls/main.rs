//! Times balls that hit each other, with sweepkit's `Crowd` and with rapier2d, and counts what goes wrong.

mod crowd;
mod rapier;
mod table;

use std::hint::black_box;
use std::time::{Duration, Instant};

use sweepkit::{Crowd, Scalar};
use table::{Simulation, Table, Verdict};

const ROUNDS: usize = 25;

type Start = fn(&Table) -> Box<dyn Simulation>;

struct Row<'a> {
    scene: &'static str,
    route: &'static str,
    table: &'a Table,
    start: Start,
    /// Each step's least time so far. Every round plays the same steps.
    best: Vec<Duration>,
}

impl Row<'_> {
    fn play_round(&mut self) {
        let mut simulation = (self.start)(self.table);
        for best in &mut self.best {
            let start = Instant::now();
            black_box(&mut simulation).step();
            *best = start.elapsed().min(*best);
        }
    }

    fn mean_microseconds(&self) -> f64 {
        self.best.iter().sum::<Duration>().as_secs_f64() * 1e6 / f64::from(self.table.steps)
    }
}

fn main() {
    let (pool, gas, large_gas) = (Table::pool_break(), Table::gas(200), Table::gas(2000));
    let routes: [(_, _, _, Start); 7] = [
        ("Break of 16", "sweepkit", &pool, crowd::start::<16>),
        ("Break of 16", "rapier2d, CCD", &pool, rapier::with_ccd),
        ("Break of 16", "rapier2d, soft CCD too", &pool, rapier::with_soft_ccd),
        ("Gas of 200", "sweepkit", &gas, crowd::start::<200>),
        ("Gas of 200", "rapier2d, CCD", &gas, rapier::with_ccd),
        ("Gas of 200", "rapier2d, soft CCD too", &gas, rapier::with_soft_ccd),
        ("Gas of 2,000", "sweepkit", &large_gas, crowd::start::<2000>),
    ];
    let mut rows = routes.map(|(scene, route, table, start)| Row {
        scene,
        route,
        table,
        start,
        best: vec![Duration::MAX; table.steps as usize],
    });
    for _ in 0..ROUNDS {
        rows.iter_mut().for_each(Row::play_round);
    }
    let ours = |table: &Table| rows.iter().find(|row| std::ptr::eq(row.table, table)).unwrap().mean_microseconds();

    println!(
        "| Scene | Route | Mean step, µs | Times sweepkit's | Worst step, µs | Overlaps | Deepest, px | Escapes | Energy left |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    for row @ Row { scene, route, table, start, best } in &rows {
        let Verdict { overlaps, deepest, escapes, energy } = table.judge(&mut *start(table));
        let (mean, worst) = (row.mean_microseconds(), best.iter().max().unwrap().as_secs_f64() * 1e6);
        let (ratio, percent) = (mean / ours(table), 100.0 * energy);
        println!(
            "| {scene} | {route} | {mean:.1} | {ratio:.1} | {worst:.0} | {overlaps} | {deepest:.2} | {escapes} | {percent:.0}% |"
        );
        assert!(*route != "sweepkit" || overlaps + escapes == 0, "a crowd let a ball overlap or escape");
    }
    println!("\n2,000 balls cost {:.1} times as much as 200.", ours(&large_gas) / ours(&gas));
    println!(
        "A crowd holds {} bytes a ball in f32, {} in I24F8 and {} in f64.",
        bytes_a_ball::<f32>(),
        bytes_a_ball::<fixed::types::I24F8>(),
        bytes_a_ball::<f64>()
    );
}

fn bytes_a_ball<S: Scalar>() -> usize {
    (size_of::<Crowd<S, 200>>() - size_of::<Crowd<S, 100>>()) / 100
}
