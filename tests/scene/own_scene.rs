//! A game's own `Scene`, changed between one impact and the next.

use sweepkit::{Aabb, Circle, Corridor, Mover, Obstacle, Outcome, Ray, Scene, Shape};

use crate::case::{closeness, within};
use crate::figure::Point;
use crate::support::{Form, TestScalar, coordinates};

for_every_scalar!(
    broken_brick_is_gone_for_the_rest_of_the_step,
    door_shut_by_an_impact_blocks_the_way_back,
    own_scene_answers_queries_with_its_own_ids,
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Bumper,
    Door,
    Brick(usize),
}

/// Along the x axis: a bumper ending at 0, a door from 9 to 10, and bricks from 40 and from 60.
struct Level<S: TestScalar> {
    bumper: Circle<S>,
    door: Aabb<S>,
    is_shut: bool,
    bricks: Vec<Aabb<S>>,
}

impl<S: TestScalar> Level<S> {
    fn new(form: Form) -> Self {
        Self {
            bumper: form.circle([-10.0, 0.0], 10.0),
            door: form.aabb([9.0, -9.0], [10.0, 9.0]),
            is_shut: false,
            bricks: [60.0, 40.0].map(|left| form.aabb([left, -9.0], [left + 20.0, 9.0])).to_vec(),
        }
    }
}

impl<S: TestScalar> Scene for Level<S> {
    type Id = Thing;
    type Shape = Shape<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<Thing, Shape<S>>)) {
        visit(Obstacle::new(Thing::Bumper, self.bumper.into()));
        if self.is_shut {
            visit(Obstacle::new(Thing::Door, self.door.into()));
        }
        self.bricks.near(corridor, |brick| visit(brick.map_id(Thing::Brick).map_shape(Shape::from)));
    }
}

/// Bounces a ball `distance` along the axis from 20, calling `react` at each impact.
#[track_caller]
fn expect_rally<S: TestScalar>(distance: f64, react: impl Fn(&mut Level<S>, Thing), expected: &[Thing], end: Point) {
    for form in Form::all() {
        let mut level = Level::<S>::new(form);
        let ball = form.circle::<S>([20.0, 0.0], 4.0);
        let mut mover = Mover::new(ball, form.vector::<S>([distance, 0.0]));
        let mut met = Vec::new();
        while let Some(impact) = mover.advance(&level) {
            met.push(impact.id);
            react(&mut level, impact.id);
            impact.bounce();
        }
        assert_eq!((&met[..], mover.outcome()), (expected, Outcome::Done));
        let center = coordinates(mover.shape().center);
        assert!(within(center, form.apply(end), closeness::<S>(distance)), "ends at {center:?}");
    }
}

fn broken_brick_is_gone_for_the_rest_of_the_step<S: TestScalar>() {
    let break_brick = |level: &mut Level<S>, thing| {
        if let Thing::Brick(index) = thing {
            level.bricks.remove(index);
        }
    };
    let met = [Thing::Brick(1), Thing::Bumper, Thing::Brick(0), Thing::Bumper];
    expect_rally(256.0, break_brick, &met, [108.0, 0.0]);
}

fn door_shut_by_an_impact_blocks_the_way_back<S: TestScalar>() {
    let shut_door = |level: &mut Level<S>, _| level.is_shut = true;
    expect_rally(48.0, shut_door, &[Thing::Brick(1), Thing::Door], [24.0, 0.0]);
}

fn own_scene_answers_queries_with_its_own_ids<S: TestScalar>() {
    for form in Form::all() {
        let (level, ball) = (Level::<S>::new(form), form.circle::<S>([20.0, 0.0], 4.0));
        for (distance, thing) in [(99.0, Thing::Brick(1)), (-99.0, Thing::Bumper)] {
            let motion = form.vector::<S>([distance, 0.0]);
            assert_eq!(level.first_hit(&ball, motion).map(|(id, _)| id), Some(thing));
            assert_eq!(level.raycast(Ray::new(ball.center, motion)).map(|(id, _)| id), Some(thing));
        }
    }
}
