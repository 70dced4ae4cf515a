//! Random crowds, of every speed, mass and cap.

use sweepkit::{Ball, Circle, Collide, Outcome, Scene};

use crate::support::{TestScalar, cases, random_source};
use crate::table::{ball, block, keeping, length, overlaps, pixels, place, room, step};

for_every_scalar!(balls_end_clear_and_in_their_room, balls_in_a_pipe_keep_their_order);

/// Up to 48 balls, since a crowd of more than 32 finds its neighbours another way.
fn balls_end_clear_and_in_their_room<S: TestScalar>() {
    let mut random = random_source();
    let post = Circle::new(place::<S>([50.0, 88.0]), length(9.0));
    for _ in 0..cases(12) {
        let (top_speed, gravity) = (random.choice([0.1, 3.0, 300.0]).unwrap(), random.choice([0.0, 0.25]).unwrap());
        let (bounce, cap) =
            (keeping(random.i32(0..=100)).gravity(length(gravity)), random.choice([0, 1, 4, 32]).unwrap());
        let mut balls: Vec<_> = (0..random.u8(2..=48))
            .map(|seat| {
                let center = [seat % 8, seat / 8].map(|index| 8.0 + 11.0 * f64::from(index) + 2.0 * random.f64());
                let motion = [(); 2].map(|()| top_speed * (2.0 * random.f64() - 1.0));
                Ball { mass: random.choice([1, 1, 2, 50]).unwrap(), ..ball::<S>(center, motion) }
            })
            .collect();
        for _ in 0..15 {
            balls.iter_mut().for_each(|ball| ball.motion += place([0.0, gravity]));
            let before = balls.clone();
            let outcomes = step(&mut balls, &room(100.0).chain([post]), bounce, cap);
            let is_in_room = |ball: &Ball<S>| pixels(ball.shape.center).iter().all(|part| (4.0..=96.0).contains(part));
            assert!(balls.iter().all(|ball| is_in_room(ball) && !ball.shape.overlaps(&post)), "{before:?}");
            assert!(overlaps(&balls) == 0 && !outcomes.contains(&Outcome::Crushed), "{before:?}");
        }
    }
}

fn balls_in_a_pipe_keep_their_order<S: TestScalar>() {
    let mut random = random_source();
    let ends = [block::<S>([-1.0, -9.0], [0.0, 9.0]), block([100.0, -9.0], [101.0, 9.0])];
    for _ in 0..cases(100) {
        let mut balls = [10.0, 18.0, 40.0, 70.0, 96.0].map(|x| ball([x, 0.0], [1000.0 * random.f64() - 500.0, 0.0]));
        let (bounce, cap) = (keeping(random.i32(0..=100)), random.u16(0..40));
        for _ in 0..3 {
            step(&mut balls, &ends, bounce, cap);
            let places = balls.map(|ball| pixels(ball.shape.center)[0]);
            assert!(places.is_sorted() && places[0] >= 4.0 && places[4] <= 96.0 && overlaps(&balls) == 0, "{balls:?}");
        }
    }
}
