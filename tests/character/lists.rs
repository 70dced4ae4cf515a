//! All hits, all overlaps and push-out.

use sweepkit::{Aabb, Collide, Direction, Geometry, Hits, Obstacle, Ray, Scene, Shape, Vec2};

use crate::support::{Form, TestScalar, aabb, cases, circle, random_source, vector};

for_every_scalar!(
    lists_agree_with_asking_each_obstacle,
    short_list_keeps_the_earliest,
    push_out_leaves_a_corner_and_a_seam,
    one_way_obstacles_are_overlapped_but_do_not_push,
    push_out_gives_up_deep_in_rock,
    push_out_crosses_no_wall,
    push_out_digs_up_what_is_buried,
    push_out_from_between_circles_is_short,
);

pub fn ids<S: TestScalar, const N: usize>(hits: &Hits<usize, S, N>) -> Vec<usize> {
    hits.iter().map(|&(id, _)| id).collect()
}

fn random_shape<S: TestScalar>(random: &mut fastrand::Rng) -> Shape<S> {
    let [x, y] = [(); 2].map(|()| random.f64() * 80.0 - 40.0);
    let [width, height] = [(); 2].map(|()| 2.0 + random.f64() * 20.0);
    match random.bool() {
        true => aabb::<S>([x, y], [x + width, y + height]).into(),
        false => circle::<S>([x, y], width / 2.0).into(),
    }
}

fn lists_agree_with_asking_each_obstacle<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(500) {
        let scene = [(); 8].map(|()| random_shape::<S>(&mut random));
        let shape = random_shape::<S>(&mut random);
        let motion = vector([(); 2].map(|()| random.f64() * 200.0 - 100.0));
        let ray = Ray::new(shape.bounds().center(), motion);
        let those = |meets: &dyn Fn(&Shape<S>) -> bool| (0..8).filter(|&id| meets(&scene[id])).collect::<Vec<_>>();
        let swept = those(&|other| shape.sweep(motion, other).is_some());
        for (hits, first, expected) in [
            (scene.all_hits::<8>(&shape, motion), scene.first_hit(&shape, motion), swept),
            (scene.raycast_all(ray), scene.raycast(ray), those(&|other| ray.cast(other).is_some())),
        ] {
            assert_eq!(hits.first().copied(), first);
            assert!(hits.is_sorted_by_key(|(_, hit)| hit.time) && !hits.is_truncated());
            let mut found = ids(&hits);
            found.sort_unstable();
            assert_eq!(found, expected);
        }
        let overlapped = those(&|other| shape.overlaps(other));
        assert_eq!(ids(&scene.all_overlaps::<8>(&shape)), overlapped);
        // Eight obstacles are at most eight deep, so only walls on every side leave no way out.
        let is_walled = |way: Direction| {
            let ray = Ray::new(ray.origin, Vec2::along(way.normal(), S::from_i32(200)));
            scene.iter().any(|other| !shape.overlaps(other) && ray.cast(other).is_some())
        };
        let Some(push) = scene.push_out(&shape) else {
            assert!(Direction::ALL.into_iter().all(is_walled), "{shape:?} in {scene:?}");
            continue;
        };
        assert_eq!(push == Vec2::ZERO, overlapped.is_empty());
        assert!(scene.all_overlaps::<8>(&shape.translated(push)).is_empty());
    }
}

fn short_list_keeps_the_earliest<S: TestScalar>() {
    let posts = [60.0, 20.0, 80.0, 20.0].map(|x| aabb::<S>([x, -5.0], [x + 2.0, 5.0]));
    let (ball, motion) = (circle::<S>([0.0, 0.0], 2.0), vector([100.0, 0.0]));
    let all = posts.all_hits::<4>(&ball, motion);
    assert_eq!((ids(&all), all.is_truncated()), (vec![1, 3, 0, 2], false));
    assert!(all.clone().into_iter().eq(all.iter().copied()));
    let two = posts.all_hits::<2>(&ball, motion);
    assert_eq!((ids(&two), two.is_truncated()), (vec![1, 3], true));
    assert!(posts.all_hits::<0>(&ball, motion).is_truncated());
    assert!(!posts.all_hits::<0>(&ball, -motion).is_truncated());
}

fn push_out_leaves_a_corner_and_a_seam<S: TestScalar>() {
    for form in Form::all() {
        let room = [
            form.aabb::<S>([-64.0, 16.0], [16.0, 64.0]),
            form.aabb([16.0, 16.0], [64.0, 64.0]),
            form.aabb([-64.0, -64.0], [0.0, 16.0]),
        ];
        let push = |least, greatest| room.push_out(&form.aabb::<S>(least, greatest));
        assert_eq!(push([-2.0, 11.0], [6.0, 19.0]), Some(form.vector([2.0, -3.0])));
        assert_eq!(push([14.0, 17.0], [18.0, 21.0]), Some(form.vector([0.0, -5.0])));
        assert_eq!(push([0.0, 8.0], [8.0, 16.0]), Some(Vec2::ZERO));
    }
}

fn one_way_obstacles_are_overlapped_but_do_not_push<S: TestScalar>() {
    let body = aabb::<S>([0.0, 0.0], [8.0, 8.0]);
    let scene = [Obstacle::new(0, body).one_way(Direction::Up)];
    assert_eq!(ids(&scene.all_overlaps::<2>(&body)), [0]);
    assert_eq!(scene.push_out(&body), Some(Vec2::ZERO));
}

fn push_out_gives_up_deep_in_rock<S: TestScalar>() {
    let size = vector::<S>([16.0, 16.0]);
    let rock = sweepkit::TileMap::new(Vec2::ZERO, size, |_| sweepkit::Tile::Solid);
    assert_eq!(rock.push_out(&Aabb::new(vector([3.0, 5.0]), size)), None);
}

fn push_out_crosses_no_wall<S: TestScalar>() {
    for form in Form::all() {
        let (wall, paddle) = (form.aabb::<S>([-1.0, 0.0], [0.0, 200.0]), form.aabb([2.0, 140.0], [66.0, 171.0]));
        let ball = form.circle::<S>([3.0, 155.0], 3.0);
        assert_eq!([wall, paddle].push_out(&ball), Some(form.vector([0.0, -18.0])));

        // Shut in on every side, it has no way out at all.
        let lids = [([-1.0, 135.0], [99.0, 138.0]), ([-1.0, 173.0], [99.0, 176.0]), ([68.0, 0.0], [69.0, 200.0])];
        let [top, bottom, far] = lids.map(|(least, greatest)| form.aabb(least, greatest));
        assert_eq!([wall, paddle, top, bottom, far].push_out(&ball), None);
    }
}

fn push_out_digs_up_what_is_buried<S: TestScalar>() {
    let tile_at = |cell: sweepkit::Cell| if cell.y >= 0 { sweepkit::Tile::Solid } else { sweepkit::Tile::Empty };
    let ground = sweepkit::TileMap::new(Vec2::ZERO, vector::<S>([16.0, 16.0]), tile_at);
    assert_eq!(ground.push_out(&aabb([4.0, 36.0], [12.0, 44.0])), Some(vector([0.0, -44.0])));
}

fn push_out_from_between_circles_is_short<S: TestScalar>() {
    for form in Form::all() {
        // A ball of radius 50 rests at a height of 179.2.
        let posts = [0.0, 1040.0].map(|x| form.circle::<S>([x, 0.0], 500.0));
        let push = posts.push_out(&form.circle::<S>([520.0, -170.0], 50.0)).unwrap();
        assert!((9.0..13.0).contains(&push.length().as_f64()), "{push:?}");
    }
}

#[test]
fn borrowed_scenes_pair_up_and_their_hits_read_from_either_end() {
    let (mut walls, doors) = ([aabb::<i32>([30.0, -4.0], [32.0, 4.0])], [aabb([10.0, -4.0], [12.0, 4.0])]);
    let ray = sweepkit::Ray::new(Vec2::ZERO, vector([50.0, 0.0]));
    let mut hits = (&mut walls, &doors).raycast_all::<4>(ray).into_iter().map(|(_, hit)| hit.point.x);
    assert_eq!((hits.len(), hits.next_back(), hits.next(), hits.len(), hits.next()), (2, Some(30), Some(10), 0, None));
}
