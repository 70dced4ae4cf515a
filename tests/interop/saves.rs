//! The state that a game carries from step to step, stored and damaged.

use std::fmt::Debug;
use std::time::Duration;

use serde::de::DeserializeOwned;
use sweepkit::{
    Aabb, Cell, Character, Direction, Either, FixedStep, Gait, Layers, Obstacle, Occupancy, Slope, Trail, TrailMove,
    TriggerTracker, vec2,
};

use crate::stored::{assert_opens, assert_stored};
use crate::support::{cases, random_source};

type Platformer =
    (Character<i32, Either<Cell, u8>>, Obstacle<Either<Cell, u8>, Aabb<i32>>, TriggerTracker<u8, 4>, FixedStep);
type Snake = (Occupancy<[u32; 2]>, Trail<8>, [TrailMove; 3]);

fn platformer() -> Platformer {
    let lift = Obstacle::new(Either::Second(7), Aabb::new(vec2(0, 16), vec2(64, 4)));
    let lift = lift.moving(vec2(1, -2)).one_way(Direction::Up).on(Layers::layer(2));
    let wall = Obstacle::new(Either::First(Cell::new(2, -1)), Aabb::new(vec2(32, -16), vec2(16, 32)));
    let mut hero = Character::new(Aabb::new(vec2(8, 0), vec2(16, 16)));
    hero.move_and_slide(vec2(20, 1), &[lift, wall]);
    hero.drop_through();
    let (mut tracker, mut clock) = (TriggerTracker::new(), FixedStep::from_hz(60).max_steps(5));
    assert_eq!(tracker.update([], [9, 3]).unwrap().count(), 2);
    clock.advance(Duration::from_millis(20));
    (hero, lift, tracker, clock)
}

fn snake() -> Snake {
    let (mut board, mut trail) = (Occupancy::new(7, 5, [0; 2]).unwrap(), Trail::wrapping());
    trail.place(&mut board, &[Cell::new(0, 4), Cell::new(6, 4), Cell::new(6, 3)]).unwrap();
    (board, trail, [TrailMove::Stay, TrailMove::Advance(Direction::Left), TrailMove::Grow(Direction::Down)])
}

type Hill = (Character<i32, usize>, [Slope<i32>; 2]);

fn hill() -> Hill {
    let area = Aabb::new(vec2(0, 0), vec2(16, 16));
    let slopes = [Slope::floor(area, 0, 8), Slope::ceiling(Aabb::new(vec2(0, -40), area.size), 20, -3)];
    let mut hero = Character::new(Aabb::new(vec2(4, 0), vec2(4, 4)));
    hero.move_and_slide(vec2(0, 20), &slopes);
    (hero, slopes)
}

#[test]
fn impossible_slope_is_refused() {
    assert_refused::<Hill>("hill-2", [r#""knee":{"x":16"#, r#""knee":{"x":17"#], "not within its bounds");
    assert_refused::<Hill>("hill-2", [r#""knee":{"x":16"#, r#""knee":{"x":0"#], "not within its bounds");
    assert_refused::<Hill>("hill-2", [r#""slant":{"x":16"#, r#""slant":{"x":-16"#], "not a floor");
}

#[test]
fn saves_of_version_2_still_open() {
    assert_opens(&platformer(), "platformer-2");
    assert_stored(snake(), "snake-2");
    assert_opens(&hill(), "hill-2");
}

/// On a slope, hanging from the same slope's back, and beside it in a game that is seen from above.
fn walkers() -> [Character<i32, ()>; 3] {
    let hill = [Obstacle::new((), Slope::floor(Aabb::new(vec2(0, 0), vec2(16, 16)), 0, 8))];
    [(0, 20, Gait::new()), (30, -20, Gait::new().up(vec2(0, 1))), (30, -20, Gait::top_down())].map(
        |(top, fall, gait)| {
            let mut hero = Character::new(Aabb::new(vec2(4, top), vec2(4, 4)));
            hero.move_and_slide_with(vec2(0, fall), &hill, gait);
            hero
        },
    )
}

#[test]
fn character_of_version_3_keeps_its_way_up_and_any_id() {
    assert_eq!(walkers().map(|hero| (hero.on_floor(), hero.on_wall())), [(true, false), (true, false), (false, true)]);
    assert_stored(walkers(), "walkers-3");
}

#[test]
fn character_of_version_2_opens_on_a_slope_whose_id_is_null() {
    let stored = r#"{"V1":{"body":{"position":{"x":4,"y":8},"size":{"x":4,"y":4}},
        "touches":[null,null,null,null],"is_dropping":false,"slant":{"x":16,"y":-8}}}"#;
    assert_eq!(serde_json::from_str::<Character<i32, ()>>(stored).unwrap(), walkers()[0]);
}

#[test]
fn form_does_not_depend_on_the_capacity() {
    let (board, trail, _) = snake();
    let mut buffer = [0; 64];
    let stored = postcard::to_slice(&(&board, &trail), &mut buffer).unwrap();
    let (large_board, long_trail): (Occupancy<[u32; 99]>, Trail<99>) = postcard::from_bytes(stored).unwrap();
    assert!(large_board.iter().eq(board.iter()) && long_trail.iter().eq(trail.iter()));
    let grown = Occupancy::<Vec<u32>>::deserialize_growing(&mut postcard::Deserializer::from_bytes(stored)).unwrap();
    assert_eq!(grown.words(), board.words());
}

#[track_caller]
pub fn assert_refused<T: DeserializeOwned + Debug>(sample: &str, [good, bad]: [&str; 2], cause: &str) {
    let text = std::fs::read_to_string(format!("interop/samples/{sample}.json")).unwrap();
    assert!(text.contains(good), "{text}");
    let message = serde_json::from_str::<T>(&text.replacen(good, bad, 1)).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn impossible_form_names_its_cause() {
    let snake = |edit, cause| assert_refused::<Snake>("snake-2", edit, cause);
    snake([r#""width":7"#, r#""width":0"#], "no width or no height");
    snake([r#""height":5"#, r#""height":4"#], "needs 1 words, not 2");
    snake([r#""words":["#, r#""words":[0,"#], "more words than its storage holds");
    snake([",4]", ",12]"], "past its last cell");
    snake([r#"{"x":0,"y":4}"#, r#"{"x":-1,"y":4}"#], "off every board");
    snake([r#"{"x":0,"y":4}"#, r#"{"x":6,"y":4}"#], "the same cell twice");
    assert_refused::<(Occupancy<[u32; 2]>, Trail<2>)>("snake-2", ["", ""], "longer than its capacity");

    let platformer = |edit, cause| assert_refused::<Platformer>("platformer-2", edit, cause);
    platformer(
        [r#""size":{"x":16"#, r#""size":{"x":-16"#],
        "a character's body is bad input: a size or radius is negative",
    );
    platformer([r#""motion":{"x":1"#, r#""motion":{"x":999999999"#], "an obstacle is bad input");
    platformer([r#""one_way":"Up","#, ""], "missing field `one_way`");
    platformer([r#""is_dropping""#, r#""dropping""#], "unknown field `dropping`");
    platformer(["V1", "V9"], "unknown variant `V9`");
    platformer(["[9,3]", "[9,9]"], "the same trigger twice");
    platformer(["[9,3]", "[1,2,3,4,5]"], "more triggers than its capacity");
    platformer([r#""steps":60"#, r#""steps":0"#], "a rate or period is zero");
    platformer([r#""left_over":"#, r#""left_over":9"#], "a whole step or more left over");
}

#[test]
fn damaged_bytes_give_an_error_or_a_value_that_works() {
    let (mut random, mut buffer) = (random_source(), [0; 256]);
    let stored = postcard::to_slice(&(platformer(), snake()), &mut buffer).unwrap();
    let mut opened = 0;
    for _ in 0..cases(5000) {
        let mut damaged = stored.to_vec();
        damaged[random.usize(..stored.len())] = random.u8(..);
        let Ok(((mut hero, lift, _, mut clock), (mut board, mut trail, _))) =
            postcard::from_bytes::<(Platformer, Snake)>(&damaged)
        else {
            continue;
        };
        assert!(hero.move_and_slide(vec2(1, 1), &[lift]).is_finished());
        assert_eq!(clock.advance(Duration::ZERO), 0);
        let length = trail.len();
        assert!(trail.advance(&mut board, Direction::Up).is_err() || trail.len() == length);
        opened += 1;
    }
    assert!(opened > 0);
}

#[test]
fn json_keeps_every_bit_of_a_double_with_float_roundtrip() {
    let mut random = random_source();
    for _ in 0..cases(1000) {
        let place = vec2(random.f64(), random.f64()) * 1000.0;
        assert_eq!(
            serde_json::from_str::<sweepkit::Vec2<f64>>(&serde_json::to_string(&place).unwrap()).unwrap(),
            place
        );
    }
}

#[test]
fn clock_of_version_3_remembers_an_early_step() {
    let mut clock = FixedStep::from_hz(60);
    assert_eq!([1, 15].map(|frame| clock.advance(Duration::from_millis(frame))), [0, 1]);
    assert_stored(clock, "clock-3");
    assert_refused::<FixedStep>("clock-3", [r#""ahead":1"#, r#""ahead":-1"#], "further from its time");
}

#[test]
fn saved_clock_knows_whether_it_is_new() {
    let (new, mut used) = (FixedStep::from_hz(50), FixedStep::from_hz(50));
    used.advance(used.period());
    for (clock, steps) in [(new, 0), (used, 1)] {
        let mut opened: FixedStep = serde_json::from_str(&serde_json::to_string(&clock).unwrap()).unwrap();
        assert_eq!(opened, clock);
        assert_eq!(opened.advance(Duration::from_millis(19)), steps);
    }
}

#[test]
fn every_valid_slope_opens_again() {
    use sweepkit::Geometry;
    let mut random = random_source();
    for _ in 0..cases(20_000) {
        let mut number = || {
            random.choice([0.0, 16.0, -16.0, 160.0, random.clone().f32() * 20.0]).unwrap()
                + [0.0, 1e-6, -1e-6][random.usize(..3)]
        };
        let tile = Aabb::new(vec2(number(), number()), vec2(16.0, 16.0));
        let make = if number() < 10.0 { Slope::floor } else { Slope::ceiling };
        let slope = make(tile, number(), number()).grown(number() / 8.0 - 1.0).translated(vec2(number(), -number()));
        let saved = serde_json::to_string(&slope).unwrap();
        assert_eq!(serde_json::from_str(&saved).ok(), Some(slope), "{saved}");
    }
}

#[test]
fn flattened_slope_of_version_2_opens_as_its_bounds() {
    let saved = r#"{"V1":{"bounds":{"position":{"x":1.0,"y":161.0},"size":{"x":14.0,"y":14.0}},
        "knee":{"x":16.0,"y":9.536743e-7},"cut":"Left","is_ceiling":false,"is_rounded":false}}"#;
    let slope: Slope<f32> = serde_json::from_str(saved).unwrap();
    assert_eq!(slope, Aabb::new(vec2(1.0, 161.0), vec2(14.0, 14.0)).into());
}
