//! A quicker way to the result of the usual step, in which the body meets nothing new.
//!
//! It guesses that the body keeps to the floor and the wall that it ended the last step against. If every collider then
//! stays on one side of the body, the guess is bit for bit what the full step gives. Floats always take the full step.

use super::collider::{Collider, Outline};
use super::detours::Detours;
use super::hero::Character;
use super::room::{Room, world_edge};
use super::way::{DOWN, LEFT, PerWay, RIGHT, UP, Way, turned};
use crate::num::{Scalar, Unit, Vec2, vec2};

/// A guess at a step. Each of its checks gives `None` if there is any doubt.
struct Guess<'a, S: Scalar, Id, D> {
    room: &'a Room<'a, S, Id>,
    detours: &'a D,
    /// How far the body goes, and how much of that the ground carries it.
    offset: Vec2<S>,
    carry: Vec2<S>,
    ground: Option<&'a Collider<S, Id>>,
    /// What it ends against.
    touches: PerWay<Option<&'a Collider<S, Id>>>,
    /// The way in which a wall must still be found, since the guess is that one blocks the body.
    missing_wall: Option<Way>,
}

/// Runs a step of one part, and returns what was not blocked of its `own` motion. If there is any doubt, it changes
/// nothing and gives `None`.
pub(super) fn try_shortcut<S: Scalar, Id: Copy>(
    hero: &mut Character<S, Id>,
    mut own: Vec2<S>,
    room: &Room<'_, S, Id>,
    detours: &impl Detours<S, Id>,
    down: Way,
) -> Option<Vec2<S>> {
    require(S::IS_EXACT && !hero.is_dropping && !room.is_overflowing && room.longest_part == Unit::ONE)?;
    require(room.error.is_none())?;
    let was_against = |way: Way| hero.sides[way.turned(down).index()].is_some();
    let ahead = if own.x < S::ZERO { LEFT } else { RIGHT };
    let is_at_wall = detours.are_none() && !room.has_moving_colliders && own.x != S::ZERO && was_against(ahead);
    if is_at_wall {
        own.x = S::ZERO;
    }
    let (touches, missing_wall) = (PerWay([None, None, None, None]), is_at_wall.then_some(ahead));
    let mut guess = Guess { room, detours, offset: own, carry: Vec2::ZERO, ground: None, touches, missing_wall };
    if was_against(DOWN) && own.y >= S::ZERO && detours.has_floors() {
        guess.keep_to_floor()?;
        own.y = S::ZERO;
    }
    let end = room.edges.shifted(guess.offset);
    for collider in &room.colliders {
        if guess.ground.is_none_or(|ground| !core::ptr::eq(collider, ground)) {
            guess.check(collider, if room.has_moving_colliders { end.shifted(-collider.motion) } else { end })?;
        }
    }
    require(guess.missing_wall.is_none())?;

    let floor = guess.touches[DOWN].filter(|_| !detours.are_none());
    hero.note_floor(floor.and_then(|floor| floor.outline.slant(DOWN, &end.shifted(-guess.carry))), guess.carry);
    let id = |way: Way| guess.touches[way.turned(down)].map(|collider| collider.id);
    hero.sides = [id(UP), id(DOWN), id(LEFT), id(RIGHT)];
    hero.body.position = hero.body.position.plus(turned(guess.offset, down));
    Some(own)
}

impl<'a, S: Scalar, Id: Copy, D: Detours<S, Id>> Guess<'a, S, Id, D> {
    /// Finds a floor that is under the feet from start to end, and goes along it and with it.
    fn keep_to_floor(&mut self) -> Option<()> {
        let (room, own) = (self.room, vec2(self.offset.x, S::ZERO));
        let (start, end) = (&room.edges, room.edges.shifted(own));
        let (ground, level) = room.colliders.iter().find_map(|collider| {
            require(collider.outline.is_in_lane(DOWN, start) && collider.outline.is_in_lane(DOWN, &end))?;
            let (from, to) = self.levels(&collider.outline, &end)?;
            (from == start[DOWN] && collider.one_way.is_none_or(|way| way == UP)).then_some((collider, to))
        })?;
        self.ground = Some(ground);
        self.touches[DOWN] = Some(ground);
        self.carry = ground.motion;
        self.offset = vec2(own.x, level.minus(start[DOWN])).plus(self.carry);
        let is_within = |area: &PerWay<S>, reach: &PerWay<S>| area.holds(&reach.shifted(self.offset));
        require(
            self.offset == own || (is_within(&room.area, &room.places) && is_within(&PerWay([world_edge(); 4]), start)),
        )
    }

    /// Makes sure that a collider stays beside, above or below the body, which it sees `end` with these edges.
    fn check(&mut self, collider: &'a Collider<S, Id>, end: PerWay<S>) -> Option<()> {
        let (bounds, start) = (&collider.outline.bounds, &self.room.edges);
        let stays = |way| bounds[way] >= start[way] && bounds[way] >= end[way];
        // Among slants, the order in which things move can matter.
        require(self.moves_with_ground(collider) || self.ground.is_none_or(|ground| self.is_level(ground)))?;
        if stays(LEFT) || stays(RIGHT) {
            self.check_beside(collider, if stays(LEFT) { LEFT } else { RIGHT }, &end)
        } else if stays(UP) {
            require(bounds[UP] > end[UP])
        } else {
            self.check_below(collider, &{ end })
        }
    }

    fn check_beside(&mut self, collider: &'a Collider<S, Id>, way: Way, end: &PerWay<S>) -> Option<()> {
        let outline = &collider.outline;
        if outline.distance_aside(DOWN, end) > S::ZERO || !outline.is_in_lane(RIGHT, end) {
            return Some(());
        }
        require(self.detours.are_none() && collider.one_way.is_none() && self.moves_with_ground(collider))?;
        if self.missing_wall == Some(way) && outline.is_in_lane(RIGHT, &self.room.edges) {
            self.missing_wall = None;
        }
        let touch = if way == LEFT { &mut self.touches[LEFT] } else { &mut self.touches[RIGHT] };
        if touch.is_none_or(|best| outline.distance_aside(RIGHT, end) < best.outline.distance_aside(RIGHT, end)) {
            *touch = Some(collider);
        }
        Some(())
    }

    fn check_below(&mut self, collider: &'a Collider<S, Id>, end: &PerWay<S>) -> Option<()> {
        require(self.moves_with_ground(collider) || self.is_level(collider))?;
        let ((from, to), feet) = (self.levels(&collider.outline, end)?, self.room.edges[DOWN]);
        let is_ledge = collider.one_way == Some(UP);
        let is_passed_through = is_ledge && self.is_level(collider) && from < feet && to < end[DOWN];
        if is_passed_through || (from > feet && to > end[DOWN]) {
            return Some(());
        }
        // It must be more of the same floor. The one under the body's middle is then its ground.
        let aside = collider.outline.distance_aside(DOWN, end);
        let least = self.touches[DOWN]?.outline.distance_aside(DOWN, end);
        require(from >= feet && to == end[DOWN] && aside != least && (is_ledge || collider.one_way.is_none()))?;
        if aside < least {
            self.touches[DOWN] = Some(collider);
        }
        require(self.moves_with_ground(collider))
    }

    /// Where the feet would rest on an outline at the start and at the `end`, if its top is level or one gentle slope.
    fn levels(&self, outline: &Outline<S>, end: &PerWay<S>) -> Option<(S, S)> {
        let (top, start) = (outline.bounds[DOWN], &self.room.edges);
        if self.detours.are_none() || outline.cut.is_none() || (top > start[DOWN] && top > end[DOWN]) {
            return Some((top, top));
        }
        require(outline.is_slope())?;
        // A body that reaches nowhere meets a slope's slanted face, if it can be met from above at all.
        let slant = outline.slant(DOWN, &PerWay([-world_edge::<S>(); 4]))?;
        self.detours.is_gentle(&slant).then(|| (outline.face(DOWN, start), outline.face(DOWN, end)))
    }

    fn moves_with_ground(&self, collider: &Collider<S, Id>) -> bool {
        !self.room.has_moving_colliders || collider.motion == self.carry
    }

    fn is_level(&self, collider: &Collider<S, Id>) -> bool {
        self.detours.are_none() || collider.outline.cut.is_none()
    }
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
