//! Layers, views of a scene and the matrix.

use sweepkit::{Character, LayerMatrix, Layers, Obstacle, Ray, Scene};

use crate::lists::ids;
use crate::support::{aabb, cases, random_source, vector};

const FIRST: Layers = Layers::layer(0);
const LAST: Layers = Layers::layer(31);

#[test]
fn view_has_only_the_obstacles_on_its_layers() {
    let floor = |id| Obstacle::new(id, aabb::<i32>([0.0, 20.0 * id as f64], [64.0, 99.0]));
    let level = [floor(1), floor(2).on(LAST), floor(3).on(FIRST | LAST), floor(4).on(Layers::NONE)];
    let ray = Ray::new(vector([8.0, 0.0]), vector([0.0, 100.0]));
    for (layers, expected) in [(FIRST, &[1, 3][..]), (!FIRST, &[2, 3]), (Layers::ALL, &[1, 2, 3]), (FIRST & LAST, &[])]
    {
        assert_eq!(ids(&level.only(layers).raycast_all::<4>(ray)), expected);
        let mut hero = Character::new(aabb([0.0, 0.0], [8.0, 8.0]));
        hero.move_and_slide(ray.motion, &level.only(layers));
        assert_eq!(hero.ground(), expected.first().copied());
    }
    assert_eq!(ids(&level.only(FIRST).only(LAST).raycast_all::<4>(ray)), [3]);
    assert_eq!(level[1].map_id(|_| ()).map_shape(sweepkit::Shape::from).layers(), LAST);
}

#[test]
fn matrix_holds_its_rules_both_ways_and_no_others() {
    let mut random = random_source();
    let mut sparse = || Layers::from_bits(random.u32(..) & random.u32(..) & random.u32(..));
    for _ in 0..cases(50) {
        let rules = [(); 3].map(|()| (sparse(), sparse()));
        let matrix = rules.iter().fold(LayerMatrix::new(), |all, &(one, other)| all.with(one, other));
        for pair in 0..1024 {
            let [first, second] = [pair / 32, pair % 32].map(|bit| Layers::from_bits(1 << bit));
            let expected = rules.iter().any(|&(one, other)| {
                (one.intersects(first) && other.intersects(second))
                    || (one.intersects(second) && other.intersects(first))
            });
            assert_eq!(matrix.meets(first, second), expected);
            assert_eq!(matrix.met_by(first | second), matrix.met_by(first) | matrix.met_by(second));
        }
    }
}
