//! What a gait does in a game that is seen from the side. It follows the ground down, and it makes detours:
//!
//! | Blocked going | By | It goes aside | If |
//! | --- | --- | --- | --- |
//! | Across | A gentle floor | Up | Always |
//! | Across | A gentle ceiling | Down | It is in the air |
//! | Across | A kerb | Up | It is walking, and that is at most `step_up` |
//! | Down or up | A steep face | Across | Always |
//! | Up | A corner | Across | That is at most `corner_correction` |

use super::collider::Slanted;
use super::detours::{Detours, MAX_DETOURS, go_round, open_side};
use super::gait::Gait;
use super::room::Room;
use super::way::{DOWN, LEFT, RIGHT, UP, Way};
use crate::num::{Scalar, greater, lesser, magnitude, vec2};
use crate::rounding;

/// Where the collider under a walker leads.
struct Ground<S> {
    /// The place at which the body leaves it, or else its goal.
    stop: S,
    /// The level of the feet there, from which `snap_down` is measured.
    brink: S,
}

impl<S: Scalar, Id: Copy> Detours<S, Id> for Gait<S> {
    /// A walker goes from one piece of ground to the next, so that `snap_down` is measured at each edge.
    fn travel(&self, room: &mut Room<'_, S, Id>, way: Way, goal: S, mut is_walking: bool) {
        let mut detours = 0;
        while detours < MAX_DETOURS {
            let start = room.places[way];
            let ground = if is_walking { self.ground(room, way, goal) } else { None };
            let stop = ground.as_ref().map_or(goal, |ground| ground.stop);
            let is_blocked = room.shift(way, stop) < stop;
            let slant = if is_blocked { room.slant(way) } else { None };
            let is_uphill = slant.is_some_and(|slant| slant.normal.y < S::ZERO && self.allows(&slant));
            // A kerb is measured from the floor at its foot, and that floor may lead on under a ceiling.
            let level = room.places[DOWN];
            is_walking = match ground {
                Some(ground) if !is_uphill => self.snap_to(room, ground.brink),
                ground => ground.is_some(),
            };
            let has_dropped = room.places[DOWN] > level;
            if room.places[way] >= goal {
                return;
            } else if is_blocked && !has_dropped && !self.detour(room, way, stop, slant, is_walking) {
                // In integers, a body that has come across to a slope may be a little above it.
                if is_walking
                    && is_uphill
                    && let Some(level) = room.place_beside(way, UP, room.places[way])
                {
                    room.shift(UP, level);
                }
                return;
            }
            detours = if start < stop && stop <= room.places[way] { 0 } else { detours + 1 };
        }
    }

    fn regain_floor(&self, room: &mut Room<'_, S, Id>, slant: &Slanted<S>, lag: S) {
        if self.allows(slant) && slant.normal.y != S::ZERO {
            let drop = lag.share_down(magnitude(slant.normal.x), magnitude(slant.normal.y));
            self.snap_to(room, room.edges[DOWN].plus(drop).plus(S::ZERO.grain()));
        }
    }

    fn is_gentle(&self, slant: &Slanted<S>) -> bool {
        self.allows(slant)
    }
}

impl<S: Scalar> Gait<S> {
    /// Where the collider that a walker stands on leads, toward `goal`.
    fn ground<Id: Copy>(&self, room: &mut Room<'_, S, Id>, way: Way, goal: S) -> Option<Ground<S>> {
        let (back, mut edges, run) = (way.back(), room.edges, goal.minus(room.places[way]).plus(room.slack()));
        let outline = &room.touching(DOWN)?.outline;
        let end = outline.bounds[back];
        // Ask as a body at the goal, or else as one whose heel is at the very end of the collider.
        edges[back] = greater(edges[back].minus(run), end);
        edges[way] = edges[way].plus(run);
        let is_gentle = outline.slant(DOWN, &edges).is_none_or(|slant| self.allows(&slant));
        let mut brink = outline.face(DOWN, &edges);
        if !is_gentle {
            // Round ground grows steep on the way, and is followed only as far down as the gait could go.
            brink = lesser(brink, edges[DOWN].plus(run.share_down(self.steepest.y, self.steepest.x)));
        }
        Some(Ground { stop: lesser(goal, room.place_at(back, end).negated()), brink })
    }

    /// Puts a walker down on the floor that its ground leads to. Returns whether there is one.
    fn snap_to<Id: Copy>(&self, room: &mut Room<'_, S, Id>, brink: S) -> bool {
        let (start, lowest) = (room.places[DOWN], brink.plus(self.snap_down));
        let reached = room.shift(DOWN, greater(start, room.place_at(DOWN, lowest.plus(room.slack().multiple(2)))));
        let is_floor = room.touching(DOWN).is_some() && !self.is_on_steep_face(room);
        if !is_floor {
            room.put(DOWN, lesser(reached, greater(start, room.place_at(DOWN, brink))));
        }
        is_floor
    }

    /// Goes aside, on toward `goal` and back. Returns false if the body can go no further.
    fn detour<Id: Copy>(
        &self,
        room: &mut Room<'_, S, Id>,
        way: Way,
        goal: S,
        slant: Option<Slanted<S>>,
        is_walking: bool,
    ) -> bool {
        let way_round = match slant {
            Some(slant) => self.way_round_slant(room, way, goal, &slant, is_walking),
            None => self.way_round_square_face(room, way, is_walking),
        };
        let Some((side, aside)) = way_round else { return false };
        let (start, level) = (room.places[way], room.places[side]);
        go_round(room, way, goal, side, aside, slant.is_some());
        let is_on_cliff = side == UP && self.is_on_steep_face(room);
        if is_on_cliff {
            // The way up has led onto a face that is too steep, so back down to its foot.
            let foot = room.place_beside(DOWN, way.back(), level.negated()).unwrap_or(start.negated());
            room.shift(way.back(), lesser(foot, start.negated()));
            room.shift(side, level);
        }
        let has_gained = room.places[way] > start && !(is_on_cliff && self.is_on_steep_face(room));
        if !has_gained {
            room.put(way, start);
            room.put(side, level);
        }
        has_gained && !is_on_cliff
    }

    /// The side on which the body may pass a slanted face, and the place to reach there. A gentle face gives way to a
    /// move across, and a steep one to a move down or up.
    fn way_round_slant<Id: Copy>(
        &self,
        room: &mut Room<'_, S, Id>,
        way: Way,
        goal: S,
        slant: &Slanted<S>,
        is_walking: bool,
    ) -> Option<(Way, S)> {
        let side = open_side(way, slant.normal);
        if self.allows(slant) != way.is_across() || (is_walking && side != UP) {
            return None;
        }
        Some((side, room.place_beside(way, side, goal)?.plus(room.slack().multiple(2))))
    }

    /// The same for a square face: a kerb under a walker, or a corner over a jumper.
    fn way_round_square_face<Id: Copy>(
        &self,
        room: &mut Room<'_, S, Id>,
        way: Way,
        is_walking: bool,
    ) -> Option<(Way, S)> {
        let (sides, most): (&[Way], S) = match way {
            UP => (&[LEFT, RIGHT], self.corner_correction),
            LEFT | RIGHT if is_walking => (&[UP], self.step_up),
            _ => return None,
        };
        let here = room.places[way];
        let just_past = here.plus(greater(room.slack(), here.grain()));
        sides.iter().filter(|_| most > S::ZERO).find_map(|&side| {
            let aside = room.place_beside(way, side, just_past)?;
            (aside.minus(room.places[side]) <= most.plus(room.slack().multiple(2))).then_some((side, aside))
        })
    }

    fn is_on_steep_face<Id: Copy>(&self, room: &mut Room<'_, S, Id>) -> bool {
        room.slant(DOWN).is_some_and(|slant| !self.allows(&slant))
    }

    /// Whether a face is no steeper than `max_slope`, but for rounding.
    #[inline(never)]
    fn allows(&self, slant: &Slanted<S>) -> bool {
        let (rise, run) = (magnitude(slant.gentlest.x), magnitude(slant.gentlest.y));
        // Most gaits take 1:1 and most faces are no steeper, which needs no products to tell.
        (rise <= run && self.steepest.y >= self.steepest.x)
            || vec2(rise, run.plus(rounding::of_ground(run))).cross(vec2(self.steepest.y, self.steepest.x))
                <= Default::default()
    }
}
