//! All that a character asks of a shape: going this way, where do I meet you, and what is your normal there?
//!
//! The body asks with its four `edges`. A box answers with its bounds. The code for slopes and circles is reached only
//! through a [`Kind`], so a program with no such shapes holds none of it.

use super::way::{DOWN, PerWay, RIGHT, Way, turned};
use crate::num::{Direction, Scalar, Vec2, greater, lesser, magnitude, vec2};
use crate::rounding;
use crate::scene::Obstacle;
use crate::shape::{Geometry, SlopeFace};

/// An obstacle of any shape, as the body sees it.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Collider<S: 'static, Id> {
    pub(super) outline: Outline<S>,
    pub(super) motion: Vec2<S>,
    /// The way in which its one blocking face looks.
    pub(super) one_way: Option<Way>,
    pub(super) id: Id,
}

impl<S: Scalar, Id: Copy> Collider<S, Id> {
    /// An obstacle as the world sees it, with its `shape` where it is now.
    pub(super) fn new<G: Geometry<Scalar = S>>(obstacle: &Obstacle<Id, G>, shape: &G) -> Self {
        let one_way = obstacle.one_way.map(Way::new);
        Self { outline: Outline::of(shape), motion: obstacle.motion, one_way, id: obstacle.id }
    }

    /// See [`Way::turned`].
    pub(super) fn turn(&mut self, down: Way) {
        self.motion = turned(self.motion, down);
        self.one_way = self.one_way.map(|way| way.turned(down));
        self.outline.bounds = self.outline.bounds.turned(down);
        if let Some(cut) = &mut self.outline.cut {
            cut.knee = cut.knee.turned(down);
            cut.inward = cut.inward.map(|way| way.turned(down));
        }
    }
}

/// A shape of any type.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Outline<S: 'static> {
    /// Where a body that goes each way meets the bounds. Going `DOWN`, that is their top.
    pub(super) bounds: PerWay<S>,
    /// What the shape lacks of its bounds, unless it is a box.
    pub(super) cut: Option<Cut<S>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cut<S: 'static> {
    kind: &'static Kind<S>,
    /// A circle's centre. For a slope, where its crest is across and its foot is down.
    knee: PerWay<S>,
    /// The ways, along the world's x and y, that lead into a slope's face.
    inward: Vec2<Way>,
    /// Whether clipping a slope's line has rounded its run.
    is_rounded: bool,
}

/// A question to an outline's bounds and cut, about a body with these edges that goes this way.
type Question<S, Answer> = fn(&PerWay<S>, &Cut<S>, Way, &PerWay<S>) -> Answer;

/// How slopes, or circles, answer [`Outline::face`] and [`Outline::slant`].
struct Kind<S: 'static> {
    face: Question<S, S>,
    slant: Question<S, Option<Slanted<S>>>,
    outranks: TieBreak<S>,
    /// Only slopes have seams. See [`Outline::is_seam`].
    is_seam: Option<SeamTest<S>>,
}

type TieBreak<S> = fn([&Outline<S>; 2], Way, &PerWay<S>, S) -> bool;
type SeamTest<S> = fn(&PerWay<S>, &Cut<S>, Way, bool, S, &mut Seams<S>) -> bool;

/// The one-way slopes that a body is partway through.
///
/// A one-way ramp is a row of tiles, and the crest of each but the last is no ledge:
///
/// ```text
///          +---+ .'|
///          |   .'  |   the body is partway through this tile,
///          +-.'+   |
///          .o------+   so it must not land on this crest
///        .' |
/// ```
#[derive(Clone, Copy)]
pub(super) struct Seams<S> {
    /// For each of the four ways that a slope can look, how far those slopes reach behind their faces.
    pub(super) backs: Option<[S; 4]>,
    /// Whether one of those has changed.
    pub(super) are_new: bool,
}

/// A face that is not square to the body's way.
#[derive(Clone, Copy)]
pub(super) struct Slanted<S> {
    /// It points outward, and may have any length.
    pub(super) normal: Vec2<S>,
    /// The normal of the gentlest face that could have been rounded to this one.
    pub(super) gentlest: Vec2<S>,
}

impl<S: Scalar> Outline<S> {
    fn of<G: Geometry<Scalar = S>>(shape: &G) -> Self {
        let ((min, max), slope) = (shape.extent(), shape.slope());
        let bounds = PerWay::new(max, min);
        if G::CAN_SLANT
            && let Some(slope) = slope
            && let Some(slant) = slope.slant()
        {
            let knee = slant.mirrored(vec2(slant.crest.x, slant.foot.y));
            let inward = vec2(slant.side, slant.top).map(|way| Way::new(way).back());
            let kind = const { &Kind { face: slope_face, slant: slope_slant, outranks, is_seam: Some(slope_is_seam) } };
            Self {
                bounds,
                cut: Some(Cut { kind, knee: PerWay::new(knee, knee), inward, is_rounded: slope.is_rounded }),
            }
        } else if G::CAN_CURVE && slope.is_none() && !shape.is_box() {
            // In floats a circle is a little larger here, so that `overlaps` agrees that the body is outside it.
            let give = rounding::in_floats(rounding::spare(greater(min.largest_part(), max.largest_part())));
            let (knee, kind) =
                (shape.anchor(), const { &Kind { face: circle_face, slant: circle_slant, outranks, is_seam: None } });
            let cut = Cut { kind, knee: PerWay::new(knee, knee), inward: vec2(RIGHT, DOWN), is_rounded: false };
            Self { bounds: PerWay(bounds.0.map(|face| face.minus(give))), cut: Some(cut) }
        } else {
            Self { bounds, cut: None }
        }
    }

    /// Whether it is in the lane of a body that goes this way or back.
    pub(super) fn is_in_lane(&self, way: Way, edges: &PerWay<S>) -> bool {
        self.bounds[way.side()] < edges[way.side()] && self.bounds[way.side().back()] < edges[way.side().back()]
    }

    /// Where the body's leading edge meets it, rounded outward.
    #[inline(never)]
    pub(super) fn face(&self, way: Way, edges: &PerWay<S>) -> S {
        self.cut.as_ref().map_or(self.bounds[way], |cut| (cut.kind.face)(&self.bounds, cut, way, edges))
    }

    /// How that face slants, unless it is square to the way.
    #[inline(never)]
    pub(super) fn slant(&self, way: Way, edges: &PerWay<S>) -> Option<Slanted<S>> {
        self.cut.as_ref().and_then(|cut| (cut.kind.slant)(&self.bounds, cut, way, edges))
    }

    /// Of this face and an `other` that is level with it, whether the body leans on this one: it is nearer the body's middle.
    pub(super) fn outranks(&self, other: &Self, way: Way, edges: &PerWay<S>, slack: S) -> bool {
        match self.cut.as_ref().or(other.cut.as_ref()) {
            Some(cut) => (cut.kind.outranks)([self, other], way, edges, slack),
            None => self.distance_aside(way, edges) < other.distance_aside(way, edges),
        }
    }

    /// Whether it is a slope with a slanted face.
    pub(super) fn is_slope(&self) -> bool {
        self.cut.as_ref().is_some_and(|cut| cut.kind.is_seam.is_some())
    }

    /// Whether the crest that looks `outward` is only a seam in a one-way ramp. A slope that the body `is_inside` is
    /// added to the `seams`.
    pub(super) fn is_seam(&self, outward: Way, is_inside: bool, slack: S, seams: &mut Seams<S>) -> bool {
        let Some(cut) = &self.cut else { return false };
        cut.kind.is_seam.is_some_and(|is_seam| is_seam(&self.bounds, cut, outward, is_inside, slack, seams))
    }

    /// Whether it lies this way from the body or back, and its face there.
    pub(super) fn nearer_face(&self, way: Way, edges: &PerWay<S>) -> (Way, S) {
        let (back, ahead, behind) = (way.back(), self.face(way, edges), self.face(way.back(), edges));
        if ahead.minus(edges[way]) >= behind.minus(edges[back]) { (way, ahead) } else { (back, behind) }
    }

    /// How far it is to one side of the lane. That is below zero within the lane, and least in its middle.
    pub(super) fn distance_aside(&self, way: Way, edges: &PerWay<S>) -> S {
        let gap = |side| self.bounds[side].minus(edges[side]);
        greater(gap(way.side()), gap(way.side().back()))
    }

    #[inline(never)]
    pub(super) fn shift(&mut self, offset: Vec2<S>) {
        self.bounds = self.bounds.shifted(offset);
        if let Some(cut) = &mut self.cut {
            cut.knee = cut.knee.shifted(offset);
        }
    }
}

/// [`Outline::outranks`], where one may slant. An upright wall comes first, and of two equally near the squarer does.
fn outranks<S: Scalar>(outlines: [&Outline<S>; 2], way: Way, edges: &PerWay<S>, slack: S) -> bool {
    let [(is_wall, aside, tilt), (is_other_wall, other_aside, other_tilt)] = outlines.map(|outline| {
        let (slant, aside) = (outline.slant(way, edges), outline.distance_aside(way, edges));
        let tilt = slant.map(|Slanted { normal, .. }| vec2(way.side().of(normal), way.of(normal)).map(magnitude));
        (way.is_across() && slant.is_none() && aside < -slack.multiple(4), aside, tilt.unwrap_or(vec2(S::ZERO, S::ONE)))
    });
    if is_wall != is_other_wall {
        is_wall
    } else if aside != other_aside {
        aside < other_aside
    } else {
        other_tilt.cross(tilt) > Default::default()
    }
}

/// A slope's face, measured along the two ways that lead into it. So seen, it is a floor that rises to the right.
fn line<S: Scalar>(bounds: &PerWay<S>, Cut { knee, inward, .. }: &Cut<S>) -> SlopeFace<S> {
    let (foot, crest) = (vec2(bounds[inward.x], knee[inward.y]), vec2(knee[inward.x], bounds[inward.y]));
    SlopeFace { foot, crest, side: Direction::Left, top: Direction::Up }
}

/// How far off a float's line can be.
fn give<S: Scalar>(line: &SlopeFace<S>) -> S {
    rounding::in_floats(rounding::search_margin(greater(line.foot.largest_part(), line.crest.largest_part())))
}

fn slope_face<S: Scalar>(bounds: &PerWay<S>, cut: &Cut<S>, way: Way, edges: &PerWay<S>) -> S {
    if way != cut.inward.x && way != cut.inward.y {
        return bounds[way];
    }
    let (line, corner) = (line(bounds, cut), cut.inward.map(|way| edges[way]));
    if way == cut.inward.y {
        return line.level_at(corner.x);
    }
    let height = greater(line.foot.y.minus(corner.y), S::ZERO);
    let mut reach = line.foot.x.plus(line.run().share_down(height, line.rise()));
    if !S::IS_EXACT {
        // The level alone says what is clear.
        let mut step = greater(magnitude(reach), line.run()).grain();
        while reach > line.foot.x && line.level_at(reach) < corner.y {
            reach = greater(reach - step, line.foot.x);
            step += step;
        }
        if line.level_at(corner.x) + give(&line) >= corner.y {
            reach = greater(reach, corner.x);
        }
    }
    reach
}

fn slope_slant<S: Scalar>(bounds: &PerWay<S>, cut: &Cut<S>, way: Way, edges: &PerWay<S>) -> Option<Slanted<S>> {
    let (line, corner) = (line(bounds, cut), cut.inward.map(|way| edges[way]));
    let is_on_face = (way == cut.inward.y && corner.x <= line.crest.x)
        || (way == cut.inward.x && corner.y <= line.foot.y.plus(give(&line)));
    let lost_run = if cut.is_rounded { S::ZERO.grain() } else { S::ZERO };
    let normal = |run| cut.inward.x.back().vector(line.rise(), cut.inward.y.back(), run);
    let gentlest_run = if cut.inward.x.is_across() { line.run().plus(lost_run) } else { line.run().minus(lost_run) };
    is_on_face.then(|| Slanted { normal: normal(line.run()), gentlest: normal(gentlest_run) })
}

fn slope_is_seam<S: Scalar>(
    bounds: &PerWay<S>,
    cut: &Cut<S>,
    outward: Way,
    is_inside: bool,
    slack: S,
    seams: &mut Seams<S>,
) -> bool {
    let backs = seams.backs.get_or_insert([-S::LIMIT; 4]);
    let furthest = &mut backs[(cut.inward.x.index() & 1) * 2 + (cut.inward.y.index() & 1)];
    let back = bounds[outward].negated();
    if is_inside && back > *furthest {
        *furthest = back;
        seams.are_new = true;
    }
    bounds[outward.back()] <= furthest.plus(slack)
}

/// From a circle's centre to the point that the body meets: how far back, and how far toward `way.side()`.
fn circle_contact<S: Scalar>(bounds: &PerWay<S>, cut: &Cut<S>, way: Way, edges: &PerWay<S>) -> (S, S) {
    let (center, side) = (&cut.knee, way.side());
    let radius = center[way].minus(bounds[way]);
    let aside = lesser(greater(center[side], edges[side.back()].negated()), edges[side]).minus(center[side]);
    (S::root_up(radius.wide_product(radius) - aside.wide_product(aside)), aside)
}

fn circle_face<S: Scalar>(bounds: &PerWay<S>, cut: &Cut<S>, way: Way, edges: &PerWay<S>) -> S {
    greater(cut.knee[way].minus(circle_contact(bounds, cut, way, edges).0), bounds[way])
}

fn circle_slant<S: Scalar>(bounds: &PerWay<S>, cut: &Cut<S>, way: Way, edges: &PerWay<S>) -> Option<Slanted<S>> {
    let (back, aside) = circle_contact(bounds, cut, way, edges);
    let normal = way.back().vector(back, way.side(), aside);
    (aside != S::ZERO).then_some(Slanted { normal, gentlest: normal })
}
