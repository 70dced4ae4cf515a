//! Which normal a hit gives where several are right.

use sweepkit::{Aabb, Circle, Collide, Direction, Ray, vec2};

use crate::support::{TestScalar, aabb, vector};

for_every_scalar!(corner_met_head_on_gives_the_vertical_normal);

fn corner_met_head_on_gives_the_vertical_normal<S: TestScalar>() {
    let target = aabb::<S>([-4.0, -4.0], [4.0, 4.0]);
    for (y, side) in [(-16.0, Direction::Up), (16.0, Direction::Down)] {
        for x in [-16.0, 16.0] {
            let motion = vector([-x, -y]);
            let mover = aabb::<S>([x - 2.0, y - 2.0], [x + 2.0, y + 2.0]);
            assert_eq!(mover.sweep(motion, &target).map(|hit| hit.side()), Some(side));
            assert_eq!(Ray::new(vector([x, y]), motion).cast(&target).map(|hit| hit.side()), Some(side));
        }
    }
}

#[test]
fn contact_where_a_face_meets_a_corner_has_the_normal_of_the_face() {
    let ball = Circle::new(vec2(0.0_f32, 0.3), 0.4);
    let hit = ball.sweep(vec2(1.2, 1.2), &Aabb::new(vec2(0.6, 0.4), vec2(0.8, 0.1)));
    assert_eq!(hit.map(|hit| hit.normal), Some(vec2(-1.0, 0.0)));
}
