//! A broadphase over a slice gives exactly the slice's answers, ties included.

use fastrand::Rng;
use sweepkit::{Aabb, Broadphase, Circle, Direction, Geometry, Layers, Mover, Obstacle, Ray, Scene, Shape, Vec2};

use crate::crowds::{CAPACITY, Layout, counts, pair};
use crate::support::{TestScalar, aabb, cases, random_source, vector};

for_every_scalar!(
    shapes_answer_as_their_slice_does,
    moving_layered_obstacles_answer_as_their_slice_does,
    lowest_index_wins_a_tie,
    absent_obstacle_is_passed_through,
    search_stops_at_its_first_hit,
);

/// The box, or a circle in it.
fn shape_in<S: TestScalar>(area: Aabb<S>, random: &mut Rng) -> Shape<S> {
    let radius = S::nearest((area.size.x.as_f64().min(area.size.y.as_f64()) / 2.0).floor());
    let circle = Circle::new(area.center(), radius);
    if random.bool() && circle.validate().is_ok() { circle.into() } else { area.into() }
}

/// A motion that stays within the limit. Many run along an axis, to meet a row of faces at once.
fn motion_for<S: TestScalar>(shape: Shape<S>, reach: f64, random: &mut Rng) -> Vec2<S> {
    let [x, y] = pair(random, -reach, reach);
    let motion = vector(random.choice([[x, y], [x, y], [x, 0.0], [0.0, y], [x, x]]).unwrap());
    let is_valid = shape.translated(motion).validate().and(shape.swept_bounds(motion).validate());
    if is_valid.is_ok() { motion } else { Vec2::ZERO }
}

fn for_each_crowd<S: TestScalar>(mut test: impl FnMut(&[Shape<S>], &mut Rng)) {
    let random = &mut random_source();
    for layout in (0..cases(1)).flat_map(|_| Layout::ALL) {
        for count in counts(random) {
            println!("{count} in {layout:?}");
            let boxes = layout.boxes::<S>(count, random);
            let shapes: Vec<_> = boxes.into_iter().map(|area| shape_in(area, random)).collect();
            test(&shapes, random);
        }
    }
}

/// Every impact of a mover and how it ends. Each bit of `responses` picks a bounce or a slide.
fn journey<S: TestScalar>(
    scene: &impl Scene<Id = usize, Shape = Shape<S>>,
    mut mover: Mover<Shape<S>>,
    responses: u32,
) -> String {
    let mut impacts = Vec::new();
    while let Some(impact) = mover.advance(scene) {
        impacts.push((impact.id, impact.hit));
        if responses >> impacts.len() & 1 == 0 { impact.bounce() } else { impact.slide() }
    }
    format!("{:?}", (impacts, mover.shape(), mover.motion(), mover.outcome()))
}

/// Asks both scenes the same questions, from places near some of the shapes.
fn compare<S: TestScalar>(
    over: &impl Scene<Id = usize, Shape = Shape<S>>,
    slice: &impl Scene<Id = usize, Shape = Shape<S>>,
    shapes: &[Shape<S>],
    random: &mut Rng,
) {
    for near in random.choose_multiple(shapes.iter(), 4) {
        let size = vector(pair(random, 4.0, 12.0));
        let start = Aabb::new(near.bounds().position + vector(pair(random, -24.0, 24.0)), size);
        let start = if start.validate().is_ok() { start } else { aabb([0.0; 2], [8.0; 2]) };
        let shape = shape_in(start, random);
        let motion = motion_for(shape, random.choice([20.0, 60.0, 600.0]).unwrap(), random);
        let (ray, case) = (Ray::new(shape.bounds().center(), motion), (shape, motion));

        assert_eq!(over.first_hit(&shape, motion), slice.first_hit(&shape, motion), "{case:?}");
        assert_eq!(over.all_hits::<6>(&shape, motion), slice.all_hits(&shape, motion), "{case:?}");
        assert_eq!(over.raycast(ray), slice.raycast(ray), "{ray:?}");
        assert_eq!(over.raycast_all::<6>(ray), slice.raycast_all(ray), "{ray:?}");
        assert_eq!(over.all_overlaps::<6>(&shape), slice.all_overlaps(&shape), "{shape:?}");
        assert_eq!(over.push_out(&shape), slice.push_out(&shape), "{shape:?}");

        // A ray hits what it only touches, though their bounds do not overlap.
        let touch = Ray::new(near.bounds().max(), Vec2::ZERO);
        assert_eq!(over.raycast_all::<6>(touch), slice.raycast_all(touch), "{touch:?}");

        let (mover, responses) = (Mover::new(shape, motion), random.u32(..));
        let found = journey(over, mover.clone(), responses);
        let expected = journey(slice, mover, responses);
        assert_eq!(found, expected, "{case:?}, responses {responses:b}");
    }
}

fn shapes_answer_as_their_slice_does<S: TestScalar>() {
    let mut broad = Broadphase::<S, CAPACITY>::new();
    for_each_crowd::<S>(|shapes, random| {
        broad.rebuild(shapes.iter().map(Shape::bounds)).unwrap();
        compare(&broad.over(shapes), &shapes, shapes, random);
    });
}

fn moving_layered_obstacles_answer_as_their_slice_does<S: TestScalar>() {
    let mut broad = Broadphase::<S, CAPACITY>::new();
    for_each_crowd::<S>(|shapes, random| {
        let obstacle = |(index, &shape)| {
            let still = Obstacle::new(1000 - index, shape).on(Layers::from_bits(random.u32(0..8)));
            match random.u8(0..6) {
                0 => still.one_way(random.choice(Direction::ALL).unwrap()),
                1..=3 => still.moving(motion_for(shape, 30.0, random)),
                _ => still,
            }
        };
        let obstacles: Vec<Obstacle<usize, _>> = shapes.iter().enumerate().map(obstacle).collect();
        broad.rebuild(obstacles.iter().map(|one| one.shape().swept_bounds(one.motion()))).unwrap();
        let layers = Layers::from_bits(random.u32(1..8));
        compare(&broad.over(&obstacles).only(layers), &obstacles.only(layers), shapes, random);
    });
}

fn lowest_index_wins_a_tie<S: TestScalar>() {
    let (random, mut broad) = (&mut random_source(), Broadphase::<S, CAPACITY>::new());
    let tile = |x: f64| aabb::<S>([x, 0.0], [x + 8.0, 8.0]);
    for count in [2, 20, 130, CAPACITY] {
        let mut floor: Vec<_> = (0..count).map(|column| tile(8.0 * column as f64)).collect();
        random.shuffle(&mut floor);
        broad.rebuild(floor.iter().copied()).unwrap();
        for width in (1..=count).map(|tiles| 8.0 * tiles as f64) {
            let plank = aabb::<S>([0.0, -9.0], [width, -5.0]);
            let lowest = floor.iter().position(|tile| tile.position.x.as_f64() < width);
            let hit = broad.over(&floor).first_hit(&plank, vector([0.0, 10.0]));
            assert_eq!(hit.map(|(index, _)| index), lowest, "{plank:?} onto {count} tiles");
        }
    }
}

fn absent_obstacle_is_passed_through<S: TestScalar>() {
    let mut broad = Broadphase::<S, CAPACITY>::new();
    let wall = |x: f64| aabb::<S>([x, -4.0], [x + 2.0, 4.0]);
    for count in [8, CAPACITY] {
        let walls: Vec<_> = (0..count).map(|index| wall(8.0 * index as f64)).collect();
        broad.rebuild((0..count).map(|index| (index >= 3).then_some(walls[index]))).unwrap();
        let hit = broad.over(&walls).raycast(Ray::new(vector([-5.0, 0.0]), vector([90.0, 0.0])));
        assert_eq!(hit.map(|(index, _)| index), Some(3));
    }
}

/// A planet's surface rounds far more coarsely than a short ray beside it does.
#[test]
fn ray_beside_a_huge_circle_answers_as_the_slice_does() {
    let mut broad = Broadphase::<f32, CAPACITY>::new();
    for count in [1, CAPACITY] {
        let mut circles: Vec<_> = (0..count).map(|index| Circle::new(vector([index as f64, -90.0]), 0.5)).collect();
        circles[0] = Circle::new(vector([0.0, 1e6]), 1e6);
        broad.rebuild(circles.iter().map(Circle::bounds)).unwrap();
        for height in (0..40).map(|step| f64::from(step) / 400.0) {
            let ray = Ray::new(vector([0.0, -1.0 - height]), vector([0.0, 1.0]));
            assert_eq!(broad.over(&circles).raycast(ray), circles.raycast(ray), "{ray:?}");
        }
    }
}

#[test]
fn list_that_has_grown_or_shrunk_still_gets_its_hits() {
    use sweepkit::vec2;
    let rocks: Vec<_> = (0..101).map(|index| Circle::new(vec2(index * 20, 0), 4)).collect();
    let mut broad = Broadphase::<i32, 128>::new();
    broad.rebuild(rocks[..100].iter().map(Circle::bounds)).unwrap();
    let struck =
        |rocks: &[_], x| broad.over(rocks).raycast(Ray::new(vec2(x, -50), vec2(0, 100))).map(|(index, _)| index);
    assert_eq!([struck(&rocks[1..100], 100), struck(&rocks, 2000)], [Some(4), Some(100)]);
}

fn search_stops_at_its_first_hit<S: TestScalar>() {
    let posts: Vec<_> =
        (0..CAPACITY).map(|index| 10.0 * index as f64).map(|x| aabb::<S>([x, x], [x + 4.0, x + 4.0])).collect();
    let mut broad = Broadphase::<S, CAPACITY>::new();
    broad.rebuild(posts.iter().copied()).unwrap();
    let (tests, level) = (std::cell::Cell::new(0), broad.over(&posts));
    let counted = level.filter(|_| tests.replace(tests.get() + 1) < usize::MAX);
    let (start, motion) = (vector([-2.0, -2.0]), vector([8000.0, 8000.0]));
    assert_eq!(counted.raycast(Ray::new(start, motion)).map(|(post, _)| post), Some(0));
    assert_eq!(counted.first_hit(&Circle::new(start, S::ONE), motion).map(|(post, _)| post), Some(0));
    assert!((2..=10).contains(&tests.get()), "{tests:?}");
}
