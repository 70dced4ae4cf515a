//! Places where a walker could catch on a face that it only goes along, or be rounded into one.

use sweepkit::{Aabb, Character, Collide, Direction, Gait, Geometry, Obstacle, Outcome, Slope, vec2};

use crate::stage::{Stage, block, pixels, place, ramp, roof};
use crate::support::TestScalar;

for_every_scalar!(
    walk_over_any_crest_keeps_its_speed,
    jump_goes_on_along_a_ceiling_that_slants_away,
    one_way_cliff_sheds_a_body_that_is_barely_inside_it,
    floor_that_ends_at_a_low_ceiling_ends_the_step,
);

fn walk_over_any_crest_keeps_its_speed<S: TestScalar>() {
    for (left, right) in (1..24).flat_map(|left| (14..32).map(move |right| (f64::from(left), f64::from(right)))) {
        let hill = ramp::<S>("hill", [-left, -12.0, 37.0, 12.0], 0.0, right);
        for (start, speed) in [(30.0 - left, -1.75), (-left - 9.0, 1.25)] {
            let mut stage = Stage::new(&[hill], start, if speed < 0.0 { -12.0 } else { 0.0 });
            assert_eq!(stage.run(speed, 28), Outcome::Done);
            assert_eq!(pixels(stage.hero.body.position)[0], start + 28.0 * speed, "{hill:?}");
        }
    }
}

fn jump_goes_on_along_a_ceiling_that_slants_away<S: TestScalar>() {
    // The underside is level from x = 4.
    let mut stage = Stage::<S>::new(&[roof("roof", [0.0, -30.0, 16.0, 4.0], 0.0, 16.0)], -3.0, -13.5);
    let mover = stage.hero.move_and_slide_with(place(-3.0, -3.0), &stage.things[..], Gait::new());
    stage.assert_at(-6.0, -16.0);
    assert_eq!((mover.outcome(), mover.motion()), (Outcome::Done, place(-3.0, 0.0)));
}

fn one_way_cliff_sheds_a_body_that_is_barely_inside_it<S: TestScalar>() {
    let cliff = ramp::<S>("cliff", [0.0, -40.0, 20.0, 40.0], 0.0, 40.0).one_way(Direction::Up);
    let mut stage = Stage::new(&[cliff], 2.0, -20.0 + 1.0 / 128.0);
    assert_eq!(stage.run(0.0, 20), Outcome::Done);
    assert_eq!(stage.hero.ground(), Some("floor"));
}

fn floor_that_ends_at_a_low_ceiling_ends_the_step<S: TestScalar>() {
    let things = [block::<S>("shelf", [-20.0, -17.0, 7.0, 5.0]), roof("roof", [-8.0, -32.0, 8.0, 8.0], 0.0, 8.0)];
    assert_eq!(Stage::new(&things, -13.5, -17.0).run(4.0, 1), Outcome::Done);
}

/// Rounding by one unit across a steep face is many units down into it.
#[test]
fn squeeze_against_a_steep_face_never_ends_inside_unless_crushed() {
    for (rise, top, fall) in
        (40..90).flat_map(|rise| (-8..0).flat_map(move |top| (1..12).map(move |fall| (rise, top, fall))))
    {
        let cliff = Slope::floor(Aabb::new(vec2(0, 0), vec2(9, rise)), 0, rise);
        let wall = Slope::from(Aabb::new(vec2(-52, -60), vec2(24, 160)));
        let things = [Obstacle::new((), wall), Obstacle::new((), cliff).moving(vec2(-3, 3))];
        let mut hero = Character::new(Aabb::new(vec2(-28, top), vec2(32, 40)));
        if !hero.body.overlaps(&cliff) {
            let outcome = hero.move_and_slide_with(vec2(-16, fall), &things, Gait::new()).outcome();
            let is_inside = hero.body.overlaps(&cliff.translated(vec2(-3, 3)));
            assert!(!is_inside || outcome == Outcome::Crushed, "{rise}, {top}, {fall}");
            assert!(!hero.body.overlaps(&wall));
        }
    }
}
