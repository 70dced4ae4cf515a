//! What a mover crossed, and how hard it hit.

use sweepkit::{Aabb, Character, Mover, Obstacle};

use crate::lists::ids;
use crate::support::{Form, TestScalar, aabb, vector};

for_every_scalar!(
    crossing_follows_the_bounces,
    trigger_met_twice_is_listed_once,
    thin_trigger_is_crossed_at_any_speed,
    moving_trigger_counts_where_it_is_at_the_time,
    depth_tells_starting_inside_from_entering_at_once,
    rider_crosses_what_its_lift_passes,
    speed_is_relative_and_along_the_normal,
    path_out_of_impacts_ends_on_time,
);

/// A box of 8 by 8 at the origin, after a step with a wall 40 to its right.
pub fn bounced<S: TestScalar>(form: Form, motion: [f64; 2]) -> Mover<Aabb<S>> {
    let wall = [form.aabb::<S>([48.0, -500.0], [50.0, 500.0])];
    let mut mover = Mover::new(form.aabb([0.0, 0.0], [8.0, 8.0]), form.vector(motion));
    while let Some(impact) = mover.advance(&wall) {
        impact.bounce();
    }
    mover
}

fn crossing_follows_the_bounces<S: TestScalar>() {
    for form in Form::all() {
        // On the way back, on the chord, on the way out, and behind the wall.
        let coins = [[20.0, 62.0], [2.0, 40.0], [20.0, 20.0], [62.0, 62.0]].map(|center| form.circle::<S>(center, 2.0));
        let mover = bounced::<S>(form, [80.0, 80.0]);
        let crossed = mover.crossed::<4, _>(&coins);
        assert_eq!(ids(&crossed), [2, 0]);
        assert!((0.5..1.0).contains(&crossed[1].1.time.into()));
        let first = mover.crossed::<1, _>(&coins);
        assert_eq!((ids(&first), first.is_truncated()), (vec![2], true));
    }
}

fn trigger_met_twice_is_listed_once<S: TestScalar>() {
    for form in Form::all() {
        let gate = [form.aabb::<S>([18.0, -99.0], [20.0, 99.0])];
        let crossed = bounced::<S>(form, [80.0, 0.0]).crossed::<1, _>(&gate);
        assert_eq!((crossed.len(), crossed.is_truncated()), (1, false));
        assert!((crossed[0].1.time.into() - 0.125_f64).abs() < 1e-6);
    }
}

fn thin_trigger_is_crossed_at_any_speed<S: TestScalar>() {
    for form in Form::all() {
        // The second is only grazed.
        let wires = [0.0, 8.0].map(|y| form.aabb::<S>([-21.0, y], [-20.0, y + 1.0]));
        for speed in [21.0, 1000.0, S::LIMIT.as_f64() / 2.0] {
            assert_eq!(ids(&bounced::<S>(form, [-speed, 0.0]).crossed::<2, _>(&wires)), [0]);
        }
    }
}

fn moving_trigger_counts_where_it_is_at_the_time<S: TestScalar>() {
    for form in Form::all() {
        // They pass the mover's row in mid-step, when it is at the wall.
        let drops = [(0, 42.0), (1, 2.0)].map(|(id, x)| {
            Obstacle::new(id, form.aabb::<S>([x, -100.0], [x + 4.0, -96.0])).moving(form.vector([0.0, 200.0]))
        });
        let crossed = bounced::<S>(form, [80.0, 0.0]).crossed::<2, _>(&drops);
        assert_eq!(ids(&crossed), [0]);
        assert!((crossed[0].1.time.into() - 0.48_f64).abs() < 1e-6);
        assert_eq!(ids(&bounced::<S>(form, [0.0, 0.0]).crossed::<2, _>(&drops)), [1]);
    }
}

fn depth_tells_starting_inside_from_entering_at_once<S: TestScalar>() {
    for form in Form::all() {
        let zones = [8.0, 6.0].map(|x| form.aabb::<S>([x, 0.0], [12.0, 8.0]));
        let crossed = bounced::<S>(form, [20.0, 0.0]).crossed::<2, _>(&zones);
        let found = crossed.into_iter().map(|(id, hit)| (id, hit.time.into(), hit.depth.as_f64()));
        assert_eq!(found.collect::<Vec<_>>(), [(0, 0.0, 0.0), (1, 0.0, 2.0)]);
    }
}

fn rider_crosses_what_its_lift_passes<S: TestScalar>() {
    let lift = Obstacle::new((), aabb::<S>([0.0, 8.0], [64.0, 16.0])).moving(vector([100.0, 0.0]));
    let mut hero = Character::new(aabb([0.0, 0.0], [8.0, 8.0]));
    let mover = hero.move_and_slide(vector([0.0, 1.0]), &[lift]);
    assert_eq!(ids(&mover.crossed::<2, _>(&[aabb::<S>([50.0, 0.0], [54.0, 8.0])])), [0]);
}

fn speed_is_relative_and_along_the_normal<S: TestScalar>() {
    for form in Form::all() {
        let speed = |start, radius, motion, wall_motion| {
            let wall = Obstacle::new((), form.aabb::<S>([0.0, 0.0], [32.0, 99.0]));
            let mut mover = Mover::new(form.circle::<S>(start, radius), form.vector(motion));
            mover.advance(&[wall.moving(form.vector(wall_motion))]).unwrap().speed().as_f64()
        };
        assert_eq!(speed([-10.0, 20.0], 4.0, [20.0, 7.0], [0.0, 0.0]), 20.0);
        assert_eq!(speed([-10.0, 20.0], 4.0, [20.0, 7.0], [-5.0, 3.0]), 25.0);
        assert_eq!(speed([-10.0, 20.0], 4.0, [20.0, 7.0], [5.0, 3.0]), 15.0);
        assert!((speed([-13.0, -4.0], 5.0, [20.0, 0.0], [0.0, 0.0]) - 12.0).abs() < 0.01);
    }
}

fn path_out_of_impacts_ends_on_time<S: TestScalar>() {
    for form in Form::all() {
        let walls = [-18.0, 16.0].map(|x| form.aabb::<S>([x, -500.0], [x + 2.0, 500.0]));
        let mut mover = Mover::new(form.aabb([0.0, 0.0], [8.0, 8.0]), form.vector([128.0, 64.0])).max_impacts::<1>();
        while let Some(impact) = mover.advance(&walls) {
            impact.bounce();
        }
        // It waits at the left wall from time 1/4.
        let coin = Obstacle::new(0, form.aabb::<S>([-12.0, 16.0], [-8.0, 18.0]));
        let drop = Obstacle::new(1, form.aabb([-15.0, -112.0], [-14.0, -110.0])).moving(form.vector([0.0, 252.0]));
        let crossed = mover.crossed::<2, _>(&[coin, drop]);
        assert_eq!(ids(&crossed), [0, 1]);
        for (&(_, hit), time) in crossed.iter().zip([0.1875_f64, 0.5]) {
            assert!((hit.time.into() - time).abs() < 1e-6, "{hit:?}");
        }
    }
}
