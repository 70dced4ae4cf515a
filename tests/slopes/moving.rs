//! Slopes among things that move.

use fastrand::Rng;
use sweepkit::{Character, Collide, Direction, Geometry, Obstacle, Outcome, Scene, Vec2, vec2};

use crate::stage::{Stage, Thing, area, block, land, length, place, ramp, roof};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(
    moving_slope_carries_its_walker,
    wall_pushes_a_walker_uphill,
    rider_steps_from_a_rising_lift_onto_a_still_kerb,
    steep_face_pushes_and_crushes_only_with_no_way_out,
    press_squeezes_a_walker_downhill_until_a_wall_holds_it,
    chain_of_tiles_and_lifts_is_walked,
    random_play_never_ends_inside,
);

fn moving_slope_carries_its_walker<S: TestScalar>() {
    let mut stage =
        Stage::<S>::new(&[ramp("hill", [0.0, -64.0, 64.0, 32.0], 0.0, 32.0).moving(place(3.0, -0.5))], 8.0, -40.0);
    stage.run(1.0, 20);
    stage.assert_at(88.0, -60.0);
    assert!(!stage.has_left_floor && stage.velocity == place(1.0, 0.0));
}

fn rider_steps_from_a_rising_lift_onto_a_still_kerb<S: TestScalar>() {
    let lift = block("lift", [-20.0, -20.0, 28.0, 4.0]).moving(place(0.0, -3.0));
    let mut stage = Stage::<S>::new(&[lift, block("kerb", [8.0, -24.0, 32.0, 8.0])], 0.0, -20.0);
    stage.run(2.0, 1);
    stage.assert_at(2.0, -24.0);
    assert_eq!(stage.hero.ground(), Some("kerb"));
}

fn wall_pushes_a_walker_uphill<S: TestScalar>() {
    let wall = block("wall", [-20.0, -60.0, 16.0, 60.0]).moving(place(2.0, 0.0));
    let mut stage = Stage::<S>::new(&[ramp("hill", [16.0, -32.0, 64.0, 32.0], 0.0, 32.0), wall], 0.0, 0.0);
    assert_eq!(stage.run(0.0, 22), Outcome::Done);
    stage.assert_at(40.0, -16.0);
    assert!(!stage.has_left_floor);
}

fn steep_face_pushes_and_crushes_only_with_no_way_out<S: TestScalar>() {
    let cliff = ramp("cliff", [16.0, -64.0, 32.0, 64.0], 0.0, 64.0).moving(place(-2.0, 0.0));
    let mut stage = Stage::<S>::new(&[cliff, block("wall", [-41.0, -60.0, 16.0, 60.0])], 0.0, 0.0);
    assert_eq!(stage.run(0.0, 16), Outcome::Done);
    stage.assert_at(-24.0, 0.0);
    let mut roofed =
        Stage { things: [&stage.things[..], &[block("roof", [-40.0, -20.0, 30.0, 8.0])]].concat(), ..stage };
    assert_eq!((stage.run(0.0, 1), roofed.run(0.0, 1)), (Outcome::Done, Outcome::Crushed));
    stage.assert_at(-25.0, -2.0);
}

fn press_squeezes_a_walker_downhill_until_a_wall_holds_it<S: TestScalar>() {
    let hill = ramp::<S>("hill", [0.0, -32.0, 64.0, 32.0], 0.0, 32.0);
    let press = block("press", [0.0, -53.0, 64.0, 16.0]).moving(place(0.0, 2.0));
    let mut stage = Stage::new(&[hill, press, block("wall", [12.0, -40.0, 8.0, 40.0])], 24.0, -16.0);
    assert_eq!(stage.run(0.0, 5), Outcome::Done);
    stage.assert_at(22.0, -15.0);
    assert_eq!(stage.run(0.0, 1), Outcome::Crushed);
}

fn chain_of_tiles_and_lifts_is_walked<S: TestScalar>() {
    let (mut hero, mut lift) =
        (Character::new(area::<S>([0.0, -12.0, 8.0, 12.0])), area::<S>([48.0, -16.0, 64.0, 4.0]));
    for step in 0..40 {
        let rise = place(0.0, if step < 30 { 0.0 } else { -1.0 });
        let lifts = [Obstacle::new(None, lift).moving(rise)];
        hero.move_and_slide(place(2.0, 1.0), &land(&[0.0, 0.0, 8.0, 16.0]).map_ids(Some).chain(lifts));
        lift = lift.translated(rise);
        assert!(hero.on_floor());
    }
    assert_eq!((hero.body.max(), hero.ground()), (place(88.0, -26.0), Some(None)));
}

fn random_thing<S: TestScalar>(random: &mut Rng) -> Thing<S> {
    let mut whole = |range| f64::from(random.i32(range));
    let (bounds, left, right) =
        ([whole(-60..40), whole(-50..0), whole(4..40), whole(4..24)], whole(-8..32), whole(1..32));
    let motion = place(whole(-6..7) / 4.0, whole(-6..7) / 4.0);
    let thing = match random.u8(..4) {
        0 => block("block", bounds),
        1 => roof("roof", bounds, left, right),
        _ => ramp("ramp", bounds, left, right),
    };
    let thing = if random.u8(..5) == 0 { thing.one_way(Direction::Up) } else { thing };
    if random.u8(..3) == 0 { thing.moving(motion) } else { thing }
}

/// Calls `step` with each stage of many short random games, and the motion to try.
fn play<S: TestScalar>(mut step: impl FnMut(&mut Stage<S>, Vec2<S>) -> Outcome) {
    let mut random = random_source();
    for _ in 0..cases(150) {
        let things: Vec<_> = (0..7).map(|_| random_thing(&mut random)).collect();
        let (mut stage, mut run) = (Stage::new(&things, f64::from(random.i32(-40..40)), -40.0), 0.0);
        for _ in 0..if stage.things[..].all_overlaps::<1>(&stage.hero.body).is_empty() { 60 } else { 0 } {
            run = if random.u8(..8) == 0 { f64::from(random.i32(-16..17)) / 4.0 } else { run };
            let jumps = stage.hero.on_floor() && random.u8(..12) == 0;
            if random.u8(..30) == 0 {
                stage.hero.drop_through();
            }
            let motion = vec2(length(run), if jumps { length(-4.0) } else { stage.velocity.y + length(0.25) });
            if step(&mut stage, motion) != Outcome::Done {
                break;
            }
            stage
                .things
                .iter_mut()
                .for_each(|thing| *thing = thing.map_shape(|shape| shape.translated(thing.motion())));
        }
    }
}

fn random_play_never_ends_inside<S: TestScalar>() {
    play::<S>(|stage, motion| {
        let before = stage.hero;
        let mover = stage.hero.move_and_slide_with(motion, &stage.things[..], stage.gait);
        let (body, outcome, case) = (stage.hero.body, mover.outcome(), (&stage.things, before, motion, stage.hero));
        let solids = || stage.things.iter().filter(|thing| thing.one_way_face().is_none());
        let end = |thing: &Thing<S>| thing.shape().translated(thing.motion());
        let inside = solids()
            .find(|thing| (outcome == Outcome::Done || thing.motion() == Vec2::ZERO) && body.overlaps(&end(thing)));
        assert!(inside.is_none(), "{outcome:?} in {inside:?}: {case:?}");
        let is_moved =
            stage.things.iter().any(|thing| thing.motion() != Vec2::ZERO && body.distance(&end(thing)) < length(3.0));
        assert!(outcome == Outcome::Done || (outcome == Outcome::Crushed && is_moved), "{outcome:?}: {case:?}");
        stage.velocity = mover.motion();
        outcome
    });
}
