//! What a hiker looks for: a floor, room to move into, the first face in its way, and what it touches.

use super::look::out_of;
use super::outline::{Meeting, Outline, Piece, corner};
use super::sides::{Course, Sides};
use super::stride::{Hiker, Stride};
use super::terrain::Look;
use super::touches::{Touches, ground_rank, is_less};
use crate::num::{Axis, Direction, Scalar, Unit, UnitArithmetic, Vec2, greater, magnitude};
use crate::rounding;
use crate::shape::{Geometry, Slant};

/// Where to look for a floor.
#[derive(Clone, Copy)]
pub(super) struct Reach<S> {
    pub(super) up: S,
    pub(super) down: S,
    /// The face of a kerb that the body is against. Its top counts too, although the body is not over it yet.
    pub(super) kerb: Option<Direction>,
}

/// A piece that ends a stride.
#[derive(Clone, Copy)]
pub(super) struct Blocker<S: Scalar, Id> {
    pub(super) meeting: Meeting<S>,
    pub(super) piece: Piece<S, Id>,
}

/// A look for a floor, and the best that it has found.
#[repr(C)]
struct FloorSearch<'a, S: Scalar, Id> {
    reach: Reach<S>,
    best: Option<Merit<S>>,
    /// The body, extended by one grain toward the kerb if there is one.
    span: Sides<S>,
    hiker: &'a Hiker<'a, S, Id>,
    floor: Option<Piece<S, Id>>,
}

/// What makes one floor better than another, the most important field first. Lower is better.
#[derive(Clone, Copy)]
struct Merit<S> {
    drop: S,
    is_steep: bool,
    rank: (S, S),
}

impl<S: Scalar> Merit<S> {
    fn beats(&self, other: &Self) -> bool {
        match self.drop == other.drop {
            true if self.is_steep == other.is_steep => is_less(self.rank, other.rank),
            true => other.is_steep,
            false => self.drop < other.drop,
        }
    }
}

impl<S: Scalar, Id: Copy> Look<S, Id> for FloorSearch<'_, S, Id> {
    fn at(&mut self, piece: &Piece<S, Id>) {
        let (hiker, Reach { up, down, kerb }) = (self.hiker, self.reach);
        let (outline, body) = (Outline::of(piece, hiker.time), &hiker.body);
        if !outline.sides.overlaps_on(Axis::X, &self.span) {
            return;
        }
        let sides = outline.box_for(body);
        let drop = sides.gap(Direction::Up, body);
        if drop > down || drop < up.negated() || (!piece.is_solid() && !hiker.is_ledge(piece, &outline, drop)) {
            return;
        }
        // In floats a lift that is level with a floor but for rounding must still carry the body.
        let is_level = !S::IS_EXACT && kerb.is_none() && magnitude(drop) <= up;
        let merit = Merit {
            drop: if is_level { S::ZERO } else { drop },
            is_steep: outline.slant_at(Direction::Up, body).is_some_and(|slant| hiker.gait.is_too_steep(slant)),
            rank: ground_rank(body, &sides, piece.motion),
        };
        if self.best.as_ref().is_none_or(|best| merit.beats(best)) {
            self.best = Some(merit);
            self.floor = Some(*piece);
        }
    }
}

impl<S: Scalar, Id: Copy> Hiker<'_, S, Id> {
    /// The highest thing under the body that is within reach of its feet, unless that is too steep. Of several, it
    /// is the one that rises fastest, and then the one under its middle.
    #[inline(never)]
    pub(super) fn find_floor(&self, reach: Reach<S>) -> Option<Piece<S, Id>> {
        let mut search = FloorSearch { hiker: self, reach, span: self.body, best: None, floor: None };
        if let Some(face) = reach.kerb {
            search.span[face] = search.span[face].plus(self.grain());
        }
        let area = search.span.grown_at(Direction::Up, reach.down).grown_at(Direction::Down, reach.up);
        self.terrain.each(&area, Vec2::ZERO, &mut search);
        if search.best.is_some_and(|best| best.is_steep) {
            search.floor = None;
        }
        search.floor
    }

    /// Whether a one-way piece, whose top is `drop` below the body's feet, holds it up.
    fn is_ledge(&self, piece: &Piece<S, Id>, outline: &Outline<S>, drop: S) -> bool {
        piece.one_way == Some(Direction::Up)
            && self.walker.counts_ledges
            && drop >= self.seam.negated()
            && !self.drops_through(piece)
            && !self.is_buried(outline, &self.body, self.time)
    }

    /// Whether a piece is one of the ledges that the body is dropping through.
    fn drops_through(&self, piece: &Piece<S, Id>) -> bool {
        let start = &self.walker.start;
        self.walker.is_dropping
            && piece.one_way == Some(Direction::Up)
            && magnitude(Outline::of(piece, Unit::ZERO).box_for(start).gap(Direction::Up, start)) <= self.seam
    }

    /// Whether a body would rest on the flat crest of a one-way slope while it is partway through another
    /// one-way slope. Such a crest is only a seam in a longer ramp, and must not catch the body.
    fn is_buried(&self, outline: &Outline<S>, body: &Sides<S>, time: S::Unit) -> bool {
        let mut is_buried = false;
        if outline.slant.is_some() && outline.slant_at(Direction::Up, body).is_none() {
            let body = body.grown_at(Direction::Up, outline.sides.gap(Direction::Up, body).minus(self.seam));
            self.terrain.each(&body, Vec2::ZERO, &mut |other: &Piece<S, Id>| {
                let outline = Outline::of(other, time);
                is_buried |= !other.is_solid() && outline.slant.is_some() && outline.holds(&body);
            });
        }
        is_buried
    }

    /// Whether `body` is within the limit and `area` overlaps no solid piece and no ledge under the hiker, with
    /// each piece taken as the box that it is for that body. Moving pieces are tested only if a `time` is given.
    #[inline(never)]
    pub(super) fn is_free(&self, area: &Sides<S>, body: &Sides<S>, time: Option<S::Unit>) -> bool {
        let mut is_free = body.0.iter().all(S::is_within_limit);
        self.terrain.each(area, Vec2::ZERO, &mut |piece: &Piece<S, Id>| {
            if (time.is_some() || piece.is_still()) && (piece.is_solid() || self.is_over_ledge(piece, body, time)) {
                let outline = Outline::of(piece, time.unwrap_or(Unit::ZERO));
                // Ignore a piece that the body is already inside.
                is_free &= !outline.box_for(body).overlaps(area) || (time.is_none() && outline.holds(&self.body));
            }
        });
        is_free
    }

    /// Whether the hiker is over a one-way floor, and `body` is at most a rounding below its top. Such a floor
    /// counts as solid, or a landing beside it could round the body into it and so let the body fall through.
    #[inline(never)]
    fn is_over_ledge(&self, piece: &Piece<S, Id>, body: &Sides<S>, time: Option<S::Unit>) -> bool {
        let outline = Outline::of(piece, time.unwrap_or(Unit::ZERO));
        let drop_from = |body: &Sides<S>| outline.box_for(body).gap(Direction::Up, body);
        drop_from(body).negated() <= rounding::along_slant(&self.walker.shape, self.place)
            && (outline.slant_at(Direction::Up, body).is_some() || outline.sides.overlaps_on(Axis::X, &self.body))
            && drop_from(&self.body) >= S::ZERO
            && self.is_ledge(piece, &outline, S::ZERO)
    }

    /// The first face that blocks a stride.
    pub(super) fn find_blocker(&self, stride: &Stride<S>) -> Option<Blocker<S, Id>> {
        let body = Course { from: self.body, to: self.body_at(stride.end) };
        let (motion, way) = (stride.end.minus(self.place), body.from.joined(&body.to));
        let mut first: Option<Blocker<S, Id>> = None;
        self.terrain.each(&body.from, motion, &mut |piece: &Piece<S, Id>| {
            let sides = Sides::of_block(&piece.shape.bounds);
            if (piece.is_still() && !sides.overlaps(&way)) || (!S::IS_EXACT && self.is_floor(piece)) {
                return;
            }
            let mut piece = *piece;
            if let Some(mut meeting) = self.meeting_with(&mut piece, &body, stride.until)
                && piece.one_way.is_none_or(|one_way| self.is_blocked_one_way(&piece, one_way, &mut meeting, stride))
                && first.as_ref().is_none_or(|first| meeting.precedes(&first.meeting))
            {
                first = Some(Blocker { meeting, piece });
            }
        });
        first
    }

    /// Whether the hiker is going along this piece. In floats a stride can end a grain past its floor's crest,
    /// and so graze it on the way. That is no reason to stop, since both ends of the stride are clear.
    fn is_floor(&self, piece: &Piece<S, Id>) -> bool {
        self.floor.as_ref().is_some_and(|floor| floor.shape == piece.shape && floor.motion == piece.motion)
    }

    /// Where `body`, whose course ends at the time `until`, would run into a piece if that piece were solid.
    /// If the body starts deep inside, the piece is moved back, so that it blocks only motion that goes
    /// deeper still.
    fn meeting_with(&self, piece: &mut Piece<S, Id>, body: &Course<S>, until: S::Unit) -> Option<Meeting<S>> {
        loop {
            let (now, last) = (Outline::of(piece, self.time), Outline::of(piece, until));
            // This is `Course::is_missed_by` as a loop, which takes less flash here.
            if Direction::each().any(|face| now.sides[face] >= body.from[face] && last.sides[face] >= body.to[face]) {
                return None;
            }
            let gaps = now.box_for(&body.from).gaps(&body.from);
            let nearest = gaps.widest();
            if gaps[nearest] >= S::ZERO {
                return now.meeting(&last, body);
            }
            // The body starts inside. If only rounding has put it there, the face blocks at once.
            let face = piece.one_way.unwrap_or(nearest);
            let is_rounded = S::IS_EXACT && self.time != Unit::ZERO && !piece.is_still();
            let allowance = if is_rounded { rounding::along_slant(&self.walker.shape, Vec2::ZERO) } else { self.seam };
            if gaps[face].negated() <= allowance || self.is_kept_out_of(piece) {
                let is_slanted = now.slant_at(face, &body.from).is_some();
                return (!last.is_cleared_by(&body.to, face, is_slanted)).then(|| Meeting::at_once(face, is_slanted));
            } else if !piece.is_solid() {
                return None;
            }
            piece.shape.bounds = piece.shape.bounds.translated(out_of(face, gaps[face]));
            piece.shape.validate().ok()?;
        }
    }

    /// Whether a piece is solid, and the body began the step clear of it. Any overlap with it is then due to
    /// rounding, however deep that looks on a steep face.
    #[inline(never)]
    pub(super) fn is_kept_out_of(&self, piece: &Piece<S, Id>) -> bool {
        piece.is_solid() && !Outline::of(piece, Unit::ZERO).holds(&self.walker.start)
    }

    /// Whether a piece that has only a `one_way` face blocks the body at a meeting.
    #[inline(never)]
    fn is_blocked_one_way(
        &self,
        piece: &Piece<S, Id>,
        one_way: Direction,
        meeting: &mut Meeting<S>,
        stride: &Stride<S>,
    ) -> bool {
        let (place, time) = self.partway(stride, meeting.share);
        let (outline, there) = (Outline::of(piece, time), self.body_at(place));
        // In floats, rounding may leave the next ledge slightly higher than the last. Treat its side as its top.
        if !S::IS_EXACT
            && one_way == Direction::Up
            && meeting.face.axis() == Axis::X
            && outline.box_for(&there).gap(Direction::Up, &there) >= -self.seam
        {
            (meeting.face, meeting.is_slanted) = (one_way, outline.slant_at(one_way, &there).is_some());
        }
        let is_wall = meeting.is_slanted
            && outline.slant.as_ref().is_some_and(|slant| slant.side == one_way && slant.rise() > slant.run());
        let is_seam = one_way == Direction::Up && !meeting.is_slanted && self.is_buried(&outline, &there, time);
        (meeting.face == one_way || is_wall) && !is_seam && !self.drops_through(piece)
    }

    /// Where the body is, rounded, and when, once a `share` of a stride is spent.
    pub(super) fn partway(&self, stride: &Stride<S>, share: S::Unit) -> (Vec2<S>, S::Unit) {
        let place =
            if share == Unit::ONE { stride.end } else { self.place.plus(stride.end.minus(self.place).scale(share)) };
        (place, self.time.toward(stride.until, share))
    }

    /// Fills in what the body `touches` where it ends. Gives a step to the right along the ground, if that is slanted.
    pub(super) fn find_touches(&mut self, touches: &mut Touches<Id>) -> Option<Vec2<S>> {
        let (terrain, body, mut gradient) = (self.terrain, self.body, None);
        (self.walker.course.to, self.time) = (body, Unit::ONE);
        touches.clear();
        terrain.each(&body, Vec2::ZERO, &mut |piece: &Piece<S, Id>| {
            let outline = Outline::of(piece, Unit::ONE);
            if self.look_for_touch(piece, &outline, touches) {
                gradient = outline.gradient_at(&self.body);
            }
        });
        gradient
    }

    /// Notes whether the body ends against a piece. Says whether that is its ground so far.
    #[inline(always)]
    fn look_for_touch(&mut self, piece: &Piece<S, Id>, outline: &Outline<S>, touches: &mut Touches<Id>) -> bool {
        let body = &self.body;
        let mut sides = outline.box_for(body);
        // A neighbouring tile that is higher only by rounding is not a wall.
        if !S::IS_EXACT && sides.gap(Direction::Up, body) >= -self.seam {
            sides[Direction::Up] = greater(sides[Direction::Up], body[Direction::Up]);
        }
        if let Some(slant) = &outline.slant
            && body[slant.side] <= slant.crest.x
            && self.gait.is_too_steep(slant)
        {
            if self.leans_on(piece, outline, slant) {
                touches.sides[slant.side.opposite_index()].get_or_insert(piece.id);
            }
            if slant.top == Direction::Up && sides.gap(Direction::Up, body) >= S::ZERO {
                return false;
            }
        }
        if !piece.is_solid()
            && sides[Direction::Up] <= body[Direction::Up].plus(self.seam)
            && self.is_buried(outline, body, Unit::ONE)
        {
            return false;
        }
        let is_dropped = self.drops_through(piece);
        self.walker.note_touch(&sides, &piece.block(), |_| is_dropped, touches)
    }

    /// Whether the body is against a piece's steep face, which is a wall to it.
    fn leans_on(&self, piece: &Piece<S, Id>, outline: &Outline<S>, slant: &Slant<S>) -> bool {
        let room = if S::IS_EXACT { self.grain() } else { self.grain().multiple(4) };
        let is_outside =
            piece.one_way.is_none_or(|face| face == slant.top && !slant.is_behind(corner(slant, &self.body)));
        is_outside
            && outline.holds(&self.body.grown_at(slant.side, room).grown_at(slant.top, rounding::in_floats(room)))
    }

    /// The least move that is sure to get the body past a face that it is flush with.
    pub(super) fn grain(&self) -> S {
        rounding::of_place(&self.walker.shape, self.place)
    }
}
