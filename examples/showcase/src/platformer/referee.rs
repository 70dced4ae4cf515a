//! Checks on the platformer's hero, in arithmetic that shares nothing with the library.

use sweepkit::{Cell, Scalar};

use super::layout::{Kind, STAIR, TILE, area_of, ground_at, lifts};
use super::rules::Platformer;
use crate::common::auto::{SUBPIXELS, subpixels};
use crate::common::canvas::{Area, FIELD};
use crate::common::game::Buttons;

/// The subpixels that are allowed for `f32`'s rounding, and for rounding down.
const ROUNDING: i32 = 4;
/// How far above a slope the hero may stand: the least step of `I24F8`.
const CLEARANCE: i32 = SUBPIXELS / 256 + ROUNDING;

/// The first rule that the last step broke, if any.
pub fn fault<S: Scalar>(game: &Platformer<S>) -> Option<&'static str> {
    let (hero, body) = (&game.hero, game.hero.body);
    let (least, most) = (body.position.map(subpixels), (body.position + body.size).map(subpixels));
    let outline = Area { left: least.x, top: least.y, right: most.x, bottom: most.y };
    let (inner, outer) = (outline.inset(ROUNDING, ROUNDING), outline.inset(-ROUNDING, -ROUNDING));

    let is_inside = spans(inner).any(|(kind, span)| kind != Kind::Ledge && overlap(span, inner));
    let lifts = lifts(game.clock).map(|lift| (Kind::Ledge, magnified(lift)));
    let is_supported = spans(outer.inset(0, -CLEARANCE)).chain(lifts).any(|(_, span)| {
        span.left <= outer.right && span.right >= outer.left && (span.top - outline.bottom).abs() <= CLEARANCE
    });
    // A long step can leave an edge and end over other ground.
    let is_step_short = game.speed <= body.size.x;
    let below = Area { top: outline.bottom, bottom: outline.bottom + (STAIR - 1) * SUBPIXELS, ..inner };
    let is_over_floor =
        || spans(below).any(|(kind, span)| kind != Kind::Cliff && span.top >= below.top && overlap(span, below));
    // A won game stands still, whatever is held.
    let has_walked = game.has_walked() && !game.is_won();
    let is_running = game.held.has(Buttons::LEFT) != game.held.has(Buttons::RIGHT);
    let has_speed = game.velocity.x == game.speed || game.velocity.x == -game.speed;

    if is_inside {
        Some("inside the ground")
    } else if hero.on_floor() && !is_supported {
        Some("standing on nothing")
    } else if has_walked && !hero.on_floor() && is_step_short && is_over_floor() {
        Some("off the floor while walking")
    } else if has_walked && hero.on_floor() && is_running && !has_speed && !hero.on_wall() && !hero.on_ceiling() {
        Some("slowed by a floor")
    } else {
        None
    }
}

/// For each tile that `area` reaches, the box round that part of it which is in line with `area`, above or below.
fn spans(area: Area) -> impl Iterator<Item = (Kind, Area)> {
    let index = |place: i32, origin: i32| (place - origin * SUBPIXELS).div_euclid(TILE * SUBPIXELS);
    let columns = index(area.left, FIELD.left)..=index(area.right, FIELD.left);
    let rows = index(area.top, FIELD.top)..=index(area.bottom, FIELD.top);
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y))).filter_map(move |cell| {
        let ((kind, left, right), tile) = (ground_at(cell)?, magnified(area_of(cell)));
        let height_at = |x: i32| left * SUBPIXELS + (right - left) * (x - tile.left) / TILE;
        let height = height_at(area.left.max(tile.left)).max(height_at(area.right.min(tile.right))).min(tile.height());
        let span = match kind {
            Kind::Ceiling => Area { bottom: tile.top + height, ..tile },
            _ => Area { top: tile.bottom - height, ..tile },
        };
        (height > 0).then_some((kind, span))
    })
}

fn magnified(area: Area) -> Area {
    let [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom].map(|edge| edge * SUBPIXELS);
    Area { left, top, right, bottom }
}

fn overlap(first: Area, second: Area) -> bool {
    first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom
}
