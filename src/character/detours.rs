//! What a step asks of a gait, and the detours that all gaits share.

use super::collider::Slanted;
use super::room::Room;
use super::way::Way;
use crate::num::{Scalar, Vec2, greater, lesser};

/// The most detours that a body makes on one piece of ground, or in one move through the air.
pub(super) const MAX_DETOURS: u8 = 32;

/// How a body gets past the limits that block it.
pub(super) trait Detours<S: Scalar, Id: Copy>: Sized {
    /// Moves the body toward a `goal` that lies this way, along the floor if it `is_walking`.
    fn travel(&self, room: &mut Room<'_, S, Id>, way: Way, goal: S, _is_walking: bool) {
        room.shift(way, goal);
    }

    /// Puts a walker back down on a floor that has this `slant`, and has moved by `lag` from under it.
    fn regain_floor(&self, _: &mut Room<'_, S, Id>, _slant: &Slanted<S>, _lag: S) {}

    /// Whether a slanted face is a floor or a ceiling, and not a wall.
    fn is_gentle(&self, _: &Slanted<S>) -> bool {
        false
    }

    /// The same for whatever face is against one side of the body.
    fn is_gentle_at(&self, room: &mut Room<'_, S, Id>, way: Way) -> bool {
        let slant = if self.are_none() { None } else { room.slant(way) };
        slant.map_or(!way.is_across(), |slant| self.is_gentle(&slant))
    }

    /// Gets the body out from between two limits that have crossed. Returns whether it could.
    fn escape(&self, room: &mut Room<'_, S, Id>, way: Way) -> bool {
        room.lets_body_out = true;
        let has_escaped = !self.are_none() && slip_out(room, way, self);
        room.lets_body_out = false;
        has_escaped
    }

    /// Whether the game is seen from the side, so that things can be stood on.
    fn has_floors(&self) -> bool {
        true
    }

    /// In a game with no floors, spends what the clamps have left of a part that was to lead from `start` to `goal`.
    /// Returns what is not blocked of the step's `motion`.
    fn glance_off(&self, _: &mut Room<'_, S, Id>, _start: Vec2<S>, _goal: Vec2<S>, motion: Vec2<S>) -> Vec2<S> {
        motion
    }

    /// Whether these are [`NoDetours`].
    fn are_none(&self) -> bool {
        false
    }
}

/// The default gait among boxes, which gives it nothing to go round. So a game of boxes links no detour.
pub(super) struct NoDetours;

impl<S: Scalar, Id: Copy> Detours<S, Id> for NoDetours {
    fn are_none(&self) -> bool {
        true
    }
}

/// The three clamps of a detour: toward `side` as far as `aside`, on toward `goal`, and back.
///
/// Any part of the way along a slanted face gains something. So if the body `is_on_slant`, and finds that something else
/// blocks it further aside, it tries again with less.
pub(super) fn go_round<S: Scalar, Id: Copy>(
    room: &mut Room<'_, S, Id>,
    way: Way,
    goal: S,
    side: Way,
    mut aside: S,
    is_on_slant: bool,
) {
    let (start, level) = (room.places[way], room.places[side]);
    let rounding = greater(room.slack().multiple(2), S::ZERO.grain());
    for _ in 0..MAX_DETOURS {
        let gone_aside = lesser(room.shift(side, aside), aside).minus(level);
        let has_gained = room.shift(way, goal) > start;
        room.shift(side, level);
        if has_gained || !is_on_slant {
            return;
        } else if gone_aside <= rounding {
            break;
        }
        aside = level.plus(gone_aside.halved());
    }
    // Between two slanted faces that it fits exactly, neither move can come first.
    let on = lesser(start.plus(rounding.multiple(2)), goal);
    if room.slant(side).is_some()
        && let Some(aside) = room.place_beside(way, side, on)
    {
        room.hop(way, on, side, aside);
    }
}

/// Frees a body whose limits have crossed, if one of them slants. It slips along that face until it is where the other
/// limit sends it, or is out from in front of that one.
fn slip_out<S: Scalar, Id: Copy>(room: &mut Room<'_, S, Id>, way: Way, detours: &impl Detours<S, Id>) -> bool {
    let mut exits = [Exit::along(room, way), Exit::along(room, way.back())];
    if let [Some(one), Some(other)] = &exits
        && (other.length, !other.is_pushed) < (one.length, !one.is_pushed)
    {
        exits.reverse();
    }
    let start = room.position();
    exits.iter().flatten().any(|exit| {
        let is_out = exit.take(room, detours);
        if !is_out {
            room.return_to(start);
        }
        is_out
    })
}

/// A way out from between two limits that have crossed.
struct Exit<S> {
    /// The way in which the slanted limit lies, and the place to which the other one pushes the body.
    way: Way,
    goal: S,
    is_pushed: bool,
    /// The side to which the face is open. The places there at which the body clears that face, and the other limit.
    side: Way,
    past_face: S,
    past_pusher: S,
    /// How far the body must go to that side.
    length: S,
}

impl<S: Scalar> Exit<S> {
    fn along<Id: Copy>(room: &mut Room<'_, S, Id>, way: Way) -> Option<Self> {
        let (goal, side) = (room.range(way).0, open_side(way, room.slant(way)?.normal));
        let is_pushed = goal > room.places[way].plus(room.slack());
        let past_face = room.place_beside(way, side, goal)?;
        let past_pusher = room.place_beside(way.back(), side, room.places[way.back()]).filter(|_| is_pushed);
        let past_pusher = past_pusher.unwrap_or(S::LIMIT);
        let length = lesser(past_face, past_pusher).minus(room.places[side]);
        Some(Self { way, goal, is_pushed, side, past_face, past_pusher, length })
    }

    /// Returns whether it has led out.
    fn take<Id: Copy>(&self, room: &mut Room<'_, S, Id>, detours: &impl Detours<S, Id>) -> bool {
        let (&Self { way, goal, side, mut past_face, past_pusher, .. }, slack) = (self, room.slack().multiple(2));
        // The face may go on in other colliders.
        for _ in 0..MAX_DETOURS {
            let aside = lesser(past_face, past_pusher).plus(slack);
            room.forget_limits();
            let start = room.position();
            room.shift(side, aside);
            detours.travel(room, way, goal, false);
            if room.position() == start && room.slant(way).is_some() {
                go_round(room, way, goal, side, aside, true);
            }
            if room.places[way].plus(slack) >= goal || room.places[side] >= past_pusher {
                return !room.is_in_moving_solid();
            }
            let goes_on =
                room.position() != start && room.slant(way).is_some_and(|slant| open_side(way, slant.normal) == side);
            let Some(next) = room.place_beside(way, side, goal).filter(|_| goes_on) else { break };
            past_face = next;
        }
        false
    }
}

/// The side of `way` that a face looks toward.
#[inline(never)]
pub(super) fn open_side<S: Scalar>(way: Way, normal: Vec2<S>) -> Way {
    if way.side().of(normal) > S::ZERO { way.side() } else { way.side().back() }
}
