//! Seeded strikes of a flipper, against a reference that takes 10,000 sub-steps in `f64`.
//!
//! `TEST_SCALE=1000` makes it 100,000 strikes for each scalar.

use sweepkit::{Angle, Capsule, Circle, Collide, Geometry, Mover, Outcome, Turning, Vec2};

use crate::capsules::{length, pixel, place};
use crate::plane::{Point, between, distance_to_segment, lerp};
use crate::support::{TestScalar, cases, coordinates, random_source};

const SUBSTEPS: u32 = 10_000;

for_every_scalar!(flipper_misses_no_ball_and_touches_no_other, ball_never_ends_behind_a_flipper);

#[derive(Debug)]
struct Strike<S> {
    flipper: Turning<S>,
    degrees: [f64; 2],
    ball: Circle<S>,
    motion: Vec2<S>,
}

impl<S: TestScalar> Strike<S> {
    /// A ball that starts clear. Two in three are aimed to pass within a pixel of the flipper.
    fn random(random: &mut fastrand::Rng) -> Self {
        loop {
            let pivot = [(); 2].map(|()| between(random, 0.0, 240.0));
            let reach = between(random, 15.0, 60.0);
            let heel = if random.bool() { [0.0; 2] } else { [between(random, -20.0, 5.0), between(random, -4.0, 4.0)] };
            let (thickness, radius) = (between(random, -1.0, 5.0).max(0.0), between(random, 1.0, 8.0));
            let capsule = Capsule::new(
                place([pivot[0] + heel[0], pivot[1] + heel[1]]),
                place([pivot[0] + reach, pivot[1]]),
                length(thickness),
            );
            let from = random.i32(-1800..1800);
            let tenths = [from, from + [900, -900, random.i32(-900..900), random.i32(-200..200)][random.usize(..4)]];
            let [from, to] = tenths.map(|tenths| Angle::from_turns(tenths, 3600));
            let degrees = tenths.map(|tenths| f64::from(tenths) / 10.0);

            let speed = [0.0, 2.0, 20.0, 100.0][random.usize(..4)];
            let motion = [(); 2].map(|()| between(random, -speed, speed));
            let (time, clearance) = (random.f64(), thickness + radius + between(random, -0.5, 0.5));
            let (sine, cosine) = between(random, -1.6, 1.6).sin_cos();
            let spot = match random.u8(..3) {
                0 => [reach + clearance * cosine, clearance * sine],
                1 => [between(random, 0.0, reach), clearance * sine.signum()],
                _ => [between(random, -10.0, reach + 20.0), between(random, -30.0, 30.0)],
            };
            let spot = turned(spot, (degrees[0] + (degrees[1] - degrees[0]) * time).to_radians().sin_cos());
            let center = [0, 1].map(|axis| pivot[axis] + spot[axis] - motion[axis] * time);
            let flipper = Turning::new(capsule, place(pivot), from, to);
            let ball = Circle::new(place(center), length(radius));
            if !ball.overlaps(&flipper) {
                return Self { flipper, degrees, ball, motion: place(motion) };
            }
        }
    }

    /// The least gap, in pixels, while the ball goes straight from one time and place to another.
    fn least_gap(&self, from: (f64, Vec2<S>), to: (f64, Vec2<S>)) -> f64 {
        let local =
            |point: Vec2<S>| [0, 1].map(|axis| coordinates(point)[axis] - coordinates(self.flipper.pivot)[axis]);
        let Capsule { start, end, radius } = self.flipper.capsule;
        let [start, end, first, last] = [start, end, from.1, to.1].map(local);
        let substeps = (f64::from(SUBSTEPS) * (to.0 - from.0)).ceil().max(1.0);
        let angle = |time: f64| -(self.degrees[0] + (self.degrees[1] - self.degrees[0]) * time).to_radians();
        let step = ((angle(to.0) - angle(from.0)) / substeps).sin_cos();
        let (mut back, mut least) = (angle(from.0).sin_cos(), f64::MAX);
        for substep in 0..=substeps as u32 {
            least = least.min(distance_to_segment(
                turned(lerp(first, last, f64::from(substep) / substeps), back),
                start,
                end,
            ));
            let [cosine, sine] = turned([back.1, back.0], step);
            back = (sine, cosine);
        }
        (least - radius.as_f64() - self.ball.radius.as_f64()) / pixel::<S>()
    }
}

fn turned([x, y]: Point, (sine, cosine): (f64, f64)) -> Point {
    [x * cosine - y * sine, x * sine + y * cosine]
}

/// A sixteenth of a pixel. micromath's angles are up to 0.002 off, which at 64 pixels is an eighth more.
fn margin<S>() -> f64 {
    if core::any::type_name::<S>().contains("micromath") { 3.0 / 16.0 } else { 1.0 / 16.0 }
}

fn flipper_misses_no_ball_and_touches_no_other<S: TestScalar>() {
    let (mut random, mut hits, mut near_misses) = (random_source(), 0, 0);
    for _ in 0..cases(100) {
        let strike = Strike::<S>::random(&mut random);
        let Strike { flipper, ball, motion, .. } = strike;
        let least = strike.least_gap((0.0, ball.center), (1.0, ball.center + motion));
        let Some(hit) = ball.sweep(motion, &flipper) else {
            assert!(least > -margin::<S>(), "a ball {least} deep was missed: {strike:?}");
            near_misses += u64::from(least < 1.0);
            continue;
        };
        hits += 1;
        assert!(least < margin::<S>(), "a ball {least} clear was touched: {strike:?}");
        assert!(flipper.speculate(&ball, motion).is_some(), "{strike:?}");
        assert!(!Circle::new(hit.position, ball.radius).overlaps(&flipper.at(hit.time)), "{strike:?}");
        let before = strike.least_gap((0.0, ball.center), (hit.time.into(), hit.position));
        assert!(before.abs() < margin::<S>(), "the hit is {before} from the first touch: {strike:?}");
    }
    assert!(hits > cases(100) / 3 && near_misses > cases(100) / 100, "{hits} hits, {near_misses} near misses");
}

fn ball_never_ends_behind_a_flipper<S: TestScalar>() {
    let mut random = random_source();
    for round in 0..cases(100) {
        let strike = Strike::<S>::random(&mut random);
        let mut mover = Mover::new(strike.ball, strike.motion);
        let mut path = vec![(0.0, strike.ball.center)];
        while let Some(impact) = mover.advance(&[strike.flipper]) {
            path.push((impact.hit.time.into(), impact.hit.position));
            if round % 2 == 0 { impact.bounce() } else { impact.slide() }
        }
        assert_eq!(mover.outcome(), Outcome::Done, "{strike:?}");
        assert!(!mover.shape().overlaps(&strike.flipper.at(sweepkit::Unit::ONE)), "{strike:?}");
        path.push((1.0, mover.shape().center));
        for leg in path.windows(2) {
            let least = strike.least_gap(leg[0], leg[1]);
            assert!(least > -margin::<S>(), "it went {least} deep on {leg:?}: {strike:?}");
        }
    }
}

/// Overflow checks are the point here, so it matters most in a debug build.
#[test]
fn strikes_near_the_limit_do_not_overflow() {
    let (mut random, mut hits) = (random_source(), 0);
    for _ in 0..cases(2000) {
        let room = (1 << 29) - 1;
        let mut point = |shift: u32| Vec2::<i32>::ZERO.map(|_| random.i32(-room..=room) >> shift);
        let (capsule, pivot) = (Capsule::new(point(1), point(1), point(4).x.abs()), point(3));
        let (ball, end, shove) = (Circle::new(point(0), point(5).x.abs()), point(0), point(2));
        let from = Angle::from_degrees(random.i32(0..360));
        let flipper = Turning::new(capsule, pivot, from, from + Angle::from_degrees(random.i32(-90..=90)));
        let motion = end - ball.center;
        let shapes = [
            ball.validate(),
            ball.translated(motion).validate(),
            flipper.validate(),
            flipper.translated(shove).validate(),
        ];
        if shapes.iter().all(Result::is_ok) {
            hits += u64::from(ball.sweep_moving(motion, &flipper, shove).is_some());
            assert!(ball.sweep(motion, &flipper).is_none() || flipper.speculate(&ball, motion).is_some());
            let mut mover = Mover::new(ball, motion);
            while let Some(impact) = mover.advance(&[flipper]) {
                impact.bounce();
            }
        }
    }
    assert!(hits > cases(2000) / 20, "only {hits} hits");
}
