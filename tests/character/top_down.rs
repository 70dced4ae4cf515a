//! A character that is seen from above.

use sweepkit::{Aabb, Character, Collide, Gait, Obstacle, Slope, Vec2};

use crate::support::{Form, TestScalar, aabb, circle, coordinates, vector};

for_every_scalar!(
    nothing_is_a_floor_and_nothing_carries,
    body_finds_a_door_of_its_own_width,
    corner_is_not_corrected_against_the_player,
    body_slides_along_slants_and_is_never_faster_than_asked,
);

fn nothing_is_a_floor_and_nothing_carries<S: TestScalar>() {
    let cart = [Obstacle::new((), aabb::<S>([-64.0, 16.0], [64.0, 32.0])).moving(vector([3.0, 0.0]))];
    let mut hero = Character::new(aabb([0.0, 0.0], [16.0, 16.0]));
    for _ in 0..3 {
        hero.move_and_slide_with(vector([0.0, 1.0]), &cart, Gait::top_down());
    }
    assert_eq!((hero.body.position, hero.ground(), hero.floor_normal()), (Vec2::ZERO, None, None));
    assert!(hero.on_wall() && !hero.on_floor() && !hero.on_ceiling());
}

/// Where a body ends that holds a `motion` toward a wall at x = 32, with a door from y = 0 to 16.
fn walk_to_door<S: TestScalar>(form: Form, top: f64, motion: [f64; 2], steps: u32) -> Aabb<S> {
    let wall = [form.aabb::<S>([32.0, -200.0], [48.0, 0.0]), form.aabb([32.0, 16.0], [48.0, 200.0])];
    let mut hero = Character::new(form.aabb([16.0, top], [32.0, top + 16.0]));
    for _ in 0..steps {
        hero.move_and_slide_with(form.vector(motion), &wall, Gait::top_down().corner_correction(S::nearest(4.0)));
    }
    hero.body
}

fn body_finds_a_door_of_its_own_width<S: TestScalar>() {
    for form in Form::all() {
        let doorway = form.aabb::<S>([36.0, 0.0], [48.0, 16.0]);
        for (top, motion) in [(4.0, [2.0, 0.0]), (-3.0, [2.0, 0.0]), (-7.0, [2.0, 2.0]), (11.0, [3.0, -3.0])] {
            assert!(walk_to_door::<S>(form, top, motion, 8).overlaps(&doorway), "from {top} by {motion:?}");
        }
        assert_eq!(walk_to_door::<S>(form, 5.0, [2.0, 0.0], 8), form.aabb([16.0, 5.0], [32.0, 21.0]));
    }
}

fn corner_is_not_corrected_against_the_player<S: TestScalar>() {
    for form in Form::all() {
        assert_eq!(walk_to_door::<S>(form, 1.0, [2.0, 1.0], 2), form.aabb([16.0, 3.0], [32.0, 19.0]));
    }
}

fn body_slides_along_slants_and_is_never_faster_than_asked<S: TestScalar>() {
    let slant = [Slope::floor(aabb::<S>([100.0, -1000.0], [1300.0, 200.0]), S::ZERO, S::nearest(1200.0))];
    let pillar = [circle::<S>([700.0, 300.0], 400.0)];
    let (motion, gait) = (vector([40.0, 0.0]), Gait::top_down());
    let [mut by_slant, mut by_pillar] = [Character::new(aabb([0.0, 0.0], [100.0, 100.0])); 2];
    for _ in 0..30 {
        let before = [by_slant, by_pillar];
        by_slant.move_and_slide_with(motion, &slant, gait);
        by_pillar.move_and_slide_with(motion, &pillar, gait);
        assert!(!by_slant.body.overlaps(&slant[0]) && !by_pillar.body.overlaps(&pillar[0]));
        for (before, after) in before.into_iter().zip([by_slant, by_pillar]) {
            let [x, y] = coordinates(after.body.position - before.body.position);
            assert!(x > 0.0 && y <= 0.0 && x.hypot(y) <= 40.001, "{before:?} to {after:?}");
        }
    }
    assert!(by_slant.body.position.y.as_f64() < -400.0 && by_pillar.body.position.x.as_f64() > 700.0);
}
