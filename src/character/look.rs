//! The passes, or *looks*, that a walk makes over the blocks near it.
//!
//! A look only records what it finds and does not act on it, because the blocks may arrive one page at a time.

use super::block::{Block, Entry};
use super::moment::Moment;
use super::sides::{Course, Sides};
use super::touches::{Stance, Touches, ground_rank, is_less};
use crate::num::{Direction, Scalar, Vec2, magnitude};
use crate::rounding;
use crate::shape::{Aabb, Anchored, Geometry};

/// What a walk is looking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// What the body starts on.
    Ground,
    /// The first face that blocks it.
    Contact,
    /// A still wall that the body overlaps, because its float position was rounded when its step was cut short.
    Wall,
    /// What it touches at the end.
    Touches,
}

/// A face that the body runs into, and follows from then on.
#[derive(Clone, Copy)]
pub(super) struct Contact<S> {
    pub(super) entry: Entry<S>,
    /// Where the face is at the start and at the end of the step.
    pub(super) track: [S; 2],
    /// The block's motion.
    pub(super) motion: Vec2<S>,
}

/// The face that last blocked the body on one axis.
#[derive(Clone, Copy)]
pub(super) struct Hold<S> {
    pub(super) face: Direction,
    /// How fast the face moves away from the body.
    pub(super) retreat: S,
    pub(super) since: Moment<S>,
}

/// A body during its step, and what the current look has found. The most used fields come first, because a
/// small processor reaches those with shorter instructions.
#[repr(C)]
pub(super) struct Walker<S> {
    pub(super) look: Look,
    /// Whether a one-way ledge that is level with the feet is ground.
    pub(super) counts_ledges: bool,
    /// Whether the ground is such a ledge.
    pub(super) is_on_ledge: bool,
    /// Whether the ledges that the body starts on let it through.
    pub(super) is_dropping: bool,
    /// Whether its feet are still level with one of those.
    pub(super) is_at_ledge: bool,
    pub(super) found: Option<Contact<S>>,
    /// The body's tracks on both axes.
    pub(super) course: Course<S>,
    /// Where the body began the step. `course.from` differs from this once the body has changed track.
    pub(super) start: Sides<S>,
    pub(super) now: Moment<S>,
    /// What is left of its own motion.
    pub(super) own: Vec2<S>,
    pub(super) ground_rank: (S, S),
    pub(super) shape: Aabb<S>,
    pub(super) holds: [Option<Hold<S>>; 2],
    /// How far off rounding can put a face. It is zero in integers.
    pub(super) give: S,
}

impl<S: Scalar> Walker<S> {
    #[inline(always)]
    pub(super) fn new(shape: Aabb<S>, motion: Vec2<S>, stance: Stance) -> Self {
        let start = Sides::of_body(&shape);
        Self {
            look: Look::Ground,
            counts_ledges: stance.stands_on_ledges(motion),
            is_on_ledge: false,
            is_dropping: false,
            is_at_ledge: false,
            found: None,
            course: Course { from: start, to: Sides::of_body(&shape.translated(motion)) },
            start,
            now: Moment::START,
            own: motion,
            ground_rank: (S::ZERO, S::ZERO),
            shape,
            holds: [None, None],
            give: stance.give(&shape),
        }
    }

    /// Adds some blocks to the present look.
    #[inline(never)]
    pub(super) fn look_at<Id: Copy>(&mut self, blocks: &[Block<S, Id>], touches: &mut Touches<Id>) {
        match self.look {
            Look::Ground => blocks.iter().for_each(|block| self.look_for_ground(block)),
            Look::Contact | Look::Wall => {
                for block in blocks {
                    if !block.course.is_missed_by(&self.course) {
                        self.look_for_contact(block);
                    }
                }
            }
            Look::Touches => blocks.iter().for_each(|block| self.look_for_touch(block, touches)),
        }
    }

    #[inline(never)]
    fn look_for_ground<Id: Copy>(&mut self, block: &Block<S, Id>) {
        let Course { from, to } = &block.course;
        if from.is_flush(Direction::Up, &self.start, self.give)
            && block.one_way.is_none_or(|face| face == Direction::Up && self.counts_ledges)
        {
            let rank = ground_rank(&self.start, from, block.motion);
            if self.found.is_none() || is_less(rank, self.ground_rank) {
                let entry = Entry { time: Moment::START, face: Direction::Up, on_corner: false };
                self.found =
                    Some(Contact { entry, track: [from[Direction::Up], to[Direction::Up]], motion: block.motion });
                (self.ground_rank, self.is_on_ledge) = (rank, !block.is_solid());
            }
        }
    }

    /// Looks at a block that the body's course does not plainly miss.
    #[inline(never)]
    fn look_for_contact<Id: Copy>(&mut self, block: &Block<S, Id>) {
        let is_wanted = S::IS_EXACT || self.look == Look::Contact || (block.is_solid() && block.is_still());
        if !is_wanted || self.drops_through(block) {
            return;
        }
        let mut course = block.course;
        course.cut_back(block, &self.start, self.give);
        if let Some(entry) = course.entry(&self.course, &self.now, block.one_way, self.give)
            && !self.fits_beside(&entry, block.motion)
            && self.found.as_ref().is_none_or(|first| entry.precedes(&first.entry))
        {
            self.found =
                Some(Contact { entry, track: [course.from[entry.face], course.to[entry.face]], motion: block.motion });
        }
    }

    #[inline(never)]
    fn look_for_touch<Id: Copy>(&mut self, block: &Block<S, Id>, touches: &mut Touches<Id>) {
        self.note_touch(&block.course.to, block, |walker| walker.drops_through(block), touches);
    }

    /// Notes whether the body ends against a block, which ends the step with these `sides`. Says whether that
    /// is its ground so far.
    #[inline(always)]
    pub(super) fn note_touch<Id: Copy>(
        &mut self,
        sides: &Sides<S>,
        block: &Block<S, Id>,
        is_dropped: impl FnOnce(&Self) -> bool,
        touches: &mut Touches<Id>,
    ) -> bool {
        let body = &self.course.to;
        let reach = rounding::in_floats(rounding::of_place(&self.shape.anchored_at(body.position()), Vec2::ZERO));
        let Some(face) = Direction::each().find(|&face| sides.is_flush(face, body, reach)) else { return false };
        if let Some(one_way) = block.one_way {
            // A one-way face counts unless the body is on its way through it.
            let is_dropped = is_dropped(self);
            self.is_at_ledge |= is_dropped && face == Direction::Up;
            let has_blocked = self.holds[face.axis() as usize].is_some_and(|hold| hold.face == face);
            if one_way != face || is_dropped || (!has_blocked && toward(face, self.own) < S::ZERO) {
                return false;
            }
        }
        touches.add(face, block.id, ground_rank(body, sides, block.motion), &mut self.ground_rank)
    }

    /// Records that a face blocks the body. Returns whether the body is now pinched between this face and the
    /// one that blocked it before on the same axis.
    #[inline(always)]
    pub(super) fn hold(&mut self, hold: Hold<S>) -> bool {
        let held = &mut self.holds[hold.face.axis() as usize];
        let is_pinched = held.as_ref().is_some_and(|held| held.closes_on(&hold) && !held.since.is_before(&hold.since));
        *held = Some(hold);
        is_pinched
    }

    /// Takes the part that a face blocks out of the body's own motion.
    #[inline(always)]
    pub(super) fn give_way_to(&mut self, Hold { face, retreat, .. }: Hold<S>) {
        // A lift that catches up with a jump ends it, since from then on the lift's motion is added.
        if toward(face, self.own) > S::ZERO || (face == Direction::Up && self.own.y > retreat) {
            self.own = self.own.with(face.axis(), S::ZERO);
        }
    }

    /// Whether a block is one of the ledges that the body is dropping through.
    fn drops_through<Id: Copy>(&self, block: &Block<S, Id>) -> bool {
        self.is_dropping
            && block.one_way == Some(Direction::Up)
            && magnitude(block.course.from[Direction::Up].minus(self.start[Direction::Up]))
                <= rounding::in_floats(self.give)
    }

    /// Whether a moving face is opposite the face that blocks the body, but is not closing on it. The body
    /// then fits between the two, and any hit on the moving face is only a float's rounding error.
    fn fits_beside(&self, entry: &Entry<S>, motion: Vec2<S>) -> bool {
        let is_open = |hold: Hold<S>| hold.face != entry.face && !hold.closes_on(&Hold::new(entry, motion));
        !S::IS_EXACT && motion != Vec2::ZERO && self.holds[entry.face.axis() as usize].is_some_and(is_open)
    }
}

impl<S: Scalar> Hold<S> {
    pub(super) fn new(entry: &Entry<S>, motion: Vec2<S>) -> Self {
        Self { face: entry.face, retreat: toward(entry.face, motion), since: entry.time }
    }

    /// Whether the two faces are opposite, and move toward each other.
    pub(super) fn closes_on(&self, other: &Self) -> bool {
        self.face != other.face && self.retreat < other.retreat.negated()
    }
}

/// The part of a motion that goes into a `face`.
pub(super) fn toward<S: Scalar>(face: Direction, motion: Vec2<S>) -> S {
    let speed = motion.on(face.axis());
    if face.is_positive() { speed.negated() } else { speed }
}

/// A motion of some `length` straight out of a `face`.
pub(super) fn out_of<S: Scalar>(face: Direction, length: S) -> Vec2<S> {
    Vec2::ZERO.with(face.axis(), if face.is_positive() { length } else { length.negated() })
}
