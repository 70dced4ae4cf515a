//! Where a straight part of a step ends.
//!
//! One rule keeps a mover from ever going through a wall: it only goes to a place that an exact
//! sweep against the still obstacles can reach.
//!
//! A microcontroller's stack holds the game's frame, the scene's and a sweep's all at once. So the
//! work before and after each sweep stays out of line, and results are filled in rather than returned.

use crate::num::{Scalar, Unit, Vec2, greater, vec2};
use crate::query::Collide;
use crate::scene::{Corridor, Obstacle, ScalarOf, Scene, is_beyond, is_just_inside, keep_earliest};
use crate::shape::{Anchored, Flight, Geometry, Hit};

/// How often the end of a step pushes the mover out of something, before it counts as crushed.
const MAX_PUSHES: usize = 8;

type ObstacleOf<L> = Obstacle<<L as Scene>::Id, <L as Scene>::Shape>;

/// What a leg ends at, if anything.
pub(super) type Blocker<L> = Option<(ObstacleOf<L>, Hit<ScalarOf<L>>)>;

/// What lies near a leg.
#[derive(Default)]
pub(super) struct Nearby {
    pub(super) still_count: u8,
    pub(super) any_moving: bool,
}

/// Visits the obstacles whose bounds come near a leg at any time in the step. Every search of a
/// mover's goes through here, so a program holds one copy of the scene's `near`.
#[inline(never)]
pub(super) fn each_near<L: Scene + ?Sized, G: Geometry<Scalar = ScalarOf<L>>>(
    scene: &L,
    leg: &Flight<G, ScalarOf<L>>,
    visit: &mut dyn FnMut(&ObstacleOf<L>),
) {
    let corridor = Corridor::of(leg);
    let area = corridor.extent();
    scene.near(corridor, |obstacle| {
        if obstacle.may_enter(&area) {
            visit(&obstacle);
        }
    });
}

/// A scene, as seen by a mover that began the step as `start`.
pub(super) struct Course<'a, L: ?Sized, G> {
    pub(super) scene: &'a L,
    pub(super) start: &'a G,
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized, G: Collide<L::Shape, Scalar = S>> Course<'_, L, G> {
    /// Finds the first thing to block a leg that sets out at `elapsed`.
    #[inline(always)]
    pub(super) fn find_blocker(&self, leg: &Flight<G, S>, elapsed: S::Unit, first: &mut Blocker<L>) -> Nearby {
        let mut nearby = Nearby::default();
        *first = None;
        each_near(self.scene, leg, &mut |obstacle| {
            nearby.still_count = nearby.still_count.saturating_add(obstacle.is_still().into());
            nearby.any_moving |= !obstacle.is_still();
            let target = obstacle.flight_from(elapsed);
            if let Some(entry) = &G::approach(leg, &target) {
                self.keep_if_blocking(obstacle, leg, &target, entry, first);
            }
        });
        nearby
    }

    #[inline(never)]
    fn keep_if_blocking(
        &self,
        obstacle: &ObstacleOf<L>,
        leg: &Flight<G, S>,
        target: &Flight<L::Shape, S>,
        entry: &G::Entry,
        first: &mut Blocker<L>,
    ) {
        let hit = &G::arrive(leg, target, entry);
        if self.is_blocked(obstacle, leg, target, hit) {
            keep_if_first(first, obstacle, hit);
        } else if obstacle.one_way.is_none()
            && let Some(later) = &G::sweep_from_inside(leg, target, hit.depth)
        {
            keep_if_first(first, obstacle, later);
        }
    }

    #[inline(never)]
    fn is_blocked(
        &self,
        obstacle: &ObstacleOf<L>,
        leg: &Flight<G, S>,
        target: &Flight<L::Shape, S>,
        hit: &Hit<S>,
    ) -> bool {
        if hit.depth == S::ZERO {
            return obstacle.blocks(hit, &leg.shape, &target.shape);
        }
        (obstacle.one_way.is_none() || self.has_sunk_into(obstacle, &leg.shape, &target.shape))
            && leg.shape.goes_deeper(leg.motion.minus(target.motion), &target.shape)
    }

    /// Whether only rounding has put the mover into a one-way face, which must still hold it.
    ///
    /// In integers that takes a moving face, within the step. A game's own floats can also move a
    /// face by a rounding between two steps, the last before it stops too.
    fn has_sunk_into(&self, obstacle: &ObstacleOf<L>, shape: &G, target: &L::Shape) -> bool {
        obstacle.one_way.is_some_and(|face| {
            let came_from_outside = || !target.has_corners() || is_beyond(self.start, face, &obstacle.shape);
            is_just_inside(shape, face, target, rounding_between(shape, obstacle))
                && (!S::IS_EXACT || (!obstacle.is_still() && came_from_outside()))
        })
    }

    /// Whether no still obstacle is in the way, leaving aside those that the mover starts inside.
    ///
    /// For `met`, the obstacle that the leg ends at, only the end counts: after a graze, the
    /// straight line to a rounded position may clip it.
    #[inline(always)]
    pub(super) fn can_reach(&self, leg: &Flight<G, S>, met: Option<&L::Shape>) -> bool {
        let mut is_open = leg.validate().is_ok();
        if is_open {
            each_near(self.scene, leg, &mut |obstacle| {
                if obstacle.is_still() && (met != Some(&obstacle.shape) || ends_in(leg, &obstacle.shape)) {
                    let target = obstacle.flight_from(Unit::ZERO);
                    if let Some(entry) = &G::approach(leg, &target) {
                        is_open &= lets_pass(obstacle, leg, &target, entry);
                    }
                }
            });
        }
        is_open
    }

    /// Takes the position of a `hit` back until the shape at the start of `leg` can reach it, since
    /// one that was rounded clear of `met` may lie in its neighbour.
    ///
    /// It backs off along the leg itself. The line to the rounded position may stray into a floor
    /// that the leg slides along, and stay in it all the way back.
    #[inline(always)]
    pub(super) fn retreat(&self, leg: &mut Flight<G, S>, hit: &mut Hit<S>, met: &L::Shape) {
        let (motion, mut distance) = (leg.motion, S::ZERO);
        *leg = Flight::to(leg.shape, hit.position);
        while leg.motion != Vec2::ZERO && !self.can_reach(leg, Some(met)) {
            back_off(leg, motion.scale(hit.time), &mut distance);
        }
        hit.position = leg.end;
    }

    /// Pushes the start of `leg` out of the moving obstacles, where they end the step, as far as the
    /// still ones allow. Only rounding leaves it in one, so the pushes are tiny. Says whether it came clear.
    #[inline(always)]
    pub(super) fn push_clear(&self, leg: &mut Flight<G, S>) -> bool {
        let mut pushes = 0;
        while let Some(push) = self.next_push(leg) {
            let is_open = |&(along_x, along_y): &(bool, bool)| {
                let way = vec2(if along_x { push.x } else { S::ZERO }, if along_y { push.y } else { S::ZERO });
                *leg = Flight::new(leg.shape, way);
                way != Vec2::ZERO && self.can_reach(leg, None)
            };
            // The whole push, or else its part along either axis.
            if pushes == MAX_PUSHES || ![(true, true), (true, false), (false, true)].iter().any(is_open) {
                return false;
            }
            (*leg, pushes) = (Flight::still(leg.end_shape()), pushes + 1);
        }
        true
    }

    #[inline(always)]
    fn next_push(&self, rest: &Flight<G, S>) -> Option<Vec2<S>> {
        let mut push = None;
        each_near(self.scene, rest, &mut |obstacle| {
            let (shape, target) = (&rest.shape, obstacle.end_shape());
            if push.is_none()
                && !obstacle.is_still()
                && ends_in(rest, &target)
                && (obstacle.one_way.is_none() || self.has_sunk_into(obstacle, shape, &target))
            {
                let contact = shape.pair_contact(&target);
                let is_rounding = !S::IS_EXACT && contact.depth <= rounding_between(shape, obstacle);
                if is_rounding || !ends_in(&Flight::still(*self.start), &obstacle.shape) {
                    push = Some(contact.push);
                }
            }
        });
        push
    }
}

#[inline(never)]
fn keep_if_first<T: Copy, S: Scalar>(first: &mut Option<(T, Hit<S>)>, obstacle: &T, hit: &Hit<S>) {
    keep_earliest(first, *obstacle, Some(*hit));
}

/// Whether a leg may go on into a still obstacle: one that it starts inside, or the open side of a one-way one.
#[inline(never)]
fn lets_pass<Id: Copy, G: Collide<T>, T: Geometry<Scalar = G::Scalar>>(
    obstacle: &Obstacle<Id, T>,
    leg: &Flight<G, G::Scalar>,
    target: &Flight<T, G::Scalar>,
    entry: &G::Entry,
) -> bool {
    let hit = G::arrive(leg, target, entry);
    hit.depth > Scalar::ZERO || !obstacle.blocks(&hit, &leg.shape, &obstacle.shape)
}

#[inline(never)]
pub(super) fn ends_in<G: Collide<T>, T: Geometry<Scalar = G::Scalar>>(leg: &Flight<G, G::Scalar>, target: &T) -> bool {
    leg.end_shape().pair_overlaps(target)
}

/// Ends a leg twice as far short of `travel` as `distance`, which soon brings it back to its start.
#[inline(never)]
fn back_off<S: Scalar, G: Geometry<Scalar = S>>(leg: &mut Flight<G, S>, travel: Vec2<S>, distance: &mut S) {
    let (start, length) = (leg.shape.anchor(), travel.largest_part());
    *distance = greater(distance.repeated(2), greater(start.largest_part(), length).grain());
    let end = if *distance < length { start + (travel - travel.scale(distance.share_of(length))) } else { start };
    *leg = Flight::to(leg.shape, end);
}

/// How far rounding can misplace a shape that has been moving by about `motion`.
pub(super) fn rounding_near<S: Scalar>(shape: &impl Geometry<Scalar = S>, motion: Vec2<S>) -> S {
    let (min, max) = shape.extent();
    let grain = greater(greater(min.largest_part(), max.largest_part()), motion.largest_part()).grain();
    if S::IS_EXACT { grain } else { grain.repeated(4) }
}

/// The same, against an obstacle. A box's face is exact, but any other rounds as its furthest part does.
fn rounding_between<S: Scalar, Id>(
    shape: &impl Geometry<Scalar = S>,
    obstacle: &Obstacle<Id, impl Geometry<Scalar = S>>,
) -> S {
    let own = rounding_near(shape, obstacle.motion);
    if obstacle.shape.has_corners() { own } else { greater(own, rounding_near(&obstacle.shape, obstacle.motion)) }
}
