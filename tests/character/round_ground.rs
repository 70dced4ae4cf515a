//! A character among circles.

use sweepkit::{Aabb, Character, Circle, Collide, Direction, Geometry, Obstacle, Outcome, Scene, Shape, vec2};

use crate::support::{TestScalar, aabb, circle, vector};

for_every_scalar!(drop_goes_through_a_round_ledge_off_its_top, fall_into_a_wedge_gains_no_speed);

fn drop_goes_through_a_round_ledge_off_its_top<S: TestScalar>() {
    let dome = [Obstacle::new((), circle::<S>([0.0, 1000.0], 500.0)).one_way(Direction::Up)];
    let mut hero = Character::new(aabb([140.0, 504.0], [148.0, 520.0]));
    hero.move_and_slide(vector([0.0, 0.0]), &dome);
    assert!(hero.on_floor());
    hero.drop_through();
    hero.move_and_slide(vector([0.0, 8.0]), &dome);
    assert!((hero.body.position - vector([140.0, 512.0])).length().as_f64() <= 4.0 * S::FLOAT_EPSILON * 512.0);
}

fn fall_into_a_wedge_gains_no_speed<S: TestScalar>() {
    let posts = [-1010.0, 1010.0].map(|x| circle::<S>([x, 0.0], 1000.0));
    let mut hero = Character::new(aabb([-40.0, -500.0], [40.0, -400.0]));
    let mut motion = vector::<S>([0.0, 0.0]);
    for _ in 0..200 {
        motion = hero.move_and_slide(motion + vector([0.0, 4.0]), &posts).motion();
    }
    assert!(motion.length().as_f64() <= 4.0, "{motion:?}");
}

#[test]
fn curve_does_not_round_a_body_into_the_wall_beside_it() {
    for (x, radius) in (70..100).flat_map(|x| (12..40).map(move |radius| (x as f32, radius as f32))) {
        let mut level: Vec<Shape<f32>> =
            (0..10).map(|row| Aabb::new(vec2(48.0, 16.0 * row as f32), vec2(16.0, 16.0)).into()).collect();
        level.push(Circle::new(vec2(x, 100.0), radius).into());
        let (mut hero, mut fall) = (Character::new(Aabb::new(vec2(64.0, 0.0), vec2(12.0, 16.0))), 0.0);
        for _ in 0..60 {
            fall = hero.move_and_slide(vec2(0.0, fall + 0.25), &level[..]).motion().y;
            assert!(level.all_overlaps::<1>(&hero.body).is_empty(), "{hero:?} by {:?}", level[10]);
        }
    }
}

#[test]
fn curve_does_not_round_a_body_into_a_moving_neighbour() {
    let (left, right) = (Circle::new(vec2(105.0_f32, 72.0), 24.0), Circle::new(vec2(152.0, 74.0), 22.0));
    let (carry, mut rides) = (vec2(1.0, 0.0), 0);
    let wheels = [left, right].map(|wheel| Obstacle::new((), wheel).moving(carry));
    for (across, up) in (-8..8).flat_map(|across| (-16..16).map(move |up| (across as f32, up as f32))) {
        let mut hero =
            Character::new(Aabb::new(vec2(124.658_17 + across * 7.6e-6, 44.232_048 - up * 3.8e-6), vec2(12.0, 14.0)));
        if !hero.body.overlaps(&left) && !hero.body.overlaps(&right) {
            assert_eq!(hero.move_and_slide(vec2(0.0, 1.0), &wheels).outcome(), Outcome::Done);
            assert!([left, right].iter().all(|wheel| !hero.body.overlaps(&wheel.translated(carry))), "{hero:?}");
            rides += 1;
        }
    }
    assert!(rides > 50, "only {rides} bodies began clear");
}
