//! Times sweeps of one pair in `f32`, beside parry2d and bevy_shape. It prints Markdown.

#[path = "../../common/cases.rs"]
mod cases;
mod peers;
mod race;
mod work;

use race::{Route, race};
use sweepkit::{Collide, Geometry, Ray, substeps};
use work::{CASES, CircleBox, Sweep};

/// parry2d iterates to a tolerance, so it may differ on a graze. More than this is a wrong set-up.
const MOST_DISAGREEMENTS: usize = CASES / 1000;

fn compare<Mover, Target>(work: &str, cases: &[Sweep<Mover, Target>], peers: fn(&[Sweep<Mover, Target>]) -> Vec<Route>)
where
    Mover: Collide<Target, Scalar = f32> + 'static,
    Target: Geometry<Scalar = f32> + 'static,
{
    let mut routes = vec![Route::new("sweepkit", cases, Sweep::hit, |hit| hit.time)];
    routes.extend(peers(cases));
    let times = race(&routes);
    println!("| {work} | sweepkit | {:.1} | | |", times[0]);
    for (peer, time) in routes.iter().zip(&times).skip(1) {
        let (name, differing) = (&peer.name, peer.disagreements(&routes[0]));
        println!("| | {name} | {time:.1} | {:.2} | {differing} |", time / times[0]);
        assert!(differing <= MOST_DISAGREEMENTS, "{name} disagrees on {differing} cases");
    }
}

/// The time of the first of `count` sub-steps that ends in an overlap.
#[inline(always)]
fn first_overlap(case: &CircleBox, count: u32) -> Option<f32> {
    let mut ball = case.mover;
    let index = substeps(case.motion, count).position(|part| {
        ball.center += part;
        ball.overlaps(&case.target)
    })?;
    Some((index + 1) as f32 / count as f32)
}

fn list_methods(cases: &[CircleBox]) {
    let overlap = |case: &CircleBox| case.mover.translated(case.motion).overlaps(&case.target).then_some(1.0);
    let ray = |case: &CircleBox| Ray::new(case.mover.center, case.motion).cast(&case.target);
    let (capsules, flippers) = (work::mix(work::capsules), work::mix(work::flippers));
    let routes = [
        Route::new("An overlap test at the step's end", cases, overlap, |time| time),
        Route::new("8 sub-steps", cases, |case| first_overlap(case, 8), |time| time),
        Route::new("A sweep", cases, Sweep::hit, |hit| hit.time),
        Route::new("A ray from the centre", cases, ray, |hit| hit.time),
        Route::new("A sweep against a still capsule", &capsules, Sweep::hit, |hit| hit.time),
        Route::new("A sweep against a turning capsule", &flippers, Sweep::hit, |hit| hit.time),
    ];
    println!("| Method | ns | Hits found |\n| --- | ---: | ---: |");
    for (route, time) in routes.iter().zip(race(&routes)) {
        println!("| {} | {time:.1} | {} |", route.name, route.hits());
    }
}

fn main() {
    let mix = work::mix(|case| case);
    println!("| Work | Route | ns | Times sweepkit's | Answers that differ |");
    println!("| --- | --- | ---: | ---: | ---: |");
    compare("Circle against box, all hits", &work::hits(), peers::circle_box);
    compare("Circle against box, mix", &mix, peers::circle_box);
    compare("Circle against circle, mix", &work::mix(work::circles), peers::circle_circle);
    compare("Box against box, mix", &work::mix(work::boxes), peers::box_box);
    println!();
    list_methods(&mix);
}
