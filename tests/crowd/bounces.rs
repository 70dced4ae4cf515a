//! One ball that loses speed.

use sweepkit::{Ball, Bounce, Circle, Collide, Geometry, Mover, Obstacle, Scene, Slope, Unit, Vec2};

use crate::support::{TestScalar, cases, random_source, vector};
use crate::table::{assert_near, ball, block, grain, keeping, length, place, speed};

for_every_scalar!(
    ball_leaves_at_its_share_in_the_frame_of_the_surface,
    gravity_takes_twice_itself_off_a_bounce,
    friction_stops_a_slip_and_never_turns_it_round,
    dropped_ball_rests_on_a_floor,
    dropped_ball_rides_a_platform,
    dropped_ball_rests_in_a_v,
    dropped_ball_rides_a_v_that_moves,
    slowing_reaches_exactly_zero,
    pinched_ball_keeps_its_set_speed,
);

const GRAVITY: f64 = 0.25;

fn fly<S: TestScalar, L>(ball: &mut Ball<S>, scene: &L, bounce: Bounce<S>)
where
    L: Scene<Shape: Geometry<Scalar = S>>,
    Circle<S>: Collide<L::Shape, Scalar = S>,
{
    let mover = Mover::new(ball.shape, ball.motion).run(scene, |impact| impact.bounce_with(bounce));
    (ball.shape, ball.motion) = (mover.shape(), mover.motion());
}

/// Drops a ball for 600 steps onto shapes that move by `drift` in each, and holds it to rest in the last 20.
fn assert_comes_to_rest<S: TestScalar, G, const N: usize>(
    mut ball: Ball<S>,
    mut shapes: [G; N],
    drift: [f64; 2],
    percent: i32,
) where
    G: Geometry<Scalar = S>,
    Circle<S>: Collide<G, Scalar = S>,
{
    let (start, drift) = (ball, place::<S>(drift));
    let rubber = keeping(percent).friction(Unit::ratio(1, 10)).gravity(length(GRAVITY));
    for step in 0..600 {
        let before = ball.shape.center;
        ball.motion += place([0.0, GRAVITY]);
        fly(&mut ball, &shapes.map(|shape| Obstacle::new((), shape).moving(drift)), rubber);
        shapes = shapes.map(|shape| shape.translated(drift));
        if step >= 580 {
            assert_eq!(ball.motion, drift, "{start:?} at {percent}%");
            let allowed = if S::IS_FLOAT && drift != Vec2::ZERO { 4.0 * grain::<S>() } else { 0.0 };
            assert!(
                speed(ball.shape.center - before - drift) <= allowed,
                "{start:?} at {percent}%: {before:?} to {ball:?}"
            );
        }
    }
}

fn ball_leaves_at_its_share_in_the_frame_of_the_surface<S: TestScalar>() {
    let lift = [Obstacle::new((), block::<S>([-99.0, 9.0], [99.0, 10.0])).moving(place([0.0, -2.0]))];
    let mut ball = ball([0.0, 0.0], [3.0, 8.0]);
    let mut mover = Mover::new(ball.shape, ball.motion);
    assert_eq!(mover.advance(&lift).unwrap().surface_motion(), place([0.0, -2.0]));
    fly(&mut ball, &lift, keeping(50));
    assert_near(ball.motion, [3.0, -7.0]);
    assert_near(ball.shape.center, [3.0, 0.5]);
}

fn gravity_takes_twice_itself_off_a_bounce<S: TestScalar>() {
    for (fall, rise) in [(4.0, -3.5), (0.5, 0.0), (0.25, 0.0)] {
        let mut ball = ball::<S>([0.0, 0.0], [1.0, fall]);
        fly(&mut ball, &[block([-99.0, 4.0], [99.0, 5.0])], keeping(99).gravity(length(GRAVITY)));
        assert_eq!(ball.motion, place([1.0, rise]));
    }
}

fn friction_stops_a_slip_and_never_turns_it_round<S: TestScalar>() {
    for (slip, left) in [(5.0, 2.0), (-5.0, -2.0), (3.0, 0.0), (1.0, 0.0)] {
        let mut ball = ball::<S>([0.0, 0.0], [slip, 4.0]);
        fly(&mut ball, &[block([-99.0, 4.0], [99.0, 5.0])], keeping(50).friction(Unit::ratio(1, 2)));
        assert_eq!(ball.motion, place([left, -2.0]));
    }
}

fn drops<S: TestScalar>() -> impl Iterator<Item = (Ball<S>, i32)> {
    let mut random = random_source();
    (0..cases(8)).map(move |_| {
        let start = [40.0 * random.f64() - 20.0, -30.0 - 30.0 * random.f64()];
        (ball(start, [random.f64() - 0.5, 0.0]), random.i32(0..=80))
    })
}

fn v<S: TestScalar>(rise: f64) -> [Slope<S>; 2] {
    let (left, right) = (block([-200.0, -400.0], [0.0, 20.0]), block([0.0, -400.0], [200.0, 20.0]));
    [Slope::floor(left, length(20.0 + rise), length(20.0)), Slope::floor(right, length(20.0), length(20.0 + rise))]
}

fn dropped_ball_rests_on_a_floor<S: TestScalar>() {
    for (ball, percent) in drops::<S>() {
        assert_comes_to_rest(ball, [block([-400.0, 0.0], [400.0, 1.0])], [0.0, 0.0], percent);
    }
}

fn dropped_ball_rides_a_platform<S: TestScalar>() {
    for ((ball, percent), drift) in drops::<S>().zip([[0.25, 0.0], [0.0, -0.25], [-0.125, 0.25]].into_iter().cycle()) {
        assert_comes_to_rest(ball, [block([-400.0, 0.0], [400.0, 1.0])], drift, percent);
    }
}

fn dropped_ball_rests_in_a_v<S: TestScalar>() {
    for ((ball, percent), rise) in drops::<S>().zip([50.0, 100.0, 200.0].into_iter().cycle()) {
        assert_comes_to_rest(ball, v(rise), [0.0, 0.0], percent);
    }
}

fn dropped_ball_rides_a_v_that_moves<S: TestScalar>() {
    for ((ball, percent), drift) in drops::<S>().zip([[0.25, 0.0], [0.0, -0.25], [-0.125, 0.25]].into_iter().cycle()) {
        assert_comes_to_rest(ball, v(100.0), drift, percent);
    }
}

fn slowing_reaches_exactly_zero<S: TestScalar>() {
    assert_near(place::<S>([3.0, -4.0]).slowed(length(2.5)), [1.5, -2.0]);
    let (mut random, by) = (random_source(), S::nearest(S::RAW_UNIT.unwrap_or(0.01)));
    for _ in 0..cases(50) {
        let mut motion = vector::<S>([(); 2].map(|()| by.as_f64() * f64::from(random.i32(-99..=99))));
        (0..200).for_each(|_| motion = motion.slowed(by));
        assert_eq!(motion, Vec2::ZERO);
    }
}

fn pinched_ball_keeps_its_set_speed<S: TestScalar>() {
    for advance in [2.0, 9.0, 11.5, 30.0] {
        let paddle = Obstacle::new((), block::<S>([-20.0, -50.0], [-10.0, 50.0])).moving(place([advance, 0.0]));
        let mut ball = ball([0.0, 0.0], [-2.4, 1.8]);
        let court = [paddle, Obstacle::new((), block([10.0, -50.0], [11.0, 50.0]))];
        fly(&mut ball, &court, keeping(100).at_speed(length(3.0)));
        assert!((speed(ball.motion) - 3.0).abs() <= 2.0 * grain::<S>(), "{advance}: {ball:?}");
    }
}

/// The two corners of a narrow gap make a V so wide that a ball's slide along it rounds to level.
#[test]
fn dropped_ball_rests_on_a_narrow_gap() {
    use sweepkit::{Aabb, vec2};
    for (gap, gravity, x, grip) in [(256, 35, -31, 0), (256, 53, 77, 0), (269, 35, -31, 0), (542, 107, 190, 1)] {
        let corners = [-4096 - gap, gap].map(|x| Aabb::new(vec2(x, 0), vec2(4096, 4096)));
        let walls = [-2048 - gap, 1792 + gap].map(|x| Aabb::new(vec2(x, -25_600), vec2(256, 51_200)));
        let clay = Bounce::new(Unit::ZERO).friction(Unit::ratio(grip, 5)).gravity(gravity);
        let mut ball = Ball { shape: Circle::new(vec2(x, -10_240), 1792), motion: Vec2::ZERO, mass: 1 };
        let path = [(); 600].map(|()| {
            ball.motion.y += gravity;
            fly(&mut ball, &(corners, walls), clay);
            ball
        });
        assert!(ball.motion == Vec2::ZERO && path[590..] == [ball; 10], "{gap}: {:?}", &path[596..]);
    }
}
