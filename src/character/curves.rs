//! A character's step among round obstacles, as a [`Mover`] that slides.
//!
//! What the body touches is found by *probes*: sweeps so short that they hit nothing else.

use super::sides::Sides;
use super::touches::{Stance, Touches, ground_rank};
use crate::motion::{
    Impact, Mover, Name, Named, Nameless, Obstacles, Search, Visitor, Waypoint, can_reach, push_clear,
};
use crate::num::{Direction, Scalar, Unit, Vec2, greater, lesser, magnitude, vec2};
use crate::query::{Collide, Pair};
use crate::rounding::{self, nudge};
use crate::scene::{Corridor, Scene};
use crate::shape::{Aabb, Anchored, Flight, Geometry, Hit};

/// A very short move of a body toward one of its sides.
#[derive(Clone, Copy)]
struct Probe<S> {
    body: Aabb<S>,
    side: Direction,
    reach: S,
}

impl<S: Scalar> Probe<S> {
    /// The probe's move, made long enough that rounding cannot hide `target`. In floats it also starts the
    /// same distance behind the body, to find a surface that the body has sunk into.
    fn against(&self, target: &impl Anchored<S>) -> Flight<Aabb<S>, S> {
        let way =
            Vec2::along(self.side.normal(), greater(self.reach, rounding::of_gap(&self.body, target, Vec2::ZERO)));
        Flight::to(self.body.translated(-way.map(rounding::in_floats)), self.body.position.plus(way))
    }
}

/// Runs a step, and fills in what the body then `touches`.
#[track_caller]
pub(super) fn step_among_curves<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    mut body: Aabb<S>,
    motion: Vec2<S>,
    stance: Stance,
    touches: &mut Touches<L::Id>,
    slant: &mut Vec2<S>,
    scene: &L,
) -> Mover<Aabb<S>>
where
    Aabb<S>: Collide<L::Shape, Scalar = S>,
{
    let whole = &Named::new(scene);
    let feet = Probe {
        body,
        side: Direction::Down,
        reach: greater(stance.give(&body), rounding::of_place(&body, Vec2::ZERO)),
    };
    let ground = touch(whole, &feet, Unit::ZERO, stance.stands_on_ledges(motion));
    let is_dropping = stance.is_dropping && ground.is_some_and(|(ground, _)| !ground.is_solid());
    let carry =
        ground.map_or(Vec2::ZERO, |(ground, hit)| stand_on(&ground, hit.position, &mut body, is_dropping, whole));
    let open = &Dropping { scene: whole, feet: is_dropping.then_some(feet) };

    let mut mover = Mover::new(body, motion.plus(carry));
    let (mut own, mut was_blocked) = (motion, [false; 4]);
    let mut is_on_curve = ground.is_some_and(|(ground, _)| !ground.shape.is_box());
    let mut search = Search::new();
    while let Some(blocker) = mover.next_impact(open, &mut search) {
        let (side, normal) = (blocker.hit.side(), blocker.hit.normal);
        was_blocked[side.opposite_index()] = true;
        is_on_curve |= side == Direction::Up && !blocker.obstacle.shape.is_box();
        // A lift that catches up with a jump ends it, since from now on the lift's motion is added.
        let lift = if side == Direction::Up { blocker.obstacle.motion } else { Vec2::ZERO };
        if own.wide_component(normal) < greater(lift.wide_component(normal), Default::default()) {
            own = own.slide(normal);
        }
        Impact::new(&mut mover.step, (), blocker).slide();
    }
    if mover.motion() == carry && was_blocked.contains(&true) {
        // In a wedge, sliding from side to side would never remove all of the body's own motion.
        own = Vec2::ZERO;
    }
    if is_on_curve && motion.y >= S::ZERO && keep_to_curve(&mut mover, carry, open) {
        // Walking up a curve must not leave an upward motion, or the next step would take it for a jump.
        own.y = greater(own.y, S::ZERO);
    }

    let (end, reach) = (mover.shape(), rounding::of_place(&mover.shape(), mover.displacement()));
    *touches = Touches::NONE;
    for side in Direction::ALL {
        let counts_one_way = was_blocked[side as usize] || own.component(side.normal()) >= S::ZERO;
        let found = touch(open, &Probe { body: end, side, reach }, Unit::ONE, counts_one_way);
        touches.sides[side as usize] = found.and_then(|_| whole.kept());
        if let Some((_, hit)) = found.filter(|(_, hit)| side == Direction::Down && !hit.normal.is_axis()) {
            (touches.is_on_slant, *slant) = (true, Vec2::along(hit.normal.tangent(), S::LIMIT.halved()));
        }
    }
    if is_dropping {
        let is_at_ledge = touch(whole, &Probe { body: end, side: Direction::Down, reach }, Unit::ONE, true).is_some();
        own.y += touches.go_on_dropping(motion, carry, is_at_ledge);
    }
    mover.step.motion = own;
    mover
}

/// The obstacle that a probe finds against one side of a body, with the obstacles at their positions at
/// `time`. The scene remembers its id.
fn touch<S: Scalar, T: Geometry<Scalar = S>>(
    scene: &dyn Obstacles<T>,
    probe: &Probe<S>,
    time: S::Unit,
    counts_one_way: bool,
) -> Option<(Nameless<T>, Hit<S>)>
where
    Aabb<S>: Collide<T, Scalar = S>,
{
    let (side, area) = (probe.side, probe.against(&probe.body));
    area.validate().ok()?;
    let (mut best, mut best_rank) = (None, None);
    scene.each_near(&area, |obstacle| {
        let target = obstacle.shape_at(time);
        let probe = &probe.against(&target);
        let is_against = |hit: &Hit<S>| {
            hit.depth == S::ZERO
                && hit.side() == side.opposite()
                && (obstacle.is_solid() || (counts_one_way && obstacle.blocks(hit, &probe.shape, &target)))
                && obstacle.flight_from(Unit::ZERO).validate().is_ok()
        };
        let Some(hit) = Pair::pair_sweep(probe, &Flight::still(target)).filter(is_against) else { return Name::Forget };
        let rank =
            Some(ground_rank(&Sides::of_body(&probe.shape), &Sides::of_block(&target.bounds()), obstacle.motion));
        if best.is_some() && (side != Direction::Down || rank >= best_rank) {
            return Name::Forget;
        }
        (best, best_rank) = (Some((*obstacle, hit)), rank);
        Name::Keep
    });
    best
}

/// Lifts the body to `flush` if float rounding has sunk it into the ground. Returns the motion by which the
/// ground carries the body.
fn stand_on<S: Scalar, T: Geometry<Scalar = S>>(
    ground: &Nameless<T>,
    flush: Vec2<S>,
    body: &mut Aabb<S>,
    is_dropping: bool,
    scene: &dyn Obstacles<T>,
) -> Vec2<S>
where
    Aabb<S>: Collide<T, Scalar = S>,
{
    let gap = rounding::in_floats(flush.y - body.position.y);
    if gap < S::ZERO && !is_dropping && can_reach(scene, &Flight::to(*body, vec2(body.position.x, flush.y)), None) {
        body.position.y = flush.y;
    }
    // Closing a gap keeps it from growing over a long ride.
    if gap > S::ZERO && !ground.is_still() { ground.motion.plus(vec2(S::ZERO, gap)) } else { ground.motion }
}

/// Brings a body down onto the curve that it has slid or walked along. Returns whether it is on the curve.
///
/// A slide goes straight, so it leaves the curve slightly in every step. The search goes down only as far as
/// the body has gone across, because a floor of up to 1:1 cannot have fallen away by more.
fn keep_to_curve<S: Scalar, T: Geometry<Scalar = S>>(
    mover: &mut Mover<Aabb<S>>,
    carry: Vec2<S>,
    scene: &dyn Obstacles<T>,
) -> bool
where
    Aabb<S>: Collide<T, Scalar = S>,
{
    let (body, travel) = (mover.shape(), mover.displacement().minus(carry));
    let reach = magnitude(travel.x) - lesser(travel.y, S::ZERO) + rounding::of_place(&body, travel).repeated(4);
    let fall = Flight::new(body, vec2(S::ZERO, reach));
    let mut first: Option<(T, Hit<S>)> = None;
    scene.each_near(&fall, |obstacle| {
        let target = obstacle.end_shape();
        let hit = Pair::pair_sweep(&fall, &Flight::still(target)).filter(|hit| obstacle.blocks(hit, &body, &target));
        if let Some(hit) = hit.filter(|hit| first.is_none_or(|(_, first)| hit.precedes(&first))) {
            first = Some((target, hit));
        }
        Name::Forget
    });
    let Some((curve, hit)) = first.filter(|(_, hit)| hit.depth == S::ZERO && hit.side() == Direction::Up) else {
        return false;
    };
    // The hit was rounded along the normal. Straight down, the lowest clear place is at most two grains from it.
    let is_clear = |position| !body.anchored_at(position).pair_overlaps(&curve);
    let lowest = vec2(body.position.x, hit.position.y + rounding::spare(hit.position.largest_part()));
    let landing = nudge(lowest, Direction::Up.normal(), hit.position.largest_part(), is_clear);
    // The landing may have been rounded into a neighbour of the curve, whether still or moving.
    if let Some(mut landed) = landing.filter(|at| at.y > body.position.y).map(|at| body.anchored_at(at))
        && can_reach(scene, &Flight::to(body, landed.position), Some(&curve))
        && push_clear(scene, &mut landed, &mover.step.start, Unit::ONE)
    {
        mover.path.add(Waypoint { position: body.position, time: Unit::ONE });
        mover.step.shape = landed;
    }
    true
}

/// A scene without the one-way ledges that are level with the `feet`, if there are any.
struct Dropping<'a, T: Geometry> {
    scene: &'a dyn Obstacles<T>,
    feet: Option<Probe<T::Scalar>>,
}

impl<S: Scalar, T: Geometry<Scalar = S>> Obstacles<T> for Dropping<'_, T>
where
    Aabb<S>: Collide<T, Scalar = S>,
{
    fn visit_near(&self, corridor: &Corridor<S>, visitor: &mut dyn Visitor<T>) {
        self.scene.visit_near(corridor, &mut |obstacle: &Nameless<T>| {
            let is_underfoot = |feet: Probe<S>| {
                let feet = feet.against(&obstacle.shape);
                let top = obstacle.shape.bounds().min().y;
                let is_level = feet.shape.max().y <= top && top < feet.end_shape().max().y;
                let is_on_curve = || !obstacle.shape.is_box() && feet.end_shape().pair_overlaps(&obstacle.shape);
                obstacle.one_way == Some(Direction::Up) && (is_level || is_on_curve())
            };
            if self.feet.is_some_and(is_underfoot) { Name::Forget } else { visitor.visit(obstacle) }
        });
    }
}
