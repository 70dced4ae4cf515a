//! `Character::resize`.

use sweepkit::{Character, Direction, Gait, Obstacle};

use crate::support::{Form, TestScalar, aabb, vector};

for_every_scalar!(feet_stay_whichever_way_is_up, only_a_solid_is_in_the_way, seen_from_above_the_centre_stays);

fn feet_stay_whichever_way_is_up<S: TestScalar>() {
    for form in Form::all() {
        let floor = [form.aabb::<S>([-64.0, 16.0], [64.0, 32.0])];
        let mut hero = Character::new(form.aabb([0.0, 0.0], [8.0, 16.0]));
        hero.move_and_slide_with(form.vector([0.0, 1.0]), &floor, Gait::new().up(form.vector([0.0, -1.0])));
        for wanted in [form.aabb([-2.0, 8.0], [10.0, 16.0]), form.aabb([2.0, -14.0], [6.0, 16.0])] {
            assert!(hero.resize(wanted.size, &floor));
            assert_eq!((hero.body, hero.ground()), (wanted, Some(0)));
        }
    }
}

fn only_a_solid_is_in_the_way<S: TestScalar>() {
    let (beam, crouched) = (Obstacle::new((), aabb::<S>([0.0, -8.0], [16.0, 4.0])), aabb([4.0, 8.0], [12.0, 16.0]));
    let mut hero = Character::new(crouched);
    assert!(!hero.resize(vector([8.0, 13.0]), &[beam]) && hero.body == crouched);
    assert!(hero.resize(vector([8.0, 12.0]), &[beam]));
    assert!(hero.resize(vector([8.0, 16.0]), &[beam.one_way(Direction::Up)]));
    assert!(hero.resize(vector([8.0, 14.0]), &[beam]), "a body that is stuck may shrink");
}

fn seen_from_above_the_centre_stays<S: TestScalar>() {
    let (mut hero, far) = (Character::new(aabb::<S>([0.0, 0.0], [8.0, 8.0])), [aabb([90.0, 0.0], [99.0, 8.0])]);
    hero.move_and_slide_with(vector([0.0, 0.0]), &far, Gait::top_down());
    assert!(hero.resize(vector([12.0, 4.0]), &far));
    assert_eq!(hero.body, aabb([-2.0, 2.0], [10.0, 6.0]));
}
