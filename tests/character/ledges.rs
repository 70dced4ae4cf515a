//! One-way tiles and platforms, and dropping through them.

use sweepkit::{Aabb, Cell, Character, Direction, Tile, TileMap};

use crate::stage::{START, STILL, Stage};
use crate::support::{TestScalar, vector};

for_every_scalar!(
    climbs_and_drops_one_row_of_tiles_at_a_time,
    drop_is_forgotten_on_solid_ground_and_in_the_air,
    drop_waits_for_gravity,
    drops_through_a_moving_ledge,
    jump_level_with_a_moving_ledge_is_not_carried,
    ledge_that_catches_up_with_a_jump_is_ground,
    ledge_is_no_wall,
);

fn climbs_and_drops_one_row_of_tiles_at_a_time<S: TestScalar>() {
    let tiles = TileMap::new(vector::<S>([0.3, 0.1]), vector([8.1, 7.9]), |_| Tile::OneWay(Direction::Up));
    let mut hero = Character::new(Aabb::new(vector([3.0, -10.0]), vector([11.7, 13.1])));
    let fall = |hero: &mut Character<S, Cell>, speed| {
        for _ in 0..12 {
            hero.move_and_slide(vector([0.0, speed]), &tiles);
        }
        hero.ground().map(|cell| cell.y)
    };
    assert_eq!(fall(&mut hero, 1.0), Some(1));
    for (row, speed) in (2..20).zip([1.0, 7.9, 500.0].into_iter().cycle()) {
        hero.drop_through();
        assert_eq!(fall(&mut hero, speed), Some(row));
    }
    for row in (-5..19).rev() {
        hero.move_and_slide(vector([0.0, -11.0]), &tiles);
        assert!(!hero.on_floor() && !hero.on_ceiling());
        assert_eq!(fall(&mut hero, 1.0), Some(row));
    }
}

fn drop_is_forgotten_on_solid_ground_and_in_the_air<S: TestScalar>() {
    for start in [START, [8.0, 80.0]] {
        for mut stage in Stage::<S>::both(start) {
            stage.solid([0.0, 100.0], [10.0, 104.0], STILL);
            stage.ledge([10.0, 100.0], [64.0, 104.0], STILL);
            stage.hero.drop_through();
            for motion in [[0.0, 4.0], [20.0, 4.0], [0.0, 4.0]] {
                stage.step(motion);
                assert!(stage.hero.on_floor());
            }
            stage.expect_at([28.0, 84.0]);
        }
    }
}

fn drop_waits_for_gravity<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.ledge([0.0, 100.0], [64.0, 104.0], STILL);
        stage.hero.drop_through();
        for fall in [0.0, 0.0, 1.0, 2.0] {
            stage.step([0.0, fall]);
            assert!(!stage.hero.on_floor());
        }
        stage.expect_at([8.0, 87.0]);
    }
}

fn drops_through_a_moving_ledge<S: TestScalar>() {
    for rise in [-6.0, -1.0, 1.0, 6.0] {
        for mut stage in Stage::<S>::both(START) {
            stage.ledge([0.0, 100.0], [64.0, 104.0], [1.0, rise]);
            stage.ledge([0.0, 400.0], [64.0, 404.0], STILL);
            stage.hero.drop_through();
            let mut fall = 0.0;
            for _ in 0..30 {
                fall = stage.step([0.0, fall + 1.0]).motion().y.as_f64();
                assert_ne!(stage.hero.ground(), Some(0), "{rise}, falling by {fall}");
            }
            assert_eq!(stage.hero.ground(), Some(1));
        }
    }
}

fn jump_level_with_a_moving_ledge_is_not_carried<S: TestScalar>() {
    for mut stage in Stage::<S>::both([8.0, 88.0]) {
        stage.ledge([0.0, 100.0], [64.0, 104.0], [3.0, 0.0]);
        for y in [84.0, 80.0] {
            stage.step([0.0, -4.0]);
            stage.expect_at([8.0, y]);
            assert!(!stage.hero.on_floor());
        }
    }
}

fn ledge_that_catches_up_with_a_jump_is_ground<S: TestScalar>() {
    for mut stage in Stage::<S>::both([8.0, 82.0]) {
        stage.ledge([0.0, 100.0], [64.0, 104.0], [0.0, -6.0]);
        stage.step([0.0, -2.0]);
        stage.expect_at([8.0, 78.0]);
        assert_eq!(stage.hero.ground(), Some(0));
    }
}

fn ledge_is_no_wall<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.ledge([24.0, 90.0], [64.0, 94.0], STILL);
        stage.step(STILL);
        assert!(!stage.hero.on_wall());
        stage.step([100.0, 0.0]);
        stage.expect_at([108.0, 84.0]);
    }
}

/// Crouching rounds the feet into the floor, where they would catch on a seam.
#[test]
fn crouch_with_the_drop_held_walks_on_over_solid_tiles() {
    use sweepkit::{Aabb, Cell, Character, Tile, TileMap, vec2};
    let tile_at = |cell: Cell| if cell.y >= 10 { Tile::Solid } else { Tile::Empty };
    let floor = TileMap::new(vec2(0.0_f32, 0.0), vec2(1.0, 1.0), tile_at);
    for height in (5..17).map(|tenths| tenths as f32 / 10.0) {
        let mut hero = Character::new(Aabb::new(vec2(0.1, 8.0), vec2(0.6, 1.7)));
        hero.move_and_slide(vec2(0.0, 1.0), &floor);
        hero.body = Aabb::new(hero.body.position + vec2(0.0, 1.7 - height), vec2(0.6, height));
        for _ in 0..40 {
            hero.drop_through();
            hero.move_and_slide(vec2(0.05, 0.003), &floor);
        }
        assert!(hero.body.position.x > 2.0 && hero.on_floor(), "{hero:?}");
    }
}
