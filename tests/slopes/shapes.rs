//! What a slope is, for given heights.

use sweepkit::{Aabb, Circle, Collide, Geometry, Ray, Slope, Vec2, vec2};

use crate::support::{TestScalar, aabb, vector};

for_every_scalar!(area_clips_the_line, line_below_the_area_leaves_nothing);

fn area_clips_the_line<S: TestScalar>() {
    let area = aabb::<S>([32.0, 16.0], [48.0, 32.0]);
    for ([left, right], face, [least, greatest]) in [
        ([0, 8], [[32.0, 32.0], [48.0, 24.0]], [[32.0, 24.0], [48.0, 32.0]]),
        ([8, 8], [[32.0, 24.0], [48.0, 24.0]], [[32.0, 24.0], [48.0, 32.0]]),
        ([0, 32], [[32.0, 32.0], [40.0, 16.0]], [[32.0, 16.0], [48.0, 32.0]]),
        ([-16, 16], [[40.0, 32.0], [48.0, 16.0]], [[40.0, 16.0], [48.0, 32.0]]),
        ([48, -16], [[40.0, 16.0], [44.0, 32.0]], [[32.0, 16.0], [44.0, 32.0]]),
        ([16, 99], [[32.0, 16.0], [48.0, 16.0]], [[32.0, 16.0], [48.0, 32.0]]),
    ] {
        let [floor, ceiling] =
            [Slope::floor, Slope::ceiling].map(|cut| cut(area, S::from_i32(left), S::from_i32(right)));
        assert_eq!(
            (floor.face(), floor.bounds(), floor.is_ceiling()),
            (face.map(vector), aabb(least, greatest), false)
        );
        assert_eq!((ceiling.face(), ceiling.is_ceiling()), (face.map(|[x, y]| vector([x, 48.0 - y])), true));
    }
}

fn line_below_the_area_leaves_nothing<S: TestScalar>() {
    let area = aabb::<S>([0.0, 0.0], [16.0, 16.0]);
    let (empty, around) = (Slope::floor(area, S::from_i32(-16), S::ZERO), area.grown(S::ONE));
    assert!(empty.validate().is_ok() && !around.overlaps(&empty) && !empty.contains(area.center()));
    assert!(around.sweep(Vec2::ZERO, &empty).is_none() && Ray::new(around.min(), around.size).cast(&empty).is_none());
}

#[test]
fn floor_and_ceiling_with_one_line_share_no_point() {
    let area = Aabb::new(vec2(0, 0), vec2(8, 8));
    let (floor, ceiling) = (Slope::floor(area, 2, 6), Slope::ceiling(area, 6, 2));
    assert!(
        (0..64).map(|index| vec2(index % 8, index / 8)).all(|point| floor.contains(point) != ceiling.contains(point))
    );
}

#[test]
fn margin_moves_the_face_on_both_axes() {
    let ramp = Slope::floor(Aabb::new(vec2(0, 0), vec2(16, 16)), 0, 16);
    assert_eq!(ramp.grown(2).face(), [vec2(-2, 14), vec2(14, -2)]);
    assert_eq!(ramp.grown(-2).face(), [vec2(6, 14), vec2(14, 6)]);
}

#[test]
fn distance_is_to_the_face_or_else_to_the_bounds() {
    let ramp = Slope::floor(Aabb::new(vec2(0, 0), vec2(40, 30)), 0, 30);
    assert_eq!(Circle::new(vec2(0, 0), 4).distance(&ramp), 20);
    assert_eq!(Aabb::new(vec2(-8, -8), vec2(8, 8)).distance(&ramp), 24);
    assert_eq!(Circle::new(vec2(50, 20), 4).distance(&ramp), 6);
}
