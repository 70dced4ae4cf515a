//! Random walks and jumps over random hills.

use fastrand::Rng;
use sweepkit::{Character, Gait, Outcome, Scene, vec2};

use crate::stage::{area, land, length, pixel, pixels};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(walker_keeps_to_the_ground_and_to_its_speed, cliffs_are_never_climbed_or_entered);

/// In whole pixels, a landing on one side of a valley is often rounded toward the other.
#[test]
fn landing_in_a_one_way_valley_never_falls_through() {
    use sweepkit::{Aabb, Collide, Direction, Obstacle, Slope};

    let side = |x, left, right| Slope::floor(Aabb::new(vec2(x, -64), vec2(32, 80)), left, right);
    for [left_rise, right_rise] in [[32, 64], [64, 32], [64, 64], [32, 0], [64, 0], [16, 64]] {
        let sides = [side(-32, 16 + left_rise, 16), side(0, 16, 16 + right_rise)];
        let valley = sides.map(|slope| Obstacle::new((), slope).one_way(Direction::Up));
        for (x, feet) in (-14..0).flat_map(|x| (-24..0).map(move |feet| (x, feet))) {
            let body = Aabb::new(vec2(x, feet - 8), vec2(14, 8));
            for motion in (-3..=3).flat_map(|run| (1..10).map(move |fall| vec2(run, fall))) {
                let mut hero = Character::new(body);
                hero.move_and_slide_with(motion, &valley, Gait::new().max_slope(2, 1));
                let is_clear = |body: Aabb<i32>| sides.iter().all(|slope| !body.overlaps(slope));
                assert!(!is_clear(body) || is_clear(hero.body), "{body:?} by {motion:?} into {sides:?}");
            }
        }
    }
}

pub fn random_heights(random: &mut Rng) -> Vec<f64> {
    let mut level = 0.0;
    (0..40)
        .map(|_| {
            level += f64::from(random.choice([0, 4, 8, 16, 32]).unwrap() * random.choice([-1, 1]).unwrap());
            level
        })
        .collect()
}

/// The least y of the ground between two x.
fn ground(heights: &[f64], left: f64, right: f64) -> f64 {
    let at = |x: f64| {
        let (column, share) = ((x / 16.0) as usize, (x / 16.0).fract());
        heights[column] + (heights[column + 1] - heights[column]) * share
    };
    let edges = ((left / 16.0).ceil() as usize..=(right / 16.0) as usize).map(|edge| heights[edge]);
    -edges.chain([at(left), at(right)]).fold(f64::MIN, f64::max)
}

fn play<S: TestScalar>(steepest: i32) {
    let mut random = random_source();
    let (gait, unit) = (Gait::new().max_slope(S::from_i32(steepest), S::ONE), S::unit_at(1024.0) / pixel::<S>());
    for _ in 0..cases(12) {
        let (heights, width) = (random_heights(&mut random), 3.0 + 18.0 * random.f64());
        let mut hero = Character::new(area::<S>([300.0, ground(&heights, 290.0, 330.0) - 14.0, width, 13.3]));
        let (mut run, mut fall) = (0.0, S::ZERO);
        for step in 0..300 {
            let (before, [x, y]) = (hero, pixels(hero.body.position));
            if step % 15 == 0 {
                run = random.choice([0.0, 0.1, 3.0, 30.0]).unwrap() * (2.0 * random.f64() - 1.0);
            }
            run = if (x + run - 300.0).abs() > 200.0 { run.copysign(300.0 - x) } else { run };
            let jumps = hero.on_floor() && random.u8(..40) == 0;
            let motion = vec2(length(run), if jumps { length(-5.0) } else { fall + length(0.3) });
            let mover = hero.move_and_slide_with(motion, &land(&heights), gait);
            fall = mover.motion().y;

            let (case, [left, top], [right, feet]) =
                ((&heights, before, motion, hero), pixels(hero.body.min()), pixels(hero.body.max()));
            assert!(
                mover.outcome() == Outcome::Done && land(&heights).all_overlaps::<1>(&hero.body).is_empty(),
                "{case:?}"
            );
            let (gap, has_walked) = (ground(&heights, left, right) - feet, before.on_floor() && motion.y >= S::ZERO);
            assert!(gap > if S::IS_FLOAT { -4.0 * unit } else { -1e-9 }, "{case:?}");
            if steepest == 2 {
                assert_eq!(
                    (hero.body.position.x, mover.motion().x),
                    (before.body.position.x + motion.x, motion.x),
                    "{case:?}"
                );
                assert!(!hero.on_wall(), "{case:?}");
                assert!(
                    !has_walked || (hero.on_floor() && gap < if S::IS_FLOAT { 4.0 * unit } else { unit }),
                    "{case:?}"
                );
            } else if has_walked {
                assert!(y - top <= (left - x).abs() + 8.0 * unit, "{case:?}");
            }
            assert!(hero.on_floor() || hero.body != before.body || fall.as_f64() < pixel::<S>(), "it hangs: {case:?}");
        }
    }
}

fn walker_keeps_to_the_ground_and_to_its_speed<S: TestScalar>() {
    play::<S>(2);
}

fn cliffs_are_never_climbed_or_entered<S: TestScalar>() {
    play::<S>(1);
}
