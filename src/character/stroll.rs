//! A short cut for the usual step among slopes, in which the body goes along its floor or through the air and
//! meets nothing. It takes one look.
//!
//! When a stroll gives a result, it is bit for bit that of a full hike. It gives up on bends, walls, drops,
//! steep faces and moving pieces, and in floats on everything but open air. The caller then runs a hike.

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
    let mut survey = Survey {
        is_rising: own.y < S::ZERO,
        is_dropping: touches.is_dropping,
        start,
        aim,
        highest: S::LIMIT,
        lowest: S::LIMIT.negated(),
        floor: None,
        ground: None,
    };
    for piece in terrain.kept() {
        survey.look_at(piece, gait)?;
    }
    let mut place = body.position.plus(own);
    if let Some(Floor { level, .. }) = survey.floor {
        (place.y, own.y) = (level?.minus(body.size.y), S::ZERO);
    }
    let end = Sides::of_body(&body.anchored_at(place));
    let feet = end[Direction::Up];
    if feet > survey.highest || feet <= survey.lowest || !terrain.has_kept(&end) || !place.y.is_within_limit() {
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
    is_dropping: bool,
    start: Sides<S>,
    aim: Sides<S>,
    /// The highest level of all that it passes over.
    highest: S,
    /// The lowest level at which it would touch anything that it passes under.
    lowest: S,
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
    /// Adds a piece. Gives `None` unless that is still, and is off to one side, a straight floor or overhead.
    fn look_at(&mut self, piece: &Piece<S, Id>, gait: &Gait<S>) -> Option<()> {
        if !S::IS_EXACT || !piece.is_still() {
            return None;
        }
        let (outline, start, aim) = (Outline::of_slope(&piece.shape), &self.start, &self.aim);
        let sides = &outline.sides;
        let is_beside = |face| sides[face] >= start[face] && sides[face] > aim[face];
        if is_beside(Direction::Left) || is_beside(Direction::Right) {
            return Some(());
        }
        let feet = start[Direction::Up];
        let Some((start_level, level)) = self.levels_on(&outline, gait).filter(|&(level, _)| level >= feet) else {
            return self.pass_under(piece, &outline);
        };
        // A one-way ledge does not support a body that is dropping through it, or one that is jumping up its slope.
        if piece
            .one_way
            .is_some_and(|face| face != Direction::Up || self.is_dropping || (self.is_rising && level < feet))
        {
            return None;
        }
        self.highest = lesser(self.highest, level);
        let is_under_end = sides.overlaps_on(Axis::X, aim);
        if start_level == feet && !self.is_rising && sides.overlaps_on(Axis::X, start) {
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

    /// A piece's levels at the start and at the end, if its top is a floor that does not bend between them.
    fn levels_on(&self, outline: &Outline<S>, gait: &Gait<S>) -> Option<(S, S)> {
        let Some(slant) = &outline.slant else {
            return Some((outline.sides[Direction::Up], outline.sides[Direction::Up]));
        };
        let (from, to, crest) = (self.start[slant.side], self.aim[slant.side], slant.crest.x);
        let is_off_crest = greater(from, to) < crest || lesser(from, to) > crest;
        let is_floor = slant.top == Direction::Up && is_off_crest && !gait.is_too_steep(slant);
        is_floor.then(|| (slant.level_at(from), slant.level_at(to)))
    }

    /// Adds a piece that is no floor. Gives `None` unless the body starts under it.
    fn pass_under(&mut self, piece: &Piece<S, Id>, outline: &Outline<S>) -> Option<()> {
        // Only the feet can meet a level ledge. Anything else meets the head first.
        let is_ledge = piece.one_way == Some(Direction::Up) && outline.slant.is_none();
        let feet = self.start[Direction::Up];
        let level = if is_ledge {
            outline.sides[Direction::Up]
        } else {
            feet.minus(outline.sides.gap(Direction::Down, &self.start))
        };
        self.lowest = greater(self.lowest, level);
        (feet > level).then_some(())
    }
}
