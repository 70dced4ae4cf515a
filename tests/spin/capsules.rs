//! Capsules in every scalar, alone and as scenes.

use sweepkit::{Capsule, Circle, Collide, Direction, Geometry, Mover, Obstacle, Outcome, Ray, Scene, Vec2, vec2};

use crate::plane::{Point, between, distance, distance_to_segment, gap, lerp};
use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    sweeps_stop_at_the_surface,
    rays_cannot_slip_through_a_joint,
    ball_rolls_down_a_chain_without_snagging,
    ball_stays_in_a_slanted_room,
    one_way_slope_holds_from_above_and_lets_through_from_below,
    push_out_of_a_funnel_is_short,
);

/// A pixel in this scalar: `i32` counts in 256ths.
pub fn pixel<S: TestScalar>() -> f64 {
    if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 }
}

pub fn place<S: TestScalar>(point: Point) -> Vec2<S> {
    vector(point.map(|part| part * pixel::<S>()))
}

pub fn length<S: TestScalar>(pixels: f64) -> S {
    S::nearest(pixels * pixel::<S>())
}

fn sweeps_stop_at_the_surface<S: TestScalar>() {
    let (mut random, mut hits) = (random_source(), 0);
    let tolerance = S::unit_at(255.0) * if S::IS_FLOAT { 4.0 } else { 2.0 };
    for round in 0..cases(4000) {
        let mut point = |reach: f64| place::<S>([(); 2].map(|()| between(&mut random, -reach, reach)));
        let (center, motion, start, end) = (point(60.0), point(120.0), point(60.0), point(60.0));
        let shove = if round % 3 == 0 { point(40.0) } else { Vec2::ZERO };
        let ball = Circle::new(center, length(between(&mut random, 0.1, 12.0)));
        let capsule = Capsule::new(start, end, length(between(&mut random, -4.0, 8.0).max(0.0)));
        let hit = ball.sweep_moving(motion, &capsule, shove);
        let case = (ball, motion, capsule, shove, hit);

        // The gap is convex along the path, so thirds close in on its least value.
        let relative_end =
            [0, 1].map(|axis| coordinates(center)[axis] + coordinates(motion)[axis] - coordinates(shove)[axis]);
        let gap_at = |time| gap(lerp(coordinates(center), relative_end, time), &capsule) - ball.radius.as_f64();
        let (early, _) = (0..100).fold((0.0, 1.0), |(early, late): (f64, f64), _| {
            let third = (late - early) / 3.0;
            if gap_at(early + third) < gap_at(late - third) { (early, late - third) } else { (early + third, late) }
        });
        let tolerance = tolerance.max(1e-12);
        assert!(gap_at(early).abs() <= tolerance || hit.is_some() == (gap_at(early) < 0.0), "1: {case:?}");
        match hit {
            None => assert!(!ball.translated(motion).overlaps(&capsule.translated(shove)), "2: {case:?}"),
            Some(hit) if hit.depth > S::ZERO => {
                assert!((hit.depth.as_f64() + gap_at(0.0)).abs() <= tolerance, "4: {case:?}");
                assert!(!ball.translated(ball.contact(&capsule).unwrap().push).overlaps(&capsule), "2: {case:?}");
            }
            Some(hit) => {
                hits += 1;
                let time: f64 = hit.time.into();
                let target = Capsule::new(hit.target_position, end + (hit.target_position - start), capsule.radius);
                assert!(!Circle::new(hit.position, ball.radius).overlaps(&target), "2: {case:?}");
                assert!(gap(coordinates(hit.position), &target) - ball.radius.as_f64() <= tolerance, "3: {case:?}");
                let on_path = lerp(coordinates(center), coordinates(center + motion), time);
                assert!(distance(coordinates(hit.position), on_path) <= tolerance, "3: {case:?}");
                assert!(time <= early + 1e-3 || gap_at(time) <= tolerance, "first: {case:?}");
            }
        }
    }
    assert!(hits > cases(4000) / 10, "only {hits} hits");
}

/// A closed chain of slanted walls around the origin, the nearest over 35 pixels away.
fn room<S: TestScalar>(random: &mut fastrand::Rng, radius: f64) -> Vec<Capsule<S>> {
    let corners: Vec<Vec2<S>> = (0..7)
        .map(|corner| {
            let (angle, reach) = (f64::from(corner) * core::f64::consts::TAU / 7.0, between(random, 45.0, 120.0));
            place([reach * angle.cos(), reach * angle.sin()])
        })
        .collect();
    (0..7).map(|side| Capsule::new(corners[side], corners[(side + 1) % 7], length(radius))).collect()
}

fn rays_cannot_slip_through_a_joint<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(300) {
        let walls = room::<S>(&mut random, 0.0);
        let origin = place([(); 2].map(|()| between(&mut random, -5.0, 5.0)));
        for wall in &walls {
            let ray = Ray::new(origin, (wall.start - origin) * S::from_i32(random.i32(2..5)));
            assert!(walls.raycast(ray).is_some(), "{ray:?} in {walls:?}");
        }
    }
}

fn ball_rolls_down_a_chain_without_snagging<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(30) {
        let (run, fall) = (if random.bool() { 16.0 } else { -16.0 }, f64::from(random.u8(2..24)));
        let joint = |index: i32| place::<S>([run * f64::from(index), fall * f64::from(index)]);
        let radius = length(f64::from(random.u8(0..3)));
        let mut chain: Vec<_> = (-2..30).map(|index| Capsule::new(joint(index), joint(index + 1), radius)).collect();
        random.shuffle(&mut chain);
        let whole = [Capsule::new(joint(-2), joint(30), radius)];

        let [on_chain, on_whole] = [&chain[..], &whole].map(|ramp| {
            let (mut ball, mut motion) = (Circle::new(place([0.0, -12.0]), length(4.0)), Vec2::ZERO);
            for _ in 0..60 {
                let mut mover = Mover::new(ball, motion + place([0.0, 0.125]));
                while let Some(impact) = mover.advance(ramp) {
                    impact.slide();
                }
                assert_eq!(mover.outcome(), Outcome::Done);
                (ball, motion) = (mover.shape(), mover.motion());
            }
            coordinates(ball.center).map(|part| part / pixel::<S>())
        });
        let rolled = distance(on_whole, [0.0, -12.0]);
        assert!(rolled > 15.0 && distance(on_chain, on_whole) < 0.02 * rolled, "{on_chain:?} for {on_whole:?}");
    }
}

fn ball_stays_in_a_slanted_room<S: TestScalar>() {
    let mut random = random_source();
    for round in 0..cases(40) {
        let walls = room::<S>(&mut random, [0.0, 1.5][round as usize % 2]);
        let mut ball = Circle::new(Vec2::ZERO, length(between(&mut random, 0.25, 6.0)));
        for _ in 0..100 {
            let speed = [0.5, 30.0, 900.0][round as usize % 3];
            let mut mover = Mover::new(ball, place([(); 2].map(|()| between(&mut random, -speed, speed))));
            while let Some(impact) = mover.advance(&walls[..]) {
                if random.bool() { impact.bounce() } else { impact.slide() }
            }
            ball = mover.shape();
            // From inside, a ray to the right crosses the walls an odd number of times.
            let [x, y] = coordinates(ball.center);
            let crossings =
                walls.iter().map(|wall| (coordinates(wall.start), coordinates(wall.end))).filter(|&(start, end)| {
                    assert!(distance_to_segment([x, y], start, end) > 0.0);
                    (start[1] > y) != (end[1] > y) && lerp(start, end, (y - start[1]) / (end[1] - start[1]))[0] > x
                });
            assert!(crossings.count() % 2 == 1 && walls.all_overlaps::<1>(&ball).is_empty(), "{ball:?} in {walls:?}");
        }
    }
}

#[test]
fn ball_on_the_segment_is_pushed_up() {
    for capsule in [Capsule::new(vec2(0, 0), vec2(10, 0), 2), Capsule::new(vec2(10, 0), vec2(0, 0), 2)] {
        assert_eq!(Circle::new(vec2(5, 0), 3).contact(&capsule).unwrap().push, vec2(0, -5));
    }
}

#[test]
fn ball_inside_a_capsule_may_slide_and_leave_but_not_sink() {
    let ramp = [Capsule::new(vec2(0, 0), vec2(700, 300), 20)];
    for (motion, is_blocked) in
        [(vec2(70, 30), false), (vec2(-70, -30), false), (vec2(0, -5), false), (vec2(0, 5), true)]
    {
        let mut mover = Mover::new(Circle::new(vec2(350, 130), 10), motion);
        assert_eq!(mover.advance(&ramp).is_some(), is_blocked, "{motion:?}");
    }
}

fn one_way_slope_holds_from_above_and_lets_through_from_below<S: TestScalar>() {
    let joints = [[-200.0, -2.0], [0.0, 0.0], [100.0, 20.0], [200.0, 30.0], [900.0, 300.0]];
    for lift in [[0.0, 0.0], [0.1, -0.3]].map(place::<S>) {
        let mut chain: Vec<_> = (joints.windows(2))
            .map(|ends| Capsule::new(place(ends[0]), place(ends[1]), length(1.0)))
            .map(|link| Obstacle::new((), link).one_way(Direction::Up).moving(lift))
            .collect();
        assert_eq!(chain.first_hit(&Circle::new(place([80.0, 40.0]), length(3.0)), place([0.0, -60.0])), None);

        let (mut ball, mut motion) = (Circle::new(place([-40.0, -5.0]), length(3.0)), place([1.0, 0.0]));
        while ball.center.x < length(600.0) {
            let mut mover = Mover::new(ball, motion + place([0.0, 0.25]));
            while let Some(impact) = mover.advance(&chain[..]) {
                impact.slide();
            }
            (ball, motion) = (mover.shape(), mover.motion());
            chain.iter_mut().for_each(|link| *link = link.map_shape(|shape| shape.translated(lift)));
            let under = chain.iter().map(Obstacle::shape).find(|link| ball.center.x < link.end.x).unwrap();
            let ([x, y], [run, fall]) = (coordinates(ball.center - under.start), coordinates(under.end - under.start));
            assert!(y * run < x * fall && motion.x > S::ZERO, "{ball:?} has fallen through {under:?}");
        }
    }
}

fn push_out_of_a_funnel_is_short<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(500) {
        let (sine, cosine) = between(&mut random, 0.0, 7.0).sin_cos();
        let [left, top] = [(); 2].map(|()| between(&mut random, -300.0, 300.0));
        let turned = |x: f64, y: f64| place::<S>([left + x * cosine - y * sine, top + x * sine + y * cosine]);
        let funnel = [-40.0, 40.0].map(|x| Capsule::new(turned(x, -80.0), turned(0.0, 0.0), length(1.0)));
        // It would rest at 6√5 above the point.
        let sunk = random.f64().powi(3);
        let ball = Circle::new(turned(0.0, sunk - 6.0 * 5_f64.sqrt()), length(5.0));
        let push = funnel.push_out(&ball).unwrap();
        assert!(funnel.all_overlaps::<2>(&ball.translated(push)).is_empty());
        assert!(push.length() < length(sunk + 1.0 / 16.0), "{push:?} for {ball:?} in {funnel:?}");
    }
}

/// A long slope rounds more coarsely than a ball near the origin does.
#[test]
fn long_rising_one_way_slope_holds_a_ball() {
    for (speed, fall) in (1..40).flat_map(|speed| (-78..0).step_by(2).map(move |fall| (speed as f32, fall as f32))) {
        let lift = vec2(0.0, -0.03 * speed);
        let mut slope = Capsule::new(vec2(-300.0, 20.0 - fall), vec2(300.0, 20.0 + fall), 3.0);
        let (mut ball, mut motion) = (Circle::new(vec2(0.0, 10.0), 4.0), Vec2::ZERO);
        for _ in 0..60 {
            let mut mover = Mover::new(ball, motion + vec2(0.0, 0.1));
            while let Some(impact) = mover.advance(&[Obstacle::new((), slope).moving(lift).one_way(Direction::Up)]) {
                impact.slide();
            }
            (ball, motion, slope) = (mover.shape(), mover.motion(), slope.translated(lift));
            assert!(ball.contact(&slope).is_none_or(|contact| contact.depth < 0.001), "{ball:?} in {slope:?}");
        }
    }
}
