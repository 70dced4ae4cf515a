//! Reading the colliders around a body from the scene.
//!
//! The colliders are read from the scene into a small buffer, for an area that is only a guess. A body that leaves the
//! area reads a larger one. If the buffer overflows, each measurement reads the scene again, and keeps only the
//! limits. Neither changes a result.

use super::{Room, axis, travel_by};
use crate::character::collider::Collider;
use crate::character::way::{DOWN, LEFT, PerWay, RIGHT, UP, Way, turned};
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater, lesser, magnitude, vec2};
use crate::scene::{Corridor, Scene};
use crate::shape::{Anchored, Geometry};

/// A scene without its type. This alone is compiled for each type of scene.
pub(in crate::character) trait Source<S: Scalar, Id> {
    /// Gives the room everything that is in its area at any time in the step.
    fn read(&self, room: &mut Room<'_, S, Id>);
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Source<S, L::Id> for &L {
    fn read(&self, room: &mut Room<'_, S, L::Id>) {
        let corridor = room.start_reading();
        self.near(
            corridor,
            #[inline(always)]
            |obstacle| {
                let mut shape = obstacle.shape;
                if !obstacle.may_enter(&corridor) {
                    return;
                }
                if let Err(error) = obstacle.flight().validate() {
                    room.error = Some(error);
                } else if shape.slope().is_none_or(|slope| !slope.is_empty()) {
                    if obstacle.motion != Vec2::ZERO {
                        shape = shape.translated(room.add_motion(shape.extent(), obstacle.motion));
                    }
                    room.add(Collider::new(&obstacle, &shape));
                }
            },
        );
    }
}

impl<S: Scalar, Id: Copy> Room<'_, S, Id> {
    /// Reads the scene within `margin` of a `motion`.
    #[inline(never)]
    pub(in crate::character) fn read_along(&mut self, motion: Vec2<S>, margin: Vec2<S>) {
        self.area = self.places.swept(motion, margin);
        self.intent = motion;
        self.longest_part = Unit::ONE;
        self.is_overflowing = false;
        self.source.read(self);
    }

    /// Returns the part of the world to read.
    fn start_reading(&mut self) -> Corridor<S> {
        self.forget_limits();
        let edge = |way| self.edge_at(way, self.area[way]);
        let mut area = PerWay([edge(UP), edge(DOWN), edge(LEFT), edge(RIGHT)]);
        if self.is_overflowing {
            // This reading serves one measurement, which needs only the lane.
            let side = self.wanted.side();
            area[side] = self.edges[side];
            area[side.back()] = self.edges[side.back()];
        } else {
            self.colliders.clear();
        }
        let area = if self.down == DOWN { area } else { area.turned(self.down) };
        Corridor::new(vec2(area[LEFT], area[UP]).map(S::negated), vec2(area[RIGHT], area[DOWN]), Vec2::ZERO)
    }

    /// Notes the motion of an obstacle that starts the step with these corners. Returns how much of it has been made.
    fn add_motion(&mut self, corners: (Vec2<S>, Vec2<S>), motion: Vec2<S>) -> Vec2<S> {
        self.has_moving_colliders = true;
        if motion.largest_part() > lesser(self.size(DOWN), self.size(RIGHT)) {
            self.add_fast_motion(corners, motion);
        }
        if self.time[axis(RIGHT)] == Unit::ZERO {
            return Vec2::ZERO;
        }
        vec2(RIGHT, DOWN).zip(motion, |way, part| travel_by(part, self.time[axis(way.turned(self.down))]))
    }

    #[cold]
    fn add_fast_motion(&mut self, (min, max): (Vec2<S>, Vec2<S>), motion: Vec2<S>) {
        let swept = PerWay::new(min, max).swept(motion, Vec2::ZERO);
        let reach = |way: Way| self.edges[way].plus(greater(way.of(self.intent), S::ZERO)).plus(self.slack());
        if (0..4).map(Way::at).all(|way| reach(way) >= swept[way.back().turned(self.down)].negated()) {
            self.longest_part = lesser(self.longest_part, self.part_length(turned(motion, self.down)));
        }
    }

    /// The share of a step in which a `motion` goes no further than the body's size: from one, by halves, to a sixteenth.
    #[inline(always)]
    pub(in crate::character) fn part_length(&self, motion: Vec2<S>) -> S::Unit {
        let (mut motion, mut length) = (motion.map(magnitude), S::Unit::ONE);
        while (motion.x > self.size(RIGHT) || motion.y > self.size(DOWN)) && length > S::Unit::SIXTEENTH {
            motion = motion.map(S::halved);
            length = length.unit_halved();
        }
        length
    }

    #[inline(always)]
    fn add(&mut self, collider: Collider<S, Id>) {
        let mut index = self.colliders.len();
        if self.colliders.push(collider).is_err() {
            index = self.spare_index();
            self.colliders[index] = collider;
        }
        if self.is_overflowing || self.turn.is_some() {
            self.finish_adding(index);
        }
    }

    /// A place in a full buffer that holds neither of the wanted limits.
    #[cold]
    fn spare_index(&mut self) -> usize {
        self.is_overflowing = true;
        let is_taken =
            |index| self.limits[self.wanted].index == index || self.limits[self.wanted.back()].index == index;
        if !is_taken(0) {
            0
        } else if !is_taken(1) {
            1
        } else {
            2
        }
    }

    #[inline(never)]
    fn finish_adding(&mut self, index: usize) {
        if let (Some(turn), Some(collider)) = (self.turn, self.colliders.get_mut(index)) {
            turn(collider, self.down);
        }
        if self.is_overflowing {
            self.narrow_if_in_lane(index, self.wanted);
        }
    }
}
