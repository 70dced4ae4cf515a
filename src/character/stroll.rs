//! The usual step among slopes, in one look: the body goes on along its floor or through the air, and meets nothing.
//!
//! This is to a hike what a glide is to a walk. If it gives an answer, a hike would give the same bits. It leaves
//! bends, walls, ceilings and whatever is steep, one-way or moving to the hike, and in floats all but open air.

use super::gait::Gait;
use super::outline::{Outline, Piece};
use super::sides::Sides;
use super::terrain::Terrain;
use super::touches::{Touches, ground_rank, is_less};
use crate::motion::{Mover, Outcome};
use crate::num::{Axis, Direction, Scalar, Vec2, greater, lesser};
use crate::shape::{Aabb, Anchored, Geometry};

/// Runs the step that `mover` has yet to begin, and fills in what the body then `touches` and the `slant` of its
/// ground. If there is any doubt, it changes nothing and gives `None`.
pub(super) fn stroll<S: Scalar, Id: Copy>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<Id>,
    slant: &mut Vec2<S>,
    terrain: &Terrain<'_, S, Id>,
    gait: &Gait<S>,
) -> Option<()> {
    let (body, mut own) = (mover.shape(), mover.motion());
    let (start, aim) = (Sides::of_body(&body), Sides::of_body(&body.translated(own)));
    let mut survey = Survey { start, aim, is_rising: own.y < S::ZERO, highest: S::LIMIT, floor: None, ground: None };
    for piece in terrain.kept() {
        survey.look_at(piece, gait)?;
    }
    let mut place = body.position.plus(own);
    if let Some(Floor { level, .. }) = survey.floor {
        (place.y, own.y) = (level?.minus(body.size.y), S::ZERO);
    }
    let end = Sides::of_body(&body.anchored_at(place));
    let feet = end[Direction::Up];
    if feet > survey.highest || !terrain.has_kept(&end) || !place.y.is_within_limit() {
        return None;
    }
    touches.clear();
    if let Some(ground) = survey.ground.filter(|ground| ground.rank.0 == feet) {
        touches.sides[Direction::Down as usize] = Some(ground.id);
        if let Some(gradient) = ground.gradient {
            (touches.is_on_slant, *slant) = (true, gradient);
        }
    }
    mover.step.end_at(place, own, Outcome::Done);
    Some(())
}

/// What is under a body that goes from `start` to the x of `aim`. A *level* is the y that a piece gives its feet there.
#[repr(C)]
struct Survey<S, Id> {
    is_rising: bool,
    start: Sides<S>,
    aim: Sides<S>,
    /// The highest level of all that it passes over.
    highest: S,
    floor: Option<Floor<S>>,
    ground: Option<Ground<S, Id>>,
}

/// The piece that the body sets out along.
struct Floor<S> {
    /// How far it is from the body's middle.
    offset: S,
    /// It has none if the body goes off its end.
    level: Option<S>,
}

/// The highest piece under the body's end.
struct Ground<S, Id> {
    /// Its level, and how far it is from the body's middle.
    rank: (S, S),
    id: Id,
    gradient: Option<Vec2<S>>,
}

impl<S: Scalar, Id: Copy> Survey<S, Id> {
    /// Adds a piece. Gives `None` unless that is still and solid, and either off to one side or a straight floor.
    fn look_at(&mut self, piece: &Piece<S, Id>, gait: &Gait<S>) -> Option<()> {
        if !S::IS_EXACT || !piece.is_still() || !piece.is_solid() {
            return None;
        }
        let (outline, start, aim) = (Outline::of_slope(&piece.shape), &self.start, &self.aim);
        let Outline { sides, slant } = &outline;
        let (mut start_level, mut level) = (sides[Direction::Up], sides[Direction::Up]);
        if let Some(slant) = slant {
            let (from, to, crest) = (start[slant.side], aim[slant.side], slant.crest.x);
            let is_off_crest = greater(from, to) < crest || lesser(from, to) > crest;
            if slant.top != Direction::Up || !is_off_crest || gait.is_too_steep(slant) {
                return None;
            }
            (start_level, level) = (slant.level_at(from), slant.level_at(to));
        }
        let is_beside = |face| sides[face] >= start[face] && sides[face] > aim[face];
        if is_beside(Direction::Left) || is_beside(Direction::Right) {
            return Some(());
        } else if start_level < start[Direction::Up] {
            return None;
        }
        self.highest = lesser(self.highest, level);
        let is_under_end = sides.overlaps_on(Axis::X, aim);
        if start_level == start[Direction::Up] && !self.is_rising && sides.overlaps_on(Axis::X, start) {
            let (_, offset) = ground_rank(start, sides, Vec2::ZERO);
            if self.floor.as_ref().is_none_or(|best| offset < best.offset) {
                self.floor = Some(Floor { offset, level: is_under_end.then_some(level) });
            }
        }
        let rank = (level, ground_rank(aim, sides, Vec2::ZERO).1);
        if is_under_end && self.ground.as_ref().is_none_or(|best| is_less(rank, best.rank)) {
            self.ground = Some(Ground { rank, id: piece.id, gradient: outline.gradient_at(aim) });
        }
        Some(())
    }
}
