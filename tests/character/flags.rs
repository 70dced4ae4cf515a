//! The floor, wall and ceiling flags, and the ground's id.

use sweepkit::{Aabb, Cell, Character, Direction, Tile, TileMap, Vec2};

use crate::stage::{START, STILL, Stage};
use crate::support::{TestScalar, cases, random_source, vector};

for_every_scalar!(
    flags_hold_at_rest_in_any_corner,
    flags_clear_on_leaving,
    ground_is_under_the_middle,
    walks_over_tile_seams_at_full_speed,
);

fn flags_hold_at_rest_in_any_corner<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(300) {
        let reach = [0.0, 30.0, 3000.0][random.usize(..3)];
        let origin = [(); 2].map(|()| (random.f64() * 2.0 - 1.0) * reach);
        let room = TileMap::new(vector::<S>(origin), vector([300.7, 250.3]), |cell: Cell| {
            if cell == Cell::new(0, 0) { Tile::Empty } else { Tile::Solid }
        });
        let size = vector([(); 2].map(|()| 1.0 + random.f64() * 20.0));
        let mut hero = Character::new(Aabb::new(room.bounds_of(Cell::new(0, 0)).center(), size));
        let [x, y] = [(); 2].map(|()| if random.bool() { 1.0 } else { -1.0 });
        hero.move_and_slide(vector([x * 400.1, y * 333.3]), &room);
        let rest = hero.body;
        for push in [[0.0, 0.0], [0.0, y * 0.7], [x * 1.3, 0.0], [x, y], [0.0, 0.0]] {
            assert_eq!(hero.move_and_slide(vector(push), &room).motion(), Vec2::ZERO, "{rest:?}");
            let sides = [Direction::Left, Direction::Right].map(|side| hero.touches(side));
            assert_eq!(sides, [x < 0.0, x > 0.0], "{rest:?}");
            assert_eq!([hero.on_ceiling(), hero.on_floor()], [y < 0.0, y > 0.0], "{rest:?}");
            assert!(hero.on_wall());
            assert_eq!(hero.ground(), (y > 0.0).then_some(Cell::new(0, 1)));
            assert_eq!(hero.body, rest);
        }
    }
}

fn flags_clear_on_leaving<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([0.0, 100.0], [64.0, 116.0], STILL);
        stage.solid([0.0, 0.0], [8.0, 100.0], STILL);
        assert!(!stage.hero.on_floor());
        stage.step(STILL);
        assert!(stage.hero.on_floor() && stage.hero.on_wall());
        assert_eq!(stage.step([1.0, -1.0]).motion(), stage.form.vector([1.0, -1.0]));
        assert!(!stage.hero.on_floor() && !stage.hero.on_wall());
        assert_eq!(stage.hero.ground(), None);
    }
}

fn ground_is_under_the_middle<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([0.0, 100.0], [20.0, 116.0], STILL);
        stage.solid([20.0, 100.0], [40.0, 116.0], STILL);
        // The last step leaves only a corner touching.
        for (stride, ground) in [(3.0, Some(0)), (2.0, Some(1)), (26.0, Some(1)), (1.0, None)] {
            stage.step([stride, 0.0]);
            assert_eq!(stage.hero.ground(), ground);
        }
    }
}

fn walks_over_tile_seams_at_full_speed<S: TestScalar>() {
    for floor in [Tile::Solid, Tile::OneWay(Direction::Up)] {
        let tile_at = |cell: Cell| if cell.y == 2 { floor } else { Tile::Empty };
        let tiles = TileMap::new(vector::<S>([0.3, 0.1]), vector([16.1, 15.9]), tile_at);
        for stride in [-3.3, 3.3] {
            let mut hero = Character::new(Aabb::new(vector([0.0, 0.0]), vector([11.7, 13.1])));
            hero.move_and_slide(vector([0.0, 50.0]), &tiles);
            for _ in 0..300 {
                let mover = hero.move_and_slide(vector([stride, 0.6]), &tiles);
                assert_eq!(mover.motion(), vector([stride, 0.0]));
                assert!(hero.on_floor() && !hero.on_wall(), "{hero:?}");
            }
            assert!((hero.body.position.x.as_f64() - 300.0 * S::nearest(stride).as_f64()).abs() < 0.1);
        }
    }
}
