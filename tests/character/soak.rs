//! Random play in a sealed level of tiles and moving platforms.

use sweepkit::{
    Aabb, Cell, Character, Collide, Corridor, Direction, Geometry, Obstacle, Outcome, Scene, Tile, TileMap, Vec2,
};

use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(stays_in_the_level);

const ROWS: [&[u8; 14]; 10] = [
    b"##############",
    b"#............#",
    b"#..---...#...#",
    b"#........#.--#",
    b"#.##.........#",
    b"#......--..#.#",
    b"#--..#.....#.#",
    b"#....#..#....#",
    b"#.#.....##...#",
    b"##############",
];

fn tile_at(cell: Cell) -> Tile {
    match ROWS.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) {
        Some(b'#') => Tile::Solid,
        Some(b'-') => Tile::OneWay(Direction::Up),
        _ => Tile::Empty,
    }
}

struct Level<S: TestScalar> {
    tiles: TileMap<S, fn(Cell) -> Tile>,
    platforms: [Obstacle<(), Aabb<S>>; 5],
}

impl<S: TestScalar> Scene for Level<S> {
    type Id = ();
    type Shape = Aabb<S>;

    fn near(&self, corridor: Corridor<S>, mut visit: impl FnMut(Obstacle<(), Aabb<S>>)) {
        self.tiles.near(corridor, |tile| visit(tile.map_id(|_| ())));
        self.platforms.near(corridor, visit);
    }
}

impl<S: TestScalar> Level<S> {
    /// Its platforms run through the tiles and each other, so that they crush often.
    fn new() -> Self {
        let platform =
            |corner, size, motion| Obstacle::new((), Aabb::new(vector(corner), vector(size))).moving(vector(motion));
        Self {
            tiles: TileMap::new(vector([0.3, -0.7]), vector([16.1, 15.9]), tile_at),
            platforms: [
                platform([60.0, 100.0], [40.3, 6.1], [0.0, 1.7]),
                platform([100.0, 120.0], [20.3, 22.1], [2.3, 0.0]),
                platform([150.0, 60.0], [30.0, 8.0], [-7.1, 4.9]),
                platform([30.0, 90.0], [48.0, 3.3], [1.1, -2.9]).one_way(Direction::Up),
                platform([170.0, 90.0], [32.0, 1.0], [0.0, -11.3]).one_way(Direction::Up),
            ],
        }
    }

    fn move_platforms(&mut self) {
        for platform in &mut self.platforms {
            let motion = platform.motion();
            *platform = platform.map_shape(|shape| shape.translated(motion));
            let [x, y] = coordinates(platform.shape().center());
            let turn = |speed: S, is_inside| if is_inside { speed } else { -speed };
            let (x_fits, y_fits) = ((0.0..224.0).contains(&x), (0.0..160.0).contains(&y));
            *platform = platform.moving(Vec2 { x: turn(motion.x, x_fits), y: turn(motion.y, y_fits) });
        }
    }
}

fn play<S: TestScalar>(steps: u64) {
    let (mut random, mut level) = (random_source(), Level::<S>::new());
    let mut hero = Character::new(Aabb::new(vector([20.0, 20.0]), vector([11.7, 13.1])));
    let (mut velocity, mut crushes, mut landings) = (Vec2::<S>::ZERO, 0, 0);
    for step in 0..steps {
        let mut spread = |reach: f64| S::nearest((random.f64() * 2.0 - 1.0) * reach);
        let (walk, leap, dash) = (spread(5.0), spread(12.0), Vec2 { x: spread(600.0), y: spread(600.0) });
        match random.u8(..40) {
            0 => velocity = dash,
            1 | 2 => hero.drop_through(),
            3..=5 => velocity.y = leap,
            6..=12 => velocity.x = walk,
            _ => {}
        }
        let (before, motion) = (hero, velocity + vector([0.0, 0.6]));
        let mover = hero.move_and_slide(motion, &level);
        let (platforms, body) = (level.platforms, hero.body);
        let story = || format!("step {step}: {before:?} by {motion:?} to {body:?} among {platforms:?}");
        velocity = mover.motion();
        level.move_platforms();

        let (least, greatest) = (level.tiles.cell_at(body.min()), level.tiles.cell_at(body.max()));
        assert!(least.x >= 1 && least.y >= 1 && greatest.x <= 13 && greatest.y <= 9, "{}", story());
        for y in least.y..=greatest.y {
            for cell in (least.x..=greatest.x).map(|x| Cell::new(x, y)) {
                let is_inside = body.overlaps(&level.tiles.bounds_of(cell));
                assert!(!is_inside || tile_at(cell) != Tile::Solid, "{}", story());
            }
        }
        match mover.outcome() {
            Outcome::Crushed => crushes += 1,
            outcome => {
                assert_eq!(outcome, Outcome::Done, "{}", story());
                for (was, is) in platforms.iter().zip(&level.platforms).take(3) {
                    let has_entered = body.overlaps(&is.shape()) && !before.body.overlaps(&was.shape());
                    assert!(!has_entered, "{}", story());
                }
            }
        }
        landings += u64::from(hero.on_floor());
    }
    assert!(crushes > steps / 1000 && landings > steps / 10, "{crushes} and {landings}");
}

fn stays_in_the_level<S: TestScalar>() {
    play::<S>(cases(10_000));
}

#[test]
#[ignore = "slow in a debug build"]
fn stays_in_the_level_for_a_million_steps() {
    let steps = cases(1_000_000);
    play::<f32>(steps);
    play::<f64>(steps);
    play::<i32>(steps);
    #[cfg(feature = "fixed")]
    play::<fixed::types::I16F16>(steps);
    #[cfg(feature = "fixed")]
    play::<fixed::types::I24F8>(steps);
    #[cfg(feature = "micromath")]
    play::<micromath::F32>(steps);
}
