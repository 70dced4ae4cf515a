//! `FixedStep`.

use std::time::Duration;

use sweepkit::FixedStep;

use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(
    stall_drops_the_debt_and_keeps_the_remainder,
    frames_with_no_step_still_move_alpha,
    drawing_is_between_steps_or_ahead,
    uneven_frames_never_drift,
);

#[track_caller]
fn expect_alpha<S: TestScalar>(clock: &FixedStep, expected: f64) {
    let alpha: f64 = clock.alpha::<S>().into();
    assert!((alpha - expected).abs() < 2e-7 && alpha <= 1.0, "{alpha} is not {expected}");
}

fn stall_drops_the_debt_and_keeps_the_remainder<S: TestScalar>() {
    let mut clock = FixedStep::from_period(Duration::from_millis(100)).max_steps(5);
    assert_eq!([10_030, 100, 100].map(|frame| clock.advance(Duration::from_millis(frame))), [5, 1, 1]);
    expect_alpha::<S>(&clock, 0.3);
}

fn frames_with_no_step_still_move_alpha<S: TestScalar>() {
    for mut clock in [FixedStep::from_period(Duration::from_millis(20)), FixedStep::from_hz(50)] {
        assert_eq!(clock.period(), Duration::from_millis(20));
        for (steps, alpha) in [(0, 0.4), (0, 0.8), (1, 0.2), (0, 0.6)] {
            assert_eq!(clock.advance(Duration::from_millis(8)), steps);
            expect_alpha::<S>(&clock, alpha);
        }
    }
}

fn drawing_is_between_steps_or_ahead<S: TestScalar>() {
    let mut clock = const { FixedStep::from_hz(50).max_steps(5) };
    clock.advance(Duration::from_millis(25));
    let (previous, current) = (vector::<S>([0.0, 8.0]), vector([8.0, -8.0]));
    assert_eq!(coordinates(clock.interpolate(previous, current)), [2.0, 4.0]);
    assert_eq!(coordinates(clock.extrapolate(current, current - previous)), [10.0, -12.0]);
}

fn uneven_frames_never_drift<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(100) {
        let (rate, period) = (random.u32(1..1000), random.u64(1..1 << 40) >> random.u32(..32) | 1);
        // Each clock should take `steps` steps in `span` nanoseconds.
        for (mut clock, steps, span) in [
            (FixedStep::from_hz(60), 60, 1_000_000_000),
            (FixedStep::from_hz(rate), u64::from(rate), 1_000_000_000),
            (FixedStep::from_period(Duration::from_nanos(period)), 1, period),
        ] {
            let (mut elapsed, mut taken) = (0, 0);
            for _ in 0..100 {
                let frame = random.u64(..=span) >> random.u32(..8);
                elapsed += frame;
                taken += u64::from(clock.advance(Duration::from_nanos(frame)));
                assert_eq!(taken, elapsed * steps / span, "{clock:?}");
                expect_alpha::<S>(&clock, (elapsed * steps % span) as f64 / span as f64);
            }
        }
    }
}

#[test]
fn clock_that_starts_half_a_step_in_does_not_judder() {
    let uneven_frames = |head_start: Duration| {
        let (mut clock, mut random, mut last) = (FixedStep::from_hz(60), random_source(), Duration::ZERO);
        clock.advance(head_start);
        let ends = (1..1500).map(|frame| Duration::from_micros(frame * 1_000_000 / 60 + random.u64(..1000) - 500));
        ends.filter(|&now| clock.advance(now - std::mem::replace(&mut last, now)) != 1).count()
    };
    assert!(uneven_frames(Duration::ZERO) > 300);
    assert_eq!(uneven_frames(FixedStep::from_hz(60).period() / 2), 0);
}
