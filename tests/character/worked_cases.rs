//! Small cases with answers worked by hand.

use sweepkit::{Aabb, Mover, Outcome};

use crate::stage::{START, STILL, Stage};
use crate::support::{Form, TestScalar};

for_every_scalar!(
    jump_peaks_inside_a_ledge,
    ledge_overhead,
    rising_ledge,
    falling_lift,
    one_drop_one_ledge,
    press,
    trigger_in_passing,
);

fn jump_peaks_inside_a_ledge<S: TestScalar>() {
    for mut stage in Stage::<S>::both([8.0, 88.0]) {
        stage.ledge([0.0, 100.0], [64.0, 116.0], STILL);
        stage.step([0.0, 3.0]);
        stage.expect_at([8.0, 91.0]);
        assert!(!stage.hero.on_floor());
    }
}

fn ledge_overhead<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.ledge([0.0, 80.0], [64.0, 82.0], STILL);
        stage.step([0.0, -10.0]);
        stage.expect_at([8.0, 74.0]);
        assert!(!stage.hero.on_ceiling());
    }
}

fn rising_ledge<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.ledge([0.0, 100.0], [64.0, 104.0], [0.0, -6.0]);
        stage.step([0.0, 1.0]);
        stage.expect_at([8.0, 78.0]);
        assert!(stage.hero.on_floor());
    }
}

fn falling_lift<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.solid([0.0, 100.0], [64.0, 108.0], [2.0, 5.0]);
        stage.step([0.0, 0.5]);
        stage.expect_at([10.0, 89.0]);
        assert_eq!(stage.hero.ground(), Some(0));
    }
}

fn one_drop_one_ledge<S: TestScalar>() {
    for mut stage in Stage::<S>::both(START) {
        stage.ledge([0.0, 100.0], [64.0, 104.0], STILL);
        stage.ledge([0.0, 116.0], [64.0, 120.0], STILL);
        stage.hero.drop_through();
        for _ in 0..2 {
            stage.step([0.0, 20.0]);
            stage.expect_at([8.0, 100.0]);
            assert_eq!(stage.hero.ground(), Some(1));
        }
    }
}

fn press<S: TestScalar>() {
    for gravity in [0.0, 1.0] {
        for mut stage in Stage::<S>::both(START) {
            stage.solid([0.0, 100.0], [64.0, 116.0], STILL);
            stage.solid([0.0, 70.0], [64.0, 80.0], [0.0, 10.0]);
            assert_eq!(stage.step([0.0, gravity]).outcome(), Outcome::Crushed);
            assert_eq!(stage.hero.body.max().y.as_f64(), 100.0);
            assert_eq!(stage.hero.ground(), Some(0));
        }
    }
}

fn trigger_in_passing<S: TestScalar>() {
    for form in Form::all() {
        let motion = form.vector::<S>([100.0, 0.0]);
        let mut mover = Mover::new(form.aabb([0.0, 0.0], [8.0, 8.0]), motion);
        assert!(mover.advance(&[] as &[Aabb<S>; 0]).is_none());
        let crossed = mover.crossed::<4, _>(&[form.aabb::<S>([50.0, 0.0], [54.0, 8.0])]);
        assert_eq!(crossed.len(), 1);
        assert!((crossed[0].1.time.into() - 21.0 / 50.0_f64).abs() < 1e-6);
        assert_eq!(mover.motion(), motion);
        assert_eq!(mover.shape(), form.aabb([100.0, 0.0], [108.0, 8.0]));
    }
}
