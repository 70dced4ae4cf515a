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
        for (clock, steps, span) in [
            (FixedStep::from_hz(60), 60, 1_000_000_000),
            (FixedStep::from_hz(rate), u64::from(rate), 1_000_000_000),
            (FixedStep::from_period(Duration::from_nanos(period)), 1, period),
        ] {
            let (mut clock, mut elapsed, mut taken) = (clock.max_steps(u32::MAX), 0, 0);
            for _ in 0..100 {
                let frame = random.u64(..=span) >> random.u32(..8);
                elapsed += frame;
                taken += u64::from(clock.advance(Duration::from_nanos(frame)));
                let (ahead, share) =
                    (taken as f64 - (elapsed * steps / span) as f64, (elapsed * steps % span) as f64 / span as f64);
                assert!(
                    ahead == 0.0 || (ahead == 1.0 && share >= 0.875) || (ahead == -1.0 && share < 0.125),
                    "{clock:?}"
                );
                expect_alpha::<S>(&clock, (share - ahead).clamp(0.0, 1.0));
            }
        }
    }
}

/// How many of a minute's frames, each up to half a millisecond early or late, do not get the `usual` steps.
fn uneven_frames(display_rate: f64, phase: f64, usual: u32) -> usize {
    let (mut clock, mut random, mut last) = (FixedStep::from_hz(60), random_source(), Duration::ZERO);
    assert_eq!(clock.advance(clock.period().mul_f64(phase)), 0);
    let ends = (1..3600 / usual).map(|frame| f64::from(frame) / display_rate + (random.f64() - 0.5) / 1000.0);
    ends.map(Duration::from_secs_f64)
        .filter(|&now| clock.advance(now - std::mem::replace(&mut last, now)) != usual)
        .count()
}

#[test]
fn display_at_the_games_rate_does_not_judder_from_any_phase() {
    for phase in (0..16).map(|sixteenths| f64::from(sixteenths) / 16.0) {
        assert_eq!([uneven_frames(60.0, phase, 1), uneven_frames(30.0, phase, 2)], [0, 0], "{phase}");
        // The clock gains 3.6 steps on this display in a minute.
        assert!((3..=4).contains(&uneven_frames(59.94, phase, 1)), "{phase}");
    }
}

#[test]
fn short_frame_gets_its_step_with_no_time_left_over() {
    let mut clock = FixedStep::from_hz(60);
    let frames = [16_700, 16_600, 16_700, 16_400, 16_900].map(Duration::from_micros);
    assert_eq!(frames.map(|frame| clock.advance(frame)), [1; 5]);
}

#[test]
fn long_sleep_is_not_caught_up_unless_the_game_asks() {
    let after_sleep = |mut clock: FixedStep| clock.advance(Duration::from_secs(8 * 3600));
    assert_eq!([1, 60, 1000].map(FixedStep::from_hz).map(after_sleep), [4, 15, 250]);
    assert_eq!(after_sleep(FixedStep::from_period(Duration::from_millis(10))), 25);
    assert_eq!(after_sleep(FixedStep::from_hz(60).max_steps(u32::MAX)), 1_728_000);
}
