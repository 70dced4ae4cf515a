//! Random play of a character and a ball among moving boxes, ledges and circles.

use fastrand::Rng;
use sweepkit::{Aabb, Character, Circle, Collide, Direction, Geometry, Mover, Obstacle, Outcome, Shape, Vec2};

use crate::support::{TestScalar, cases, coordinates, random_source, vector};

for_every_scalar!(character_plays_among_boxes, character_plays_among_circles_too, ball_plays_among_everything);

type Thing<S> = Obstacle<usize, Shape<S>>;

const ROOM: [f64; 2] = [160.0, 120.0];
const STEPS: u32 = 300;

/// A sealed room. Its things go to and fro through each other, some of them in flush trains.
struct Playground<S: TestScalar> {
    things: Vec<Thing<S>>,
    is_ledge: Vec<bool>,
    random: Rng,
    /// Whole pixels make contacts and ties common.
    is_whole: bool,
}

impl<S: TestScalar> Playground<S> {
    fn new(mut random: Rng, has_circles: bool) -> Self {
        let is_whole = S::RAW_UNIT == Some(1.0) || random.bool();
        let mut room = Self { things: Vec::new(), is_ledge: Vec::new(), random, is_whole };
        let [width, height] = ROOM;
        for [x, y, width, height] in [
            [-8.0, -8.0, width + 16.0, 8.0],
            [-8.0, height, width + 16.0, 8.0],
            [-8.0, 0.0, 8.0, height],
            [width, 0.0, 8.0, height],
        ] {
            room.add(Aabb::new(vector([x, y]), vector([width, height])).into(), Vec2::ZERO, false);
        }
        for _ in 0..room.random.u8(3..9) {
            let (corner, size) = (room.between([0.0, 40.0], ROOM), room.between([8.0, 2.0], [40.0, 16.0]));
            let motion = if room.random.u8(..4) == 0 { Vec2::ZERO } else { room.between([-2.0; 2], [2.0; 2]) };
            let is_ledge = room.random.bool();
            if has_circles && room.random.bool() {
                room.add(Circle::new(corner, size.y + size.y).into(), motion, false);
                continue;
            }
            for car in 0..if room.is_whole { room.random.i32(1..4) } else { 1 } {
                let offset = vector([size.x.as_f64() * f64::from(car), 0.0]);
                room.add(Aabb::new(corner + offset, size).into(), motion, is_ledge);
            }
        }
        room
    }

    fn add(&mut self, shape: Shape<S>, motion: Vec2<S>, is_ledge: bool) {
        let thing = Obstacle::new(self.things.len(), shape).moving(motion);
        self.things.push(if is_ledge { thing.one_way(Direction::Up) } else { thing });
        self.is_ledge.push(is_ledge);
    }

    fn between(&mut self, least: [f64; 2], most: [f64; 2]) -> Vec2<S> {
        let point = [0, 1].map(|axis| least[axis] + self.random.f64() * (most[axis] - least[axis]));
        vector(if self.is_whole { point.map(f64::round) } else { point })
    }

    fn move_on(&mut self, step: u32) {
        for thing in &mut self.things {
            let motion = thing.motion();
            *thing = thing.map_shape(|shape| shape.translated(motion)).moving(if step % 25 == 24 {
                -motion
            } else {
                motion
            });
        }
    }

    fn solids(&self) -> impl Iterator<Item = &Thing<S>> {
        self.things.iter().filter(|thing| !self.is_ledge[thing.id()])
    }

    /// Checks what holds for any mover. Says whether it began clear and was not crushed.
    #[track_caller]
    fn check<G: Collide<Shape<S>, Scalar = S>>(&self, from: G, motion: Vec2<S>, mover: &Mover<G>) -> bool {
        let (to, is_crushed) = (mover.shape(), mover.outcome() == Outcome::Crushed);
        let story = || format!("{from:?} by {motion:?} to {to:?}, {:?}, among {:?}", mover.outcome(), self.things);
        let middle = coordinates(to.bounds().center());
        assert!((0..2).all(|axis| (0.0..ROOM[axis]).contains(&middle[axis])), "it left the room: {}", story());
        assert!(!matches!(mover.outcome(), Outcome::Invalid(_)), "{}", story());
        let began_clear = self.solids().all(|thing| !from.overlaps(&thing.shape()));
        for thing in self.solids().filter(|thing| !from.overlaps(&thing.shape())) {
            let is_excused = thing.motion() != Vec2::ZERO && (is_crushed || !began_clear);
            assert!(is_excused || !to.overlaps(&end_of(thing)), "it is in {}: {}", thing.id(), story());
        }
        if is_crushed && began_clear {
            // It takes two things, which move otherwise than each other, to crush.
            let reach = from.swept_bounds(to.bounds().position - from.bounds().position).grown(S::from_i32(2));
            let mut near =
                self.things.iter().filter(|thing| thing.swept_bounds().overlaps(&reach)).map(Obstacle::motion);
            let first = near.next();
            assert!(near.any(|motion| Some(motion) != first), "it was crushed in open air: {}", story());
        }
        began_clear && !is_crushed
    }
}

fn end_of<S: TestScalar>(thing: &Thing<S>) -> Shape<S> {
    thing.shape().translated(thing.motion())
}

/// Whether `feet` stand over a box by more than `margin`.
fn is_over<S: TestScalar>(feet: Aabb<S>, top: Aabb<S>, margin: f64) -> bool {
    (feet.max().x - top.min().x).as_f64() > margin && (top.max().x - feet.min().x).as_f64() > margin
}

fn play_character<S: TestScalar>(has_circles: bool) {
    let (mut source, mut rides) = (random_source(), 0);
    for _ in 0..cases(12) {
        let mut room = Playground::<S>::new(source.fork(), has_circles);
        let spawn = Character::new(Aabb::new(vector([70.0, 1.0]), room.between([4.0, 6.0], [14.0, 18.0])));
        let (mut hero, mut velocity) = (spawn, Vec2::<S>::ZERO);
        for step in 0..STEPS {
            let wish = room.between([-4.0, -9.0], [4.0, -3.0]);
            match room.random.u8(..24) {
                0 | 1 => velocity.x = wish.x,
                2 if hero.on_floor() => velocity.y = wish.y,
                _ => velocity.y += S::nearest(if room.is_whole { 1.0 } else { 0.4 }),
            }
            let (before, motion) = (hero, velocity);
            let mover = hero.move_and_slide(motion, &room.things[..]);
            let (from, to, things) = (before.body, hero.body, &room.things);
            let story = || format!("{before:?} by {motion:?} to {hero:?} among {things:?}");
            velocity = mover.motion();
            if !room.check(from, motion, &mover) {
                (hero, velocity) = (spawn, Vec2::ZERO);
            } else if !has_circles {
                let rounding = if S::IS_FLOAT { 8.0 * S::unit_at(ROOM[0]) } else { 0.0 };
                // Nothing moves it sideways by more than 8 pixels, so over these it cannot have left and come back.
                let under = things.iter().filter(|thing| {
                    is_over(from, thing.shape().bounds(), 8.0) && is_over(to, end_of(thing).bounds(), 8.0)
                });
                for thing in under.filter(|thing| from.max().y <= thing.shape().bounds().min().y) {
                    let gap = (end_of(thing).bounds().min().y - to.max().y).as_f64();
                    assert!(gap >= -rounding, "it fell through {}: {}", thing.id(), story());
                    let was_riding = before.ground() == Some(thing.id()) && motion.y >= S::ZERO;
                    assert!(hero.on_floor() || !was_riding || gap > rounding, "it is not on the floor: {}", story());
                    rides += u64::from(was_riding && thing.motion() != Vec2::ZERO);
                }
                if let Some(ground) = hero.ground() {
                    let gap = (end_of(&things[ground]).bounds().min().y - to.max().y).as_f64();
                    assert!(gap.abs() <= rounding, "its ground is not under it: {}", story());
                }
                assert!(
                    [motion.x, S::ZERO].contains(&velocity.x) && [motion.y, S::ZERO].contains(&velocity.y),
                    "{}",
                    story()
                );
            }
            room.move_on(step);
        }
    }
    assert!(has_circles || rides > 0, "it never rode anything");
}

fn character_plays_among_boxes<S: TestScalar>() {
    play_character::<S>(false);
}

fn character_plays_among_circles_too<S: TestScalar>() {
    play_character::<S>(true);
}

fn ball_plays_among_everything<S: TestScalar>() {
    let (mut source, mut impacts) = (random_source(), 0);
    for round in 0..cases(12) {
        let mut room = Playground::<S>::new(source.fork(), true);
        let spawn = Circle::new(vector([80.0, 7.0]), room.between([2.0; 2], [6.0; 2]).x);
        let (mut ball, mut motion) = (spawn, Vec2::ZERO);
        for step in 0..STEPS {
            if step % 40 == 0 || motion.length() > S::from_i32(30) {
                motion = room.between([-6.0; 2], [6.0; 2]);
            }
            motion.y += S::nearest(if room.is_whole { 1.0 } else { 0.25 });
            let mut mover = Mover::new(ball, motion);
            while let Some(impact) = mover.advance(&room.things[..]) {
                let away = impact.motion().reflect(impact.hit.normal).with_length(S::from_i32(3));
                match if round % 4 < 3 { round % 4 } else { room.random.u64(..4) } {
                    0 => impact.slide(),
                    1 => impact.bounce(),
                    2 => impact.redirect(away),
                    _ => impact.stop(),
                }
                impacts += 1;
            }
            (ball, motion) =
                if room.check(ball, motion, &mover) { (mover.shape(), mover.motion()) } else { (spawn, Vec2::ZERO) };
            room.move_on(step);
        }
    }
    assert!(impacts > 500, "only {impacts} impacts were tried");
}
