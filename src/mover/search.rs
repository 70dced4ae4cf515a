//! What blocks a leg first.

use super::obstacles::{Name, Nameless, Obstacles};
use crate::collide::Collide;
use crate::error::Error;
use crate::num::{Scalar, Unit, UnitArithmetic, Vec2, greater};
use crate::shape::{Flight, Geometry, Hit};

/// The obstacle that ends a leg. Its id is not here, but in [`Named`](super::Named).
pub(crate) struct Blocker<'a, T: Geometry> {
    pub(crate) obstacle: &'a Nameless<T>,
    /// The hit. Its time is a share of the leg, not of the step.
    pub(crate) hit: &'a mut Hit<T::Scalar>,
}

impl<S: Scalar, T: Geometry<Scalar = S>> Blocker<'_, T> {
    /// The place at which the mover meets it, given the one `on_course` at that `time` of the step. Along a face,
    /// the mover stays on course.
    pub(super) fn flush_place(&mut self, on_course: Vec2<S>, time: S::Unit) -> Vec2<S> {
        self.move_to(time);
        self.hit.normal.pick(self.hit.position, on_course, self.hit.position)
    }

    /// Whether that place is clear of this obstacle without another sweep, since moving the hit has not rounded.
    pub(super) fn is_surely_clear(&self) -> bool {
        (S::IS_EXACT && !T::CAN_TURN) || self.obstacle.is_still()
    }

    /// Moves the hit to where the obstacle is at a `time` of the step.
    ///
    /// A sweep places a moving obstacle by the share of the leg, and later ones place it by the time of the step.
    /// Those two round differently.
    pub(super) fn move_to(&mut self, time: S::Unit) {
        let Self { obstacle, hit } = self;
        if !obstacle.is_still() {
            let anchor = obstacle.shape.anchor().plus(obstacle.motion.scale(time));
            let shift = anchor.minus(hit.target_position);
            hit.position = hit.position.plus(shift);
            hit.point = hit.point.plus(shift);
            hit.target_position = anchor;
        }
    }
}

/// What a sweep has found on and around a leg.
pub(crate) struct Search<T: Geometry> {
    /// How many obstacles are near, the blocker included.
    pub(super) near_count: usize,
    /// How far the leg starts through any one-way obstacle.
    partway_depth: T::Scalar,
    /// What is wrong with an obstacle that is near, if one is bad input.
    pub(super) error: Option<Error>,
    pub(super) hit: Option<Hit<T::Scalar>>,
    obstacle: Option<Nameless<T>>,
}

impl<S: Scalar, T: Geometry<Scalar = S>> Search<T> {
    #[inline(never)]
    pub(crate) const fn new() -> Self {
        Self { near_count: 0, partway_depth: S::ZERO, error: None, hit: None, obstacle: None }
    }

    pub(crate) fn blocker(&mut self) -> Option<Blocker<'_, T>> {
        Some(Blocker { hit: self.hit.as_mut()?, obstacle: self.obstacle.as_ref()? })
    }

    /// Sweeps a leg that lasts `from` one time of the step `until` another against every obstacle, still or
    /// moving. `name` says whether the scene is to remember the blocker's id.
    pub(super) fn sweep<G: Collide<T, Scalar = S>>(
        &mut self,
        scene: &dyn Obstacles<T>,
        leg: &Flight<G, S>,
        times: (S::Unit, S::Unit),
        name: Name,
    ) {
        self.sweep_near(scene, leg, leg.motion, times, name);
    }

    /// The same for a long leg, which may end at once. The scene is asked about a short share of it, and then about twice as
    /// much, until the share holds a hit.
    #[cold]
    #[inline(always)]
    pub(super) fn sweep_long<G: Collide<T, Scalar = S>>(
        &mut self,
        scene: &dyn Obstacles<T>,
        leg: &Flight<G, S>,
        from: S::Unit,
    ) {
        let mut share = S::Unit::ONE;
        while is_long(&leg.shape, leg.motion.scale(share)) {
            share = share.unit_halved();
        }
        loop {
            self.sweep_near(scene, leg, leg.motion.scale(share), (from, Unit::ONE), Name::Keep);
            if share == Unit::ONE || self.hit.as_ref().is_some_and(|hit| hit.time < share) {
                return;
            }
            share = share.unit_sum(share);
        }
    }

    /// Sweeps a leg against the obstacles that are near its `first_part`.
    fn sweep_near<G: Collide<T, Scalar = S>>(
        &mut self,
        scene: &dyn Obstacles<T>,
        leg: &Flight<G, S>,
        first_part: Vec2<S>,
        (from, until): (S::Unit, S::Unit),
        name: Name,
    ) {
        self.near_count = 0;
        self.hit = None;
        scene.each_near(&leg.shape, first_part, move |obstacle| {
            self.near_count += 1;
            if let Err(error) = obstacle.flight().validate() {
                self.error = Some(error);
                return Name::Forget;
            }
            let target = obstacle.flight_between(from, until);
            let mut hit = G::shared_sweep(leg, &target);
            if let Some(first) = &mut hit {
                if first.depth == S::ZERO {
                    let depth_at = |place, share| {
                        Self::partway_depth(scene, leg.shape.anchored_at(place), from.toward(until, share))
                    };
                    let obstacle = Nameless { shape: target.shape, ..*obstacle };
                    if !obstacle.blocks(first, &leg.shape, leg.motion.minus(target.motion), depth_at) {
                        return Name::Forget;
                    }
                } else if !obstacle.holds(&leg.shape, &target.shape) {
                    self.partway_depth = greater(self.partway_depth, first.depth);
                    return Name::Forget;
                } else if !leg.shape.goes_deeper(leg.motion.minus(target.motion), &target.shape) {
                    // From inside, only a motion that goes deeper is blocked. But a surface may turn into it later.
                    hit = G::sweep_from_inside(leg, &target, first.depth).filter(|_| obstacle.is_solid());
                }
            }
            match &hit {
                Some(hit) if self.hit.as_ref().is_none_or(|first| hit.precedes(first)) => {
                    self.hit = Some(*hit);
                    self.obstacle = Some(*obstacle);
                    name
                }
                _ => Name::Forget,
            }
        });
    }

    /// How far a shape is through any one-way obstacle at a time. Out of line, its search takes no stack from other sweeps.
    #[inline(never)]
    fn partway_depth<G: Collide<T, Scalar = S>>(scene: &dyn Obstacles<T>, shape: G, time: S::Unit) -> S {
        let mut search = Self::new();
        search.sweep(scene, &Flight::still(shape), (time, time), Name::Forget);
        search.partway_depth
    }
}

/// Whether a motion is over eight times a shape's width and height together. A product that wraps does no harm.
pub(super) fn is_long<S: Scalar>(shape: &impl Geometry<Scalar = S>, motion: Vec2<S>) -> bool {
    let (min, max) = shape.extent();
    let (size, length) = (max.minus(min), motion.largest_part());
    length > size.x.plus(size.y).multiple(8) && length > size.x
}
