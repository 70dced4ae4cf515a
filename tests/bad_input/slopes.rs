//! Bad slopes and gaits: a panic with the cause, or else no hit and no move.

use sweepkit::{Aabb, Character, Collide, Error, Gait, Geometry, Outcome, Ray, Slope, Vec2, vec2};

use crate::questions::expect_refusal;
use crate::samples::bad_numbers;
use crate::support::{TestScalar, aabb, cases, circle, random_source, vector};

for_every_scalar!(bad_slope_is_refused, bad_gait_is_refused, slopes_at_the_limit_do_no_harm);

fn bad_slope_is_refused<S: TestScalar>() {
    let (area, motion) = (aabb::<S>([0.0, 0.0], [16.0, 16.0]), vector([0.0, 30.0]));
    let (body, ball) = (aabb::<S>([4.0, -8.0], [8.0, -4.0]), circle::<S>([8.0, -8.0], 2.0));
    let negative = (Slope::floor(Aabb::new(Vec2::ZERO, -area.size), S::ZERO, S::ONE), Error::NegativeSize);
    let slopes = bad_numbers::<S>().into_iter().flat_map(|(bad, cause)| {
        let far = Aabb::new(vec2(bad, S::ZERO), area.size);
        [
            Slope::floor(area, bad, S::ONE),
            Slope::floor(area, bad, bad),
            Slope::ceiling(area, S::ONE, bad),
            Slope::floor(far, S::ZERO, S::ONE),
        ]
        .map(|slope| (slope, cause))
    });
    for (slope, cause) in slopes.chain([negative]) {
        assert_eq!(slope.validate(), Err(cause), "{slope:?}");
        expect_refusal(cause, slope, || body.sweep(motion, &slope).is_none());
        expect_refusal(cause, slope, || ball.sweep(motion, &slope).is_none() && !area.overlaps(&slope));
        expect_refusal(cause, slope, || Ray::new(ball.center, motion).cast(&slope).is_none());
        expect_refusal(cause, slope, || {
            let mover = Character::new(body).move_and_slide(motion, &[slope]);
            let is_elsewhere = slope.bounds().position.x != S::ZERO || slope.bounds().size.x < S::ZERO;
            mover.outcome() == Outcome::Invalid(cause) || (is_elsewhere && mover.displacement() == motion)
        });
    }
}

fn bad_gait_is_refused<S: TestScalar>() {
    let (floor, body) = ([aabb::<S>([0.0, 8.0], [64.0, 16.0])], aabb::<S>([0.0, 0.0], [8.0, 8.0]));
    for (bad, cause) in bad_numbers::<S>().into_iter().chain([(-S::ONE, Error::NegativeSize)]) {
        let cause = if cause == Error::OutOfRange && bad < S::ZERO { Error::NegativeSize } else { cause };
        let plain = Gait::new();
        let steepest = [plain.max_slope(bad, S::ONE), plain.max_slope(S::ONE, bad)];
        for gait in steepest
            .into_iter()
            .chain([Gait::step_up, Gait::snap_down, Gait::corner_correction].map(|set| set(plain, bad)))
        {
            expect_refusal(cause, gait, || {
                let mut hero = Character::new(body);
                hero.move_and_slide_with(vector([3.0, 1.0]), &floor, gait).outcome() == Outcome::Invalid(cause)
                    && hero.body == body
            });
        }
    }
}

/// Good input of every size, up to the limit. Nothing may overflow, and a body that starts clear ends clear.
fn slopes_at_the_limit_do_no_harm<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(3000) {
        let mut number = || {
            S::nearest(
                S::LIMIT.as_f64() * 0.99 * (2.0 * random.f64() - 1.0)
                    / f64::from(random.choice([1, 1, 2, 1 << 8, 1 << 20]).unwrap()),
            )
        };
        let [body, one, other] = [(); 3].map(|()| {
            let [min, max] = [(); 2].map(|()| [number().as_f64(), number().as_f64()]);
            aabb::<S>([min[0].min(max[0]), min[1].min(max[1])], [min[0].max(max[0]), min[1].max(max[1])])
        });
        let slopes = [Slope::floor(one, number(), number()), Slope::ceiling(other, number(), number())];
        let (motion, mut size) = (vec2(number(), number()) - body.position, || S::nearest(number().as_f64().abs()));
        let gait = Gait::new().max_slope(size(), size()).step_up(size()).snap_down(size()).corner_correction(size());
        let is_good = body.size.x > S::ZERO && body.size.y > S::ZERO && body.translated(motion).validate().is_ok();
        if is_good && slopes.iter().all(|slope| !body.overlaps(slope)) {
            let mut hero = Character::new(body);
            hero.move_and_slide_with(motion, &slopes, gait);
            assert!(
                slopes.iter().all(|slope| !hero.body.overlaps(slope)),
                "{body:?} by {motion:?}, {gait:?}, {slopes:?}"
            );
            let hits = slopes.iter().filter_map(|slope| body.sweep(motion, slope));
            assert!(hits.into_iter().all(|hit| hit.depth == S::ZERO));
        }
    }
}
