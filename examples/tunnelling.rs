//! Why sweep? A fast arrow jumps a thin wall between two overlap tests. Sub-steps find the
//! wall with more tests. A sweep finds the moment of the hit with one.
//!
//! Run it with `cargo run --example tunnelling`.

use std::time::Duration;

use sweepkit::{Aabb, Collide, Geometry, max_safe_speed, substep_count, substeps, vec2};

fn main() {
    let wall = Aabb::new(vec2(38.0_f32, 0.0), vec2(1.0, 10.0));
    let start = Aabb::new(vec2(0.0, 4.0), vec2(4.0, 1.0));
    let motion = vec2(15.0, 0.0);

    let period = Duration::from_millis(20);
    let speed = motion.x / period.as_secs_f32();
    let safe_speed = max_safe_speed(wall.size.x, start.size.x, period);

    println!("An arrow 4 long flies 15 a step at a wall 1 thick: {speed:.0} a second.");
    println!("An overlap test every {period:?} is safe only below {safe_speed:.0} a second.");
    println!("\nMove, then test for overlap:");
    let mut arrow = start;
    for step in 1..=4 {
        arrow = arrow.translated(motion);
        show(step, arrow, wall, if arrow.overlaps(&wall) { "hit" } else { "no overlap" });
    }

    let count = substep_count(motion, wall.size.x + start.size.x);
    println!("\nMove in {count} sub-steps, and test after each:");
    let mut arrow = start;
    for step in 1..=4 {
        let hit = substeps(motion, count).position(|part| {
            arrow = arrow.translated(part);
            arrow.overlaps(&wall)
        });
        if let Some(index) = hit {
            show(step, arrow, wall, &format!("overlap in sub-step {}", index + 1));
            break;
        }
        show(step, arrow, wall, "no overlap");
    }

    println!("\nSweep, then move:");
    let mut arrow = start;
    for step in 1..=4 {
        if let Some(hit) = arrow.sweep(motion, &wall) {
            arrow.position = hit.position;
            show(step, arrow, wall, &format!("hit, {:.0}% into the step", hit.time * 100.0));
            break;
        }
        arrow = arrow.translated(motion);
        show(step, arrow, wall, "clear");
    }
}

/// Prints the scene, a character to a unit.
fn show(step: u32, arrow: Aabb<f32>, wall: Aabb<f32>, verdict: &str) {
    let symbol = |x: f32| match vec2(x, arrow.center().y) {
        point if wall.contains(point) => '|',
        point if arrow.contains(point) && x + 1.0 > arrow.max().x => '>',
        point if arrow.contains(point) => '-',
        _ => ' ',
    };
    let picture: String = (14..65_u8).map(|x| symbol(f32::from(x) + 0.5)).collect();
    println!("{step}: {picture} {verdict}");
}
