//! A box that walks, jumps and rides.

use super::Mover;
use super::legs::{each_near, rounding_near};
use crate::num::{Direction, Scalar, Unit, Vec2, greater};
use crate::query::{Collide, Pair};
use crate::scene::{Corridor, Obstacle, ScalarOf, Scene};
use crate::shape::{Aabb, Flight, Geometry};

/// A box on a [`Mover`], for platform games. `Id` is the scene's.
///
/// It rests flush against what it touches, with no skin. Its flags say what it touches at the end
/// of a move, so they hold steady while it stands still. The game keeps the velocity and the gravity.
///
/// ```
/// use sweepkit::{Aabb, Character, Obstacle, vec2};
///
/// let lift = Aabb::new(vec2(0, 100), vec2(64, 8));
/// let level = [Obstacle::new("lift", lift).moving(vec2(2, 5))];
/// let mut hero = Character::new(Aabb::new(vec2(8, 84), vec2(16, 16)));
///
/// let mut velocity = vec2(0, 0);
/// velocity.y += 1; // gravity
/// velocity = hero.move_and_slide(velocity, &level).motion();
///
/// assert_eq!((hero.body.position, velocity), (vec2(10, 89), vec2(0, 0)));
/// assert_eq!(hero.ground(), Some("lift"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character<S, Id> {
    /// Where it is. Set this to teleport; the flags follow at the next move.
    pub body: Aabb<S>,
    ground: Option<Id>,
    /// By `Direction as usize`.
    touching: [bool; 4],
    is_dropping: bool,
    /// In floats the gap that a move leaves grows with its length.
    last_motion: Vec2<S>,
}

/// What a body touches on one side.
struct Touch<S, Id> {
    id: Id,
    /// Its own motion.
    motion: Vec2<S>,
    /// Where the body is flush with it.
    position: Vec2<S>,
    /// The least is the ground: how fast it sinks, then how far it is from the body's middle.
    rank: (S, S),
}

impl<S: Scalar, Id: Copy> Character<S, Id> {
    /// A character that touches nothing until its first move.
    pub const fn new(body: Aabb<S>) -> Self {
        Self { body, ground: None, touching: [false; 4], is_dropping: false, last_motion: Vec2::ZERO }
    }

    /// Runs one step: rides what it stands on, moves by `motion` and slides along what it meets.
    ///
    /// It gives the finished [`Mover`]. That one's [`motion`](Mover::motion) is `motion` less the
    /// parts that were blocked, its [`outcome`](Mover::outcome) reports a crush, and it knows which
    /// triggers it [`crossed`](Mover::crossed). See [`Character`] for an example.
    ///
    /// # Panics
    ///
    /// In debug builds, as [`Mover::new`] does.
    #[track_caller]
    pub fn move_and_slide<L>(&mut self, motion: Vec2<S>, scene: &L) -> Mover<Aabb<S>>
    where
        L: Scene<Id = Id, Shape: Geometry<Scalar = S>> + ?Sized,
        Aabb<S>: Collide<L::Shape, Scalar = S>,
    {
        let whole = Dropping { scene, from: None };
        let feet = self.foot_probe();
        // A jump that is level with a one-way ledge has not landed on it.
        let ground = touch(&feet, Direction::Down, &whole, Unit::ZERO, self.on_floor() || motion.y >= S::ZERO);
        let carry = ground.as_ref().map_or(Vec2::ZERO, |ground| self.stand_on(ground, &whole));
        let scene = &Dropping { scene, from: Some(feet).filter(|_| self.is_dropping && ground.is_some()) };

        let mut mover = Mover::new(self.body, motion.plus(carry));
        let mut own = if motion.is_number() { motion } else { Vec2::ZERO };
        let mut was_blocked = [false; 4];
        while let Some(impact) = mover.advance(scene) {
            was_blocked[impact.hit.side().opposite() as usize] = true;
            if own.weigh(impact.hit.normal) < Default::default() {
                own = own.slide(impact.hit.normal);
            }
            impact.slide();
        }
        (self.body, self.last_motion) = (mover.shape(), mover.displacement());

        for side in Direction::ALL {
            let counts_one_way = was_blocked[side as usize] || own.component(side.normal()) >= S::ZERO;
            let touch = touch(&self.probe(side), side, scene, Unit::ONE, counts_one_way);
            self.touching[side as usize] = touch.is_some();
            if side == Direction::Down {
                self.ground = touch.map(|touch| touch.id);
            }
        }
        // A drop lasts until the feet have sunk into the ledge, which from rest may take a few steps.
        let has_dropped = scene.from.is_some() && !self.on_floor() && motion.y >= S::ZERO;
        self.is_dropping =
            has_dropped && touch(&self.probe(Direction::Down), Direction::Down, &whole, Unit::ONE, true).is_some();
        if has_dropped && !self.is_dropping && carry.y > S::ZERO {
            // Otherwise a sinking ledge would get ahead of the fall, and catch it again.
            own = own.plus(Vec2 { x: S::ZERO, y: carry.y });
        }
        mover.state.motion = own;
        mover
    }

    /// Lets the next move fall through the one-way ledge that it stands on, and no other. On solid
    /// ground or in the air it does nothing. A sinking ledge adds its speed to the
    /// [`motion`](Mover::motion) that the move gives back, so that the fall stays ahead of it.
    ///
    /// ```
    /// use sweepkit::{Aabb, Character, Direction, Obstacle, vec2};
    ///
    /// let ledge = |top| Obstacle::new(top, Aabb::new(vec2(0, top), vec2(64, 4))).one_way(Direction::Up);
    /// let mut hero = Character::new(Aabb::new(vec2(8, 84), vec2(16, 16)));
    /// hero.drop_through();
    /// hero.move_and_slide(vec2(0, 20), &[ledge(100), ledge(116)]);
    /// assert_eq!(hero.ground(), Some(116));
    /// ```
    pub const fn drop_through(&mut self) {
        self.is_dropping = true;
    }

    /// What it stands on. Of several, it is the one that rises fastest, then the one under its middle.
    pub const fn ground(&self) -> Option<Id> {
        self.ground
    }

    /// Whether something is against this side of it: `Left` for a wall on its left.
    pub const fn touches(&self, side: Direction) -> bool {
        self.touching[side as usize]
    }

    /// Whether it stands on something.
    pub const fn on_floor(&self) -> bool {
        self.touches(Direction::Down)
    }

    /// Whether it is against a wall on either side.
    pub const fn on_wall(&self) -> bool {
        self.touches(Direction::Left) || self.touches(Direction::Right)
    }

    /// Whether its head is against something.
    pub const fn on_ceiling(&self) -> bool {
        self.touches(Direction::Up)
    }

    /// Steps up out of the ground if floats have sunk the body in it, and gives the motion that keeps
    /// it flush with the ground for the step.
    fn stand_on<L>(&mut self, ground: &Touch<S, Id>, scene: &L) -> Vec2<S>
    where
        L: Scene<Shape: Geometry<Scalar = S>> + ?Sized,
        Aabb<S>: Collide<L::Shape, Scalar = S>,
    {
        let step = Flight::to(self.body, ground.position);
        if S::IS_EXACT {
            return ground.motion;
        } else if step.motion.y >= S::ZERO {
            // Closing a gap keeps it from growing over a long ride.
            return if ground.motion == Vec2::ZERO { Vec2::ZERO } else { ground.motion.plus(step.motion) };
        } else if !self.is_dropping && touch(&step, Direction::Up, scene, Unit::ZERO, true).is_none() {
            self.body.position = ground.position;
        }
        ground.motion
    }

    /// A probe for the ground at the start of a step.
    ///
    /// A game that works a lift's place out afresh puts it a little off from where its motion led, by
    /// the rounding of floats that may be far larger than any here. Its rider must not fall through.
    fn foot_probe(&self) -> Flight<Aabb<S>, S> {
        let give = if S::IS_EXACT || !self.on_floor() { S::ZERO } else { self.body.size.y * S::ratio(1, 1024) };
        self.probe_by(Direction::Down, give)
    }

    /// The shortest move toward `side` that rounding cannot hide. It hits only what the body touches.
    fn probe(&self, side: Direction) -> Flight<Aabb<S>, S> {
        self.probe_by(side, S::ZERO)
    }

    /// The same, but at least `reach` long. In floats it starts as far back, to find what it has sunk into.
    fn probe_by(&self, side: Direction, reach: S) -> Flight<Aabb<S>, S> {
        let way = Vec2::along(side.normal(), greater(rounding_near(&self.body, self.last_motion), reach));
        let start = if S::IS_EXACT { self.body } else { self.body.translated(-way) };
        Flight::to(start, self.body.position.plus(way))
    }
}

/// What a probe finds against one side of a body, with the obstacles where they are at `time`.
fn touch<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized>(
    probe: &Flight<Aabb<S>, S>,
    side: Direction,
    scene: &L,
    time: S::Unit,
    counts_one_way: bool,
) -> Option<Touch<S, L::Id>>
where
    Aabb<S>: Collide<L::Shape, Scalar = S>,
{
    let body = &probe.shape;
    probe.validate().ok()?;
    let mut best: Option<Touch<S, L::Id>> = None;
    each_near(scene, probe, &mut |obstacle| {
        let target = obstacle.flight_from(time).shape;
        let still = &Flight::still(target);
        let Some(hit) = Pair::approach(probe, still).map(|entry| Pair::arrive(probe, still, &entry)) else { return };
        let is_solid = obstacle.one_way.is_none() || (counts_one_way && obstacle.blocks(&hit, body, &target));
        let is_against = hit.depth == S::ZERO && hit.side() == side.opposite();
        if is_solid && is_against && obstacle.flight_from(Unit::ZERO).validate().is_ok() {
            let (bounds, middle) = (target.bounds(), body.center().x);
            let offset = greater(bounds.min().x - middle, middle - bounds.max().x);
            let rank = (obstacle.motion.y, offset);
            if best.as_ref().is_none_or(|best| rank < best.rank) {
                best = Some(Touch { id: obstacle.id, motion: obstacle.motion, position: hit.position, rank });
            }
        }
    });
    best
}

/// A scene without the one-way ledges that are level with the feet of the probe `from`.
struct Dropping<'a, L: ?Sized, S> {
    scene: &'a L,
    from: Option<Flight<Aabb<S>, S>>,
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Scene for Dropping<'_, L, S> {
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        self.scene.near(corridor, |obstacle| {
            let is_underfoot = |probe: Flight<Aabb<S>, S>| {
                let top = obstacle.shape.bounds().min().y;
                obstacle.one_way == Some(Direction::Up) && probe.shape.max().y <= top && top < probe.end_shape().max().y
            };
            if !self.from.is_some_and(is_underfoot) {
                visit(obstacle);
            }
        });
    }
}
