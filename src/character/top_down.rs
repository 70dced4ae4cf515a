//! What a gait does in a game that is seen from above.
//!
//! The two moves of a part only clamp. Whatever they leave of the motion then pays for one detour, so the body is never
//! faster than the game asked: along a slanted face, or else round a corner.

use super::collider::Slanted;
use super::detours::{Detours, open_side};
use super::room::Room;
use super::way::{DOWN, RIGHT, Way};
use crate::num::{Scalar, Vec2, greater, lesser, magnitude};

pub(super) struct TopDown<S> {
    pub(super) corner_correction: S,
}

impl<S: Scalar, Id: Copy> Detours<S, Id> for TopDown<S> {
    fn has_floors(&self) -> bool {
        false
    }

    fn glance_off(&self, room: &mut Room<'_, S, Id>, start: Vec2<S>, goal: Vec2<S>, wanted: Vec2<S>) -> Vec2<S> {
        let ways = [RIGHT, DOWN].map(|way| if way.of(wanted) < S::ZERO { way.back() } else { way });
        let is_short = |room: &Room<'_, S, Id>, way: Way| way.of(wanted) > S::ZERO && room.places[way] < way.of(goal);
        let mut kept = wanted;
        for way in ways {
            // The move along the other axis may have cleared the way.
            if !is_short(room, way) || room.shift(way, way.of(goal)) >= way.of(goal) {
                continue;
            }
            if let Some(slant) = room.slant(way) {
                return if slide(room, way, &slant, goal) { along(kept, &slant) } else { stopped(room, kept, ways) };
            } else if self.slip_past_corner(room, way, start, goal) {
                return kept;
            }
            kept = way.vector(S::ZERO, way.side(), way.side().of(kept));
        }
        kept
    }
}

/// The part of a motion that runs along a face.
fn along<S: Scalar>(motion: Vec2<S>, slant: &Slanted<S>) -> Vec2<S> {
    S::polar(slant.normal).map_or(motion, |(_, normal)| motion.slide(normal))
}

/// A motion without the parts that lead into what the body touches.
fn stopped<S: Scalar, Id: Copy>(room: &mut Room<'_, S, Id>, motion: Vec2<S>, [across, down]: [Way; 2]) -> Vec2<S> {
    Vec2 { x: across, y: down }.zip(motion, |way, part| if room.touching(way).is_some() { S::ZERO } else { part })
}

/// Spends what is left of the way to `goal` along a face that blocks this `way`. Returns whether the body moved.
fn slide<S: Scalar, Id: Copy>(room: &mut Room<'_, S, Id>, way: Way, slant: &Slanted<S>, goal: Vec2<S>) -> bool {
    let (start, side) = (room.position(), open_side(way, slant.normal));
    let end = start.plus(along(goal.minus(start), slant));
    // It leaves the face along one axis, and comes back to it along the other.
    let (aside, on) = if side.of(end) > side.of(start) { (side, way) } else { (way.back(), side.back()) };
    let has_room = room.shift(aside, aside.of(end)) >= aside.of(end);
    let rounding = greater(room.slack().multiple(4), S::ZERO.grain());
    if room.shift(on, on.of(end)).plus(rounding) < on.of(end) || !has_room {
        room.shift(aside, aside.of(start));
    }
    room.position() != start
}

impl<S: Scalar> TopDown<S> {
    /// Takes a body that a square face has blocked toward the end of that face, and on, if that opens the way.
    fn slip_past_corner<Id: Copy>(&self, room: &mut Room<'_, S, Id>, way: Way, start: Vec2<S>, goal: Vec2<S>) -> bool {
        let (here, motion) = (room.position(), goal.minus(start));
        let blocked = way.of(goal).minus(way.of(here));
        let just_past = way.of(here).plus(greater(room.slack(), way.of(here).grain()));
        let sides = [way.side(), way.side().back()];
        let mut corners = sides.map(|side| (side, room.place_beside(way, side, just_past).unwrap_or(S::LIMIT)));
        let distance = |(side, corner): (Way, S)| corner.minus(side.of(here));
        if distance(corners[1]) < distance(corners[0]) {
            corners.reverse();
        }
        corners.into_iter().any(|(side, corner)| {
            let held = side.of(motion);
            let (reach, budget) = if held < S::ZERO {
                // It never goes against the player. But it may take back what it slid along the face, past a door.
                let slid = magnitude(held).share_down(lesser(blocked, way.of(motion)), way.of(motion));
                let slid = lesser(slid, side.of(start).minus(side.of(here)));
                (slid, slid)
            } else {
                (self.corner_correction, blocked.minus(held))
            };
            let (distance, slack) = (distance((side, corner)), room.slack().multiple(2));
            if budget <= S::ZERO || distance > reach.plus(slack) {
                return false;
            }
            let opens = room.shift(side, corner) >= corner && room.touching(way).is_none();
            if !opens || distance > budget.plus(slack) {
                room.put(side, side.of(here).plus(if opens { budget } else { S::ZERO }));
            } else {
                let spent = if held < S::ZERO { S::ZERO } else { lesser(distance, blocked) };
                room.shift(way, way.of(goal).minus(spent));
            }
            opens
        })
    }
}
