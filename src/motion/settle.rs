//! Turns a rounded position into one that is really clear.
//!
//! One rule keeps a mover from ever going through a wall: it moves to a position only if an exact sweep
//! against the still obstacles can reach that position.

use super::obstacles::{Name, Nameless, Obstacles};
use super::search::overlap;
use super::surface::is_narrow;
use crate::error::Error;
use crate::num::{Axis, Scalar, Unit, Vec2, greater, lesser};
use crate::query::Collide;
use crate::rounding::{self, nudge};
use crate::scene::Corridor;
use crate::shape::{Flight, Geometry, Hit};

/// The most times that the end of a step pushes the mover out of an obstacle. If it needs more, it is crushed.
const MAX_PUSHES: usize = 12;

/// Whether no still obstacle blocks a leg. Obstacles that the leg starts inside are ignored.
///
/// `met` is the obstacle at which the leg ends. Only the leg's end is tested against it, because after a
/// graze the straight line to a rounded position may clip it.
#[inline(always)]
pub(crate) fn can_reach<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    leg: &Flight<G, S>,
    met: Option<&T>,
) -> bool {
    matches!(obstruction(scene, leg, met), Ok(None))
}

/// The normal of a still obstacle that blocks a leg, by the rules of [`can_reach`]. Returns an error if the
/// leg goes past the limit.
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

/// Validates a leg. As a separate function, it is compiled once and adds nothing to its callers' stack frames.
#[inline(never)]
pub(super) fn validate<G: Geometry>(leg: &Flight<G, G::Scalar>) -> Result<(), Error> {
    leg.validate()
}

/// A leg's corridor. This is a separate function for the same reasons as [`validate`].
#[inline(never)]
fn corridor_of<G: Geometry>(leg: &Flight<G, G::Scalar>) -> Corridor<G::Scalar> {
    Corridor::of(leg)
}

/// The place where a leg ends early, while that place is being checked and adjusted. The most used fields
/// come first, because a small processor reaches those with shorter instructions.
#[repr(C)]
pub(super) struct Goal<G: Geometry, T> {
    /// Whether the place may have rounded into a still obstacle.
    pub(super) is_in_doubt: bool,
    /// Whether the mover gets there along a surface that moves.
    pub(super) is_carried: bool,
    /// Whether the place has been lifted slightly off the leg's line, away from a slanted surface.
    pub(super) is_lifted: bool,
    /// The straight way to the place.
    pub(super) leg: Flight<G, G::Scalar>,
    /// The time of the step at which the mover arrives.
    pub(super) arrival: <G::Scalar as Scalar>::Unit,
    /// How far the mover goes along the leg's own line.
    pub(super) travel: Vec2<G::Scalar>,
    /// How far the place has been moved back from the end of `travel`.
    pub(super) shortfall: G::Scalar,
    /// The blocker's shape at the arrival, or `None` if the leg ends because a dash does.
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

    /// Picks the next place to try. Each try is further short of `travel`, and the last is the leg's start.
    ///
    /// A position that was rounded clear of `met` may lie inside a neighbouring obstacle. This backs off
    /// along the leg's original line, because the line to the rounded position may dip into a floor that the
    /// leg slides along. Every point of the original line may round into a slanted floor, so each is also
    /// tried slightly above the `followed` surface.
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

/// Adjusts a hit to match `target`, which is the obstacle at the position that later legs will use for it.
///
/// A sweep positions a moving obstacle by the share of the leg, and later legs position it by the time of the
/// step. Those two round differently. `on_course` is the mover at that time of the step. If the hit is on a
/// face, the mover keeps `on_course`'s coordinate along that face. Otherwise, if the hit presses the mover
/// into a `followed` face, it keeps `on_course`'s coordinate across the followed face.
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

/// Pushes `shape` out of the moving obstacles, at their positions at `time`, as far as the still ones allow.
/// Returns whether the shape is now clear. Only rounding causes such overlaps, so the pushes are tiny.
///
/// If a push would go into the surface that the previous push met, it goes along that surface instead.
pub(crate) fn push_clear<S: Scalar, G: Collide<T, Scalar = S>, T: Geometry<Scalar = S>>(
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

/// Whether the pushes since `origin` add up to enough to take the shape's centre into an obstacle. Pushes are
/// swept against the still obstacles only, so this limit is what keeps them from going through a moving one.
#[inline(never)]
fn is_too_far<S: Scalar>(leg: &Flight<impl Geometry<Scalar = S>, S>, origin: Vec2<S>) -> bool {
    let ((min, max), way) = (leg.shape.extent(), leg.end.minus(origin));
    let room = lesser(max.x.minus(min.x), max.y.minus(min.y)).halved();
    way.largest_part() >= greater(room, rounding::of_place(&leg.shape, way).multiple(3))
}

/// The push that moves `shape` out along `normal` by `depth`, without going into the surface `beside` it.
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

/// The normal and depth by which `shape` overlaps a moving obstacle at `time`. Returns `None` if the mover
/// began the step inside that obstacle by more than rounding.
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
