//! Reads a scene's blocks for a walk.
//!
//! A walk looks through the nearby blocks two or three times, and reading a tile map costs more than all the
//! rest of the step. So the blocks are cached, if they fit in one small array, the *page*. If they do not
//! fit, the walk gets them one page at a time, and each look reads the scene again.
//!
//! This is the only part of a walk that is compiled for each type of scene.

use super::block::Block;
use super::glide::glide;
use super::touches::Touches;
use super::walk::Walk;
use crate::motion::{Mover, Outcome, Path};
use crate::num::{Axis, Scalar, Vec2, magnitude};
use crate::scene::{Corridor, Scene};
use crate::shape::{Aabb, Anchored, Flight, Geometry};

/// A body of a tile's size that stands in a corner has five tiles around it.
const PAGE_LENGTH: usize = 6;

/// Runs the step that `mover` has yet to begin, and fills in what the body then `touches`. It leaves the
/// mover as it was if anything round is within reach.
#[inline(always)]
pub(super) fn step_among_boxes<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    mover: &mut Mover<Aabb<S>>,
    touches: &mut Touches<L::Id>,
    scene: &L,
) {
    // After the first reading, `body` and `motion` follow the walk's tracks. Keeping the first values too would
    // cost a small processor some 40 instructions, as the compiler would work ahead from them and spill the results.
    let (mut body, mut motion, stance) = (mover.shape(), mover.motion(), touches.stance());
    let mut page = heapless::Vec::<Block<S, L::Id>, PAGE_LENGTH>::new();
    let (give, mut walk) = (stance.give(&body), None::<Walk<S>>);
    loop {
        let Area { corridor, mut is_whole } = Area::of(&body, motion, give);
        let mut has_curve = false;
        scene.near(
            corridor,
            #[inline(always)]
            |obstacle| {
                if !obstacle.may_enter(&corridor) || Flight::new(obstacle.shape, obstacle.motion).validate().is_err() {
                    return;
                }
                has_curve |= L::Shape::CAN_CURVE && !obstacle.shape.is_box();
                if page.is_full() {
                    if let Some(walk) = &mut walk {
                        walk.walker.look_at(&page, touches);
                    }
                    page.clear();
                    is_whole = false;
                }
                let _has_room =
                    page.push(Block::new(obstacle.id, &obstacle.shape.bounds(), obstacle.motion, obstacle.one_way));
            },
        );
        if has_curve {
            return;
        }
        let is_first = walk.is_none();
        if is_first && is_whole {
            let own = if page.is_empty() {
                touches.clear();
                Some(motion)
            } else {
                glide(&body, &motion, touches, &page)
            };
            if let Some(own) = own {
                return mover.step.end_at(body.position.plus(own), own, Outcome::Done);
            }
        }
        let walk = match &mut walk {
            Some(walk) => walk,
            // Copies, so that the two can stay in registers.
            none => Walk::start(none, &{ body }, &{ motion }, stance),
        };
        // If the first reading overflowed the page, its earlier blocks were dropped, because no walk existed yet.
        if (is_whole || !is_first) && walk.go_on(&page, is_whole, touches) {
            mover.step.end_at(walk.end(), walk.walker.own, walk.outcome);
            mover.path = core::mem::replace(&mut walk.path, Path::new());
            return;
        }
        (body, motion) = walk.way();
        page.clear();
    }
}

/// The part of the scene to read for a body's motion.
#[derive(Clone, Copy)]
struct Area<S> {
    corridor: Corridor<S>,
    /// Whether the corridor covers the motion's whole bounding box. A slide leaves the straight line, so the
    /// whole box is best, but for a long diagonal motion it would hold too many tiles.
    is_whole: bool,
}

impl<S: Scalar> Area<S> {
    #[inline(always)]
    fn of(body: &Aabb<S>, motion: Vec2<S>, give: S) -> Self {
        let corridor =
            Corridor::new(body.min().map(|part| part.minus(give)), body.max().map(|part| part.plus(give)), motion);
        let is_short = |axis| magnitude(motion.on(axis)) <= body.size.on(axis).multiple(2);
        if is_short(Axis::X) || is_short(Axis::Y) {
            return Self { corridor: Corridor { motion: Vec2::ZERO, ..corridor }, is_whole: true };
        }
        Self { corridor, is_whole: false }
    }
}
