//! Cases with answers worked by hand, each in its eight mirrored and rotated forms.

use sweepkit::{Collide, Direction, Hit, Ray, Vec2};

use crate::support::{Form, TestScalar, aabb, circle, coordinates, vector};

for_every_scalar!(
    ball_bounces_off_the_side_of_a_brick,
    corners_are_round,
    balls_meet_when_both_move,
    sweeping_again_from_contact_hits_only_inward,
    boxes_parting_corner_to_corner_miss,
    ball_with_its_centre_inside_leaves_by_the_nearest_face,
    balls_with_the_same_centre_part_upward,
    ties_for_the_way_out_go_up_down_left_right,
    boxes_in_a_cross_overlap,
    far_balls_whose_squares_overflow_are_apart,
    point_on_a_shared_edge_is_in_one_box,
    level_ray_hits_a_wall,
    ray_ending_on_a_face_hits,
    ray_starting_inside_reports_its_depth,
    ray_along_a_seam_hits_both_sides,
    ray_from_the_surface_hits_unless_it_leaves,
    arrow_hits_a_plank_that_overlap_tests_miss,
    grazing_and_ending_in_contact_are_misses,
);

/// `length`, times 20 in a scalar that cannot hold twentieths.
fn enlarged<S: TestScalar>(length: f64) -> f64 {
    if S::IS_FLOAT { length } else { (length * 20.0).round() }
}

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2], tolerance: f64) {
    let distance = (found[0] - expected[0]).hypot(found[1] - expected[1]);
    assert!(distance <= tolerance, "found {found:?}, expected {expected:?}");
}

#[track_caller]
fn assert_hit<S: TestScalar>(hit: Option<Hit<S>>, time: f64, normal: [f64; 2]) -> Hit<S> {
    let hit = hit.expect("a hit");
    let tolerance = if S::IS_FLOAT { 32.0 * S::FLOAT_EPSILON } else { 1e-6 };
    assert!((hit.time.into() - time).abs() <= tolerance, "expected time {time}: {hit:?}");
    let is_face = normal.contains(&0.0);
    let found = [hit.normal.x.into(), hit.normal.y.into()];
    assert_near(found, normal, if is_face { 0.0 } else { tolerance });
    hit
}

/// Where the mover ends if it spends the rest of `motion` bouncing off `hit`.
fn end_of_bounce<S: TestScalar>(hit: Hit<S>, motion: Vec2<S>) -> [f64; 2] {
    coordinates(hit.position + (motion - motion.scale(hit.time)).reflect(hit.normal))
}

fn ball_bounces_off_the_side_of_a_brick<S: TestScalar>() {
    for form in Form::all() {
        let motion = form.vector([20.0, 2.0]);
        let brick = form.aabb::<S>([32.0, 0.0], [64.0, 16.0]);
        let hit = form.circle::<S>([20.0, 8.0], 4.0).sweep(motion, &brick);
        let hit = assert_hit(hit, 0.4, form.apply([-1.0, 0.0]));
        assert_eq!(hit.side(), form.direction(Direction::Left));
        assert_near(coordinates(hit.point), form.apply([32.0, 8.8]), S::unit_at(64.0));
        assert_near(end_of_bounce(hit, motion), form.apply([16.0, 10.0]), S::unit_at(64.0) / 2.0);
    }
}

fn corners_are_round<S: TestScalar>() {
    for form in Form::all() {
        let motion = form.vector([20.0, 0.0]);
        let brick = form.aabb::<S>([0.0, 0.0], [32.0, 16.0]);
        let hit = form.circle::<S>([-13.0, -4.0], 5.0).sweep(motion, &brick);
        let hit = assert_hit(hit, 0.5, form.apply([-0.6, -0.8]));
        assert_eq!(hit.side(), form.direction(Direction::Up));
        assert_near(end_of_bounce(hit, motion), form.apply([-0.2, -13.6]), 2.0 * S::unit_at(32.0));
    }
}

fn balls_meet_when_both_move<S: TestScalar>() {
    for form in Form::all() {
        let (ball, other) = (form.circle::<S>([0.0, 0.0], 2.0), form.circle([30.0, -40.0], 3.0));
        let hit = ball.sweep_moving(form.vector([60.0, 0.0]), &other, form.vector([0.0, 80.0]));
        let hit = assert_hit(hit, 0.45, form.apply([-0.6, 0.8]));
        let close = 2.0 * S::unit_at(64.0);
        assert_near(coordinates(hit.position), form.apply([27.0, 0.0]), close);
        assert_near(coordinates(hit.target_position), form.apply([30.0, -4.0]), close);
    }
}

fn sweeping_again_from_contact_hits_only_inward<S: TestScalar>() {
    for form in Form::all() {
        let (ball, wall) = (form.circle::<S>([1.0, 0.0], 1.0), form.aabb([2.0, -8.0], [4.0, 8.0]));
        let sweep = |motion| ball.sweep(form.vector(motion), &wall);
        let hit = assert_hit(sweep([3.0, 0.0]), 0.0, form.apply([-1.0, 0.0]));
        assert_eq!((hit.position, hit.depth), (ball.center, S::ZERO));
        assert_eq!((sweep([0.0, 3.0]), sweep([-3.0, 0.0])), (None, None));
    }
}

fn boxes_parting_corner_to_corner_miss<S: TestScalar>() {
    for form in Form::all() {
        let mover = form.aabb::<S>([0.0, 32.0], [16.0, 48.0]);
        let target = form.aabb([16.0, 0.0], [48.0, 32.0]);
        assert_eq!(mover.sweep(form.vector([-4.0, -4.0]), &target), None);
    }
}

fn ball_with_its_centre_inside_leaves_by_the_nearest_face<S: TestScalar>() {
    for form in Form::all() {
        let ball = form.circle::<S>([3.0, 10.0], 4.0);
        let brick = form.aabb([0.0, 0.0], [40.0, 20.0]);
        let contact = ball.contact(&brick).expect("a contact");
        assert_eq!((contact.depth.as_f64(), contact.push), (7.0, form.vector([-7.0, 0.0])));
        let hit = ball.sweep(form.vector([5.0, 1.0]), &brick);
        let hit = assert_hit(hit, 0.0, form.apply([-1.0, 0.0]));
        assert_eq!((hit.depth, hit.normal), (contact.depth, contact.normal));
    }
}

fn balls_with_the_same_centre_part_upward<S: TestScalar>() {
    for form in Form::all() {
        let ball = form.circle::<S>([50.0, 50.0], 8.0);
        let contact = ball.contact(&ball).expect("a contact");
        assert_eq!((contact.depth.as_f64(), contact.push), (16.0, vector([0.0, -16.0])));
        assert_eq!([contact.normal.x.into(), contact.normal.y.into()], [0.0, -1.0]);
    }
}

fn ties_for_the_way_out_go_up_down_left_right<S: TestScalar>() {
    let tower = aabb::<S>([0.0, 0.0], [8.0, 20.0]);
    for (center, side) in [
        ([4.0, 4.0], Direction::Up),
        ([6.0, 2.0], Direction::Up),
        ([4.0, 16.0], Direction::Down),
        ([2.0, 18.0], Direction::Down),
        ([4.0, 10.0], Direction::Left),
    ] {
        let hit = circle::<S>(center, 1.0).sweep(Vec2::ZERO, &tower).expect("a hit");
        assert_eq!(hit.side(), side, "{center:?}");
    }
}

fn boxes_in_a_cross_overlap<S: TestScalar>() {
    for form in Form::all() {
        let beam = form.aabb::<S>([0.0, 10.0], [30.0, 14.0]);
        let post = form.aabb([13.0, 0.0], [17.0, 24.0]);
        assert!(beam.overlaps(&post) && post.overlaps(&beam));
    }
}

fn far_balls_whose_squares_overflow_are_apart<S: TestScalar>() {
    for form in Form::all() {
        let ball = form.circle::<S>([0.0, 0.0], 4.0);
        for distance in [256.0, 200.0] {
            let other = form.circle([distance, 0.0], 4.0);
            assert!(!ball.overlaps(&other));
            assert_eq!(ball.contact(&other), None);
        }
    }
}

/// The edge belongs to the box on its greater side, so a mirror hands it to the other box.
fn point_on_a_shared_edge_is_in_one_box<S: TestScalar>() {
    for form in Form::all() {
        let point = form.vector::<S>([16.0, 8.0]);
        let found = [form.aabb([0.0, 0.0], [16.0, 16.0]), form.aabb([16.0, 0.0], [32.0, 16.0])]
            .map(|tile| tile.contains(point));
        let is_mirrored = form.apply([1.0, 0.0]).contains(&-1.0);
        assert_eq!(found, [is_mirrored, !is_mirrored]);
    }
}

fn level_ray_hits_a_wall<S: TestScalar>() {
    let point = |x, y| [x, y].map(enlarged::<S>);
    for form in Form::all() {
        let ray = Ray::<S>::new(form.vector(point(99.0, -37.35)), form.vector(point(2.6, 0.0)));
        let wall = form.aabb(point(100.0, -64.0), point(110.0, 0.0));
        assert_hit(ray.cast(&wall), 5.0 / 13.0, form.apply([-1.0, 0.0]));
    }
}

fn ray_ending_on_a_face_hits<S: TestScalar>() {
    for form in Form::all() {
        let ray = Ray::<S>::new(form.vector([-4.0, 2.0]), form.vector([2.0, 0.0]));
        let hit = ray.cast(&form.aabb([-2.0, -1.0], [3.0, 4.0]));
        assert_eq!(assert_hit(hit, 1.0, form.apply([-1.0, 0.0])).point, form.vector([-2.0, 2.0]));
    }
}

fn ray_starting_inside_reports_its_depth<S: TestScalar>() {
    let [half, one] = [0.5, 1.0].map(enlarged::<S>);
    for form in Form::all() {
        let ray = Ray::<S>::new(form.vector([0.0, half]), form.vector([0.0, one]));
        let hit = assert_hit(ray.cast(&circle([0.0, 0.0], one)), 0.0, form.apply([0.0, 1.0]));
        assert_eq!(hit.depth.as_f64(), half);
    }
}

fn ray_along_a_seam_hits_both_sides<S: TestScalar>() {
    for form in Form::all() {
        let ray = Ray::<S>::new(form.vector([16.0, -8.0]), form.vector([0.0, 32.0]));
        for tile in [form.aabb([0.0, 0.0], [16.0, 16.0]), form.aabb([16.0, 0.0], [32.0, 16.0])] {
            assert_hit(ray.cast(&tile), 0.25, form.apply([0.0, -1.0]));
        }
        assert_hit(ray.cast(&form.circle([20.0, 8.0], 4.0)), 0.5, form.apply([-1.0, 0.0]));
    }
}

fn ray_from_the_surface_hits_unless_it_leaves<S: TestScalar>() {
    for form in Form::all() {
        let (tile, ball) = (form.aabb([0.0, -8.0], [16.0, 8.0]), form.circle([4.0, 0.0], 4.0));
        for (motion, times) in [
            ([3.0, 1.0], [Some(0.0), Some(0.0)]),
            ([0.0, 0.0], [Some(0.0), Some(0.0)]),
            ([0.0, 3.0], [Some(0.0), None]),
            ([-1.0, 3.0], [None, None]),
        ] {
            let ray = Ray::<S>::new(Vec2::ZERO, form.vector(motion));
            let found = [ray.cast(&tile), ray.cast(&ball)].map(|hit| hit.map(|hit| hit.time.into()));
            assert_eq!(found, times, "{motion:?}");
        }
    }
}

fn arrow_hits_a_plank_that_overlap_tests_miss<S: TestScalar>() {
    let point = |x, y| [x, y].map(enlarged::<S>);
    for form in Form::all() {
        let arrow_at = |x| form.circle::<S>(point(x, 0.0), enlarged::<S>(0.05));
        let plank = form.aabb(point(0.5, -1.0), point(0.65, 1.0));
        assert!(!arrow_at(0.0).overlaps(&plank) && !arrow_at(1.2).overlaps(&plank));
        let hit = arrow_at(0.0).sweep(form.vector(point(1.2, 0.0)), &plank);
        assert_hit(hit, 0.375, form.apply([-1.0, 0.0]));
    }
}

fn grazing_and_ending_in_contact_are_misses<S: TestScalar>() {
    for form in Form::all() {
        let brick = form.aabb::<S>([0.0, 0.0], [32.0, 16.0]);
        for (center, motion) in [
            ([-11.0, 2.0], [16.0, -12.0]),
            ([-20.0, -5.0], [80.0, 0.0]),
            ([-20.0, 8.0], [15.0, 1.0]),
            ([-13.0, -4.0], [10.0, 0.0]),
        ] {
            let hit = form.circle::<S>(center, 5.0).sweep(form.vector(motion), &brick);
            assert_eq!(hit, None, "from {center:?}");
        }
    }
}
