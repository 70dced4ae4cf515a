//! Judges a table of balls, and shares no arithmetic with the library.

use sweepkit::{Scalar, Vec2};

use super::layout::{BALL_RADIUS, CLOTH, CUSHIONS, POCKET_RADIUS, POCKETS};
use super::rules::{CUE_BALL, Phase, Pool, STEPS_TO_SLOW, force};
use super::table::square;
use crate::common::auto::{SUBPIXELS, subpixels};
use crate::common::canvas::Area;

/// What the referee allows for rounding floats to subpixels.
const ROUNDING: i64 = 2;

pub fn has_fault<S: Scalar>(game: &Pool<S>) -> bool {
    let centers = game.balls.map(|ball| ball.shape.center.map(|part| i64::from(subpixels(part))));
    let centers = &centers[..game.count];
    let overlaps_another = |(index, center): (usize, &Vec2<i64>)| {
        centers[..index].iter().any(|&other| is_shorter(*center - other, 2 * BALL_RADIUS))
    };
    centers.iter().enumerate().any(overlaps_another)
        || centers.iter().any(|&center| is_misplaced(center))
        || if game.phase == Phase::Rolling { is_overdue(game) } else { !is_settled(game) }
}

/// Whether a ball is off the table, in a cushion or in a pocket.
fn is_misplaced(center: Vec2<i64>) -> bool {
    !is_shorter(gap(center, CLOTH), BALL_RADIUS)
        || CUSHIONS.iter().any(|&cushion| is_shorter(gap(center, cushion), BALL_RADIUS))
        || POCKETS.iter().any(|&pocket| is_shorter(gap(center, square(pocket, 0)), BALL_RADIUS + POCKET_RADIUS))
}

/// No impact adds energy, so a shot lasts no longer than the hardest would on an endless cloth.
fn is_overdue<S: Scalar>(game: &Pool<S>) -> bool {
    game.shot.steps > (game.top_speed.floor_i32() + 1) * force(game.shots) * STEPS_TO_SLOW
}

/// Whether all the balls are at rest, with the cue ball among them.
fn is_settled<S: Scalar>(game: &Pool<S>) -> bool {
    game.count > 0 && game.numbers[0] == CUE_BALL && game.on_table().iter().all(|ball| ball.motion == Vec2::ZERO)
}

/// The way to a point from the nearest part of an area.
fn gap(point: Vec2<i64>, area: Area) -> Vec2<i64> {
    let beyond = |part: i64, least: i32, most: i32| part - part.clamp(fine(least), fine(most));
    Vec2 { x: beyond(point.x, area.left, area.right), y: beyond(point.y, area.top, area.bottom) }
}

fn is_shorter(way: Vec2<i64>, pixels: i32) -> bool {
    let length = fine(pixels) - ROUNDING;
    way.x.abs() < length && way.y.abs() < length && way.x * way.x + way.y * way.y < length * length
}

fn fine(pixels: i32) -> i64 {
    i64::from(pixels) * i64::from(SUBPIXELS)
}
