//! A slide between two surfaces that meet at an angle.

use sweepkit::{Mover, Outcome, Shape};

use crate::case::{Answer, Case, Run, case, within};
use crate::dice::rolls;
use crate::figure::{Figure, Piece, Point, ball, block, difference, length, sum};
use crate::support::{Form, TestScalar, vector};

for_every_scalar!(
    round_press_squeezes_a_ball_out_along_the_floor,
    ball_rests_in_a_wedge_of_any_width,
    ball_rides_in_a_cup_that_moves,
    slide_goes_on_after_a_bounce,
    squeezed_ball_goes_no_further_than_it_must,
    boulder_shoves_a_ball_along_the_floor,
    slide_into_a_nearly_parallel_wedge_stops_there,
    box_shoved_along_the_floor_takes_the_boulders_speed,
    squeezed_ball_does_not_meet_what_lies_beyond_its_dash,
);

/// Lengths in 256ths of a pixel for `i32`, and else in pixels.
fn pixel<S: TestScalar>() -> f64 {
    if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 }
}

/// Slides a mover for `steps` steps, each with the motion that `push` makes of the last one's.
fn slides<S: TestScalar>(mut step: Case, form: Form, steps: usize, push: impl Fn(Point) -> Point) -> Vec<Run<S>> {
    let moved = |piece: &Piece| {
        let shape = piece.figure.shape::<S>(form);
        Piece {
            figure: Figure::of(sweepkit::Geometry::translated(&shape, form.vector::<S>(piece.motion)), form),
            ..*piece
        }
    };
    let run = |_| {
        let run = step.run::<S>(form, || Answer::Slide);
        run.ends_as(Outcome::Done).ends_clear();
        step = Case { mover: run.end, motion: push(run.motion), pieces: step.pieces.iter().map(moved).collect() };
        run
    };
    (0..steps).map(run).collect()
}

fn ball_rests_in_a_wedge_of_any_width<S: TestScalar>() {
    let pixel = pixel::<S>();
    for mut dice in rolls::<S>(60) {
        // Two corners 4 from the middle hold a ball of radius 7 in a wedge of 110°, and 6.5 from it in one of 44°.
        let [gap, x, fall] = [(2.0, 6.5), (-0.9, 0.9), (1.0, 6.0)]
            .map(|(least, most)| (least + dice.random.f64() * (most - least)) * pixel);
        let corners =
            [-gap - 16.0 * pixel, gap].map(|left| block([left, 0.0], [left + 16.0 * pixel, 16.0 * pixel]).still());
        let runs =
            slides::<S>(case(ball([x, -20.0 * pixel], 7.0 * pixel), [0.0, fall], &corners), dice.form, 300, |_| {
                [0.0, fall]
            });
        let last = &runs[299];
        last.require(runs[290..].iter().all(|run| run.shape == last.shape), "it is still");
        last.require(last.end.position()[0].abs() <= 0.25 * pixel, "it is at the bottom");
    }
}

fn ball_rides_in_a_cup_that_moves<S: TestScalar>() {
    let pixel = pixel::<S>();
    for mut dice in rolls::<S>(40) {
        let [across, rise] = [dice.random.i32(-3..=3), dice.random.i32(-3..=0)].map(|speed| f64::from(speed) * pixel);
        let cup = match dice.random.bool() {
            true => [-33.0, 3.0].map(|left| block([left * pixel, 4.0 * pixel], [(left + 30.0) * pixel, 12.0 * pixel])),
            false => [-13.0, 13.0].map(|x| ball([x * pixel, 14.0 * pixel], 10.0 * pixel)),
        };
        let step = case(ball([0.0; 2], 4.0 * pixel), [across, rise], &cup.map(|side| side.moving([across, rise])));
        let runs = slides::<S>(step, dice.form, 100, |motion| sum(motion, [0.0, 0.25 * pixel]));
        runs[99].leaves_with([across, rise]).ends_at(sum(runs[98].end.position(), [across, rise]));
    }
}

fn slide_goes_on_after_a_bounce<S: TestScalar>() {
    let room: [Shape<S>; 2] =
        [block([20, 0], [28, 200]), block([-900, 100], [900, 108])].map(|side| side.shape(Form::all().next().unwrap()));
    let mut mover = Mover::new(crate::support::circle::<S>([10.0, 90.0], 4.0), vector([24.0, 12.0]));
    mover.advance(&room).unwrap().bounce();
    mover.advance(&room).unwrap().slide();
    assert_eq!(mover.motion(), vector([-24.0, 0.0]));
}

/// A paddle's corner closes on a wall, and meets the ball nearly head on. To get clear, the ball's centre
/// must come to its radius above the paddle. It also keeps the speed that its first slide gave it.
fn squeezed_ball_goes_no_further_than_it_must<S: TestScalar>() {
    let pixel = pixel::<S>();
    for (form, height) in Form::all().flat_map(|form| [0.25, 0.5, 1.0, 2.0].map(|height| (form, height * pixel))) {
        let wall = block([-8.0 * pixel, -99.0 * pixel], [0.0, 99.0 * pixel]).still();
        let paddle = block([7.0 * pixel, 0.0], [39.0 * pixel, 6.0 * pixel]).moving([-5.0 * pixel, 0.0]);
        let step = case(ball([3.0 * pixel, -height], 3.0 * pixel), [0.0; 2], &[wall, paddle]);
        for answer in [Answer::Slide, Answer::Stop] {
            let run = step.run::<S>(form, || answer);
            run.ends_clear().require(run.outcome != Outcome::Crushed, "it has a way out");
            let beyond = length(difference(run.end.position(), [3.0 * pixel, -3.0 * pixel]));
            let slide = run.motion[1].abs().max(5.0 * height / 3.0);
            run.require(beyond <= slide + pixel / 8.0, "it is only just clear");
            run.require(length(run.motion) <= 5.5 * pixel, "it is not shot out");
        }
    }
}

fn boulder_shoves_a_ball_along_the_floor<S: TestScalar>() {
    for (x, radius, speed) in [(100, 23, 4), (100, 30, 1), (1000, 25, 2), (0, 17, 3)] {
        let pieces =
            [block([-100, 5], [1900, 13]).still(), ball([x - radius - 6, 5 - radius], radius).moving([speed, 0])];
        let runs = slides::<S>(case(ball([x, 0], 5), [0, 1], &pieces), Form::all().next().unwrap(), 60, |motion| {
            sum(motion, [0.0, 1.0])
        });
        runs[59].require(runs[59].end.position()[1].abs() <= runs[59].rounding(), "it is still on the floor");
    }
}

fn round_press_squeezes_a_ball_out_along_the_floor<S: TestScalar>() {
    let pieces = [block([-400, 0], [400, 10]).still(), ball([0, -120], 40).moving([0, 40])];
    for run in case(ball([20, -40], 40), [0, 0], &pieces).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_clear().require(run.motion[0] > 0.0, "it is on its way out");
    }
}

/// The wall and the post are 3.3° from parallel where the ball touches both, with its centre at (0, 127).
fn slide_into_a_nearly_parallel_wedge_stops_there<S: TestScalar>() {
    let pieces = [block([75, -999], [85, 999]).still(), ball([-3000, 300], 2930).still()];
    for run in case(ball([0, 0], 75), [5, 200], &pieces).runs::<S>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_clear().leaves_with([0, 0]);
        run.require(within(run.end.position(), [0.0, 127.0], 20.0), "it is wedged");
    }
}

/// The boulder comes no nearer to the floor, so the box needs no dash and keeps the speed of the push.
fn box_shoved_along_the_floor_takes_the_boulders_speed<S: TestScalar>() {
    let pieces = [ball([-40, -50], 50).moving([100, 0]), block([-999, 10], [999, 20]).still()];
    for run in case(block([-10, -10], [10, 10]), [-40, 0], &pieces).runs::<S>(Answer::Slide) {
        run.ends_clear().require(within(run.end.position(), [90.0, -10.0], 4.0), "it is just ahead");
        run.require(within(run.motion, [100.0, 0.0], 4.0), "it keeps pace");
    }
}

/// At the speed with which it sets out, the ball would reach the ceiling. It slows down long before.
fn squeezed_ball_does_not_meet_what_lies_beyond_its_dash<S: TestScalar>() {
    let pixel = pixel::<S>();
    let wall = block([-8.0 * pixel, -99.0 * pixel], [0.0, 99.0 * pixel]).still();
    let paddle = block([7.0 * pixel, 0.0], [39.0 * pixel, 6.0 * pixel]).moving([-5.0 * pixel, 0.0]);
    let ceiling = block([0.0, -20.0 * pixel], [39.0 * pixel, -12.0 * pixel]).still();
    let mover = ball([3.0 * pixel, -0.5 * pixel], 3.0 * pixel);
    for form in Form::all() {
        let [open, roofed] = [&[wall, paddle][..], &[wall, paddle, ceiling]]
            .map(|pieces| case(mover, [0.0; 2], pieces).run::<S>(form, || Answer::Slide));
        roofed.ends_as(Outcome::Done).ends_at(open.end.position());
    }
}

/// The bar's side has the normal (0.28, 0.96), so a fall of 35 needs 120 along the floor.
#[cfg(feature = "spin")]
#[test]
fn flat_slanted_press_squeezes_a_ball_out_at_a_steady_speed() {
    use sweepkit::{Capsule, Circle, Obstacle, vec2};
    let floor = Capsule::new(vec2(-999.0, 50.0), vec2(999.0, 50.0), 25.0);
    let bar = Capsule::new(vec2(-254.0, 22.0), vec2(226.0, -118.0), 25.0);
    let level = [Obstacle::new((), floor), Obstacle::new((), bar).moving(vec2(0.0, 35.0))];
    let mover = Mover::new(Circle::new(vec2(0.0_f64, 0.0), 25.0), vec2(0.0, 0.0)).run(&level, |impact| impact.slide());
    assert_eq!(mover.outcome(), Outcome::Done);
    for found in [mover.shape().center, mover.motion()] {
        assert!(within([found.x, found.y], [120.0, 0.0], 1e-6), "{mover:?}");
    }
}

/// The block's side ends at x = -2, so the ball is clear of it from x = 1.
#[test]
fn ball_squeezed_between_a_corner_and_a_post_ends_just_beside_the_corner() {
    let pieces = [ball([4, -10], 7).still(), block([-7, 3], [-2, 15]).moving([0, -6])];
    for run in case(ball([0, 0], 3), [-4, 0], &pieces).runs::<f64>(Answer::Slide) {
        run.ends_as(Outcome::Done).ends_clear().require(run.end.position()[0] < 1.1, "it is not shot out");
    }
}
