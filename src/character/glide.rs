//! A short cut for the usual step among boxes, in which the body meets nothing new. It takes one look.
//!
//! Nine steps in ten are a fall through open air or a walk along a floor, perhaps pressed against a wall. So
//! guess that the same faces block the body as in the last step, and check the guess. If the guess is right,
//! the result is bit for bit that of a full walk. If there is any doubt, the caller runs a full walk instead.

use super::block::Block;
use super::sides::Sides;
use super::touches::{Stance, Touches, ground_rank};
use crate::num::{Direction, Scalar, Vec2, greater, magnitude, vec2};
use crate::rounding;
use crate::shape::{Aabb, Geometry};

/// Returns the unblocked part of `motion`, which the body then moves by, and fills in what it `touches` at
/// the end. Returns `None` if the step needs a full walk.
#[inline(always)]
pub(super) fn glide<S: Scalar, Id: Copy>(
    body: &Aabb<S>,
    motion: &Vec2<S>,
    touches: &mut Touches<Id>,
    blocks: &[Block<S, Id>],
) -> Option<Vec2<S>> {
    let stance = touches.stance();
    let is_against = |side: Direction| touches.sides[side as usize].is_some();
    let mut needs_floor = stance.is_on_floor && motion.y >= S::ZERO;
    let mut needs_wall = if motion.x < S::ZERO {
        is_against(Direction::Left)
    } else {
        motion.x > S::ZERO && is_against(Direction::Right)
    };
    let own = vec2(if needs_wall { S::ZERO } else { motion.x }, if needs_floor { S::ZERO } else { motion.y });
    touches.clear();
    let (start, end) = (Sides::of_body(body), Sides::of_body(&body.translated(own)));
    let mut least_rank = (S::ZERO, S::ZERO);
    for block in blocks {
        let sides = block.course.from;
        if !block.is_still() || is_doubtful(&sides, body, own, stance) {
            return None;
        }
        let is_outside = |face| sides[face] >= greater(start[face], end[face]);
        let is_flush = |face, body| sides.is_flush(face, body, S::ZERO);
        if is_outside(Direction::Up) {
            if block.one_way.is_some_and(|face| face != Direction::Up || motion.y < S::ZERO) {
                return None;
            }
            needs_floor = needs_floor && !is_flush(Direction::Up, &start);
            if is_flush(Direction::Up, &end) {
                touches.add(Direction::Up, block.id, ground_rank(&end, &sides, Vec2::ZERO), &mut least_rank);
            }
        } else if !block.is_solid() {
            return None;
        } else if is_outside(Direction::Left) || is_outside(Direction::Right) {
            let face = if is_outside(Direction::Left) { Direction::Left } else { Direction::Right };
            let is_level = |body: &Sides<S>| {
                sides[Direction::Up] < body[Direction::Up] && sides[Direction::Down] < body[Direction::Down]
            };
            let gap = |body: &Sides<S>| {
                if face == Direction::Left {
                    sides.gap(Direction::Left, body)
                } else {
                    sides.gap(Direction::Right, body)
                }
            };
            needs_wall = needs_wall
                && !((motion.x > S::ZERO) == (face == Direction::Left) && gap(&start) == S::ZERO && is_level(&start));
            if gap(&end) == S::ZERO && is_level(&end) {
                touches.sides[face.opposite_index()].get_or_insert(block.id);
            }
        } else if !is_outside(Direction::Down) || is_flush(Direction::Down, &end) {
            return None;
        }
    }
    (!needs_wall && !needs_floor && !stance.is_dropping).then_some(own)
}

/// Whether, in floats, a face of the block is nearly flush with the body but not exactly.
fn is_doubtful<S: Scalar>(block: &Sides<S>, body: &Aabb<S>, motion: Vec2<S>, stance: Stance) -> bool {
    if S::IS_EXACT {
        return false;
    }
    let end = body.translated(motion);
    let is_nearly = |gap: S, reach: S| gap != S::ZERO && magnitude(gap) <= reach;
    let (gaps, reach) = (block.gaps(&Sides::of_body(&end)), rounding::of_place(&end, Vec2::ZERO));
    is_nearly(block.gap(Direction::Up, &Sides::of_body(body)), stance.give(body))
        || gaps.0.iter().any(|&gap| is_nearly(gap, reach))
}

#[cfg(test)]
mod tests {
    use super::super::walk::Walk;
    use super::*;
    use crate::motion::Outcome;

    /// Plays in random rooms of tiles, and holds each step that glides against a walk.
    fn glide_gives_the_bits_of_a_walk<S: Scalar>(scale: impl Fn(i32) -> S) {
        let mut random = fastrand::Rng::with_seed(11);
        let vector = |x, y| vec2(scale(x), scale(y));
        let mut glides = 0;
        for _ in 0..300 {
            let blocks: [Block<S, usize>; 14] = core::array::from_fn(|id| {
                let tile = Aabb::new(vector(random.i32(-2..3) * 12, random.i32(-1..3) * 12), vector(12, 12));
                let one_way = Direction::ALL.get(random.usize(..24)).copied();
                Block::new(id, &tile, Vec2::ZERO, one_way)
            });
            let (mut body, mut touches) = (Aabb::new(vector(2, -24), vector(random.i32(3..15), 12)), Touches::NONE);
            for _ in 0..60 {
                let motion = vector(random.i32(-3..4), random.i32(-2..6));
                touches.is_dropping |= random.u8(..20) == 0;
                let mut guess = touches;
                let own = glide(&body, &motion, &mut guess, &blocks);
                let mut place = None;
                let walk = Walk::start(&mut place, &body, &motion, touches.stance());
                while !walk.go_on(&blocks, true, &mut touches) {}
                if let Some(own) = own {
                    assert_eq!((body.position + own, own, guess), (walk.end(), walk.walker.own, touches));
                    assert!(walk.outcome == Outcome::Done && walk.path.fits(0));
                    glides += 1;
                }
                body.position = walk.end();
            }
        }
        assert!(glides > 1000, "only {glides} steps glided");
    }

    #[test]
    fn glide_gives_the_bits_of_a_walk_in_integers() {
        glide_gives_the_bits_of_a_walk(|value| value);
    }

    #[test]
    fn glide_gives_the_bits_of_a_walk_in_floats() {
        glide_gives_the_bits_of_a_walk(|value| value as f32 * 0.25);
        glide_gives_the_bits_of_a_walk(|value| value as f32 * 0.1);
    }
}
