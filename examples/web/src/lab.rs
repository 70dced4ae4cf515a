//! The lab: three ways to look for the same collision. The page draws what they report.

use sweepkit::{Aabb, Circle, Collide, Geometry, Shape, Vec2, substeps, vec2};
use web_runtime::Global;

#[link(wasm_import_module = "lab")]
unsafe extern "C" {
    /// An overlap test found nothing with the mover this far from its start.
    safe fn clear(x: f32, y: f32);
    /// The mover met the target this far from its start.
    safe fn found(x: f32, y: f32, time: f32, normal_x: f32, normal_y: f32, depth: f32);
    /// Where a sweep touched the target.
    safe fn touched(x: f32, y: f32);
}

/// The mover, then the target.
static SHAPES: Global<[Shape<f32>; 2]> = Global::new([Shape::Circle(Circle::new(Vec2::ZERO, 0.0)); 2]);

/// Places the mover or the target by its middle. A circle's radius is half of `width`.
#[unsafe(no_mangle)]
extern "C" fn lab_place(is_target: bool, is_circle: bool, x: f32, y: f32, width: f32, height: f32) {
    let shape = if is_circle {
        Circle::new(vec2(x, y), width / 2.0).into()
    } else {
        Aabb::new(vec2(x - width / 2.0, y - height / 2.0), vec2(width, height)).into()
    };
    SHAPES.with(|shapes| shapes[usize::from(is_target)] = shape);
}

/// Tests for an overlap after each of `count` parts of a motion. One part is the plain overlap test.
#[unsafe(no_mangle)]
extern "C" fn lab_overlap(motion_x: f32, motion_y: f32, count: u32) {
    let [mover, target] = SHAPES.with(|shapes| *shapes);
    let mut moved = Vec2::ZERO;
    for (done, part) in (1_u32..).zip(substeps(vec2(motion_x, motion_y), count)) {
        moved += part;
        if let Some(contact) = mover.translated(moved).contact(&target) {
            let (time, normal) = (done as f32 / count as f32, contact.normal);
            return found(moved.x, moved.y, time, normal.x, normal.y, contact.depth);
        }
        clear(moved.x, moved.y);
    }
}

#[unsafe(no_mangle)]
extern "C" fn lab_sweep(motion_x: f32, motion_y: f32) {
    let ([mover, target], motion) = (SHAPES.with(|shapes| *shapes), vec2(motion_x, motion_y));
    if let Some(hit) = mover.sweep(motion, &target) {
        let moved = motion.scale(hit.time);
        found(moved.x, moved.y, hit.time, hit.normal.x, hit.normal.y, hit.depth);
        touched(hit.point.x, hit.point.y);
    }
}
