//! Kerbs, corners, cliffs, ceilings and one-way ramps, each at its limit.

use sweepkit::{Aabb, Cell, Character, Circle, Direction, Gait, Obstacle, Outcome, Slope, TileMap, vec2};

use crate::stage::{Stage, block, length, pixels, place, ramp, roof};
use crate::support::TestScalar;

for_every_scalar!(
    steps_up_to_the_limit_if_there_is_headroom,
    snaps_down_to_the_limit,
    slips_round_a_corner_to_the_limit,
    steep_face_is_a_wall_and_sheds_what_lands,
    wedge_of_steep_faces_is_a_floor,
    gentle_ceiling_stops_a_walk_and_a_jump,
    steep_ceiling_deflects_a_jump,
    jump_uphill_keeps_its_speed,
    one_way_ramp_holds_only_from_above,
    start_inside_blocks_only_going_deeper,
    triggers_see_the_crest,
);

const OVER: f64 = 1.0 / 32.0;

fn steps_up_to_the_limit_if_there_is_headroom<S: TestScalar>() {
    let kerb = |height: f64| block::<S>("kerb", [16.0, -height, 200.0, height]);
    let stacked = [block("low", [16.0, -2.0, 200.0, 2.0]), block("high", [16.0, -4.0, 200.0, 2.0])];
    for (things, end) in [
        (&[kerb(4.0)][..], [30.0, -4.0]),
        (&stacked, [30.0, -4.0]),
        (&[kerb(4.0 + OVER)], [8.0, 0.0]),
        (&[kerb(4.0), block("lintel", [0.0, -32.0, 99.0, 16.0])], [30.0, -4.0]),
        (&[kerb(4.0), block("lintel", [0.0, -32.0, 99.0, 16.0 + OVER])], [8.0, 0.0]),
    ] {
        let mut stage = Stage::new(things, 0.0, 0.0);
        stage.run(3.0, 10);
        stage.assert_at(end[0], end[1]);
        assert!(!stage.has_left_floor);
        assert_eq!(stage.hero.obstacle_at(Direction::Right), (end[1] == 0.0).then_some("kerb"));
    }
}

fn snaps_down_to_the_limit<S: TestScalar>() {
    for (depth, falls) in [(4.0, false), (4.0 + OVER, true)] {
        let mut stage = Stage::<S>::new(&[block("kerb", [-40.0, -depth, 44.0, depth])], 0.0, -depth);
        stage.run(3.0, 20);
        stage.assert_at(60.0, 0.0);
        assert_eq!(stage.has_left_floor, falls);
    }
}

fn slips_round_a_corner_to_the_limit<S: TestScalar>() {
    for (eave, end) in [(6.0, [-2.0, -6.0]), (6.0 - OVER, [0.0, -2.0]), (-14.0, [2.0, -6.0])] {
        let mut stage = Stage::<S>::new(&[block("eave", [eave, -30.0, 16.0, 16.0])], 0.0, 0.0);
        stage.velocity.y = length(-6.25);
        stage.run(0.0, 1);
        stage.assert_at(end[0], end[1]);
    }
}

fn steep_face_is_a_wall_and_sheds_what_lands<S: TestScalar>() {
    let cliff = [ramp::<S>("cliff", [16.0, -64.0, 32.0, 64.0], 0.0, 64.0)];
    for [left, feet] in [[0.0, 0.0], [32.0, -60.0]] {
        let mut stage = Stage::new(&cliff, left, feet);
        stage.run(3.0, 60);
        stage.assert_at(8.0, 0.0);
        assert_eq!((stage.hero.ground(), stage.hero.obstacle_at(Direction::Right)), (Some("floor"), Some("cliff")));
    }
    let mut stage = Stage::new(&cliff, 0.0, 0.0);
    stage.gait = Gait::new().max_slope(S::from_i32(2), S::ONE);
    stage.run(3.0, 10);
    stage.assert_at(30.0, -44.0);
}

fn wedge_of_steep_faces_is_a_floor<S: TestScalar>() {
    let sides =
        [ramp::<S>("left", [-16.0, -80.0, 16.0, 48.0], 48.0, 0.0), ramp("right", [0.0, -80.0, 16.0, 48.0], 0.0, 48.0)];
    let mut stage = Stage::new(&sides, 1.0, -90.0);
    stage.run(0.0, 60);
    let rest = stage.hero;
    assert!(rest.on_floor() && (pixels(rest.body.max())[1] + 44.0).abs() < 0.1, "{rest:?}");
    stage.has_left_floor = false;
    stage.run(0.0, 20);
    assert!(!stage.has_left_floor && (stage.hero.body.position - rest.body.position).length() < length(0.01));
    stage.velocity.y = length(-4.25);
    stage.run(0.0, 1);
    assert!(!stage.hero.on_floor());
}

fn gentle_ceiling_stops_a_walk_and_a_jump<S: TestScalar>() {
    let things = [roof::<S>("roof", [0.0, -32.0, 32.0, 32.0], 0.0, 32.0)];
    let mut stage = Stage::new(&things, 0.0, 0.0);
    stage.run(3.0, 10);
    stage.assert_at(12.0, 0.0);
    assert!(!stage.has_left_floor && stage.velocity.x == S::ZERO);
    stage.velocity.y = length(-4.25);
    stage.run(0.0, 1);
    stage.assert_at(12.0, 0.0);
    assert!(stage.velocity == place(0.0, 0.0) && stage.hero.on_ceiling());
}

fn steep_ceiling_deflects_a_jump<S: TestScalar>() {
    let mut stage = Stage::new(&[roof::<S>("roof", [0.0, -64.0, 32.0, 64.0], 0.0, 64.0)], 18.0, 0.0);
    stage.velocity.y = length(-4.25);
    stage.run(0.0, 1);
    stage.assert_at(16.0, -4.0);
    assert_eq!(stage.velocity, place(0.0, -4.0));
}

fn jump_uphill_keeps_its_speed<S: TestScalar>() {
    let mut stage = Stage::<S>::new(&[ramp("hill", [8.0, -8.0, 8.0, 8.0], 0.0, 8.0)], 0.0, 0.0);
    stage.velocity.y = length(-2.25);
    stage.run(24.0, 1);
    assert_eq!(stage.velocity, place(24.0, -2.0));
    stage.assert_at(24.0, -9.0);
    assert!(!stage.hero.on_floor());
}

fn one_way_ramp_holds_only_from_above<S: TestScalar>() {
    let tiles = [0.0, 1.0, 2.0].map(|tile| {
        ramp::<S>("ramp", [16.0 + 16.0 * tile, -16.0 - 16.0 * tile, 16.0, 16.0], 0.0, 16.0).one_way(Direction::Up)
    });
    let mut behind = Stage::new(&tiles, 70.0, 0.0);
    behind.run(-2.0, 35);
    behind.assert_at(0.0, 0.0);
    behind.run(2.0, 22);
    behind.assert_at(44.0, -36.0);
    assert!(!behind.has_left_floor);
    behind.hero.drop_through();
    behind.run(0.0, 30);
    behind.assert_at(44.0, 0.0);
    for (speed, feet) in [(-4.25, 0.0), (-5.25, -36.0)] {
        behind.velocity.y = length(speed);
        behind.run(0.0, 60);
        behind.assert_at(44.0, feet);
    }
}

fn start_inside_blocks_only_going_deeper<S: TestScalar>() {
    let mut stage = Stage::<S>::new(&[ramp("hill", [0.0, -32.0, 64.0, 32.0], 0.0, 32.0)], 24.0, -14.0);
    assert_eq!(stage.run(0.0, 5), Outcome::Done);
    stage.assert_at(24.0, -14.0);
    stage.velocity.y = length(-3.25);
    stage.run(0.0, 40);
    stage.assert_at(24.0, -16.0);
}

fn triggers_see_the_crest<S: TestScalar>() {
    let mut stage = Stage::<S>::new(
        &[ramp("up", [8.0, -32.0, 32.0, 32.0], 0.0, 32.0), ramp("down", [40.0, -32.0, 32.0, 32.0], 32.0, 0.0)],
        0.0,
        0.0,
    );
    let mover = stage.hero.move_and_slide(place(80.0, 1.0), &stage.things[..]);
    let coins = [-43.0, -6.0, -46.0].map(|y| Circle::new(place::<S>(40.0, y), length(1.0)));
    assert!(mover.crossed::<3, _>(&coins).into_iter().map(|(coin, _)| coin).eq([0]));
    stage.assert_at(80.0, 0.0);
}

#[test]
fn face_that_clipping_has_rounded_is_still_within_the_limit() {
    let tiles = TileMap::shaped(vec2(0, 0), vec2(15, 15), |cell: Cell, bounds| {
        let left = 30 * cell.x + 15 * (cell.y + 1);
        Some(Obstacle::new(cell, Slope::floor(bounds, left, left + 30)))
    });
    let mut hero = Character::new(Aabb::new(vec2(-5, -9), vec2(5, 9)));
    hero.move_and_slide_with(vec2(45, 1), &tiles, Gait::new().max_slope(2, 1));
    assert_eq!(hero.body.max(), vec2(45, -90));
}

#[test]
fn walk_over_thousands_of_tiles_is_spent_on_the_floor() {
    let tiles = TileMap::shaped(vec2(0, 0), vec2(16, 16), |cell: Cell, bounds| {
        let left = 8 * (cell.x & 1);
        (cell.y == 0).then(|| Obstacle::new(cell, Slope::floor(bounds, left, 8 - left)))
    });
    let mut hero = Character::new(Aabb::new(vec2(14, 0), vec2(4, 8)));
    assert_eq!(hero.move_and_slide(vec2(100_000, 1), &tiles).outcome(), Outcome::Done);
    assert!(hero.on_floor() && hero.body.position.x == 100_014);
}
