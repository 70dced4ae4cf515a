//! In a release build, characters, lists and triggers carry on past bad input.

use sweepkit::{
    Aabb, Character, Error, Gait, Geometry, Mover, Obstacle, Outcome, Ray, Scene, Shape, TriggerTracker, Vec2, vec2,
};

use crate::release_queries::bad_obstacles;
use crate::samples::{bad_shapes, bad_starts, bad_vectors, good_motion, good_shapes};
use crate::support::{TestScalar, aabb, vector};

for_every_scalar!(
    character_with_a_bad_start_stays_put,
    bad_up_or_size_changes_nothing,
    bad_obstacle_ends_a_characters_step,
    bad_question_finds_nothing,
    bad_obstacle_is_never_listed,
);

fn character_with_a_bad_start_stays_put<S: TestScalar>() {
    let floor = Obstacle::new(0, aabb::<S>([0.0, 8.0], [64.0, 16.0]));
    for (shape, motion, cause) in bad_starts::<S>() {
        let Shape::Aabb(body) = shape else { continue };
        let mut hero = Character::new(body);
        hero.drop_through();
        let outcome = hero.move_and_slide(motion, &[floor]).outcome();
        assert_eq!(outcome, Outcome::Invalid(cause), "{body:?} by {motion:?}");
        // NaN differs from itself, so compare the text.
        assert_eq!(format!("{:?}", hero.body), format!("{body:?}"));
    }
}

fn bad_up_or_size_changes_nothing<S: TestScalar>() {
    let (floor, body) = ([aabb::<S>([0.0, 8.0], [64.0, 16.0])], aabb([0.0, 0.0], [8.0, 8.0]));
    let mut hero = Character::new(body);
    let mover = hero.move_and_slide_with(good_motion(), &floor, Gait::new().up(vector([1.0, -1.0])));
    assert_eq!(mover.outcome(), Outcome::Invalid(Error::NotAnAxis));
    // The body grows both ways from its middle, so it takes twice the limit to reach that.
    let too_wide = |(bad, _): (Vec2<S>, _)| if bad.x == S::LIMIT { bad + bad } else { bad };
    for size in bad_vectors::<S>().into_iter().map(too_wide).chain([[8.0, -1.0], [0.0, 8.0]].map(vector)) {
        assert!(!hero.resize(size, &floor), "{size:?}");
    }
    assert_eq!(hero.body, body);
}

fn bad_obstacle_ends_a_characters_step<S: TestScalar>() {
    let body = aabb::<S>([0.0, -8.0], [8.0, 0.0]);
    let floor = Obstacle::new(0, Shape::from(aabb::<S>([0.0, 0.0], [64.0, 8.0])));
    let too_wide = floor.map_shape(|_| Aabb::new(Vec2::ZERO, vec2(S::LIMIT + S::ONE, S::ONE)));
    let mut hero = Character::new(body);
    assert_eq!(hero.move_and_slide(good_motion(), &[too_wide]).outcome(), Outcome::Invalid(Error::OutOfRange));
    assert_eq!(hero.body, body);

    // One that is nowhere may go unseen.
    let floors = bad_vectors::<S>().into_iter().map(|(bad, _)| floor.moving(bad));
    for bad in floors.chain(bad_obstacles::<S>()) {
        let mut hero = Character::new(body);
        let is_refused = matches!(hero.move_and_slide(good_motion(), &[bad]).outcome(), Outcome::Invalid(_));
        assert!(is_refused || hero.body.position == body.position + good_motion(), "{bad:?}");
        assert_eq!((hero.body.validate(), hero.ground()), (Ok(()), None), "{bad:?}");
    }
}

fn bad_question_finds_nothing<S: TestScalar>() {
    let scene = good_shapes::<S>();
    for (bad, cause) in bad_shapes::<S>() {
        assert!(scene.all_hits::<2>(&bad, good_motion()).is_empty(), "{bad:?}");
        assert!(scene.all_overlaps::<2>(&bad).is_empty(), "{bad:?}");
        assert_eq!(scene.push_out(&bad), None, "{bad:?}");
        let mover = Mover::new(bad, good_motion());
        assert!(mover.crossed::<2, _>(&scene).is_empty(), "{bad:?}");
        assert_eq!(mover.track(&scene, &mut TriggerTracker::<_, 2>::new()).err(), Some(cause));
    }
    for (bad, _) in bad_vectors::<S>() {
        assert!(scene.all_hits::<2>(&scene[0], bad).is_empty(), "{bad:?}");
        assert!(scene.raycast_all::<2>(Ray::new(bad, good_motion())).is_empty(), "{bad:?}");
        assert!(scene.raycast_all::<2>(Ray::new(Vec2::ZERO, bad)).is_empty(), "{bad:?}");
    }
}

fn bad_obstacle_is_never_listed<S: TestScalar>() {
    for shape in good_shapes::<S>() {
        for bad in bad_obstacles::<S>() {
            assert!([bad].all_hits::<2>(&shape, good_motion()).is_empty(), "{bad:?}");
            assert!([bad].raycast_all::<2>(Ray::new(Vec2::ZERO, good_motion())).is_empty());
            let events = Mover::new(shape, Vec2::ZERO).track(&[bad], &mut TriggerTracker::<_, 2>::new());
            assert_eq!(events.map(Iterator::count), Ok(0), "{bad:?}");
        }
        for (bad, _) in bad_shapes::<S>() {
            assert!([bad].all_overlaps::<2>(&shape).is_empty(), "{bad:?}");
            assert_eq!([bad].push_out(&shape), Some(Vec2::ZERO), "{bad:?}");
        }
    }
}
