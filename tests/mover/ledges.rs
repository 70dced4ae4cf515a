//! One-way faces, for movers and queries alike.

use sweepkit::{
    Angle, Bounce, Capsule, Circle, Collide, Direction, Geometry, Mover, Obstacle, Outcome, Scene, Slope, Turning,
    Unit, Vec2,
};

use crate::pixels::{area, between, disc, length, pixels, point};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(
    centre_never_comes_down_through_a_face,
    ball_that_is_partway_does_not_catch_on_a_seam,
    ball_stays_on_a_one_way_seesaw,
    box_stays_on_a_row_of_moving_one_way_slopes,
);

fn ledge<G: Geometry>(shape: G) -> Obstacle<(), G> {
    Obstacle::new((), shape).one_way(Direction::Up)
}

/// Whether a flight is blocked, which must not depend on its steps or on the call that asks.
fn is_blocked<S: TestScalar, L>(level: &L, ball: Circle<S>, flight: [f64; 2]) -> bool
where
    L: Scene<Shape: Geometry<Scalar = S>>,
    Circle<S>: Collide<L::Shape, Scalar = S>,
{
    let whole = point(flight);
    let is_hit = level.first_hit(&ball, whole).is_some();
    assert_eq!(Mover::new(ball, whole).advance(level).is_some(), is_hit, "{ball:?} by {whole:?}");
    assert_eq!(level.all_hits::<1>(&ball, whole).len(), usize::from(is_hit), "{ball:?} by {whole:?}");
    let part = point(flight.map(|part| part / 8.0));
    let is_hit_in_parts =
        (0..8).any(|step| Mover::new(ball.translated(part * S::from_i32(step)), part).advance(level).is_some());
    assert_eq!(is_hit_in_parts, is_hit, "{ball:?} by {whole:?}");
    is_hit
}

fn centre_never_comes_down_through_a_face<S: TestScalar>() {
    let mut random = random_source();
    for _ in 0..cases(600) {
        let (rise, x) = ([0.0, 10.0, 30.0][random.usize(..3)], between(&mut random, 1.0, 29.0));
        let angle = between(&mut random, -1.25, 1.25) + (rise / 30.0_f64).atan();
        let way = [32.0 * angle.sin(), 32.0 * angle.cos()];
        let (ball, flight) = (disc::<S>([x - way[0], -rise * x / 30.0 - way[1]], 5.0), way.map(|part| 2.0 * part));
        let ramp = Slope::floor(area([0.0, -rise, 30.0, rise + 3.0]), length(3.0), length(rise + 3.0));
        let rail = Capsule::new(point([0.0, 0.0]), point([30.0, -rise]), length(1.0));
        assert!(is_blocked(&[ledge(ramp)], ball, flight), "{ball:?} by {flight:?} on {ramp:?}");
        assert!(is_blocked(&[ledge(rail)], ball, flight), "{ball:?} by {flight:?} on {rail:?}");
    }
}

fn ball_that_is_partway_does_not_catch_on_a_seam<S: TestScalar>() {
    let row = [0.0, 8.0, 16.0, 24.0].map(|x| ledge(area::<S>([x, 0.0, 8.0, 8.0])));
    for (start, flight) in [([2.0, -2.0], [24.0, 0.0]), ([2.0, -3.0], [24.0, 4.0]), ([-6.0, 6.0], [32.0, -12.0])] {
        assert!(!is_blocked(&row, disc(start, 4.0), flight), "from {start:?}");
    }
}

fn ball_stays_on_a_one_way_seesaw<S: TestScalar>() {
    let mut random = random_source();
    let plank = Capsule::<S>::new(point([-400.0, 0.0]), point([400.0, 0.0]), length(2.0));
    for round in 0..cases(24) {
        let (mut ball, mut motion) = (disc::<S>([between(&mut random, -40.0, 40.0), -9.0], 4.0), Vec2::ZERO);
        let (mut angle, turn) = (Angle::ZERO, Angle::from_degrees(random.i32(1..5)));
        for step in 0..80 {
            let next = if (step + 5) % 20 < 10 { angle + turn } else { angle - turn };
            let seesaw = Turning::new(plank, Vec2::ZERO, angle, next);
            let mover = Mover::new(ball, motion + point([0.0, 0.25])).run(&[ledge(seesaw)], |impact| match round % 3 {
                0 => impact.slide(),
                1 => impact.stop(),
                _ => impact.bounce_with(Bounce::new(Unit::ratio(1, 4)).gravity(length(0.25))),
            });
            (ball, motion, angle) = (mover.shape(), mover.motion(), next);
            assert!(!ball.overlaps(&seesaw.at(Unit::ONE)), "round {round}, step {step}: {ball:?} in {seesaw:?}");
        }
    }
}

fn box_stays_on_a_row_of_moving_one_way_slopes<S: TestScalar>() {
    let mut random = random_source();
    for round in 0..cases(60) {
        let (rise, lift) =
            ([4.0, 8.0, 16.0][random.usize(..3)], point::<S>([(); 2].map(|()| between(&mut random, -1.5, 1.5))));
        let tile =
            |index: f64| Slope::floor(area([16.0 * index, -rise * (index + 1.0), 16.0, rise]), S::ZERO, length(rise));
        let mut ramp: Vec<_> = (-20..20).map(|index| ledge(tile(f64::from(index))).moving(lift)).collect();
        let (mut body, run) = (area::<S>([0.0, -20.0, 6.0, 6.0]), between(&mut random, -3.0, 3.0));
        let mut motion = Vec2::ZERO;
        for step in 0..50 {
            let wanted = point([run, pixels(motion)[1].max(0.0) + 0.5]);
            let mover = Mover::new(body, wanted)
                .run(&ramp[..], |impact| if round % 4 == 0 { impact.stop() } else { impact.slide() });
            (body, motion) = (mover.shape(), mover.motion());
            ramp.iter_mut().for_each(|tile| *tile = tile.map_shape(|shape| shape.translated(lift)));
            let [x, y] = pixels(body.max() - ramp[20].shape().face()[0]);
            let is_above = y + x * rise / 16.0 < 0.01;
            assert!(
                is_above && mover.outcome() != Outcome::Crushed,
                "round {round}, step {step}: {x}, {y} on {rise}, {:?}",
                mover.outcome()
            );
        }
    }
}
