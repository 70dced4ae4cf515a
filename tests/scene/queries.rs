//! `first_hit` and `raycast`, and the order in which they break ties.

use sweepkit::{Collide, Direction, Hit, Obstacle, Ray, Scene, Shape};

use crate::case::{Case, case};
use crate::dice::rolls;
use crate::figure::{DOWN, LEFT, Piece, Point, RIGHT, UP, ball, block, normal_of, upright};
use crate::support::{Form, TestScalar};

for_every_scalar!(
    nearest_obstacle_is_first_in_any_order,
    nothing_in_the_way_is_no_hit,
    tie_goes_to_the_obstacle_visited_first,
    face_beats_a_corner_in_a_tie,
    obstacle_overlapped_at_the_start_is_hit_at_once,
    moving_obstacle_is_met_where_it_has_got_to,
    one_way_obstacle_is_hit_only_on_its_face,
    ray_cannot_slip_through_a_seam,
    arrays_slices_and_references_are_scenes,
    first_hit_is_the_earliest_single_sweep,
);

/// The id, the time to three places, and the upright normal.
type Summary = Option<(usize, f64, Point)>;

fn summary<S: TestScalar>(found: Option<(usize, Hit<S>)>, form: Form) -> Summary {
    found.map(|(id, hit)| {
        let time: f64 = hit.time.into();
        (id, (time * 1000.0).round() / 1000.0, upright(form, normal_of(hit.normal)))
    })
}

#[track_caller]
fn expect_sweep<S: TestScalar>(step: &Case, expected: Summary) {
    for form in Form::all() {
        let (shape, motion) = (step.mover.shape::<S>(form), form.vector::<S>(step.motion));
        let found = step.obstacles::<S>(form)[..].first_hit(&shape, motion);
        assert_eq!(summary(found, form), expected);
    }
}

/// Casts a ray from the mover's position.
#[track_caller]
fn expect_ray<S: TestScalar>(step: &Case, expected: Summary) {
    for form in Form::all() {
        let ray = Ray::new(form.vector::<S>(step.mover.position()), form.vector(step.motion));
        assert_eq!(summary(step.obstacles::<S>(form)[..].raycast(ray), form), expected);
    }
}

fn nearest_obstacle_is_first_in_any_order<S: TestScalar>() {
    let mut pieces = [block([20, -9], [21, 9]), ball([50, 0], 5), block([70, -9], [90, 9])];
    for nearest in 0..pieces.len() {
        let step = case(ball([0, 0], 4), [100, 0], &pieces.map(|figure| figure.still()));
        expect_sweep::<S>(&step, Some((nearest, 0.16, LEFT)));
        expect_ray::<S>(&step, Some((nearest, 0.2, LEFT)));
        pieces.rotate_right(1);
    }
}

fn nothing_in_the_way_is_no_hit<S: TestScalar>() {
    let around = [block([0, 4], [90, 9]), ball([-9, 0], 5), block([104, -9], [110, 9])];
    for pieces in [&around.map(|figure| figure.still())[..], &[]] {
        let step = case(ball([0, 0], 4), [100, 0], pieces);
        expect_sweep::<S>(&step, None);
        expect_ray::<S>(&step, None);
    }
}

fn tie_goes_to_the_obstacle_visited_first<S: TestScalar>() {
    let (wall, floor) = (block([20, -50], [30, 50]).still(), block([-50, 20], [50, 30]).still());
    for (pieces, normal) in [([wall, floor], LEFT), ([floor, wall], UP)] {
        let step = case(ball([0, 0], 4), [40, 40], &pieces);
        expect_sweep::<S>(&step, Some((0, 0.4, normal)));
        expect_ray::<S>(&step, Some((0, 0.5, normal)));
    }
}

fn face_beats_a_corner_in_a_tie<S: TestScalar>() {
    let floor = block([-50, 15], [50, 30]).still();
    let ties = [
        (ball([0, 0], 5), [0, 20], block([3, 14], [9, 15])),
        (block([-5, -5], [5, 5]), [20, 20], block([15, 15], [30, 30])),
    ];
    for (mover, motion, corner) in ties {
        expect_sweep::<S>(&case(mover, motion, &[corner.still(), floor]), Some((1, 0.5, UP)));
        expect_sweep::<S>(&case(mover, motion, &[floor, corner.still()]), Some((0, 0.5, UP)));
    }
}

fn obstacle_overlapped_at_the_start_is_hit_at_once<S: TestScalar>() {
    let pieces = [block([20, -9], [21, 9]).still(), block([-50, -20], [50, 1]).still()];
    let step = case(ball([0, 0], 4), [100, 0], &pieces);
    expect_sweep::<S>(&step, Some((1, 0.0, DOWN)));
    expect_ray::<S>(&step, Some((1, 0.0, DOWN)));
}

fn moving_obstacle_is_met_where_it_has_got_to<S: TestScalar>() {
    let pieces = [block([60, -9], [61, 9]).still(), block([80, -9], [90, 9]).moving([-100, 0])];
    let step = case(ball([0, 0], 4), [100, 0], &pieces);
    expect_sweep::<S>(&step, Some((1, 0.38, LEFT)));
    expect_ray::<S>(&step, Some((1, 0.4, LEFT)));
}

fn one_way_obstacle_is_hit_only_on_its_face<S: TestScalar>() {
    let gate = |face| [block([-10, -9], [10, 9]).still().one_way(face)];
    let from_the_right = |pieces: &[Piece]| case(ball([60, 0], 4), [-100, 0], pieces);
    expect_sweep::<S>(&from_the_right(&gate(Direction::Right)), Some((0, 0.46, RIGHT)));
    expect_ray::<S>(&from_the_right(&gate(Direction::Right)), Some((0, 0.5, RIGHT)));
    let from_inside = case(ball([9, 0], 4), [-100, 0], &gate(Direction::Right));
    let open = [Direction::Up, Direction::Down, Direction::Left];
    for step in open.map(|face| from_the_right(&gate(face))).iter().chain([&from_inside]) {
        expect_sweep::<S>(step, None);
        expect_ray::<S>(step, None);
    }
}

fn ray_cannot_slip_through_a_seam<S: TestScalar>() {
    let (left, right) = (block([0, 16], [16, 32]).still(), block([16, 16], [32, 32]).still());
    for tiles in [[left, right], [right, left]] {
        expect_ray::<S>(&case(ball([16, 0], 0), [0, 64], &tiles), Some((0, 0.25, UP)));
        for form in Form::all() {
            let ray = Ray::new(form.vector::<S>([0.0, 0.0]), form.vector([64.0, 64.0]));
            let scene = tiles.map(|tile| tile.figure.shape::<S>(form));
            let (_, time, normal) = summary(scene.raycast(ray), form).expect("it meets the seam");
            assert_eq!((time, normal), (0.25, UP));
        }
    }
}

fn arrays_slices_and_references_are_scenes<S: TestScalar>() {
    for form in Form::all() {
        let (shape, motion) = (form.circle::<S>([0.0, 0.0], 4.0), form.vector::<S>([64.0, 0.0]));
        let boxes = [50.0, 20.0].map(|left| form.aabb::<S>([left, -9.0], [left + 1.0, 9.0]));
        let expected = shape.sweep(motion, &boxes[1]).expect("the box is in the way");
        assert_eq!(boxes.first_hit(&shape, motion), Some((1, expected)));
        assert_eq!(boxes[1..].first_hit(&shape, motion), Some((0, expected)));
        assert_eq!(Scene::first_hit(&&boxes, &shape, motion), Some((1, expected)));
        assert_eq!(boxes.map(Shape::from).first_hit(&shape, motion), Some((1, expected)));
        let named = [Obstacle::new("far", boxes[0]), Obstacle::new("near", boxes[1])];
        assert_eq!(named.first_hit(&shape, motion), Some(("near", expected)));
    }
}

fn first_hit_is_the_earliest_single_sweep<S: TestScalar>() {
    for mut dice in rolls::<S>(1500) {
        let shapes = [(); 7].map(|()| {
            let position = [dice.signed(30.0), dice.signed(30.0)];
            dice.figure(position, 12).shape::<S>(dice.form)
        });
        let ([mover, scene @ ..], motion) = (shapes, dice.form.vector::<S>(dice.motion(200.0)));
        let singles = scene.map(|target| mover.sweep(motion, &target));
        let Some((id, first)) = scene.first_hit(&mover, motion) else {
            assert_eq!(singles, [None; 6], "{mover:?} by {motion:?} in {scene:?}");
            continue;
        };
        let is_earliest = singles.iter().flatten().all(|hit| first.time <= hit.time);
        let time = singles[id].map(|hit| hit.time);
        assert!(is_earliest && time == Some(first.time), "{mover:?} by {motion:?} in {scene:?}");
    }
}
