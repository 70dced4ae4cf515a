//! parry2d's quickest routes to each answer. None has a dispatch, and a sweep is a ray against the sum of the shapes.

use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{IVector, Pose, Vector};
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::details::{cast_shapes_support_map_support_map, contact_ball_ball, contact_convex_polyhedron_ball};
use parry2d::query::{PointQuery, Ray, RayCast, RayIntersection, ShapeCastOptions};
use parry2d::shape::{Ball, Capsule, Cuboid, RoundCuboid, RoundTriangle, Triangle, Voxels};
use sweepkit::Geometry;

use crate::calls::{REACH, TILE};
use crate::race::Route;

type Question = crate::calls::Question<f32>;
type Routes = Vec<Route<'static>>;

/// A call that has no peer has no routes.
pub fn routes(call: &str, questions: &[Question], boxes: &[sweepkit::Aabb<f32>]) -> Routes {
    let rounded = |it: &Question| RoundCuboid { inner_shape: cuboid(it.brick), border_radius: it.ball.radius };
    let two_balls = |it: &Question| Ball::new(it.ball.radius + it.peg().radius);
    let ray = |it: Question| Question { ball: sweepkit::Circle::new(it.ball.center, 0.0), ..it };
    let still = |it: Question| it;
    let moving = |it: Question| Question { motion: it.motion - it.brick_motion, ..it };
    match call {
        "A ray at a box" => at_sum(questions, ray, |it| cuboid(it.brick)),
        "A ray at a circle" => at_sum(questions, ray, two_balls),
        "A ray at a slope" => at_sum(questions, ray, triangle),
        "A circle at a box" => at_sum(questions, still, rounded),
        "A circle at a moving box" => at_sum(questions, moving, rounded),
        "A circle at a circle" => at_sum(questions, still, two_balls),
        "A circle at a moving circle" => at_sum(questions, moving, two_balls),
        "A circle at a capsule" => at_sum(questions, still, |it| {
            let half = cuboid(it.brick).half_extents;
            Capsule::new(-half, half, it.rod().radius + it.ball.radius)
        }),
        "A circle at a slope" => {
            at_sum(questions, still, |it| RoundTriangle { inner_shape: triangle(it), border_radius: it.ball.radius })
        }
        "A box at a box" => at_sum(questions, still, |it| cuboid(it.brick.grown(it.ball.radius))),
        "A box at a slope" => box_at_slope(questions),
        "`first_hit`" => first_hit(questions, boxes.iter().copied().map(aabb).collect()),
        "A long `raycast`" => raycast(questions, boxes.iter().copied().map(aabb).collect()),
        "`nearest`" => nearest(questions, boxes.iter().copied().map(aabb).collect()),
        "A `raycast` over tiles" => over_tiles(questions, boxes),
        _ => at_rest(call, questions).into_iter().collect(),
    }
}

fn at_rest(call: &str, questions: &[Question]) -> Option<Route<'static>> {
    let with_box = |it: Question| (vector(it.ball.center), it.ball.radius, aabb(it.brick));
    let gap = |(center, radius, aabb): &(Vector, f32, Aabb)| aabb.distance_to_local_point(*center, true) - radius;
    let pose = |from: &Vector, to: &Vector| Pose::from_translation(*to - *from);
    Some(match call {
        "Overlap of two boxes" => Route::new(
            questions,
            |it| (aabb(it.ball.bounds()), aabb(it.brick)),
            |(one, other)| one.intersects(other).then_some(()),
            |()| 1.0,
        ),
        "Overlap of a circle and a box" => {
            Route::new(questions, with_box, move |it| (gap(it) < 0.0).then_some(()), |()| 1.0)
        }
        "Distance from a circle to a box" => {
            Route::new(questions, with_box, move |it| Some(gap(it).max(0.0)), |gap| gap)
        }
        "Contact of a circle and a box" => Route::new(
            questions,
            |it| (vector(it.brick.center()), cuboid(it.brick), vector(it.ball.center), Ball::new(it.ball.radius)),
            move |(from, cuboid, to, ball)| contact_convex_polyhedron_ball(&pose(from, to), cuboid, ball, 0.0),
            |contact| -contact.dist,
        ),
        "Contact of two circles" => Route::new(
            questions,
            |it| [it.peg(), it.ball].map(|circle| (vector(circle.center), Ball::new(circle.radius))),
            move |[(from, peg), (to, ball)]| contact_ball_ball(&pose(from, to), peg, ball, 0.0),
            |contact| -contact.dist,
        ),
        _ => return None,
    })
}

/// A path, and the middle and half size of the bounds that it must reach.
#[derive(Clone, Copy)]
struct Approach {
    start: Vector,
    motion: Vector,
    middle: Vector,
    half_size: Vector,
}

impl Approach {
    fn new(question: &Question, half_size: Vector) -> Self {
        let [start, motion, middle] = [question.ball.center, question.motion, question.brick.center()].map(vector);
        Self { start, motion, middle, half_size }
    }

    /// The bounds test, without a branch.
    #[inline(always)]
    fn may_hit(&self) -> bool {
        let half_motion = self.motion * 0.5;
        let room = self.half_size + half_motion.abs() - (self.start - self.middle + half_motion).abs();
        (room.x >= 0.0) & (room.y >= 0.0)
    }

    #[inline(always)]
    fn cast(&self, sum: &impl RayCast, until: f32) -> Option<RayIntersection> {
        sum.cast_local_ray_and_get_normal(&Ray::new(self.start - self.middle, self.motion), until, true)
    }
}

/// A ray against a sum, as it comes and with a bounds test in front.
fn at_sum<Sum: RayCast + parry2d::shape::Shape + Copy>(
    questions: &[Question],
    view: fn(Question) -> Question,
    sum: fn(&Question) -> Sum,
) -> Routes {
    let prepare = |it: Question| {
        let sum = sum(&view(it));
        (Approach::new(&view(it), sum.compute_local_aabb().half_extents()), sum)
    };
    let time = |hit: RayIntersection| hit.time_of_impact;
    vec![
        Route::new(questions, prepare, |(path, sum)| path.cast(sum, 1.0), time),
        Route::new(questions, prepare, |(path, sum)| path.may_hit().then(|| path.cast(sum, 1.0))?, time),
    ]
}

/// The sum of a box and a triangle is no shape that can be made without allocating.
fn box_at_slope(questions: &[Question]) -> Routes {
    let prepare = |it: Question| {
        (
            Approach::new(&it, cuboid(it.brick.grown(it.ball.radius)).half_extents),
            triangle(&it),
            cuboid(it.ball.bounds()),
        )
    };
    let ask = |(path, ramp, body): &(Approach, Triangle, Cuboid)| {
        let (pose, options) =
            (Pose::from_translation(path.start - path.middle), ShapeCastOptions::with_max_time_of_impact(1.0));
        path.may_hit().then(|| cast_shapes_support_map_support_map(&pose, path.motion, ramp, body, options))?
    };
    vec![Route::new(questions, prepare, ask, |hit| hit.time_of_impact)]
}

/// A search by a plain loop, where that has a chance, and through a `Bvh`.
fn loop_and_tree<Input: Copy + 'static, Answer>(
    questions: &[Question],
    boxes: Vec<Aabb>,
    prepare: fn(Question) -> Input,
    by_loop: impl Fn(&Input, &[Aabb]) -> Option<Answer> + 'static,
    by_tree: impl Fn(&Input, &[Aabb], &Bvh) -> Option<Answer> + 'static,
    figure: fn(Answer) -> f32,
) -> Routes {
    let (tree, list) = (Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes), boxes.clone());
    let by_loop = (list.len() <= 200).then(|| Route::new(questions, prepare, move |it| by_loop(it, &list), figure));
    by_loop.into_iter().chain([Route::new(questions, prepare, move |it| by_tree(it, &boxes, &tree), figure)]).collect()
}

fn first_hit(questions: &[Question], boxes: Vec<Aabb>) -> Routes {
    type Input = (Ray, f32, Aabb);
    fn earliest<'a>((ray, radius, _): &Input, near: impl Iterator<Item = &'a Aabb>) -> Option<RayIntersection> {
        near.fold(None, |first: Option<RayIntersection>, aabb| {
            let sum = RoundCuboid { inner_shape: Cuboid::new(aabb.half_extents()), border_radius: *radius };
            let (ray, until) =
                (Ray::new(ray.origin - aabb.center(), ray.dir), first.map_or(1.0, |hit| hit.time_of_impact));
            sum.cast_local_ray_and_get_normal(&ray, until, true).or(first)
        })
    }
    loop_and_tree(
        questions,
        boxes,
        |it| (ray(it), it.ball.radius, aabb(it.ball.swept_bounds(it.motion))),
        |it, boxes| earliest(it, boxes.iter().filter(|aabb| aabb.intersects(&it.2))),
        |it, boxes, tree| earliest(it, tree.intersect_aabb(&it.2).map(|index| &boxes[index as usize])),
        |hit| hit.time_of_impact,
    )
}

/// It searches by the time alone, and finds the normal once.
fn raycast(questions: &[Question], boxes: Vec<Aabb>) -> Routes {
    loop_and_tree(
        questions,
        boxes,
        ray,
        |ray, boxes| {
            let (mut first, mut until) = (None, 1.0);
            for aabb in boxes {
                if let Some(time) = aabb.cast_local_ray(ray, until, true) {
                    (first, until) = (Some(aabb), time);
                }
            }
            first?.cast_local_ray_and_get_normal(ray, 1.0, true)
        },
        |ray, boxes, tree| {
            let (index, _) =
                tree.cast_ray(ray, 1.0, |index, until| boxes[index as usize].cast_local_ray(ray, until, true))?;
            boxes[index as usize].cast_local_ray_and_get_normal(ray, 1.0, true)
        },
        |hit| hit.time_of_impact,
    )
}

fn nearest(questions: &[Question], boxes: Vec<Aabb>) -> Routes {
    loop_and_tree(
        questions,
        boxes,
        |it| (vector(it.ball.center), it.ball.radius),
        |&(center, radius), boxes| {
            let gaps = boxes.iter().map(|aabb| aabb.distance_to_local_point(center, true) - radius).enumerate();
            gaps.reduce(|best, next| if next.1 < best.1 { next } else { best }).filter(|best| best.1 <= REACH as f32)
        },
        |&(center, radius), boxes, tree| {
            let project = |index: u32, _| Some(boxes[index as usize].project_local_point(center, true));
            let (index, (distance, _)) = tree.project_point(center, REACH as f32 + radius, project)?;
            Some((index as usize, distance - radius))
        },
        |(_, gap)| gap,
    )
}

fn over_tiles(questions: &[Question], tiles: &[sweepkit::Aabb<f32>]) -> Routes {
    let cells: Vec<IVector> = tiles.iter().map(|tile| vector(tile.position).as_ivec2() / TILE).collect();
    let voxels = Voxels::new(Vector::splat(TILE as f32), &cells);
    vec![Route::new(
        questions,
        ray,
        move |ray| voxels.cast_local_ray_and_get_normal(ray, 1.0, true),
        |hit| hit.time_of_impact,
    )]
}

fn vector(from: sweepkit::Vec2<f32>) -> Vector {
    Vector::new(from.x, from.y)
}

fn ray(question: Question) -> Ray {
    Ray::new(vector(question.ball.center), vector(question.motion))
}

fn aabb(from: sweepkit::Aabb<f32>) -> Aabb {
    Aabb::new(vector(from.min()), vector(from.max()))
}

fn cuboid(from: sweepkit::Aabb<f32>) -> Cuboid {
    Cuboid::new(vector(from.size) * 0.5)
}

/// The question's ramp, about the middle of its bounds.
fn triangle(question: &Question) -> Triangle {
    let half = cuboid(question.brick).half_extents;
    Triangle::new(Vector::new(-half.x, half.y), Vector::new(half.x, -half.y), half)
}
