//! The platformer's rules, referee and drawing.

use sweepkit::{Character, Scalar, vec2};

use crate::common::auto::{Autoplay, play_itself};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::platformer::layout::{COIN_COUNT, ROUND_TRIP, START};
use crate::platformer::level::Ground;
use crate::platformer::referee::fault;
use crate::platformer::rules::{POINTS_A_COIN, Platformer};
use crate::terminal::frame::Frame;

fn at(x: f32, y: f32) -> Platformer<f32> {
    let mut game = Platformer::new(1.25);
    game.hero.body.position = vec2(x, y);
    game
}

/// Where the hero is after these steps, to the nearest 256th of a pixel.
fn hold(game: &mut Platformer<f32>, buttons: Buttons, steps: i32) -> (f32, f32) {
    (0..steps).for_each(|_| game.step(buttons));
    game.hero.body.position.map(|part| (part * 256.0).round() / 256.0).into()
}

/// A game whose hero has landed below this place.
fn standing(x: f32, y: f32) -> Platformer<f32> {
    let mut game = at(x, y);
    while !game.hero.on_floor() {
        game.step(Buttons::NONE);
    }
    game
}

#[test]
fn hero_jumps_up_through_a_ledge_and_drops_back_through_it() {
    let mut game = standing(24.0, 130.0);
    assert_eq!(hold(&mut game, Buttons::ACTION, 60), (24.0, 94.0));
    assert_eq!(game.hero.ground(), Some(Ground::Ledge));
    assert_eq!(hold(&mut game, Buttons::DOWN, 60), (24.0, 130.0));
}

#[test]
fn hero_jumps_up_through_the_ramp_and_drops_back_through_it() {
    let mut game = standing(47.0, 94.0);
    hold(&mut game, Buttons::ACTION | Buttons::RIGHT, 24);
    assert_eq!(hold(&mut game, Buttons::NONE, 30), (77.0, 60.5));
    assert_eq!(game.hero.ground(), Some(Ground::Ledge));
    assert_eq!(hold(&mut game, Buttons::DOWN, 60), (77.0, 120.5));
}

#[test]
fn hills_stairs_and_the_ramp_are_walked_both_ways_on_the_floor_and_at_full_speed() {
    for (x, y, steps) in [(24.0, 130.0, 50), (168.0, 130.0, 20), (30.0, 46.0, 85)] {
        let mut game = standing(x, y);
        for (buttons, stride) in [(Buttons::RIGHT, 1.25), (Buttons::LEFT, -1.25)] {
            for _ in 0..steps {
                let before = game.hero.body.position.x;
                assert_eq!(hold(&mut game, buttons, 1).0, before + stride);
                assert!(game.hero.on_floor(), "{:?}", game.hero.body);
            }
        }
        assert_eq!(game.hero.body.position, vec2(x, y));
    }
}

#[test]
fn hero_stands_still_on_every_gradient() {
    for (x, y) in [(45.0, 110.0), (80.0, 110.0), (105.0, 50.0), (137.0, 50.0), (60.0, 45.0)] {
        let mut game = standing(x, y);
        let body = game.hero.body;
        hold(&mut game, Buttons::NONE, 100);
        assert_eq!(game.hero.body, body);
    }
}

#[test]
fn cliff_stops_a_walk_and_sheds_what_lands_on_it() {
    assert_eq!(hold(&mut standing(24.0, 130.0), Buttons::LEFT, 60), (12.0, 130.0));
    let (x, y) = hold(&mut at(2.0, 100.0), Buttons::NONE, 60);
    assert!(x >= 12.0 && y == 130.0, "{x}, {y}");
}

#[test]
fn slanted_ceiling_stops_a_walk() {
    let mut game = standing(36.0, 46.0);
    assert_eq!(hold(&mut game, Buttons::LEFT, 60), (24.0, 46.0));
    assert!(game.hero.on_floor());
}

#[test]
fn lifts_carry_the_hero_there_and_back() {
    for (start, far_end) in [((100.0, 130.0), (148.0, 130.0)), ((220.0, 118.0), (220.0, 70.0))] {
        let mut game = at(start.0, start.1);
        assert_eq!(hold(&mut game, Buttons::NONE, ROUND_TRIP / 2), far_end);
        assert_eq!(hold(&mut game, Buttons::NONE, ROUND_TRIP / 2), start);
    }
}

#[test]
fn one_fast_step_follows_the_hill_and_takes_every_coin_on_its_way() {
    let mut game = standing(24.0, 130.0);
    game.speed = 200.0;
    hold(&mut game, Buttons::RIGHT, 1);
    assert_eq!((game.coins, fault(&game)), (4, None));
}

#[test]
fn lava_sends_the_hero_back_to_the_start() {
    let mut game = at(130.0, 130.0);
    assert_eq!((hold(&mut game, Buttons::NONE, 20), game.falls), ((START.left as f32, START.top as f32), 1));
}

#[test]
fn won_game_shows_the_coins_collected() {
    let mut game = Platformer::new(1.25_f32);
    let steps = (0..1000).position(|_| {
        game.step(game.autopilot());
        game.is_won()
    });
    assert!(steps.is_some(), "{} coins, at {:?}", game.coins, game.hero.body);
    assert!(game.counters().into_iter().eq([("SCORE", 110), ("COINS", 11), ("FALLS", 0)]));
}

#[test]
fn referee_tells_touching_from_being_inside() {
    // On a floor, a hill, a wall, the cliff and a slanted ceiling, each with a way into it.
    for (x, y, into) in [
        (24.0, 130.0, vec2(0.0, 0.1)),
        (45.0, 124.0, vec2(0.1, 0.0)),
        (231.0, 60.0, vec2(0.1, 0.0)),
        (3.0, 112.0, vec2(-0.1, 0.0)),
        (30.0, 43.0, vec2(0.0, -0.1)),
    ] {
        assert_eq!(fault(&at(x, y)), None, "{x}, {y}");
        assert_eq!(fault(&at(x + into.x, y + into.y)), Some("inside the ground"), "{x}, {y}");
    }
    assert!(at(100.0, 170.0).has_fault());
}

#[test]
fn referee_sees_a_walk_go_wrong() {
    let mut walking = standing(76.0, 110.0);
    walking.step(Buttons::RIGHT);
    assert_eq!(fault(&walking), None);

    let mut game = walking.clone();
    game.hero.body.position.y -= 0.1;
    assert_eq!(fault(&game), Some("standing on nothing"));
    game.hero = Character::new(game.hero.body);
    assert_eq!(fault(&game), Some("off the floor while walking"));
    walking.velocity.x = 1.0;
    assert_eq!(fault(&walking), Some("slowed by a floor"));
}

fn wins_twice_and_survives_any_buttons<S: Scalar>() {
    let mut game = Platformer::new(S::ratio(5, 4));
    let report = play_itself(&mut game, 2000);
    assert_eq!((report.faults, game.falls), (0, 0));
    assert!(report.score >= 2 * COIN_COUNT as u64 * u64::from(POINTS_A_COIN), "{}", report.score);

    let mut random = Random::new(1);
    for speed in [S::ratio(3, 10), S::ratio(13, 10), S::from_i32(7), S::from_i32(500)] {
        // Random buttons seldom get far, so they take over from each part of the autopilot's round.
        let mut guide = Platformer::new(S::ratio(5, 4));
        for _ in 0..200 {
            play_itself(&mut guide, 7);
            let mut game = guide.clone();
            game.speed = speed;
            for _ in 0..10 {
                let buttons = Buttons(random.between(0, 31) as u8);
                for _ in 0..random.between(1, 30) {
                    let before = (game.hero.body.position, game.velocity, game.clock);
                    game.step(buttons);
                    assert_eq!(fault(&game), None, "{before:?} to {:?} with {buttons:?} at {speed:?}", game.hero);
                }
            }
        }
    }
}

#[test]
fn autopilot_wins_and_no_play_ends_in_a_fault() {
    wins_twice_and_survives_any_buttons::<f32>();
    wins_twice_and_survives_any_buttons::<fixed::types::I24F8>();
}

#[test]
fn drawing_changes_is_cheap_and_gives_the_same_picture_as_drawing_everything() {
    let (mut game, mut frame) = (Platformer::new(1.25_f32), Frame::default());
    game.draw(None, &mut frame).unwrap();
    while !game.is_won() {
        let (previous, mut whole) = (game.clone(), Frame::default());
        (0..10).for_each(|_| game.step(if game.is_won() { Buttons::NONE } else { game.autopilot() }));
        game.draw(Some(&previous), &mut frame).unwrap();
        game.draw(None, &mut whole).unwrap();
        assert!(frame == whole && game.falls == 0);
        assert!(game.is_won() || game.draw(Some(&previous), &mut Budget(6000)).is_ok());
    }
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Platformer::<f32>::new(1.3));
    assert_saves_change_nothing(Platformer::<fixed::types::I24F8>::new(Scalar::ratio(13, 10)));
}
