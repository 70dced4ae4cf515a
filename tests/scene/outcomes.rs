//! How a step ends, and the cap on impacts. Crushing is in `pinches`; `Invalid` is bad input.

use sweepkit::{Mover, Outcome, Shape};

use crate::case::{Answer, Case, DEFAULT_CAP, case};
use crate::figure::{Figure, ball, block, walls};
use crate::support::{Form, TestScalar};

for_every_scalar!(
    empty_scene_spends_the_whole_motion,
    no_motion_meets_nothing,
    ending_in_contact_is_no_impact,
    default_cap_ends_the_step_inside_the_room,
    raised_cap_finishes_the_step,
    lowered_cap_reports_no_more_impacts,
    mover_without_a_path_goes_the_same_way,
    finished_mover_stays_finished,
);

fn empty_scene_spends_the_whole_motion<S: TestScalar>() {
    for run in case(ball([1, 2], 3), [40, -50], &[]).runs::<S>(Answer::Stop) {
        run.meets(&[]).ends_at([41, -48]).leaves_with([40, -50]).ends_as(Outcome::Done);
    }
}

fn no_motion_meets_nothing<S: TestScalar>() {
    for run in case(ball([4, 4], 4), [0, 0], &walls([8.0, 8.0], 1.0)).runs::<S>(Answer::Stop) {
        run.meets(&[]).ends_at([4, 4]).ends_as(Outcome::Done);
    }
}

fn ending_in_contact_is_no_impact<S: TestScalar>() {
    for run in case(ball([4, 4], 4), [8, 8], &walls([16.0, 16.0], 1.0)).runs::<S>(Answer::Stop) {
        run.meets(&[]).ends_at([12, 12]).ends_as(Outcome::Done);
    }
}

/// Goes round a diamond, meeting each of the four walls in turn, 32 times in all.
fn long_rally() -> Case {
    case(ball([12, 12], 4), [512, -512], &walls([40.0, 40.0], 1.0))
}

/// The number of impacts, the last position and the outcome.
fn rally_with_cap<S: TestScalar, const CAP: usize>(form: Form) -> (usize, [f64; 2], Outcome) {
    let rally = long_rally();
    let (shape, room): (Shape<S>, _) = (rally.mover.shape(form), rally.obstacles::<S>(form));
    let mut mover = Mover::new(shape, form.vector::<S>(rally.motion)).max_impacts::<CAP>();
    let mut count = 0;
    while let Some(impact) = mover.advance(&room[..]) {
        impact.bounce();
        count += 1;
    }
    let position = Figure::of(mover.shape(), form).position();
    (count, position.map(f64::round), mover.outcome())
}

fn default_cap_ends_the_step_inside_the_room<S: TestScalar>() {
    for run in long_rally().runs::<S>(Answer::Bounce) {
        run.ends_as(Outcome::OutOfImpacts).ends_clear();
        run.require(run.impacts.len() == DEFAULT_CAP, "every allowed impact is reported");
        run.require(run.end.position().iter().all(|at| (4.0..=36.0).contains(at)), "it is inside");
    }
}

fn raised_cap_finishes_the_step<S: TestScalar>() {
    for form in Form::all() {
        assert_eq!(rally_with_cap::<S, 64>(form), (32, [12.0, 12.0], Outcome::Done));
    }
}

fn lowered_cap_reports_no_more_impacts<S: TestScalar>() {
    for form in Form::all() {
        let (count, _, outcome) = rally_with_cap::<S, 1>(form);
        assert_eq!((count, outcome), (1, Outcome::OutOfImpacts));
        let (count, _, outcome) = rally_with_cap::<S, 0>(form);
        assert_eq!((count, outcome), (0, Outcome::OutOfImpacts));
    }
}

fn mover_without_a_path_goes_the_same_way<S: TestScalar>() {
    for form in Form::all() {
        let rally = long_rally();
        let (shape, room): (Shape<S>, _) = (rally.mover.shape(form), rally.obstacles::<S>(form));
        let mut mover = Mover::new(shape, form.vector::<S>(rally.motion)).max_impacts::<20>();
        let mut light = mover.clone().without_path();
        while let Some(impact) = mover.advance(&room[..]) {
            let twin = light.advance(&room[..]).unwrap();
            assert_eq!((twin.id, twin.hit), (impact.id, impact.hit));
            impact.bounce();
            twin.bounce();
        }
        assert!(light.advance(&room[..]).is_none());
        assert_eq!((light.shape(), light.motion()), (mover.shape(), mover.motion()));
        assert_eq!(light.outcome(), Outcome::OutOfImpacts);
    }
}

fn finished_mover_stays_finished<S: TestScalar>() {
    for form in Form::all() {
        let wall = [block([20, -50], [21, 50]).shape::<S>(form)];
        for (distance, outcome) in [(8.0, Outcome::Done), (64.0, Outcome::Stopped)] {
            let motion = form.vector::<S>([distance, 0.0]);
            let mut mover = Mover::new(ball([0, 0], 4).shape::<S>(form), motion);
            while mover.advance(&wall).is_some() {}
            let end = mover.shape();
            assert!(mover.advance(&wall).is_none());
            assert_eq!((mover.shape(), mover.outcome()), (end, outcome));
        }
    }
}

#[test]
fn bounce_that_leads_past_the_limit_keeps_the_path_so_far() {
    use sweepkit::{Aabb, Circle, Scalar, vec2};
    let start = i32::LIMIT - 100;
    let wall = [Aabb::new(vec2(start - 50, -50), vec2(10, 100))];
    let mover = Mover::new(Circle::new(vec2(start, 0), 4), vec2(-400, 0)).run(&wall, |impact| impact.bounce());
    assert!(matches!(mover.outcome(), Outcome::Invalid(_)), "{mover:?}");
    assert_eq!(mover.displacement(), vec2(-36, 0));
    assert_eq!(mover.crossed::<2, _>(&[Circle::new(vec2(start - 20, 0), 2)]).len(), 1);
}
