//! Times a rebuild and all pairs beside the plain loop, broccoli and parry2d's `Bvh`.
//!
//! `cargo run --release` prints every table. Add `-- few`, `-- many` or `-- awkward` for one.

mod crowd;
mod routes;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use crowd::Crowd;
use routes::{Answer, Route};

const ROUNDS: usize = 7;

/// Frames are timed in stretches of about this many boxes, so that most run without interruption.
const BOXES_PER_STRETCH: usize = 1000;

/// Each rival's microseconds a frame by its fastest route, taking each stretch from its best round.
///
/// The routes take turns, so that a busy spell slows them alike. Rounds play forward and backward
/// by turns, so that an incremental tree never sees a jump.
fn race<const RIVALS: usize>(crowd: Crowd, count: usize, rivals: [Vec<Route>; RIVALS]) -> [f64; RIVALS] {
    let frames = crowd.frames(count);
    let mut stretches: Vec<(usize, Vec<_>)> =
        frames.chunks(BOXES_PER_STRETCH.div_ceil(count)).map(|stretch| stretch.iter().collect()).enumerate().collect();
    let mut rivals =
        rivals.map(|routes| Vec::from_iter(routes.into_iter().map(|route| (route, vec![f64::MAX; stretches.len()]))));
    let mut agreed = None;
    for _ in 0..ROUNDS {
        for (route, best) in rivals.iter_mut().flatten() {
            let mut answer = Answer::default();
            for (index, stretch) in &stretches {
                let start = Instant::now();
                stretch.iter().for_each(|frame| route(black_box(frame), &mut answer));
                best[*index] = best[*index].min(start.elapsed().as_secs_f64() * 1e6);
            }
            assert_eq!(answer, *agreed.get_or_insert(answer), "{crowd:?} of {count}");
        }
        stretches.reverse();
        stretches.iter_mut().for_each(|(_, stretch)| stretch.reverse());
    }
    rivals.map(|routes| {
        let totals = routes.iter().map(|(_, best)| best.iter().sum());
        totals.fold(f64::MAX, f64::min) / frames.len() as f64
    })
}

fn pairs_per_frame(crowd: Crowd, count: usize) -> f64 {
    let (frames, mut route, mut answer) = (crowd.frames(count), routes::sweepkit().remove(0), Answer::default());
    frames.iter().for_each(|frame| route(frame, &mut answer));
    answer.pairs as f64 / frames.len() as f64
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn few() {
    heading(&["Boxes", "sweepkit, µs", "Plain loop, µs", "Times the loop's speed"]);
    for count in [20, 50, 84, 85, 128, 300, 1000] {
        let [own, plain] = race(Crowd::Even, count, [routes::sweepkit(), routes::plain_loop()]);
        println!("| {count} | {own:.2} | {plain:.2} | {:.2} |", plain / own);
    }
}

fn many() {
    heading(&["Boxes", "sweepkit, µs", "broccoli, µs", "`Bvh`, µs", "Growth of sweepkit's time"]);
    let mut previous = None;
    for count in [1000, 10_000, routes::CAPACITY] {
        let [own, broccoli, bvh] = race(Crowd::Even, count, [routes::sweepkit(), routes::broccoli(), routes::bvh()]);
        let [broccoli, bvh] = [broccoli, bvh].map(|time| format!("{time:.0} ({:.1}×)", time / own));
        let growth = previous.replace(own).map(|previous| format!("{:.1}×", own / previous));
        println!("| {count} | {own:.1} | {broccoli} | {bvh} | {} |", growth.unwrap_or_default());
    }
}

fn awkward() {
    heading(&[
        "Crowd",
        "1,000 boxes, µs",
        "10,000 boxes, µs",
        "Growth",
        "Growth of the pairs",
        "broccoli at 10,000, µs",
    ]);
    for crowd in Crowd::AWKWARD {
        let [[small, _], [large, broccoli]] =
            [1000, 10_000].map(|count| race(crowd, count, [routes::sweepkit(), routes::broccoli()]));
        let [few, many] = [1000, 10_000].map(|count| pairs_per_frame(crowd, count));
        let pair_growth = if few > 0.0 { format!("{:.1}×", many / few) } else { "No pairs".into() };
        println!("| {crowd:?} | {small:.0} | {large:.0} | {:.1}× | {pair_growth} | {broccoli:.0} |", large / small);
    }
}

fn main() -> ExitCode {
    let tables: &[fn()] = match std::env::args().nth(1).as_deref() {
        None => &[few, many, awkward],
        Some("few") => &[few],
        Some("many") => &[many],
        Some("awkward") => &[awkward],
        Some(other) => {
            eprintln!("error: there is no table `{other}`: choose few, many or awkward");
            return ExitCode::FAILURE;
        }
    };
    tables.iter().for_each(|table| table());
    ExitCode::SUCCESS
}
