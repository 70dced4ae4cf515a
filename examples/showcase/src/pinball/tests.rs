//! Pinball's rules, referee and drawing, in the scalar that the features choose.

use sweepkit::{Scalar, Vec2};

use crate::common::auto::{Autoplay, play_itself};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::common::intermission::{Intermission, STEPS_TO_READ};
use crate::pinball::layout::{LAMPS, MIDDLE, SWING, Spot};
use crate::pinball::rules::{Flipper, LIVES, Phase, Pinball, pixels};
use crate::terminal::frame::Frame;

type Number = fixed::types::I16F16;

fn new_game(seed: u32) -> Pinball<Number> {
    Pinball::new(Number::ratio(11, 2), seed)
}

fn dropped_at(spot: Spot) -> Pinball<Number> {
    let mut game = new_game(1);
    (game.ball.center, game.came_from, game.phase) = (pixels(spot), pixels(spot), Phase::Playing);
    game
}

/// Holds `buttons` until `is_done`, and says whether that came within `steps` steps.
fn hold(game: &mut Pinball<Number>, buttons: Buttons, steps: u32, is_done: impl Fn(&Pinball<Number>) -> bool) -> bool {
    (0..steps).any(|_| {
        game.step(buttons);
        assert!(!game.has_fault(), "from {:?} to {:?}", game.came_from, game.ball.center);
        is_done(game)
    })
}

#[test]
fn each_flipper_throws_a_still_ball_up_the_table() {
    for (x, button) in [(108, Buttons::LEFT), (132, Buttons::RIGHT)] {
        let mut game = dropped_at((x, 140));
        assert!(hold(&mut game, button, 30, |game| game.ball.center.y.floor_i32() < 85));
    }
}

fn rests_on_a_held_flipper<S: Scalar>() {
    for (side, button) in [(-1, Buttons::LEFT), (1, Buttons::RIGHT)] {
        for (from_middle, y) in [(18, 120), (22, 124), (26, 126), (31, 126), (36, 126), (42, 122)] {
            let mut game = Pinball::new(S::ratio(11, 2), 1);
            (0..10).for_each(|_| game.step(button));
            let spot = (MIDDLE + side * from_middle, y);
            (game.ball.center, game.came_from, game.phase) = (pixels(spot), pixels(spot), Phase::Playing);
            (0..400).for_each(|_| game.step(button));
            let place = game.ball.center;
            for _ in 0..100 {
                game.step(button);
                assert_eq!((game.ball.center, game.motion), (place, Vec2::ZERO), "from {spot:?}");
                assert!(game.phase == Phase::Playing && !game.has_fault(), "from {spot:?}");
            }
            let drains = (0..600).any(|_| {
                game.step(Buttons::NONE);
                game.lives < LIVES
            });
            assert!(drains, "the ball from {spot:?} rolls off a flipper that is let go");
        }
    }
}

#[test]
fn ball_comes_to_exact_rest_on_a_held_flipper() {
    rests_on_a_held_flipper::<f32>();
    rests_on_a_held_flipper::<fixed::types::I16F16>();
}

#[test]
fn ball_left_alone_never_comes_to_rest() {
    // The top of a post, the corners above the ramps, a pivot, a bumper and the lane.
    for spot in [(206, 62), (38, 105), (202, 105), (89, 131), (120, 42), (212, 100)] {
        let mut game = dropped_at(spot);
        assert!(hold(&mut game, Buttons::NONE, 5000, |game| game.phase == Phase::Serving));
        assert!(spot.0 < 212 || game.lives == LIVES, "the lane costs no life");
    }
}

#[test]
fn last_lamp_raises_the_bonus() {
    let mut game = dropped_at(LAMPS[0]);
    game.lit[1..].fill(true);
    game.step(Buttons::NONE);
    assert_eq!((game.score, game.bonus), (1100, 2));
}

#[test]
fn last_life_ends_the_game_and_action_starts_another() {
    let mut game = dropped_at((120, 150));
    (game.lives, game.score) = (1, 50);
    assert!(hold(&mut game, Buttons::NONE, 60, |game| game.phase == Phase::GameOver));
    let mut intermission = Intermission::default();
    for step in 0..STEPS_TO_READ {
        intermission.step(&mut game, [if step % 6 < 3 { Buttons::ACTION } else { Buttons::NONE }; 2]);
        assert!(game.phase == Phase::GameOver && game.score == 50, "flipping on must leave time to read the score");
    }
    intermission.step(&mut game, [Buttons::ACTION; 2]);
    assert!(game.phase == Phase::Serving && (game.lives, game.score) == (LIVES, 0));
}

#[test]
fn referee_sees_a_ball_in_or_through_a_wall_or_a_flipper() {
    assert!(!dropped_at((38, 80)).has_fault() && dropped_at((37, 80)).has_fault());
    let mut game = dropped_at((28, 80));
    assert!(!game.has_fault());
    game.came_from = pixels((40, 80));
    assert!(game.has_fault());

    game = dropped_at((108, 138));
    assert!(!game.has_fault());
    game.flippers[0] = Flipper { from: SWING, to: -SWING };
    assert!(game.has_fault());
}

#[test]
fn no_buttons_make_a_fault() {
    let (mut game, mut random) = (new_game(3), Random::new(5));
    for _ in 0..4000 {
        let buttons = Buttons(random.between(0, 4) as u8);
        hold(&mut game, buttons, random.between(1, 12) as u32, |_| false);
    }
}

#[test]
fn autopilot_keeps_a_ball_longer_than_still_flippers_do() {
    let steps_in_play = |flips: bool| -> usize {
        let steps = (0..16).map(|seed| {
            let mut game = new_game(seed);
            let is_lost = |_: &u32| {
                let presses = flips || game.phase == Phase::Serving;
                game.step(if presses { game.autopilot() } else { Buttons::NONE });
                game.lives < LIVES
            };
            (0..3000).find(is_lost).unwrap_or(3000) as usize
        });
        steps.sum()
    };
    let (flipping, still) = (steps_in_play(true), steps_in_play(false));
    assert!(flipping > 2 * still, "{flipping} steps against {still}");
}

#[test]
fn drawing_changes_repaints_little_and_gives_the_whole_picture() {
    let (mut game, mut frame) = (new_game(1), Frame::default());
    game.draw(None, &mut frame).unwrap();
    for _ in 0..150 {
        let (shown, mut whole) = (game.clone(), Frame::default());
        assert_eq!(play_itself(&mut game, 5).faults, 0);
        game.draw(None, &mut whole).unwrap();
        game.draw(Some(&shown), &mut frame).unwrap();
        assert!(frame == whole);
        assert_eq!(game.draw(Some(&shown), &mut Budget(16_000)), Ok(()));
    }
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Pinball::<f32>::new(5.5, 1));
    assert_saves_change_nothing(Pinball::<fixed::types::I16F16>::new(sweepkit::Scalar::ratio(11, 2), 1));
}
