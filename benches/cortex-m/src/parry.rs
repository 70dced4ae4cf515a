//! parry2d's sweep of a circle against a box: a ray against their Minkowski sum.

use parry2d::math::Vector;
use parry2d::query::{Ray, RayCast, RayIntersection};
use parry2d::shape::{Cuboid, RoundCuboid};
use sweepkit::{Aabb, Circle, Vec2};

#[inline(never)]
pub fn sweep(ball: &Circle<f32>, motion: &Vec2<f32>, brick: &Aabb<f32>) -> Option<RayIntersection> {
    let vector = |from: Vec2<f32>| Vector::new(from.x, from.y);
    let half_size = vector(brick.size) * 0.5;
    let ray = Ray::new(vector(ball.center - brick.position) - half_size, vector(*motion));
    let sum = RoundCuboid { inner_shape: Cuboid::new(half_size), border_radius: ball.radius };
    sum.cast_local_ray_and_get_normal(&ray, 1.0, true)
}
