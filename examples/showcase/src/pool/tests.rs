//! Pool's rules, referee and drawing, in the scalar that the features choose.

use sweepkit::{Scalar, Vec2};

use crate::common::auto::{Autoplay, play_itself};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::pool::cue::{FULL_POWER, LEAST_POWER};
use crate::pool::layout::{BALLS, HEAD_SPOT, POCKETS, Spot, return_spots};
use crate::pool::rules::{Phase, Pool, STEPS_TO_ANNOUNCE, TRIES};
use crate::pool::table::{ball_at, pixels};
use crate::terminal::frame::Frame;

type Number = fixed::types::I16F16;

fn new_game(seed: u32) -> Pool<Number> {
    Pool::new(Number::from_i32(7), seed)
}

/// A game with balls at these spots alone, the cue ball first.
fn laid_out(spots: &[Spot]) -> Pool<Number> {
    let mut game = new_game(1);
    (game.count, game.shots) = (spots.len(), 1);
    game.balls.iter_mut().zip(spots).for_each(|(ball, &spot)| *ball = ball_at(spot));
    game
}

/// Strikes towards `target`, and checks every step until the balls are at rest.
fn shoot(game: &mut Pool<Number>, target: Spot, power: i32) {
    game.point(pixels(target), false);
    game.cue.power = power;
    game.step(Buttons::ACTION);
    assert!(game.phase == Phase::Rolling);
    while game.phase == Phase::Rolling {
        game.step(Buttons::NONE);
        assert!(!game.has_fault(), "{:?}", game.on_table());
    }
}

#[test]
fn break_scatters_the_rack_and_comes_to_rest() {
    for seed in 0..10 {
        let mut game = new_game(seed);
        let racked = game.balls;
        assert!(!game.has_fault());
        shoot(&mut game, (200, 88), FULL_POWER);
        let unmoved = game.on_table().iter().filter(|ball| racked.contains(ball)).count();
        assert!(unmoved < 4, "seed {seed} left {unmoved} in place");
    }
}

#[test]
fn each_pocket_takes_a_straight_pot() {
    for pocket in POCKETS {
        let back = |by: i32| (pocket.0 + by * (120 - pocket.0).signum(), pocket.1 + by * (88 - pocket.1).signum());
        let mut game = laid_out(&[back(50), back(30), (90, 88)]);
        shoot(&mut game, pocket, 30);
        assert_eq!((game.score, game.balls_left(), game.tries), (100, 1, TRIES), "{pocket:?}");
        assert_eq!(game.numbers[..2], [0, 2]);
    }
}

#[test]
fn ball_along_a_cushion_passes_the_middle_pocket() {
    let mut game = laid_out(&[(90, 41), (90, 88)]);
    shoot(&mut game, (200, 41), 25);
    assert!(game.balls[0].shape.center.x.floor_i32() > 150);
}

#[test]
fn run_raises_the_score_and_a_miss_ends_it() {
    let mut game = laid_out(&[(120, 88), (120, 60), (120, 116), (30, 52), (200, 88)]);
    shoot(&mut game, POCKETS[1], 30);
    shoot(&mut game, POCKETS[4], 35);
    assert_eq!((game.score, game.tries), (300, TRIES));
    shoot(&mut game, (60, 100), LEAST_POWER);
    assert_eq!((game.score, game.tries), (300, TRIES - 1));
    game.balls[0] = ball_at((50, 72));
    shoot(&mut game, POCKETS[0], 30);
    assert_eq!(game.score, 400);
}

#[test]
fn potted_cue_ball_comes_back_on_the_first_clear_spot() {
    for covered in [0, 1, BALLS - 1] {
        let others = return_spots().take(covered).chain([(200, 88)]);
        let mut game = laid_out(&[(120, 60)].into_iter().chain(others).take(BALLS).collect::<Vec<_>>());
        let left = game.balls_left();
        shoot(&mut game, POCKETS[1], 30);
        assert_eq!(game.balls[0], ball_at(return_spots().nth(covered).unwrap()));
        assert_eq!((game.score, game.balls_left(), game.tries), (0, left, TRIES - 1));
    }
}

#[test]
fn scratch_is_announced_for_a_while() {
    let picture = |game: &Pool<Number>| {
        let mut frame = Frame::default();
        game.draw(None, &mut frame).unwrap();
        frame
    };
    let mut game = laid_out(&[(120, 60), (200, 88)]);
    shoot(&mut game, POCKETS[1], 30);
    let mut patched = picture(&game);
    for step in 1..=2 * STEPS_TO_ANNOUNCE {
        let shown = game.clone();
        game.step(Buttons::NONE);
        game.draw(Some(&shown), &mut patched).unwrap();
        assert_eq!(picture(&game) != picture(&shown), step == STEPS_TO_ANNOUNCE, "only the message comes or goes");
    }
    assert!(patched == picture(&game));
}

#[test]
fn last_ball_or_last_try_ends_the_game_and_action_starts_another() {
    for (target, tries) in [(POCKETS[1], TRIES), ((60, 88), 1)] {
        let mut game = laid_out(&[(120, 88), (120, 60)]);
        game.tries = tries;
        shoot(&mut game, target, 30);
        assert!(game.phase == Phase::Over);
        game.step(Buttons::ACTION);
        game.step(Buttons::ACTION);
        assert!(game.phase == Phase::Aiming, "one press does not also break");
        assert_eq!((game.score, game.count, game.tries), (0, BALLS, TRIES));
    }
}

#[test]
fn aim_line_ends_at_the_first_ball_or_cushion() {
    let is_at = |place: Vec2<Number>, spot: Spot| (place - pixels(spot)).length() < Number::ratio(1, 64);
    let mut game = laid_out(&[HEAD_SPOT, (150, 88), (100, 88)]);
    game.point(pixels((200, 88)), false);
    assert!(is_at(game.cue.stop, (92, 88)) && is_at(game.cue.onward.unwrap(), (256, 0)));
    game.point(pixels((66, 0)), false);
    assert!(is_at(game.cue.stop, (66, 41)) && game.cue.onward.is_none());
}

#[test]
fn tap_turns_the_cue_finely_and_holding_turns_it_round() {
    let mut game = new_game(1);
    game.step(Buttons::RIGHT);
    assert!(game.cue.aim.y > Number::ZERO && game.cue.aim.y < Number::ratio(1, 2));
    (0..95).for_each(|_| game.step(Buttons::RIGHT | Buttons::DOWN));
    assert!(game.cue.aim.x.floor_i32() < -240);
    assert_eq!(game.cue.power, LEAST_POWER);
}

#[test]
fn pointer_sets_the_power_by_distance_and_cancels_on_the_cue_ball() {
    let mut game = new_game(1);
    game.point(pixels((66, 118)), false);
    assert_eq!((game.cue.power, game.cue.aim), (40, pixels((0, 256))));
    game.point(pixels((68, 88)), true);
    assert!(game.phase == Phase::Aiming);
    game.point(pixels((900, 88)), true);
    assert_eq!(game.balls[0].motion, pixels((14, 0)), "a break is twice as fast");
}

#[test]
fn referee_sees_overlaps_escapes_and_balls_that_do_not_stop() {
    assert!(!laid_out(&[(50, 41), (58, 41)]).has_fault());
    for spots in [[(50, 60), (57, 60)], [(50, 60), (80, 40)], [(50, 60), (20, 42)], [(50, 60), (80, 10)]] {
        assert!(laid_out(&spots).has_fault(), "{spots:?}");
    }
    let mut game = new_game(1);
    game.balls[3].motion = pixels((1, 0));
    assert!(game.has_fault());
    game.phase = Phase::Rolling;
    assert!(!game.has_fault());
    game.shot.steps = 1000;
    assert!(game.has_fault());
}

#[test]
fn no_buttons_make_a_fault() {
    for speed in [7, 100] {
        let (mut game, mut random) = (Pool::new(Number::from_i32(speed), 3), Random::new(5));
        for _ in 0..500 {
            let buttons = Buttons(random.between(0, 31) as u8);
            for _ in 0..random.between(1, 40) {
                game.step(buttons);
                assert!(!game.has_fault(), "{:?}", game.on_table());
            }
        }
    }
}

#[test]
fn autopilot_pots_balls_and_starts_again() {
    let mut game = new_game(1);
    let report = play_itself(&mut game, 15_000);
    assert_eq!(report.faults, 0);
    assert!(report.score >= 1500 && report.score > u64::from(game.score), "{}", report.score);
}

#[test]
fn drawing_changes_repaints_little_and_gives_the_whole_picture() {
    let (mut game, mut frame) = (new_game(1), Frame::default());
    game.tries = 2;
    game.draw(None, &mut frame).unwrap();
    let mut has_ended = false;
    for step in 0..2500 {
        let shown = game.clone();
        game.step(game.autopilot());
        has_ended |= game.phase == Phase::Over;
        game.draw(Some(&shown), &mut frame).unwrap();
        assert_eq!(game.draw(Some(&shown), &mut Budget(24_000)), Ok(()));
        if step % 25 == 0 || game.phase != shown.phase {
            let mut whole = Frame::default();
            game.draw(None, &mut whole).unwrap();
            assert!(frame == whole, "step {step}");
        }
    }
    assert!(has_ended);
}
