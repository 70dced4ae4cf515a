//! A character's own step among boxes, against the general one that it takes near anything round.

use fastrand::Rng;
use sweepkit::{Aabb, Character, Circle, Collide, Direction, Obstacle, Outcome, Shape, Vec2};

use crate::support::{TestScalar, aabb, cases, coordinates, random_source, vector};

for_every_scalar!(paths_agree_among_still_boxes, paths_agree_among_moving_boxes, long_steps_agree_among_many_boxes);

pub type Thing<S> = Obstacle<usize, Aabb<S>>;

/// All that a game can see of a step.
#[derive(Debug, PartialEq)]
pub struct Seen<S: TestScalar> {
    pub hero: Character<S, usize>,
    pub motion: Vec2<S>,
    pub outcome: Outcome,
    coins: Vec<usize>,
}

/// The same step by the core for boxes, and by the general path.
///
/// A one-way circle that holds the whole level blocks nothing, but it is round and within reach.
pub fn step_both_ways<S: TestScalar>(hero: Character<S, usize>, motion: Vec2<S>, things: &[Thing<S>]) -> [Seen<S>; 2] {
    let pixel = hero.body.size.x.as_f64() / 16.0;
    let halo = Obstacle::new(usize::MAX, Circle::new(Vec2::ZERO, S::nearest(600.0 * pixel)).into());
    let mut mixed: Vec<_> = things.iter().map(|thing| thing.map_shape(Shape::from)).collect();
    mixed.push(halo.one_way(Direction::Up));
    let coin = |corner: [f64; 2]| Aabb::new(vector::<S>(corner.map(|at| at * pixel)), vector([2.0 * pixel; 2]));
    let coins = [[-7.0, 5.0], [20.0, -6.0], [22.0, 20.0]].map(coin);
    let (mut core, mut general) = (hero, hero);
    let movers = [core.move_and_slide(motion, things), general.move_and_slide(motion, &mixed[..])];
    [(core, &movers[0]), (general, &movers[1])].map(|(hero, mover)| {
        let mut coins: Vec<_> = mover.crossed::<3, _>(&coins).iter().map(|&(coin, _)| coin).collect();
        coins.sort_unstable();
        Seen { hero, motion: mover.motion(), outcome: mover.outcome(), coins }
    })
}

/// How to draw the cases: boxes around a body at (0, 0) of 16 by 16 pixels, many of them flush with it.
struct Recipe {
    pixel: f64,
    /// Whole pixels make ties common.
    is_whole: bool,
    most_boxes: usize,
    reach: f64,
    top_speed: f64,
    top_box_speed: f64,
}

impl Recipe {
    fn usual<S: TestScalar>() -> Self {
        let pixel = if S::RAW_UNIT == Some(1.0) { 1024.0 } else { 1.0 };
        Self { pixel, is_whole: false, most_boxes: 6, reach: 24.0, top_speed: 8.0, top_box_speed: 4.0 }
    }

    /// Up to `reach` pixels either way. Floats hold 256ths exactly, so that flush boxes stay flush as they move.
    fn lengths(&self, random: &mut Rng, reach: f64) -> [f64; 2] {
        let parts = if self.is_whole { 1.0 } else { 256.0 };
        [(); 2].map(|()| ((random.f64() * 2.0 - 1.0) * reach * parts).round() / parts * self.pixel)
    }

    fn scatter<S: TestScalar>(&self, random: &mut Rng, body: Aabb<S>) -> Vec<Thing<S>> {
        let (shared, count) =
            (self.lengths(random, self.top_box_speed), random.usize(self.most_boxes / 3..=self.most_boxes));
        let thing = |id| {
            let size = self.lengths(random, 11.0).map(|length| length + 12.0 * self.pixel);
            let mut least = self.lengths(random, self.reach);
            let (axis, gap) = (random.usize(..2), [0.0, self.lengths(random, 5.0)[0].abs()][random.usize(..2)]);
            if id < 6 {
                least[axis] = if random.u8(..3) > 0 { 16.0 * self.pixel + gap } else { -size[axis] - gap };
            }
            let motion = [[0.0; 2], shared, self.lengths(random, self.top_box_speed)][random.usize(..3)];
            let thing = Obstacle::new(id, Aabb::new(vector(least), vector(size))).moving(vector(motion));
            match random.u8(..8) {
                0 | 1 => thing.one_way(Direction::Up),
                2 => thing.one_way(Direction::ALL[random.usize(..4)]),
                _ => thing,
            }
        };
        (0..count).map(thing).filter(|thing| !thing.shape().overlaps(&body)).collect()
    }

    /// Fails if the two paths differ in more than `allowed` steps of a thousand.
    fn compare<S: TestScalar>(&self, steps: u64, allowed: u64) {
        let (mut random, mut differences, mut shortest, mut blocked) = (random_source(), 0, String::new(), 0);
        for _ in 0..cases(steps) {
            let mut hero = Character::new(aabb::<S>([0.0; 2], [16.0 * self.pixel; 2]));
            let things = self.scatter::<S>(&mut random, hero.body);
            if random.u8(..4) == 0 {
                hero.drop_through();
            }
            let motion = vector(self.lengths(&mut random, self.top_speed));
            let [mut core, general] = step_both_ways(hero, motion, &things);
            blocked += u64::from(core.motion != motion);

            // Floats round each leg of the general path, which also finds the time of a crush from rounded gaps.
            let rounding = if S::IS_FLOAT { 8.0 * S::unit_at(self.reach) } else { 0.0 };
            let allowance =
                if core.outcome == Outcome::Crushed && !self.is_whole { self.pixel / 8.0 } else { rounding };
            if coordinates(core.hero.body.position - general.hero.body.position)
                .iter()
                .all(|part| part.abs() <= allowance)
            {
                core.hero.body = general.hero.body;
            }
            // Which of several faces at one moment came before a crush is not defined, and so nor is what they blocked.
            let is_same_crush = [&core, &general].iter().all(|seen| seen.outcome == Outcome::Crushed)
                && core.hero.body == general.hero.body;
            if core != general && !is_same_crush {
                differences += 1;
                let story = format!("{hero:?} by {motion:?} among {things:?}\n{core:?}\n{general:?}");
                if shortest.is_empty() || story.len() < shortest.len() {
                    shortest = story;
                }
            }
        }
        assert!(blocked > cases(steps) / 4, "only {blocked} steps were blocked");
        assert!(1000 * differences <= allowed * cases(steps), "{differences} steps differ, such as {shortest}");
    }
}

/// No speed here closes by more than 16 pixels a step, and a pixel divides by every number up to 16. So each
/// impact is at a whole place, the general path has nothing to round, and the two must agree at every tie.
#[test]
fn paths_give_the_same_bits_where_nothing_rounds() {
    for top_box_speed in [0.0, 4.0] {
        Recipe { pixel: 720_720.0, is_whole: true, top_box_speed, ..Recipe::usual::<i32>() }.compare::<i32>(10_000, 0);
    }
}

// The general path rounds the place of each impact. Now and then that decides whether it catches a corner.
const GRAZES_IN_A_THOUSAND: u64 = 2;

fn paths_agree_among_still_boxes<S: TestScalar>() {
    Recipe { top_box_speed: 0.0, ..Recipe::usual::<S>() }.compare::<S>(2000, GRAZES_IN_A_THOUSAND);
}

fn paths_agree_among_moving_boxes<S: TestScalar>() {
    Recipe::usual::<S>().compare::<S>(2000, GRAZES_IN_A_THOUSAND);
}

fn long_steps_agree_among_many_boxes<S: TestScalar>() {
    Recipe { most_boxes: 90, reach: 150.0, top_speed: 150.0, ..Recipe::usual::<S>() }
        .compare::<S>(500, GRAZES_IN_A_THOUSAND);
}
