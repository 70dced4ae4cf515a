//! The smallest case of each fault that random play has found.

use sweepkit::{Aabb, Character, Circle, Direction, Obstacle, Outcome, Scene, Shape, Vec2};

use crate::support::{TestScalar, aabb, cases, circle, coordinates, random_source, vector};

for_every_scalar!(
    seam_in_a_train_does_not_crush,
    train_acts_as_one_car,
    rider_stays_on_its_lift_beside_a_wall,
    press_over_a_rising_ledge_crushes,
    drop_on_a_solid_lift_does_nothing,
    three_faces_at_one_moment_crush,
    boulder_does_not_shove_a_body_off_the_floor,
    rising_cup_does_not_crush,
    floor_holds_on_a_dome_until_it_is_too_steep,
    fast_slantwise_obstacle_does_not_go_round_the_body,
    heap_of_two_hundred_acts_as_its_outline,
    body_a_little_inside_a_floor_stands_on_it,
    long_step_is_spent_whole,
);

type Thing<S> = Obstacle<usize, Aabb<S>>;

/// All that a game sees of a step.
#[derive(Debug, PartialEq)]
struct Seen<S: TestScalar> {
    hero: Character<S, usize>,
    motion: Vec2<S>,
    outcome: Outcome,
}

fn step_from<S: TestScalar>(mut hero: Character<S, usize>, motion: Vec2<S>, things: &[Thing<S>]) -> Seen<S> {
    let mover = hero.move_and_slide(motion, things);
    Seen { hero, motion: mover.motion(), outcome: mover.outcome() }
}

/// A box as x, y, width and height, and its motion.
fn solid<S: TestScalar>(id: usize, [x, y, width, height]: [i32; 4], motion: [i32; 2]) -> Thing<S> {
    let shape = Aabb::new(vector([x, y].map(f64::from)), vector([width, height].map(f64::from)));
    Obstacle::new(id, shape).moving(vector(motion.map(f64::from)))
}

fn hero<S: TestScalar>() -> Character<S, usize> {
    Character::new(aabb([0.0, 0.0], [16.0, 16.0]))
}

fn step<S: TestScalar>(motion: [i32; 2], things: &[Thing<S>]) -> Seen<S> {
    step_from(hero(), vector(motion.map(f64::from)), things)
}

#[track_caller]
fn expect_at<S: TestScalar>(seen: &Seen<S>, expected: [f64; 2]) {
    let rounding = if S::IS_FLOAT { 4.0 * S::unit_at(64.0) } else { 0.0 };
    let position = coordinates(seen.hero.body.position);
    assert!((0..2).all(|axis| (position[axis] - expected[axis]).abs() <= rounding), "{seen:?} is not at {expected:?}");
}

fn seam_in_a_train_does_not_crush<S: TestScalar>() {
    let cars = [solid(0, [0, 16, 16, 8], [0, 2]), solid(1, [16, 16, 16, 8], [0, 2])];
    let seen = step::<S>([-1, 1], &[cars[0], cars[1], solid(2, [-9, -50, 8, 100], [4, 3])]);
    assert_eq!((seen.outcome, seen.hero.ground()), (Outcome::Done, Some(0)));
    expect_at(&seen, [3.0, 2.0]);
}

/// The cars move only up or down, so that floats keep them flush.
fn train_acts_as_one_car<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(500) {
        let mut between = |least: f64, most: f64| least + random.f64() * (most - least);
        let (carry, push) = (vector([0.0, between(-3.0, 3.0)]), vector([between(5.0, 9.0), between(-3.0, 3.0)]));
        let pusher =
            Obstacle::new(9, Aabb::new(vector([between(-10.0, -8.0), -50.0]), vector([8.0, 100.0]))).moving(push);
        let mut things: Vec<_> =
            (0..9).map(|car| solid::<S>(car as usize, [4 * car - 4, 16, 4, 8], [0, 0]).moving(carry)).collect();
        things.push(pusher);
        let seen = step_from(hero(), vector([between(-3.0, 1.0), 1.0]), &things);
        assert!(seen.outcome == Outcome::Done && seen.hero.on_floor(), "{seen:?} among {things:?}");
        expect_at(&seen, [(pusher.shape().max().x + push.x).as_f64(), carry.y.as_f64()]);
    }
}

fn rider_stays_on_its_lift_beside_a_wall<S: TestScalar>() {
    for (motion, (top, carry), (left, push)) in [
        ([4, 1], (16, [0, 1]), (18, [1, 2])),
        ([4, 4], (17, [1, 2]), (18, [0, 0])),
        ([5, 4], (17, [2, 2]), (17, [0, 0])),
        ([3, 4], (18, [0, -1]), (18, [0, -1])),
        ([1, 4], (17, [-2, -2]), (17, [-2, -2])),
        ([5, 1], (17, [-2, -3]), (18, [0, 0])),
    ] {
        let seen = step::<S>(motion, &[solid(0, [-50, top, 100, 8], carry), solid(1, [left, -50, 8, 100], push)]);
        assert!(seen.hero.on_floor() && seen.hero.touches(Direction::Right), "{seen:?}");
        expect_at(&seen, [left + push[0] - 16, top + carry[1] - 16].map(f64::from));
    }
}

fn press_over_a_rising_ledge_crushes<S: TestScalar>() {
    let ledge = solid(0, [-100, 16, 200, 8], [2, -1]).one_way(Direction::Up);
    let seen = step::<S>([3, 1], &[ledge, solid(1, [18, -60, 8, 120], [0, 0]), solid(2, [-60, -10, 120, 8], [-2, 2])]);
    assert_eq!(seen.outcome, Outcome::Crushed);
}

fn drop_on_a_solid_lift_does_nothing<S: TestScalar>() {
    let (mut dropping, lift) = (hero::<S>(), [solid(0, [-30, 16, 32, 8], [0, 3])]);
    dropping.drop_through();
    for motion in [[1.0, 1.0], [4.0, 1.0]].map(vector) {
        assert_eq!(step_from(dropping, motion, &lift), step_from(hero(), motion, &lift));
    }
}

fn three_faces_at_one_moment_crush<S: TestScalar>() {
    let jaws =
        [solid(0, [16, -5, 12, 21], [0, 0]), solid(1, [16, 15, 3, 23], [-1, 2]), solid(2, [-5, 7, 5, 18], [1, 1])];
    let seen = step::<S>([1, 2], &jaws);
    assert_eq!((seen.outcome, seen.hero.body.position.x), (Outcome::Crushed, S::ZERO));
}

fn boulder<S: TestScalar>(id: usize, center: [f64; 2], radius: f64, motion: [f64; 2]) -> Obstacle<usize, Shape<S>> {
    Obstacle::new(id, circle::<S>(center, radius).into()).moving(vector(motion))
}

fn boulder_does_not_shove_a_body_off_the_floor<S: TestScalar>() {
    for (radius, speed) in (17..30).flat_map(|radius| (1..5).map(move |speed| (f64::from(radius), f64::from(speed)))) {
        let floor = solid(0, [-100, 16, 200, 8], [0, 0]).map_shape(Shape::from);
        let mut hero = hero::<S>();
        let mover = hero
            .move_and_slide(vector([0.0, 1.0]), &[floor, boulder(1, [-radius, 16.0 - radius], radius, [speed, 0.0])]);
        assert!(mover.outcome() == Outcome::Done && hero.on_floor(), "{radius}, {speed}: {hero:?}");
    }
}

fn rising_cup_does_not_crush<S: TestScalar>() {
    for (fall, [x, y, radius]) in [(1.0, [8.0, 21.0, 9.0]), (2.0, [7.0, 20.0, 8.0]), (2.0, [13.0, 22.0, 14.0])] {
        let cup = [boulder(0, [-x, y], radius, [0.0, -1.0]), boulder(1, [16.0 + x, y], radius, [0.0, -1.0])];
        assert_eq!(hero::<S>().move_and_slide(vector([0.0, fall]), &cup).outcome(), Outcome::Done);
    }
}

fn floor_holds_on_a_dome_until_it_is_too_steep<S: TestScalar>() {
    let (mut random, pixel) = (random_source(), if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 });
    for round in 0..cases(60) {
        let radius = 30.0 + 170.0 * random.f64();
        let dome: [Circle<S>; 1] = [circle([0.0, radius * pixel], radius * pixel)];
        // It stands, slides off a steep part, walks down, or walks up and over.
        let (start, walk) = [(0.2, None), (0.8, None), (0.0, Some(1.5)), (-0.5, Some(2.0))][round as usize % 4];
        let corner = vector::<S>([(start * radius + random.f64()) * pixel, -20.0 * pixel]);
        let mut hero = Character::new(Aabb::new(corner, vector([8.0 * pixel, 12.0 * pixel])));
        let (mut motion, mut floors) = (vector::<S>([0.0, 0.0]), Vec::new());
        while hero.body.position.y.as_f64() < radius * pixel && floors.len() < 400 {
            let across = walk.map_or(motion.x, |walk| S::nearest(walk * pixel * f64::from(floors.contains(&true))));
            motion = hero.move_and_slide(sweepkit::vec2(across, motion.y + S::nearest(0.25 * pixel)), &dome).motion();
            assert!(dome.all_overlaps::<1>(&hero.body).is_empty());
            let is_gentle = hero.body.position.x.as_f64() < 0.6 * radius * pixel;
            assert!(hero.on_floor() || !is_gentle || !floors.contains(&true), "round {round}: {hero:?} on {dome:?}");
            floors.push(hero.on_floor());
        }
        floors.dedup();
        let expected: [&[bool]; 4] = [&[false, true], &[false], &[false, true, false], &[false, true, false]];
        assert_eq!(floors, expected[round as usize % 4], "round {round}");
        assert!(round % 4 > 0 || hero.body.position.x == corner.x, "it has slipped to {hero:?}");
    }
}

fn fast_slantwise_obstacle_does_not_go_round_the_body<S: TestScalar>() {
    let seen = step::<S>([0, 0], &[solid(0, [-60, -56, 16, 16], [128, 128])]);
    assert!(seen.outcome == Outcome::Done && seen.hero.body.position != Vec2::ZERO, "{seen:?}");
}

fn heap_of_two_hundred_acts_as_its_outline<S: TestScalar>() {
    let mut heap: Vec<_> =
        (0..199).map(|id| solid::<S>(id, [id as i32 % 20 - 4, 18 + id as i32 / 20, 9, 9], [0, 0])).collect();
    heap.push(solid(199, [21, -9, 4, 40], [0, 0]));
    let seen = step([9, 12], &heap);
    expect_at(&seen, [5.0, 2.0]);
    assert!(seen.hero.on_floor() && seen.hero.obstacle_at(Direction::Right) == Some(199), "{seen:?}");
}

fn body_a_little_inside_a_floor_stands_on_it<S: TestScalar>() {
    let floor = [solid::<S>(0, [-50, 15, 100, 16], [0, 0])];
    let walked = step([3, 1], &floor);
    assert!(walked.hero.on_floor());
    expect_at(&step_from(walked.hero, vector([0.0, -4.0]), &floor), [3.0, -4.0]);
}

fn long_step_is_spent_whole<S: TestScalar>() {
    let tiles: Vec<_> = (0..200).map(|id| solid::<S>(id, [16 * id as i32, 16, 16, 16], [0, 0])).collect();
    let seen = step([3004, 1], &tiles);
    assert_eq!((seen.outcome, seen.hero.ground()), (Outcome::Done, Some(188)));
    expect_at(&seen, [3004.0, 0.0]);
}
