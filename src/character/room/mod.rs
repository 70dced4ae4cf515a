//! How far a body can go along one axis. That it never ends in a wall rests on this module alone.
//!
//! A *place* is the body's position, measured along a way. The two limits of an axis are found in one pass over the
//! colliders, and are kept until something happens that could change them.

mod reading;

pub(super) use reading::Source;

use super::collider::{Collider, Seams, Slanted};
use super::way::{DOWN, PerWay, RIGHT, Way};
use crate::error::Error;
use crate::num::{Scalar, Unit, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::shape::Aabb;

/// A body of a tile's size on a steep hill has up to eight tiles around it.
const CAPACITY: usize = 8;

type Turn<S, Id> = fn(&mut Collider<S, Id>, Way);

#[derive(Clone, Copy)]
struct Limit<S> {
    face: S,
    /// Which collider it belongs to, or `CAPACITY` for the edge of the world.
    index: usize,
}

/// A body, and the colliders around it.
#[repr(C)]
pub(super) struct Room<'a, S: Scalar, Id> {
    /// Whether the limits of each axis are up to date.
    is_measured: [bool; 2],
    /// Whether the area holds more colliders than the buffer can.
    pub(super) is_overflowing: bool,
    pub(super) has_moving_colliders: bool,
    /// Whether the body has been found in a collider, or beside a one-way one that let it pass. A move along an axis
    /// can then change the limits of that very axis.
    has_passed: bool,
    /// Whether the body has been found inside a solid that moves.
    is_in_moving_solid: bool,
    /// Whether the body has been found past the face of a solid, or one that blocks it, by however little.
    is_past_face: bool,
    /// Whether moving solids that the body is in let the body move any way, and not only out by the shortest.
    pub(super) lets_body_out: bool,
    /// What is wrong with an obstacle that was read, if one is bad input.
    pub(super) error: Option<Error>,
    /// The way in the world that the feet point.
    pub(super) down: Way,
    pub(super) edges: PerWay<S>,
    pub(super) places: PerWay<S>,
    /// How far each edge is ahead of the place: the body's size, or zero.
    extents: PerWay<S>,
    /// The furthest places for which the scene is read.
    pub(super) area: PerWay<S>,
    limits: PerWay<Limit<S>>,
    /// A gap or an overlap this small counts as touching, in floats.
    pub(super) slack: S,
    /// How much of their motions the colliders have made, down and across.
    time: [S::Unit; 2],
    /// The time that the colliders are moving on to, for which limits are then taken.
    until: Option<S::Unit>,
    /// The way whose limits are wanted, while the scene is read.
    wanted: Way,
    seams: Seams<S>,
    /// During a drop, one-way colliders let the body through if they began the step at or above this level.
    pub(super) drop_level: Option<S>,
    /// The motion that the area was chosen for.
    intent: Vec2<S>,
    /// The longest share of the step in which no collider that crosses the body's path goes further than the body's size.
    pub(super) longest_part: S::Unit,
    /// Brings a collider into the body's view, unless that is the world's. A game with one way up links none of it.
    turn: Option<Turn<S, Id>>,
    source: &'a dyn Source<S, Id>,
    pub(super) colliders: heapless::Vec<Collider<S, Id>, CAPACITY>,
}

impl<'a, S: Scalar, Id: Copy> Room<'a, S, Id> {
    pub(super) fn new(body: &Aabb<S>, motion: Vec2<S>, down: Way, source: &'a dyn Source<S, Id>) -> Self {
        let places = PerWay::new(body.position, body.position).turned(down);
        let edges = PerWay::new(body.min(), body.max()).turned(down);
        let none = Limit { face: S::ZERO, index: CAPACITY };
        Self {
            is_measured: [false; 2],
            is_overflowing: false,
            has_moving_colliders: false,
            has_passed: false,
            is_in_moving_solid: false,
            is_past_face: false,
            lets_body_out: false,
            error: None,
            down,
            edges,
            places,
            extents: PerWay::new(Vec2::ZERO, body.size).turned(down),
            area: places,
            limits: PerWay([none, none, none, none]),
            slack: rounding::in_floats(rounding::of_place(body, motion)),
            time: [Unit::ZERO; 2],
            until: None,
            wanted: DOWN,
            seams: Seams { backs: None, are_new: false },
            drop_level: None,
            intent: Vec2::ZERO,
            longest_part: Unit::ONE,
            turn: (down != DOWN).then_some(Collider::turn),
            source,
            colliders: heapless::Vec::new(),
        }
    }

    pub(super) fn slack(&self) -> S {
        rounding::in_floats(self.slack)
    }

    pub(super) fn position(&self) -> Vec2<S> {
        vec2(self.places[RIGHT], self.places[DOWN])
    }

    /// The body's length along an axis.
    pub(super) fn size(&self, way: Way) -> S {
        self.extents[way].plus(self.extents[way.back()])
    }

    // The clamp.

    /// Moves the body as near to a `goal`, which may lie behind it, as the limits allow. Returns where it ends.
    pub(super) fn shift(&mut self, way: Way, goal: S) -> S {
        while !self.try_shift(way, goal) {}
        self.places[way]
    }

    /// Returns false if it had to read more of the scene instead.
    fn try_shift(&mut self, way: Way, goal: S) -> bool {
        self.measure(way);
        let ((low, high), here) = (self.range(way), self.places[way]);
        // Between limits that have crossed, the nearest place is one that no still collider is in.
        let place = if low <= high { lesser(greater(goal, low), high) } else { lesser(greater(here, high), low) };
        if place == here {
            return true;
        }
        let (way, place) = if place > here { (way, place) } else { (way.back(), place.negated()) };
        if place > self.area[way] {
            // Carrying and detours go on along the other axis, so all sides get the same room.
            let excess = place.minus(self.area[way]);
            self.area = self.area.swept(Vec2::ZERO, vec2(excess, excess));
            self.area[way] = place;
            self.is_overflowing = false;
            self.source.read(self);
            return false;
        }
        self.put(way, place);
        true
    }

    /// Puts the body at a place that is known to be free.
    #[inline(never)]
    pub(super) fn put(&mut self, way: Way, place: S) {
        let back = way.back();
        self.places[way] = place;
        self.places[back] = S::ZERO.minus(place);
        self.edges[way] = self.edge_at(way, place);
        self.edges[back] = self.extents[back].minus(place);
        self.is_measured[axis(way.side())] = false;
        self.is_measured[axis(way)] &= !self.has_passed;
    }

    /// Puts the body back at a position that it has had since the colliders last moved.
    #[inline(never)]
    pub(super) fn return_to(&mut self, position: Vec2<S>) {
        self.put(RIGHT, position.x);
        self.put(DOWN, position.y);
    }

    /// Moves the body along both axes at once, by about a rounding error, unless it would then be in a solid.
    pub(super) fn hop(&mut self, way: Way, place: S, side: Way, aside: S) {
        let start = self.position();
        self.put(way, place);
        self.put(side, aside);
        self.read_along(Vec2::ZERO, Vec2::ZERO);
        self.is_past_face = false;
        self.measure_anew(way);
        self.measure_anew(side);
        if self.is_past_face {
            self.return_to(start);
            self.read_along(Vec2::ZERO, Vec2::ZERO);
        }
    }

    /// Moves the colliders along one axis `until` a time, and the body toward a `goal` between them. Returns false if
    /// its limits have crossed. They then stand until the next move. If no collider moves, the body is left to the caller.
    pub(super) fn advance(&mut self, way: Way, goal: S, until: S::Unit) -> bool {
        let has_room = !self.has_moving_colliders || self.move_colliders(way, goal, until);
        self.time[axis(way)] = until;
        has_room
    }

    fn move_colliders(&mut self, way: Way, goal: S, until: S::Unit) -> bool {
        self.until = Some(until);
        self.forget_limits();
        self.shift(way, goal);
        self.until = None;
        for collider in &mut self.colliders {
            let travel = travel_between(way.of(collider.motion), self.time[axis(way)], until);
            collider.outline.shift(way.vector(travel, way.side(), S::ZERO));
        }
        let (low, high) = self.range(way);
        let has_room = low <= high.plus(self.slack());
        self.is_measured[axis(way)] = !has_room || (S::IS_EXACT && !self.has_passed);
        has_room
    }

    /// The least and greatest places that the last measurement allows.
    #[inline(never)]
    pub(super) fn range(&self, way: Way) -> (S, S) {
        (self.place_at(way.back(), self.limits[way.back()].face).negated(), self.place_at(way, self.limits[way].face))
    }

    /// The furthest place at which the body's leading edge is not past a `face`.
    pub(super) fn place_at(&self, way: Way, face: S) -> S {
        let mut place = face.minus(self.extents[way]);
        if !S::IS_EXACT && place + self.extents[way] > face {
            place -= greater(magnitude(place), magnitude(face)).grain();
        }
        // In floats, several places can be flush. A body that is at one of them stays there.
        let stays = !S::IS_EXACT && (self.edges[way] == face || (self.edges[way] < face && place < self.places[way]));
        if stays { self.places[way] } else { place }
    }

    /// Where the body's leading edge would be at a place.
    pub(super) fn edge_at(&self, way: Way, place: S) -> S {
        place.plus(self.extents[way])
    }

    // What the body is against.

    /// The collider that is against one side of the body.
    pub(super) fn touching(&mut self, way: Way) -> Option<&Collider<S, Id>> {
        self.measure(way);
        let Limit { face, index } = self.limits[way];
        if face <= self.edges[way].plus(self.slack()) { self.colliders.get(index) } else { None }
    }

    /// How the face that is against one side slants, unless it is square to the way.
    pub(super) fn slant(&mut self, way: Way) -> Option<Slanted<S>> {
        self.touching(way)?;
        self.colliders.get(self.limits[way].index)?.outline.slant(way, &self.edges)
    }

    /// The place toward `side` at which the body clears what it is touching, all the way to `goal`.
    pub(super) fn place_beside(&mut self, way: Way, side: Way, goal: S) -> Option<S> {
        let mut edges = self.edges;
        edges[way] = greater(edges[way], self.edge_at(way, goal));
        let face = self.touching(way)?.outline.face(side.back(), &edges);
        Some(self.place_at(side.back(), face).negated())
    }

    #[inline(never)]
    pub(super) fn is_in_moving_solid(&mut self) -> bool {
        self.is_in_moving_solid = false;
        self.measure_anew(DOWN);
        self.is_in_moving_solid
    }

    // Finding the limits.

    pub(super) fn forget_limits(&mut self) {
        self.is_measured = [false; 2];
    }

    fn measure(&mut self, way: Way) {
        if !self.is_measured[axis(way)] {
            self.measure_anew(way);
        }
    }

    fn measure_anew(&mut self, way: Way) {
        self.wanted = way;
        self.seams.backs = None;
        loop {
            let none = Limit { face: world_edge(), index: CAPACITY };
            self.limits[way] = none;
            self.limits[way.back()] = none;
            if self.is_overflowing {
                self.source.read(self);
            } else {
                (0..self.colliders.len()).for_each(|index| self.narrow_if_in_lane(index, way));
            }
            // A seam that comes to light can undo a limit that was found before it.
            if !core::mem::take(&mut self.seams.are_new) {
                break;
            }
        }
        self.is_measured[axis(way)] = true;
    }

    #[inline(always)]
    fn narrow_if_in_lane(&mut self, index: usize, way: Way) {
        if self.colliders.get(index).is_some_and(|collider| collider.outline.is_in_lane(way, &self.edges)) {
            self.narrow(index, way);
        }
    }

    /// Makes a collider in the body's lane a limit, if it is the nearest so far.
    fn narrow(&mut self, index: usize, way: Way) {
        let Some(collider) = self.colliders.get(index) else { return };
        let (way, mut face) = collider.outline.nearer_face(way, &self.edges);
        if face < self.edges[way] || collider.one_way.is_some() {
            let is_inside = face < self.edges[way].minus(self.slack());
            let slack = self.slack();
            let is_seam = collider
                .one_way
                .is_some_and(|outward| collider.outline.is_seam(outward, is_inside, slack, &mut self.seams));
            let blocks = self.blocks(collider, way, face, is_seam);
            self.has_passed |= is_inside || !blocks;
            self.is_in_moving_solid |= is_inside && collider.one_way.is_none() && collider.motion != Vec2::ZERO;
            self.is_past_face |= face < self.edges[way] && (blocks || collider.one_way.is_none());
            if !blocks {
                return;
            }
            if is_inside {
                face = self.edges[way];
            }
        }
        if let Some(until) = self.until {
            face = face.plus(travel_between(way.of(collider.motion), self.time[axis(way)], until));
        }
        let limit = self.limits[way];
        let wins_tie = |other| self.outranks(collider, other, way);
        if face < limit.face || (face == limit.face && self.colliders.get(limit.index).is_none_or(wins_tie)) {
            self.limits[way] = Limit { face, index };
        }
    }

    /// Whether a face stops the body, where the collider is one-way or the body is inside it.
    fn blocks(&self, collider: &Collider<S, Id>, way: Way, face: S, is_seam: bool) -> bool {
        let (outline, edges, gap) = (&collider.outline, &self.edges, face.minus(self.edges[way]));
        let Some(outward) = collider.one_way else {
            if self.lets_body_out && collider.motion != Vec2::ZERO && gap < self.slack().negated() {
                return false;
            }
            // From inside, only a move that goes deeper is blocked. Beside a slanted face, that is any move toward it.
            let (side, side_face) = outline.nearer_face(way.side(), edges);
            let is_shortest_way_out = gap >= side_face.minus(edges[side]) || !outline.is_in_lane(side, edges);
            return is_shortest_way_out || outline.slant(side, edges).is_some();
        };
        let slant = outline.slant(way, edges);
        let is_outer_face = slant.map_or(way == outward.back() && !is_seam, |slant| outward.of(slant.normal) > S::ZERO);
        let first_top = || outline.bounds[DOWN].minus(travel_by(collider.motion.y, self.time[axis(DOWN)]));
        let is_dropped = self.drop_level.is_some_and(|level| first_top() <= level.plus(self.slack()));
        is_outer_face && gap >= self.slack().negated() && !is_dropped
    }

    /// Of two faces that are level, the limit is the one that comes on faster.
    fn outranks(&self, collider: &Collider<S, Id>, other: &Collider<S, Id>, way: Way) -> bool {
        let (speed, other_speed) = (way.of(collider.motion), way.of(other.motion));
        if speed == other_speed {
            collider.outline.outranks(&other.outline, way, &self.edges, self.slack())
        } else {
            speed < other_speed
        }
    }
}

/// The limit where there is no collider.
pub(super) fn world_edge<S: Scalar>() -> S {
    S::LIMIT.minus(S::LIMIT.grain())
}

#[inline(always)]
const fn axis(way: Way) -> usize {
    way.is_across() as usize
}

/// How much of a motion is made by a time.
#[inline(never)]
pub(super) fn travel_by<S: Scalar>(motion: S, time: S::Unit) -> S {
    if time == Unit::ONE { motion } else { motion.scale(time) }
}

/// How much of a motion is made between two times.
#[inline(always)]
pub(super) fn travel_between<S: Scalar>(motion: S, from: S::Unit, until: S::Unit) -> S {
    if from == Unit::ZERO && until == Unit::ONE {
        motion
    } else {
        travel_by(motion, until).minus(travel_by(motion, from))
    }
}
