//! A beam that starts again from where it hit.

use sweepkit::{Cell, Direction, Geometry, Ray, Scene, Tile, TileMap, Vec2};

use crate::support::{TestScalar, cases, circle, random_source, vector};

for_every_scalar!(ray_from_a_seam_gets_the_face_in_the_open, beam_reflected_from_a_curve_gets_away);

fn ray_from_a_seam_gets_the_face_in_the_open<S: TestScalar>() {
    let is_open = |cell: Cell| (0..4).contains(&cell.x) && (0..4).contains(&cell.y);
    let room =
        TileMap::new(Vec2::ZERO, vector::<S>([16.0; 2]), |cell| if is_open(cell) { Tile::Empty } else { Tile::Solid });
    let seams = [[32.0, 64.0], [32.0, 0.0], [64.0, 32.0], [0.0, 32.0]];
    for (face, seam) in Direction::ALL.into_iter().zip(seams) {
        let Vec2 { x, y } = face.normal::<f64>();
        for (inward, along) in [(16.0, 16.0), (16.0, -3.0), (5.0, 0.0), (0.0, 9.0), (0.0, -9.0)] {
            let ray = Ray::new(vector(seam), vector([y * along - x * inward, x * along - y * inward]));
            assert_eq!(room.raycast(ray).map(|(_, hit)| hit.side()), Some(face), "{ray:?}");
            assert_eq!(room.raycast_all::<1>(ray)[0].1.side(), face, "{ray:?}");
        }
    }
}

fn beam_reflected_from_a_curve_gets_away<S: TestScalar>() {
    fn check<S: TestScalar>(pillar: impl Geometry<Scalar = S>) {
        let mut random = random_source();
        for _ in 0..cases(500) {
            let ray = Ray::new(vector([0.0, random.f64() * 800.0 - 400.0]), vector([3000.0, random.f64() * 200.0]));
            let hit = ray.cast(&pillar).unwrap();
            assert_eq!(Ray::new(hit.point, ray.motion.reflect(hit.normal)).cast(&pillar), None, "{ray:?}");
        }
    }
    check(circle::<S>([2000.0, 0.0], 800.0));
    #[cfg(feature = "spin")]
    check(sweepkit::Capsule::<S>::new(vector([2000.0, -100.0]), vector([2100.0, 200.0]), S::nearest(700.0)));
}
