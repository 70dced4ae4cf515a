//! Iterators as scenes, overlaps, wrapping worlds and outlines, against plain lists.

use fastrand::Rng;
use sweepkit::{
    Aabb, Cell, Circle, Collide, Geometry, Mover, Obstacle, Ray, Scene, Shape, Slope, Tile, TileMap, Vec2, scene_of,
    vec2,
};

use crate::support::{TestScalar, aabb, cases, circle, coordinates, random_source, vector};

for_every_scalar!(
    iterator_answers_as_its_list_does,
    wrapping_world_is_its_nine_copies,
    tiles_wrap_with_no_seam,
    copies_past_the_limit_are_left_out,
    outline_goes_once_round_each_shape,
);

fn whole<S: TestScalar>(random: &mut Rng, least: i32, most: i32) -> Vec2<S> {
    vec2(random.i32(least..=most), random.i32(least..=most)).map(S::from_i32)
}

fn rocks<S: TestScalar>(random: &mut Rng) -> Vec<Obstacle<usize, Shape<S>>> {
    let rock = |id| {
        let (place, size) = (whole::<S>(random, -10, 130), whole(random, 1, 25));
        let shape = if id % 2 == 0 { Shape::from(Aabb::new(place, size)) } else { Circle::new(place, size.x).into() };
        Obstacle::new(id, shape).moving(whole(random, -3, 3))
    };
    (0..8).map(rock).collect()
}

fn iterator_answers_as_its_list_does<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(200) {
        let (list, ball) = (rocks::<S>(&mut random), Circle::new(whole(&mut random, 0, 120), S::from_i32(20)));
        let (scene, motion) = (scene_of(list.iter().copied()), whole(&mut random, -60, 60));
        assert_eq!(scene.first_hit(&ball, motion), list.first_hit(&ball, motion));
        assert_eq!(scene.nearest(&ball, S::LIMIT), list.nearest(&ball, S::LIMIT));
        let wanted: Vec<_> = list.iter().filter(|rock| ball.overlaps(&rock.shape())).map(Obstacle::id).collect();
        let mut found = Vec::new();
        scene.each_overlap(&ball, |id| found.push(id));
        assert_eq!((scene.first_overlap(&ball), &found), (wanted.first().copied(), &wanted));
    }
}

fn wrapping_world_is_its_nine_copies<S: TestScalar>() {
    let (mut random, area) = (random_source(), aabb::<S>([0.0, 0.0], [128.0, 96.0]));
    let offsets = [0.0, -96.0, 96.0].map(|y| [0.0, -128.0, 128.0].map(|x| vector::<S>([x, y])));
    for _ in 0..cases(200) {
        let (list, ball) = (rocks::<S>(&mut random), Circle::new(whole(&mut random, -20, 140), S::from_i32(3)));
        let moved = |&offset: &Vec2<S>| list.iter().map(move |rock| rock.map_shape(|shape| shape.translated(offset)));
        let copies: Vec<_> = offsets.as_flattened().iter().flat_map(moved).collect();
        let (world, motion) = (list.wrapping(area), whole(&mut random, -90, 90));
        assert_eq!(world.first_hit(&ball, motion), copies.first_hit(&ball, motion));
        assert_eq!(
            world.raycast_all::<9>(Ray::new(ball.center, motion)),
            copies.raycast_all(Ray::new(ball.center, motion))
        );
        assert_eq!(world.first_overlap(&ball), copies.first_overlap(&ball));
        assert_eq!(world.nearest(&ball, S::from_i32(50)), copies.nearest(&ball, S::from_i32(50)));
        let mover = Mover::new(ball, motion);
        assert_eq!(
            mover.clone().run(&world, |it| it.bounce()).shape(),
            mover.run(&copies[..], |it| it.bounce()).shape()
        );
    }
}

fn tiles_wrap_with_no_seam<S: TestScalar>() {
    let tile_at = |cell: Cell| if cell.y == 2 && (0..8).contains(&cell.x) { Tile::Solid } else { Tile::Empty };
    let floor = TileMap::new(Vec2::ZERO, vector::<S>([16.0, 16.0]), tile_at);
    let world = floor.wrapping(aabb([0.0, 0.0], [128.0, 96.0]));
    let mover = Mover::new(aabb([110.0, 24.0], [118.0, 32.0]), vector([40.0, 4.0])).run(&world, |it| it.slide());
    assert_eq!(mover.shape().position, vector([150.0, 24.0]));
    assert_eq!(
        world.raycast(Ray::new(vector([-8.0, 0.0]), vector([0.0, 64.0]))).map(|(cell, _)| cell),
        Some(Cell::new(7, 2))
    );
}

fn copies_past_the_limit_are_left_out<S: TestScalar>() {
    let far = 0.75 * S::LIMIT.as_f64();
    let (area, rocks) = (aabb::<S>([0.0, 0.0], [far, far]), [circle::<S>([far, far], 8.0)]);
    assert_eq!(rocks.wrapping(area).nearest(&circle([0.0, 24.0], 4.0), S::LIMIT), Some((0, S::from_i32(12))));
    assert_eq!(rocks.wrapping(area).first_overlap(&circle([-far, -far], 4.0)), None);
}

/// The length of a shape's outline, which must be a closed loop on its surface.
fn perimeter<S: TestScalar, G: Geometry<Scalar = S>>(shape: G) -> f64
where
    Circle<S>: Collide<G, Scalar = S>,
{
    let mut segments = Vec::new();
    [shape, shape.translated(vector([3000.0, 0.0]))].outline(aabb([-500.0; 2], [500.0; 2]), |id, from, to| {
        let near = Circle::new(from, S::from_i32(2));
        assert!(id == 0 && near.contact(&shape).is_some_and(|contact| contact.depth.as_f64() < 4.0), "{from:?}");
        segments.push((from, to));
    });
    assert!(segments.iter().zip(segments.iter().cycle().skip(1)).all(|(one, next)| one.1 == next.0));
    segments.iter().map(|&(from, to)| coordinates(to - from)).map(|[x, y]| x.hypot(y)).sum()
}

fn outline_goes_once_round_each_shape<S: TestScalar>() {
    let area = aabb::<S>([0.0, 0.0], [40.0, 30.0]);
    let slopes = [(0, 30), (30, 0), (30, 30), (-9, -9), (15, 45)].map(|(left, right)| [left, right].map(S::from_i32));
    for make in [Slope::floor, Slope::ceiling] {
        assert_eq!(slopes.map(|[left, right]| perimeter(make(area, left, right))), [120.0, 120.0, 140.0, 0.0, 130.0]);
    }
    assert_eq!(perimeter(area), 140.0);
    assert!((perimeter(circle::<S>([5.0, 7.0], 200.0)) - 1255.0).abs() < 3.0);
    #[cfg(feature = "spin")]
    {
        use sweepkit::{Angle, Capsule, Turning};
        let rod = Capsule::new(vector::<S>([60.0, 0.0]), vector([0.0, 80.0]), S::from_i32(100));
        let flipper = Turning::new(rod, Vec2::ZERO, Angle::from_degrees(90), Angle::from_degrees(120));
        assert!([perimeter(rod), perimeter(flipper)].iter().all(|length| (length - 827.0).abs() < 5.0));
    }
}
