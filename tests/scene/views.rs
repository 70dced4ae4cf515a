//! Levels that are put together from parts.

use std::cell::Cell as Counter;

use sweepkit::{
    Aabb, Cell, Character, Circle, Direction, Mover, Obstacle, Ray, Scene, Shape, Tile, TileMap, Vec2, vec2,
};

use crate::support::{TestScalar, aabb, cases, circle, random_source, vector};

for_every_scalar!(chain_acts_as_one_list, moving_tiles_act_as_moving_boxes);

fn chain_acts_as_one_list<S: TestScalar>() {
    let mut random = random_source();
    let mut number = |reach: i32| f64::from(random.i32(-reach..=reach));
    for _ in 0..cases(300) {
        let boxes = [(); 3].map(|()| Aabb::new(vector::<S>([number(40), number(40)]), vector([9.0, 14.0])));
        let pegs = [(); 3].map(|()| circle::<S>([number(40), number(40)], 6.0));
        let list: Vec<_> = boxes.map(Shape::from).into_iter().chain(pegs.map(Shape::from)).collect();
        let level = boxes.chain(pegs.map_ids(|index| index + 3));
        let (ball, motion) = (circle::<S>([number(60), number(60)], 3.0), vector([number(90), number(90)]));

        assert_eq!(level.first_hit(&ball, motion), list.first_hit(&ball, motion));
        assert_eq!(level.raycast(Ray::new(ball.center, motion)), list.raycast(Ray::new(ball.center, motion)));
        assert_eq!(level.nearest(&ball, S::nearest(30.0)), list.nearest(&ball, S::nearest(30.0)));
        assert_eq!(level.at_point(ball.center), list.at_point(ball.center));
        let few = level.filter(|obstacle| obstacle.id() < 2);
        assert_eq!(few.first_hit(&ball, motion), list[..2].first_hit(&ball, motion));
    }
}

fn moving_tiles_act_as_moving_boxes<S: TestScalar>() {
    let is_solid = |cell: Cell| (0..8).contains(&cell.x) && (0..4).contains(&cell.y) && (cell.x + cell.y) % 3 == 0;
    let tiles =
        TileMap::new(
            Vec2::<S>::ZERO,
            vector([16.0, 8.0]),
            |cell| if is_solid(cell) { Tile::Solid } else { Tile::Empty },
        );
    let cells = (0..32).map(|index| Cell::new(index % 8, index / 8)).filter(|&cell| is_solid(cell));
    let mut random = random_source();
    let mut number = |reach: i32| f64::from(random.i32(-reach..=reach));
    for _ in 0..cases(500) {
        let (march, motion) = (vector::<S>([number(30), number(30)]), vector([number(70), number(70)]));
        let list: Vec<_> = cells.clone().map(|cell| Obstacle::new(cell, tiles.bounds_of(cell)).moving(march)).collect();
        let ball = circle::<S>([64.0 + number(90), 16.0 + number(50)], 3.0);
        let ray = Ray::new(ball.center, motion);
        assert_eq!(tiles.moving(march).first_hit(&ball, motion), list.first_hit(&ball, motion));
        assert_eq!(tiles.moving(march).all_hits::<8>(&ball, motion), list.all_hits::<8>(&ball, motion));
        assert_eq!(tiles.moving(march).raycast(ray), list.raycast(ray));
    }
}

#[test]
fn moving_adds_to_an_obstacles_own_motion() {
    let door = [Obstacle::new((), aabb::<i32>([20.0, 0.0], [24.0, 8.0])).moving(vec2(-4, 0))];
    let (_, hit) = door.moving(vec2(-16, 0)).first_hit(&Circle::new(vec2(8, 4), 2), Vec2::ZERO).unwrap();
    assert_eq!(f64::from(hit.time), 0.5);
}

#[test]
fn ray_stops_reading_at_its_first_wall_through_every_view() {
    let reads = Counter::new(0);
    let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |cell: Cell| {
        reads.set(reads.get() + 1);
        if cell.x == 2 { Tile::Solid } else { Tile::Empty }
    });
    let pegs = [Circle::new(vec2(0, 900), 1)];
    let hit = (pegs.map_ids(|_| -1).chain(tiles.moving(vec2(1, 0)).map_ids(|cell| cell.x)).filter(|_| true))
        .raycast(Ray::new(vec2(8, 8), vec2(16_000, 0)));
    assert_eq!(hit.map(|(id, _)| id), Some(2));
    assert!(reads.get() <= 4, "{} reads", reads.get());
}

#[test]
fn character_takes_the_same_step_on_a_chain_of_boxes_as_on_a_list() {
    let floor = [Obstacle::new(0, Aabb::new(vec2(-99.0, 16.0), vec2(200.0, 8.0)))];
    let wall = [Obstacle::new(1, Aabb::new(vec2(18.3_f32, -50.0), vec2(8.0, 99.0))).moving(vec2(0.7, 2.0))];
    let (mut on_chain, mut on_list) = [Character::new(Aabb::new(Vec2::ZERO, vec2(16.0, 16.0))); 2].into();
    on_chain.move_and_slide(vec2(4.1, 1.0), &floor.chain(wall));
    on_list.move_and_slide(vec2(4.1, 1.0), &[floor[0], wall[0]]);
    assert_eq!((on_chain, on_chain.ground(), on_chain.on_wall()), (on_list, Some(0), true));
}

#[test]
fn run_gives_every_impact_the_same_answer() {
    let walls = [-11, 10].map(|x| Aabb::new(vec2(x, -50), vec2(1, 100)));
    let mut count = 0;
    let mover = Mover::new(Circle::new(vec2(0, 0), 2), vec2(32, 0)).run(&walls, |impact| {
        count += 1;
        impact.bounce();
    });
    assert_eq!((count, mover.is_finished(), mover.shape().center), (2, true, vec2(0, 0)));
}

#[test]
fn obstacle_tells_its_one_way_face() {
    let ledge = Obstacle::new((), Aabb::new(vec2(0, 0), vec2(9, 1)));
    assert_eq!([ledge, ledge.one_way(Direction::Up)].map(|ledge| ledge.one_way_face()), [None, Some(Direction::Up)]);
}
