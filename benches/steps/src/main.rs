//! Times whole steps on this computer: by hand, with sweepkit, and with rapier2d's character controller.

mod race;
mod rapier;

use race::Race;
use sweepkit_bench_games::{Meter, measure_rows};

fn main() {
    let mut race = Race::default();
    measure_rows(&mut race);
    race.measure::<rapier::Runner>("Runner, rapier2d");
    race.measure::<rapier::Rider>("Rider, rapier2d");
    let times = race.run();

    println!("| Game | Route | ns | Times the hand-written |\n| --- | --- | ---: | ---: |");
    for (name, by_hand) in &times {
        let Some(game) = name.strip_suffix("by hand") else { continue };
        for (name, time) in times.iter().filter(|(name, _)| name.starts_with(game)) {
            println!("| {} | {time:.1} | {:.1} |", name.replacen(", ", " | ", 1), time / by_hand);
        }
    }
}
