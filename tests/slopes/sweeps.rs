//! Boxes, circles and rays against one slope, held to an exact reference.
//!
//! The numbers are small and whole, so that many cases touch and tie. Integers must get each right. Floats must
//! get those right that a sixty-fourth more or less would not change.

use fastrand::Rng;
use sweepkit::{Aabb, Circle, Collide, Geometry, Hit, Ray, Slope, Unit, Vec2};

use crate::exact::{Point, Polygon};
use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    boxes_hit_exactly,
    circles_hit_exactly,
    rays_hit_exactly,
    contact_frees_the_shape_by_the_shortest_way
);

/// The reference counts in these parts of a unit.
const PARTS: i128 = 64;

fn unit<S: TestScalar>() -> f64 {
    S::RAW_UNIT.unwrap_or(1.0)
}

fn draw<S: TestScalar>(random: &mut Rng, range: std::ops::Range<i32>) -> Vec2<S> {
    vector([(); 2].map(|()| f64::from(random.i32(range.clone())) * unit::<S>()))
}

fn exact<S: TestScalar>(vector: Vec2<S>) -> Point {
    coordinates(vector).map(|part| (part / unit::<S>() * PARTS as f64).round() as i128)
}

fn draw_slope<S: TestScalar>(random: &mut Rng) -> (Slope<S>, Polygon) {
    loop {
        let (area, heights) = (Aabb::new(draw(random, -8..1), draw(random, 1..13)), draw::<S>(random, -6..18));
        let slope = [Slope::floor, Slope::ceiling][random.usize(..2)](area, heights.x, heights.y);
        let ([left, right], [min, max]) =
            (slope.face().map(exact), [slope.bounds().min(), slope.bounds().max()].map(exact));
        let (base, top) = if slope.is_ceiling() { (min[1], max[1]) } else { (max[1], min[1]) };
        let high_side = if left[1] == top { min[0] } else { max[0] };
        let polygon = Polygon::around(vec![left, right, [min[0], base], [max[0], base], [high_side, top]]);
        if heights.x.as_f64().max(heights.y.as_f64()) > 0.0 && polygon.0.len() > 2 {
            return (slope, polygon);
        }
    }
}

/// What the reference says, given a change of size in parts. Floats need it to be sure.
fn verdict<S: TestScalar>(hits: impl Fn(i128) -> bool) -> Option<bool> {
    if S::IS_FLOAT { (hits(-2) == hits(2)).then(|| hits(0)) } else { Some(hits(0)) }
}

/// Sweeps a shape, against a slope that moves half of the time. `hits` is the reference for a relative motion.
fn check_sweep<S: TestScalar, G: Collide<Slope<S>, Scalar = S>>(
    random: &mut Rng,
    shape: G,
    anchor: Vec2<S>,
    slope: Slope<S>,
    hits: impl Fn(Point, i128) -> bool,
) -> Option<(Hit<S>, Point)> {
    let (motion, drift) = (draw::<S>(random, -24..25), if random.bool() { Vec2::ZERO } else { draw(random, -5..6) });
    let (hit, case, end) =
        (shape.sweep_moving(motion, &slope, drift), (shape, motion, slope, drift), exact(anchor + motion - drift));
    assert!(verdict::<S>(|change| hits(end, change)).is_none_or(|hits| hits == hit.is_some()), "{case:?}: {hit:?}");
    assert!(
        verdict::<S>(|change| hits(exact(anchor), change)).is_none_or(|inside| inside == shape.overlaps(&slope)),
        "{case:?}"
    );
    let hit = hit?;
    assert_eq!(hit.depth > S::ZERO, shape.overlaps(&slope), "{case:?}");
    let (there, target) =
        (shape.translated(hit.position - anchor), slope.translated(hit.target_position - slope.bounds().min()));
    let tolerance = if S::IS_FLOAT { 8.0 } else { 2.0 } * S::unit_at(32.0);
    // In floats, taking the shapes to their places rounds again.
    let depth = there.contact(&target).map_or(0.0, |contact| contact.depth.as_f64());
    assert!(hit.depth > S::ZERO || depth <= if S::IS_FLOAT { tolerance / 4.0 } else { 0.0 }, "{case:?}: {hit:?}");
    assert!(there.distance(&target).as_f64() <= tolerance, "{case:?}: {hit:?}");
    let stray = (hit.position - anchor - motion.scale(hit.time)).length().as_f64();
    assert!(stray <= 1.5 * tolerance, "{case:?}: {hit:?}");
    Some((hit, end))
}

fn assert_time<S: TestScalar>(hit: &Hit<S>, time: Option<[i128; 2]>) {
    let error = time.map_or(0.0, |[part, whole]| hit.time.into() - part as f64 / whole as f64);
    assert!(S::IS_FLOAT || error.abs() < 1e-8, "{hit:?}, not at {time:?}");
}

fn boxes_hit_exactly<S: TestScalar>() {
    let (mut random, mut slanted) = (random_source(), 0);
    for _ in 0..cases(12_000) {
        let ((slope, polygon), body) =
            (draw_slope::<S>(&mut random), Aabb::new(draw(&mut random, -16..12), draw(&mut random, 1..7)));
        let entry = |end: Point, change: i128| {
            let [start, end] = [exact(body.position), end].map(|place| place.map(|part| part - change));
            polygon.grown_for(exact(body.size).map(|size| size + 2 * change)).entry(start, end, false)
        };
        if let Some((hit, end)) =
            check_sweep(&mut random, body, body.position, slope, |end, change| entry(end, change).is_some())
        {
            assert_time(&hit, entry(end, 0));
            slanted += usize::from(hit.normal.x != Unit::ZERO && hit.normal.y != Unit::ZERO);
        }
    }
    assert!(slanted > 200, "only {slanted} met a face");
}

fn circles_hit_exactly<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(6000) {
        let ((slope, polygon), ball) =
            (draw_slope::<S>(&mut random), Circle::new(draw(&mut random, -16..16), draw(&mut random, 1..6).x));
        let radius = exact(Vec2::from([ball.radius; 2]))[0];
        check_sweep(&mut random, ball, ball.center, slope, |end, change| {
            polygon.is_met_by_circle(exact(ball.center), end, radius + change)
        });
    }
}

fn rays_hit_exactly<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(10_000) {
        let ((slope, polygon), ray) =
            (draw_slope::<S>(&mut random), Ray::new(draw(&mut random, -12..12), draw(&mut random, -16..17)));
        let (hit, start, end) = (ray.cast(&slope), exact(ray.origin), exact(ray.origin + ray.motion));
        let shifted = |[x, y]: Point| polygon.entry([start[0] + x, start[1] + y], [end[0] + x, end[1] + y], true);
        let is_sure = !S::IS_FLOAT
            || [[2, 2], [2, -2], [-2, 2], [-2, -2]]
                .iter()
                .all(|&by| shifted(by).is_some() == shifted([0, 0]).is_some());
        assert!(!is_sure || hit.is_some() == shifted([0, 0]).is_some(), "{ray:?} at {slope:?}: {hit:?}");
        hit.inspect(|hit| assert_time(hit, shifted([0, 0])));
    }
}

fn contact_frees_the_shape_by_the_shortest_way<S: TestScalar>() {
    fn check<S: TestScalar>(shape: impl Collide<Slope<S>, Scalar = S>, slope: Slope<S>, random: &mut Rng) {
        let Some(contact) = shape.contact(&slope) else { return };
        assert!(!shape.translated(contact.push).overlaps(&slope), "{shape:?} in {slope:?}: {contact:?}");
        let (other, slack) = (draw::<S>(random, -6..7), if S::IS_FLOAT { 8.0 } else { 2.0 } * S::unit_at(32.0));
        let is_shorter = other.length().as_f64() < contact.push.length().as_f64() - slack;
        assert!(!is_shorter || shape.translated(other).overlaps(&slope), "{shape:?} in {slope:?}: {contact:?}");
    }
    let mut random = random_source();
    for _ in 0..cases(4000) {
        let (slope, place, size) = (draw_slope::<S>(&mut random).0, draw(&mut random, -10..8), draw(&mut random, 1..7));
        check(Aabb::new(place, size), slope, &mut random);
        check(Circle::new(place, size.x), slope, &mut random);
    }
}
