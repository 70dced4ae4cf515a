//! A one-way obstacle blocks only what starts clear of it and meets its solid face.

use sweepkit::{Aabb, Circle, Direction, Mover, Obstacle, Outcome};

use crate::case::{Answer, case};
use crate::figure::{Figure, Piece, UP, ball, block};
use crate::support::{TestScalar, cases, random_source, vector};

for_every_scalar!(
    ledge_catches_a_fall,
    ledge_holds_what_stands_on_it,
    ledge_lets_through_from_below_and_the_sides,
    ledge_ignores_what_starts_inside_it,
    ledge_does_not_hide_the_wall_behind_it,
    ledge_catches_a_bounce_that_came_up_through_it,
    rising_ledge_lifts,
    falling_ledge_passes_over_what_is_below,
    round_ledge_catches_a_slow_fall_off_its_middle,
    lift_placed_by_the_clock_holds_a_ball,
);

fn ledge() -> Piece {
    block([0, 100], [64, 104]).still().one_way(Direction::Up)
}

/// A box 16 across, with its feet at `feet`.
fn body(left: i32, feet: i32) -> Figure {
    block([left, feet - 16], [left + 16, feet])
}

fn ledge_catches_a_fall<S: TestScalar>() {
    for run in case(body(8, 90), [0, 80], &[ledge()]).runs::<S>(Answer::Slide) {
        run.has_impacts(&[(0.125, UP)]).ends_at([8, 84]);
    }
}

fn ledge_holds_what_stands_on_it<S: TestScalar>() {
    for run in case(body(8, 100), [5, 1], &[ledge()]).runs::<S>(Answer::Slide) {
        run.has_impacts(&[(0.0, UP)]).ends_at([13, 84]);
    }
}

fn ledge_lets_through_from_below_and_the_sides<S: TestScalar>() {
    for (left, feet, [x, y]) in [(8, 130, [0, -60]), (-20, 108, [100, 1]), (70, 108, [-100, 0])] {
        for run in case(body(left, feet), [x, y], &[ledge()]).runs::<S>(Answer::Stop) {
            run.meets(&[]).ends_at([left + x, feet - 16 + y]).ends_as(Outcome::Done);
        }
    }
}

fn ledge_ignores_what_starts_inside_it<S: TestScalar>() {
    for run in case(body(8, 101), [0, 3], &[ledge()]).runs::<S>(Answer::Slide) {
        run.meets(&[]).ends_at([8, 88]).ends_as(Outcome::Done);
    }
}

fn ledge_does_not_hide_the_wall_behind_it<S: TestScalar>() {
    let pieces = [ledge(), block([0, 50], [64, 51]).still()];
    for run in case(body(8, 131), [0, -128], &pieces).runs::<S>(Answer::Stop) {
        run.meets(&[1]).ends_at([8, 51]);
    }
}

fn ledge_catches_a_bounce_that_came_up_through_it<S: TestScalar>() {
    let pieces = [ledge(), block([0, 75], [64, 76]).still()];
    for run in case(ball([32, 120], 4), [0, -64], &pieces).runs::<S>(Answer::Bounce) {
        run.meets(&[1, 0]).ends_at([32, 88]);
    }
}

fn rising_ledge_lifts<S: TestScalar>() {
    let lift = Piece { motion: [0.0, -6.0], ..ledge() };
    for run in case(body(8, 100), [0, 1], &[lift]).runs::<S>(Answer::Slide) {
        run.has_impacts(&[(0.0, UP)]).ends_at([8, 78]).ends_clear();
    }
}

fn falling_ledge_passes_over_what_is_below<S: TestScalar>() {
    let lift = Piece { motion: [0.0, 20.0], ..ledge() };
    for run in case(body(8, 130), [0, 0], &[lift]).runs::<S>(Answer::Slide) {
        run.meets(&[]).ends_at([8, 114]).ends_as(Outcome::Done);
    }
}

fn round_ledge_catches_a_slow_fall_off_its_middle<S: TestScalar>() {
    let dome = ball([0, 100], 96).still().one_way(Direction::Up);
    for run in case(ball([60, 16], 4), [0, 8], &[dome]).runs::<S>(Answer::Stop) {
        run.meets(&[0]).ends_at([60, 20]);
    }
}

/// The game works the lift's place out afresh each step, so in floats its motion leads only near it.
fn lift_placed_by_the_clock_holds_a_ball<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(10) {
        let reach = 8.0 + 40.0 * random.f64();
        let place = |step: i32| Aabb::new(vector([0.0, reach * (0.05 * f64::from(step)).cos()]), vector([64.0, 8.0]));
        let mut ball: Circle<S> = Circle::new(place(0).position + vector([20.0, -9.0]), S::from_i32(4));
        for step in 0..3600 {
            let lift = Obstacle::new((), place(step)).moving(place(step + 1).position - place(step).position);
            let mut mover = Mover::new(ball, vector([0.0, 3.0]));
            while let Some(impact) = mover.advance(&[lift.one_way(Direction::Up)]) {
                impact.slide();
            }
            ball = mover.shape();
            assert!(ball.center.y < place(step + 1).position.y, "step {step}: {ball:?} on {lift:?}");
        }
    }
}

#[test]
fn lift_that_stops_a_rounding_inside_a_ball_still_holds_it() {
    let mut ball = Circle::new(vector::<f32>([1.0, 0.5]), 0.5);
    for tops in [1.0, 0.1, 0.1, 0.1, 0.1].windows(2) {
        let lift = Aabb::new(vector([0.0, tops[0]]), vector([4.0, 0.25]));
        let lift = Obstacle::new((), lift).moving(vector([0.0, tops[1]]) - lift.position).one_way(Direction::Up);
        let mut mover = Mover::new(ball, vector([0.0, 0.25]));
        while let Some(impact) = mover.advance(&[lift]) {
            impact.slide();
        }
        ball = mover.shape();
    }
    assert!((ball.center.y + 0.4).abs() < 1e-6, "{ball:?}");
}
