//! The cells that a ray crosses.

use sweepkit::{Cell, Geometry, Ray, Tile, TileMap, vec2};

use crate::support::{TestScalar, cases, random_source, vector};

for_every_scalar!(cells_form_a_path_that_the_ray_touches);

fn cells_form_a_path_that_the_ray_touches<S: TestScalar>() {
    let tiles = TileMap::new(vector::<S>([3.0, -5.0]), vector([12.0, 7.0]), |_| Tile::Solid);
    let mut random = random_source();
    for _ in 0..cases(500) {
        let [origin, motion] = [(); 2].map(|()| vector::<S>([(); 2].map(|()| f64::from(random.i32(-60..60)))));
        let ray = Ray::new(origin, motion);
        let cells: Vec<_> = tiles.cells_along(ray).collect();
        assert_eq!([cells[0], cells[cells.len() - 1]], [origin, origin + motion].map(|end| tiles.cell_at(end)));
        assert!(cells.windows(2).all(|pair| (pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs() == 1));
        // A ray does not hit a cell that it touches only as it sets out. Cast backward, it ends there, which is a hit.
        let touches = |cell| {
            [ray, Ray::new(origin + motion, -motion)].iter().any(|ray| ray.cast(&tiles.bounds_of(cell)).is_some())
        };
        assert!(cells.iter().copied().all(touches), "{ray:?}");
        for cell in (0..2500).map(|index| Cell::new(index % 50 - 25, index / 50 - 25)).step_by(7) {
            assert!(ray.cast(&tiles.bounds_of(cell).grown(-S::ONE)).is_none() || cells.contains(&cell), "{ray:?}");
        }
    }
}

#[test]
fn ray_through_a_corner_goes_across_first() {
    let tiles = TileMap::new(vec2(0, 0), vec2(16, 16), |_| Tile::Empty);
    let cells = tiles.cells_along(Ray::new(vec2(8, 8), vec2(16, 16)));
    assert!(cells.eq([Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)]));
}
