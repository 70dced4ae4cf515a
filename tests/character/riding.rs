//! Moving platforms: rides, pushes and crushes.

use sweepkit::{Aabb, Character, Collide, Direction, Geometry, Obstacle, Outcome, Vec2, vec2};

use crate::stage::{START, STILL, Stage};
use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    long_rides_keep_the_rider_in_place,
    wall_wipes_a_rider_along_without_a_crush,
    lift_leaves_its_rider_on_a_floor,
    lift_crushes_against_a_ceiling,
    pusher_shoves_and_then_crushes,
    ground_of_two_belts_is_under_the_middle,
    lift_placed_by_the_clock_keeps_its_rider,
    lift_that_catches_a_jump_carries_it_steadily,
);

fn long_rides_keep_the_rider_in_place<S: TestScalar>() {
    let mut random = random_source();
    for ride in 0..cases(108) {
        let heading = [ride % 3, ride / 3 % 3].map(|way| way as f64 - 1.0);
        let speed = [2.0, 12.0, 90.0][random.usize(..3)];
        let mut motion = vector::<S>(heading.map(|way| way * (0.6 + random.f64() * speed)));
        let (is_one_way, gravity) = (ride / 9 % 2 == 0, [0.0, 0.7][ride as usize / 18 % 2]);
        let obstacle = |shape| match is_one_way {
            true => Obstacle::new((), shape).one_way(Direction::Up),
            false => Obstacle::new((), shape),
        };
        let corner = vector([(); 2].map(|()| random.f64() * 200.0 - 100.0));
        let mut lift = Aabb::new(corner, vector([64.3, 7.9]));
        let mut hero = Character::new(Aabb::new(corner + vector([20.0, -40.0]), vector([11.7, 13.1])));
        hero.move_and_slide(vector([0.0, 50.0]), &[obstacle(lift)]);
        for step in 1..=600 {
            let mover = hero.move_and_slide(vector([0.0, gravity]), &[obstacle(lift).moving(motion)]);
            lift = lift.translated(motion);
            assert_eq!(mover.outcome(), Outcome::Done);
            assert!(
                hero.on_floor() && !hero.body.overlaps(&lift),
                "ride {ride}, step {step}: {hero:?} on {lift:?} by {motion:?}"
            );
            if step % 75 == 0 {
                motion = -motion;
            }
        }
        // In floats the lift and the rider each round by up to half a last place a step.
        let drift = 600.0 * S::unit_at(165.0 + 75.0 * (0.6 + speed));
        let [seat, _] = coordinates(hero.body.position - lift.position);
        assert!((seat - 20.0).abs() <= if S::IS_FLOAT { drift } else { 0.0 }, "ride {ride}: {seat}");
    }
}

fn wall_wipes_a_rider_along_without_a_crush<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([-64.0, 100.0], [64.0, 108.0], [4.0, 0.0]);
        stage.solid([30.0, 0.0], [40.0, 100.0], STILL);
        for _ in 0..5 {
            assert_eq!(stage.step([0.0, 1.0]).outcome(), Outcome::Done);
        }
        stage.expect_at([14.0, 84.0]);
        assert!(stage.hero.on_wall() && stage.hero.on_floor());
    }
}

fn lift_leaves_its_rider_on_a_floor<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([0.0, 100.0], [20.0, 108.0], [0.0, 4.0]);
        stage.solid([20.0, 106.0], [64.0, 120.0], STILL);
        for ground in [0, 1, 1] {
            stage.step([0.0, 1.0]);
            assert_eq!(stage.hero.ground(), Some(ground));
        }
        stage.expect_at([8.0, 90.0]);
    }
}

fn lift_crushes_against_a_ceiling<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([0.0, 100.0], [64.0, 108.0], [0.0, -4.0]);
        stage.solid([0.0, 60.0], [64.0, 76.0], STILL);
        for outcome in [Outcome::Done, Outcome::Done, Outcome::Crushed] {
            assert_eq!(stage.step([0.0, 1.0]).outcome(), outcome);
        }
        stage.expect_at([8.0, 76.0]);
        assert!(stage.hero.on_ceiling());
    }
}

fn pusher_shoves_and_then_crushes<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([-64.0, 100.0], [64.0, 108.0], STILL);
        stage.solid([-10.0, 60.0], [6.0, 100.0], [4.0, 0.0]);
        stage.solid([32.0, 0.0], [40.0, 100.0], STILL);
        for (x, outcome) in [(10.0, Outcome::Done), (14.0, Outcome::Done), (16.0, Outcome::Crushed)] {
            assert_eq!(stage.step([0.0, 1.0]).outcome(), outcome);
            stage.expect_at([x, 84.0]);
            assert!(stage.hero.on_wall() && stage.hero.on_floor());
        }
    }
}

/// Floats may leave a gap under the feet, which must not make a belt seem to be sinking.
fn ground_of_two_belts_is_under_the_middle<S: TestScalar>() {
    let gap = if S::IS_FLOAT { S::unit_at(100.0) } else { 0.0 };
    for mut stage in Stage::<S>::both([8.0, 84.0 - gap]) {
        stage.solid([-64.0, 100.0], [10.0, 108.0], STILL);
        stage.solid([10.0, 100.0], [64.0, 108.0], [1.0, 0.0]);
        stage.step(STILL);
        stage.expect_at([9.0, 84.0]);
        assert_eq!(stage.hero.ground(), Some(1));
    }
}

#[test]
fn rider_keeps_a_fast_lift_as_it_passes_the_origin() {
    let mut random = random_source();
    for _ in 0..2000 {
        let motion = vec2(0.0, 2000.0 + random.f32());
        let mut lift = Aabb::new(vec2(0.0, 9.0) - motion, vec2(20.0, 4.0));
        let mut hero = Character::new(Aabb::new(lift.position - vec2(0.0, 9.0), vec2(8.0, 7.3)));
        hero.move_and_slide(vec2(0.0, 5.0), &[Obstacle::new((), lift)]);
        for motion in [motion, vec2(0.0, 0.5)] {
            hero.move_and_slide(vec2(0.0, 0.0), &[Obstacle::new((), lift).moving(motion)]);
            lift = lift.translated(motion);
            assert!(hero.on_floor(), "{hero:?} on {lift:?}");
        }
    }
}

/// The game works the lift's place out afresh each step, so in floats its motion leads only near it.
fn lift_placed_by_the_clock_keeps_its_rider<S: TestScalar>() {
    let mut random = random_source();
    for ride in 0..cases(40) {
        let (is_one_way, is_steady, rate) = (ride % 2 == 0, ride % 4 < 2 && S::IS_FLOAT, 0.2 + random.f64());
        let top = |step: i32| match is_steady {
            true => S::from_i32(400) - S::nearest(rate) * S::from_i32(step.min(800)),
            false => S::nearest(40.0 * rate * (0.05 * f64::from(step)).cos()),
        };
        let place = |step: i32| Aabb::new(vec2(S::from_i32(step % 2), top(step)), vector([64.0, 8.0]));
        let mut hero = Character::new(Aabb::new(place(0).position + vector([8.0, -20.0]), vector([16.0, 16.0])));
        hero.move_and_slide(vector([0.0, 9.0]), &[place(0)]);
        for step in 0..900 {
            let mut motion = place(step + 1).position - place(step).position;
            if is_steady {
                motion = if step < 800 { vec2(motion.x, -S::nearest(rate)) } else { Vec2::ZERO };
            }
            let lift = Obstacle::new(0, place(if is_steady { step.min(800) } else { step })).moving(motion);
            let seat = hero.body.position.x - lift.shape().position.x;
            hero.move_and_slide(vector([0.0, 1.0]), &[if is_one_way { lift.one_way(Direction::Up) } else { lift }]);
            // A step without the carry would leave it a whole pixel off.
            assert!(
                hero.on_floor() && (seat.as_f64() - 8.0).abs() < 0.01,
                "ride {ride}, step {step}: {hero:?} on {lift:?}"
            );
        }
    }
}

fn lift_that_catches_a_jump_carries_it_steadily<S: TestScalar>() {
    for mut stage in Stage::<S>::both([8.0, 82.0]) {
        stage.solid([0.0, 100.0], [64.0, 108.0], [0.0, -12.0]);
        let mut rise = -9.0;
        for step in 1..=6 {
            rise = stage.step([0.0, rise + 1.0]).motion().y.as_f64();
            assert!(stage.hero.on_floor() && rise == 0.0);
            stage.expect_at([8.0, 84.0 - 12.0 * f64::from(step)]);
        }
    }
}
