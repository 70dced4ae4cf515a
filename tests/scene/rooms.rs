//! Never through and never stuck: random play in sealed rooms whose walls are one pixel thin.

use sweepkit::{Collide, Geometry, Outcome, Shape};

use crate::case::{Answer, Run, case, within};
use crate::dice::{Dice, rolls};
use crate::figure::{Figure, Piece, Point, difference, dot, length, sum, walls};
use crate::support::{TestScalar, coordinates};

for_every_scalar!(
    mover_stays_in_the_room_and_out_of_still_obstacles,
    mover_ends_clear_of_moving_obstacles_or_is_crushed,
    crushed_mover_is_no_faster_than_it_began,
    path_between_impacts_crosses_nothing,
    response_never_points_into_the_surface,
    bounce_off_a_still_face_keeps_speed_exactly,
    bounces_in_an_empty_room_spend_the_whole_step,
);

const STEPS_IN_A_ROOM: usize = 8;

/// Up to `most` figures in the room that are clear of `mover`. They may overlap each other.
fn scatter<S: TestScalar>(dice: &mut Dice<S>, room: Point, mover: Figure, most: u8) -> Vec<Figure> {
    let form = dice.form;
    (0..dice.random.u8(..=most))
        .map(|_| {
            let position = dice.place([0.0; 2], room);
            dice.figure(position, 16)
        })
        .filter(|figure| !figure.shape::<S>(form).overlaps(&mover.shape::<S>(form)))
        .collect()
}

/// Hands `check` each step and its room's size. A step starts where the one before it ended, so
/// that many start in contact.
fn play<S: TestScalar>(most_paddles: u8, mut check: impl FnMut(&Run<S>, Point)) {
    let mut impacts = 0;
    for mut dice in rolls::<S>(150) {
        let room = [dice.whole(16, 60), dice.whole(16, 60)];
        let start = dice.place([4.0 * dice.pixel; 2], difference(room, [9.0 * dice.pixel; 2]));
        let largest = if dice.random.bool() { 2 } else { 8 };
        let mut mover = dice.figure(start, largest);
        let mut level = walls(room, dice.pixel);
        level.extend(scatter(&mut dice, room, mover, 6).into_iter().map(Figure::still));
        for _ in 0..STEPS_IN_A_ROOM {
            let shape = mover.shape::<S>(dice.form);
            // A float box that is rebuilt from its corners can differ in the last place.
            if level.iter().any(|piece| shape.overlaps(&piece.figure.shape::<S>(dice.form))) {
                break;
            }
            let mut pieces = level.clone();
            for paddle in scatter(&mut dice, room, mover, most_paddles) {
                pieces.push(paddle.moving(dice.motion(60.0)));
            }
            dice.random.shuffle(&mut pieces);
            let step = case(mover, dice.motion(500.0), &pieces);
            let run = dice.run(&step);
            check(&run, room);
            impacts += run.impacts.len();
            mover = run.end;
        }
    }
    assert!(impacts > 500, "only {impacts} impacts were tried");
}

fn still_shapes<S: TestScalar>(run: &Run<S>) -> impl Iterator<Item = Shape<S>> {
    let still = run.case.pieces.iter().filter(|piece| piece.is_still());
    still.map(|piece| piece.figure.shape(run.form))
}

/// The mover at each impact, and then at the end.
fn stops<S: TestScalar>(run: &Run<S>) -> impl Iterator<Item = Shape<S>> {
    run.impacts.iter().map(|impact| impact.shape).chain([run.shape])
}

fn mover_stays_in_the_room_and_out_of_still_obstacles<S: TestScalar>() {
    for most_paddles in [0, 4] {
        play::<S>(most_paddles, |run, room| {
            for shape in stops(run) {
                let [least, greatest] = Figure::of(shape, run.form).corners();
                let middle = sum(least, greatest).map(|twice| twice / 2.0);
                let is_inside = (0..2).all(|axis| (0.0..room[axis]).contains(&middle[axis]));
                run.require(is_inside, "it is in the room");
                run.require(!still_shapes(run).any(|still| shape.overlaps(&still)), "it is clear");
            }
            let times = run.impacts.iter().map(|impact| impact.time);
            run.require([0.0].into_iter().chain(times).chain([1.0]).is_sorted(), "time runs on");
            run.require(!matches!(run.outcome, Outcome::Invalid(_)), "the input is valid");
        });
    }
}

fn mover_ends_clear_of_moving_obstacles_or_is_crushed<S: TestScalar>() {
    play::<S>(4, |run, _| {
        if run.outcome == Outcome::Crushed {
            run.require(!run.case.pieces.iter().copied().all(Piece::is_still), "something moves");
        } else {
            run.ends_clear();
        }
    });
}

fn crushed_mover_is_no_faster_than_it_began<S: TestScalar>() {
    let mut crushes = 0;
    play::<S>(6, |run, _| {
        if run.outcome == Outcome::Crushed {
            let limit = length(run.case.motion) * (1.0 + 4.0 * S::FLOAT_EPSILON);
            run.require(length(run.motion) <= limit, "it is no faster");
            crushes += 1;
        }
    });
    assert!(crushes > 0, "nothing was crushed");
}

fn path_between_impacts_crosses_nothing<S: TestScalar>() {
    play::<S>(0, |run, _| {
        // Each end of a leg is rounded, so only the mover's core is sure to stay clear.
        let margin = S::nearest(2.0 * run.rounding());
        let mut from = run.case.mover.shape::<S>(run.form);
        for to in stops(run) {
            let (core, leg) = (from.grown(-margin), to.bounds().position - from.bounds().position);
            if coordinates(core.bounds().size).iter().all(|&side| side > 0.0) {
                let crosses = still_shapes(run).any(|still| core.sweep(leg, &still).is_some());
                run.require(!crosses, "each leg is clear");
            }
            from = to;
        }
    });
}

fn response_never_points_into_the_surface<S: TestScalar>() {
    play::<S>(3, |run, _| {
        for impact in run.impacts.iter().filter(|impact| impact.answer != Answer::Silence) {
            let surface_motion = run.case.pieces[impact.id].motion;
            let relative = difference(impact.motion_after, surface_motion);
            // Off the axes, the normal itself is rounded.
            let precision = if S::IS_FLOAT { 4.0 * S::FLOAT_EPSILON } else { 0.5_f64.powi(28) };
            let slack = if impact.normal.contains(&0.0) { 0.0 } else { precision };
            let scale = length(impact.motion_after) + length(surface_motion);
            run.require(dot(relative, impact.normal) >= -slack * scale, "it leaves the surface");
        }
    });
}

fn bounce_off_a_still_face_keeps_speed_exactly<S: TestScalar>() {
    play::<S>(0, |run, _| {
        for impact in run.impacts.iter().filter(|impact| impact.answer == Answer::Bounce) {
            if impact.normal.contains(&0.0) {
                let [before, after] = [impact.motion_before, impact.motion_after].map(|motion| motion.map(f64::abs));
                run.require(before == after, "the speed is kept");
            }
        }
    });
}

/// Where a point ends that bounces between `least` and `most`, had it gone straight to `free`.
fn folded(free: f64, least: f64, most: f64) -> f64 {
    let span = most - least;
    most - ((free - least).rem_euclid(2.0 * span) - span).abs()
}

fn bounces_in_an_empty_room_spend_the_whole_step<S: TestScalar>() {
    for mut dice in rolls::<S>(1500) {
        let (room, radius) = ([dice.whole(40, 90), dice.whole(40, 90)], dice.whole(1, 5));
        let (least, most) = ([radius; 2], difference(room, [radius; 2]));
        let (start, motion) = (dice.place(least, most), dice.motion(150.0));
        let step = case(dice.body(start, radius), motion, &walls(room, dice.pixel));
        let run = step.run::<S>(dice.form, || Answer::Bounce);
        let end = [0, 1].map(|axis| folded(start[axis] + motion[axis], least[axis], most[axis]));
        let travelled = difference(run.end.position(), step.mover.position());
        let tolerance = run.rounding() * (run.impacts.len() + 1) as f64;
        run.ends_as(Outcome::Done);
        run.require(within(travelled, difference(end, start), tolerance), "the step is spent");
    }
}
