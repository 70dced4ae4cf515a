//! From a rounded position to one that is really clear.
//!
//! One rule keeps a mover from ever going through a wall: it only goes to a place that an exact
//! sweep against the still obstacles can reach.

use super::obstacles::{Name, Nameless, Obstacles};
use super::search::overlap;
use super::surface::is_narrow;
use crate::error::Error;
use crate::num::{Axis, Scalar, Unit, Vec2, greater, lesser};
use crate::query::Collide;
use crate::rounding::{self, nudge};
use crate::scene::Corridor;
use crate::shape::{Flight, Geometry, Hit};

/// How often the end of a step pushes the mover out of something, before it counts as crushed.
const MAX_PUSHES: usize = 12;

/// Whether no still obstacle is in the way of a leg, leaving aside those that it starts inside.
///
/// For `met`, the obstacle that the leg ends at, only the end counts: after a graze, the straight
/// line to a rounded position may clip it.
#[inline(always)]
pub(crate) fn can_reach<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> bool {
    matches!(obstruction(scene, leg, met), Ok(None))
}

/// The normal of a still obstacle that is in the way of a leg, as for [`can_reach`]. It fails past the limit.
#[inline(never)]
fn obstruction<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> Result<Option<Vec2<S::Unit>>, Error> {
    validate(leg)?;
    let passed = met.filter(|met| overlap(&leg.end_shape(), *met).is_none());
    let mut normal = None;
    scene.visit_near(&corridor_of(leg), &mut |obstacle: &Nameless<T>| {
        if normal.is_none()
            && obstacle.is_still()
            && passed != Some(&obstacle.shape)
            && let Some(hit) = &G::shared_sweep(leg, &Flight::still(obstacle.shape))
            && hit.depth == S::ZERO
            && obstacle.blocks(hit, &leg.shape, &obstacle.shape)
        {
            normal = Some(hit.normal);
        }
        Name::Forget
    });
    Ok(normal)
}

/// The one copy of a leg's check, out of the frames that wait on a sweep.
#[inline(never)]
pub(super) fn validate<G: Geometry>(leg: &Flight<G, G::Scalar>) -> Result<(), Error> {
    leg.validate()
}

/// The same for a leg's corridor.
#[inline(never)]
fn corridor_of<G: Geometry>(leg: &Flight<G, G::Scalar>) -> Corridor<G::Scalar> {
    Corridor::of(leg)
}

/// Where a leg is cut short, while that place is being settled. A small processor reaches the first fields soonest.
#[repr(C)]
pub(super) struct Goal<G: Geometry, T> {
    /// Whether the place may have rounded into a still obstacle.
    pub(super) is_in_doubt: bool,
    /// Whether the mover gets there along a surface that moves.
    pub(super) is_carried: bool,
    /// Whether the place is just off the leg's own line.
    pub(super) is_lifted: bool,
    /// The straight way to the place.
    pub(super) leg: Flight<G, G::Scalar>,
    /// The time of the step by then.
    pub(super) arrival: <G::Scalar as Scalar>::Unit,
    /// How far the mover goes along the leg's own line.
    pub(super) travel: Vec2<G::Scalar>,
    /// How far short of that it has backed off.
    pub(super) shortfall: G::Scalar,
    /// The blocker's shape by then. The end of a dash has none.
    pub(super) met: Option<T>,
}

impl<S: Scalar, G: Geometry<Scalar = S>, T: Geometry<Scalar = S>> Goal<G, T> {
    /// Whether the mover cannot reach the place.
    pub(super) fn is_blocked(&self, scene: &dyn Obstacles<T>) -> bool
    where
        G: Collide<T>,
    {
        self.is_in_doubt
            && (self.is_lifted || self.leg.end != self.leg.shape.anchor())
            && !can_reach(scene, &self.leg, self.met.as_ref().filter(|_| !self.is_lifted))
    }

    /// Picks the next place to try, each time further short of `travel`, and at last the leg's start.
    ///
    /// A position that was rounded clear of `met` may lie in its neighbour. This backs off along the leg's own
    /// line, because the line to the rounded position may stray into a floor that the leg slides along. Every
    /// place on that line may round into a slanted floor, so each is also tried just off the `followed` surface.
    pub(super) fn back_off(&mut self, followed: Option<Vec2<S::Unit>>) {
        let (Flight { shape, end, .. }, travel) = (self.leg, self.travel);
        let slant = followed.filter(|normal| !self.is_lifted && !normal.is_axis());
        let place = if let Some(slant) = slant {
            end.plus(Vec2::along(slant, rounding::of_place(&shape, travel)))
        } else {
            let (start, length, last) = (shape.anchor(), travel.largest_part(), self.shortfall);
            let shortfall =
                if last == S::ZERO { greater(start.largest_part(), length).grain() } else { last.plus(last) };
            self.shortfall = shortfall;
            if shortfall < length { start + (travel - travel.scale(shortfall.share_of(length))) } else { start }
        };
        (self.leg, self.is_lifted) = (Flight::to(shape, place), slant.is_some());
    }
}

/// Moves a hit to where later legs will take the obstacle to be, which is `target`.
///
/// A sweep places a moving obstacle by the share of the leg, and later legs by the time of the step. Those
/// round differently. `on_course` is the mover at that time of the step. If the hit is on a face, the mover
/// keeps `on_course`'s coordinate along that face. If not, and the hit presses it into a `followed` face, it keeps
/// `on_course`'s coordinate across that one.
pub(super) fn align_hit<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    hit: &mut Hit<S>,
    on_course: G,
    target: &T,
    followed: Option<Vec2<S::Unit>>,
) {
    let shift = target.anchor() - hit.target_position;
    let (mut position, mut way_out) = (hit.position + shift, hit.normal);
    let is_pressed =
        |face: &Vec2<S::Unit>| face.cosine(hit.normal) < Unit::ZERO && !is_narrow(face.tangent().cosine(hit.normal));
    if let Some(axis) = hit.normal.axis().map(Axis::other).or(followed.filter(is_pressed).and_then(Vec2::axis)) {
        (position, way_out) = (position.with(axis, on_course.anchor().on(axis)), way_out.with(axis, Unit::ZERO));
    }
    // If the mover started inside this obstacle, leave it there: pushing it out would teleport it.
    let is_clear = |position| hit.depth > S::ZERO || overlap(&on_course.anchored_at(position), target).is_none();
    hit.position = nudge(position, way_out, position.largest_part(), is_clear).unwrap_or(position);
    (hit.target_position, hit.point) = (target.anchor(), hit.point + shift);
}

/// Pushes `shape` out of the moving obstacles, where they are at `time`, as far as the still ones allow.
/// Only rounding leaves it in one, so the pushes are tiny. Says whether it came clear.
///
/// A push that would lead into the surface that it last met goes along that surface instead.
pub(super) fn push_clear<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    shape: &mut G,
    start: &G,
    time: S::Unit,
) -> bool {
    let (mut beside, mut slack) = (None::<Vec2<S::Unit>>, S::ZERO);
    let origin = shape.anchor();
    for _ in 0..=MAX_PUSHES {
        let mut found = None;
        let corridor = corridor_of(&Flight::still(*shape));
        scene.visit_near(&corridor, &mut |obstacle: &Nameless<T>| {
            if found.is_none() {
                found = way_out_of(obstacle, shape, start, time);
            }
            Name::Forget
        });
        let Some(way_out) = &found else { return true };
        let leg = Flight::new(*shape, push_out(shape, way_out, &beside, &mut slack));
        if is_too_far(&leg, origin) {
            break;
        }
        let Ok(wall) = obstruction(scene, &leg, None) else { break };
        if wall.is_none() {
            *shape = leg.end_shape();
        }
        beside = wall.or(Some(way_out.0));
    }
    false
}

/// Whether pushes that began at `origin` could have taken the middle of a shape into something. They are swept against
/// only the still obstacles, so this is what keeps them from going through a moving one.
#[inline(never)]
fn is_too_far<S: Scalar>(leg: &Flight<impl Geometry<Scalar = S>, S>, origin: Vec2<S>) -> bool {
    let ((min, max), way) = (leg.shape.extent(), leg.end.minus(origin));
    let room = lesser(max.x.minus(min.x), max.y.minus(min.y)).halved();
    way.largest_part() >= greater(room, rounding::of_place(&leg.shape, way).multiple(3))
}

/// The push that takes `shape` along a way out, but not into the surface `beside` it.
#[inline(never)]
fn push_out<S: Scalar>(
    shape: &impl Geometry<Scalar = S>,
    &(normal, depth): &(Vec2<S::Unit>, S),
    beside: &Option<Vec2<S::Unit>>,
    slack: &mut S,
) -> Vec2<S> {
    if let Some(other) = beside.filter(|other| other.cosine(normal) < Unit::ZERO) {
        let sine = other.tangent().cosine(normal);
        if !is_narrow(sine) {
            // Each try leaves more room for the rounding of the push itself. A face needs none.
            *slack = slack.plus(rounding::of_place(shape, Vec2::ZERO));
            let lift = if other.is_axis() { S::ZERO } else { *slack };
            return Vec2::along(other.tangent(), depth.plus(*slack).plus(lift).unscale(sine))
                .plus(Vec2::along(other, lift));
        }
    }
    // A float's push could be too small to move the shape at all.
    Vec2::along(normal, depth.plus(rounding::in_floats(rounding::spare(shape.anchor().largest_part()))))
}

/// The way for `shape` out of a moving obstacle at a time, unless it began the step deep inside.
fn way_out_of<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    obstacle: &Nameless<T>,
    shape: &G,
    start: &G,
    time: S::Unit,
) -> Option<(Vec2<S::Unit>, S)> {
    let target = obstacle.shape_at(time);
    if obstacle.is_still() {
        return None;
    }
    let (normal, depth) = overlap(shape, &target).filter(|_| obstacle.holds(shape, &target, start))?;
    let is_shallow = !S::IS_EXACT && depth <= rounding::of_gap(shape, &obstacle.shape, obstacle.motion);
    (is_shallow || overlap(start, &obstacle.shape).is_none()).then_some((normal, depth))
}
