//! Breakout's rules, referee and drawing, in each scalar that it runs on.

use sweepkit::{Cell, Scalar, vec2};

use crate::breakout::layout::bricks_of_level;
use crate::breakout::rules::{Breakout, LIVES, Phase};
use crate::common::auto::{Autoplay, SUBPIXELS, play_itself, subpixels};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::terminal::frame::Frame;

/// A game in play, with the paddle in the middle, at 120.
fn in_play<S: Scalar>((x, y): (i32, i32), (across, down): (i32, i32)) -> Breakout<S> {
    let motion = vec2(S::from_i32(across), S::from_i32(down));
    let mut game = Breakout::new(motion.length(), 1);
    game.ball.center = vec2(S::from_i32(x), S::from_i32(y));
    (game.motion, game.phase) = (motion, Phase::Playing);
    game
}

fn after_a_step<S: Scalar>(center: (i32, i32), motion: (i32, i32)) -> Breakout<S> {
    let mut game = in_play(center, motion);
    game.step(Buttons::NONE);
    game
}

pub fn float<S: Scalar>(value: S) -> f64 {
    f64::from(subpixels(value)) / f64::from(SUBPIXELS)
}

fn fast_ball_bounces_off_a_thin_wall<S: Scalar>() {
    let game = after_a_step::<S>((13, 140), (-80, -60));
    assert!((float(game.ball.center.x) - 73.0).abs() < 0.02);
    assert_eq!((float(game.motion.x).round(), float(game.motion.y).round()), (80.0, -60.0));
}

fn fast_ball_breaks_only_the_first_brick<S: Scalar>() {
    let game = after_a_step::<S>((21, 100), (0, -60));
    assert!(game.bricks.free_count() == 1 && !game.bricks.contains(Cell::new(0, 5)));
    assert_eq!((game.score, float(game.ball.center.y).round()), (10, 116.0));
}

fn paddle_steers_by_where_it_is_hit<S: Scalar>() {
    for (x, slope) in [(102, -1.5), (114, -0.5), (120, 0.0), (132, 1.0)] {
        let motion = after_a_step::<S>((x, 147), (0, 4)).motion;
        assert!(motion.y < S::ZERO);
        assert!((float(motion.x) / -float(motion.y) - slope).abs() < 0.01, "at {x}");
    }
}

fn paddle_is_a_little_wider_than_it_is_drawn<S: Scalar>() {
    // The picture ends at 138, which a ball at 140 only grazes.
    assert!(after_a_step::<S>((140, 147), (0, 8)).motion.y < S::ZERO);
    assert!(after_a_step::<S>((142, 147), (0, 8)).motion.y > S::ZERO);
}

fn last_life_ends_the_game_and_action_starts_another<S: Scalar>() {
    let mut game = after_a_step::<S>((30, 150), (0, 500));
    assert!(game.lives == LIVES - 1 && game.phase == Phase::Serving);

    game = in_play((30, 150), (0, 500));
    (game.lives, game.score, game.level) = (1, 50, 2);
    game.bricks.remove(Cell::new(0, 0));
    game.step(Buttons::ACTION);
    game.step(Buttons::ACTION);
    assert!(game.phase == Phase::GameOver, "a button that was already held does not restart");
    game.step(Buttons::NONE);
    game.step(Buttons::ACTION);
    assert_eq!((game.lives, game.score, game.level), (LIVES, 0, 1));
    assert!(game.bricks == bricks_of_level(1));
}

fn last_brick_starts_the_next_level<S: Scalar>() {
    let mut game = in_play::<S>((21, 50), (0, -4));
    game.bricks.clear();
    game.bricks.insert(Cell::new(0, 0)).unwrap();
    game.step(Buttons::NONE);
    assert_eq!((game.level, game.lives, game.score), (2, LIVES, 60));
    assert!(game.bricks == bricks_of_level(2) && game.phase == Phase::Serving);
}

fn ball_pinched_against_a_wall_stays_in_and_gets_free<S: Scalar>() {
    let starts = (150..=155).flat_map(|y| [(-1, 0), (1, 0), (0, 1), (-2, 1)].map(|way| (y, way)));
    for (y, (across, down)) in starts {
        for (x, paddle, button) in [(6, 30, Buttons::LEFT), (234, 210, Buttons::RIGHT)] {
            let mut game = in_play::<S>((x, y), (across, down));
            game.paddle = paddle;
            let gets_free = (0..60).any(|_| {
                game.step(button);
                assert!(!game.has_fault());
                game.lives < LIVES || game.ball.center.y < S::from_i32(145)
            });
            assert!(gets_free, "from {x}, {y} by {across}, {down}: {:?}", game.ball.center);
        }
    }
}

fn speed_is_constant_whatever_is_pressed<S: Scalar>() {
    let mut random = Random::new(5);
    for speed in [1, 3, 40, 500] {
        let mut game = Breakout::new(S::from_i32(speed), 2);
        for _ in 0..80 {
            let buttons = Buttons(random.between(0, 31) as u8);
            for _ in 0..20 {
                game.step(buttons);
                assert!(!game.has_fault());
                let error = float(game.motion.x).hypot(float(game.motion.y)) - f64::from(speed);
                assert!(game.phase != Phase::Playing || error.abs() < 0.01, "{speed}: {error}");
            }
        }
    }
}

fn referee_tells_touching_from_a_fault<S: Scalar>() {
    let has_fault = |center| in_play::<S>(center, (0, 1)).has_fault();
    for clear in [(3, 100), (237, 100), (100, 25), (100, 78), (10, 77), (100, 162)] {
        assert!(!has_fault(clear), "{clear:?}");
    }
    for wrong in [(2, 100), (238, 100), (-50, 100), (100, 24), (100, 77), (11, 77), (100, 163)] {
        assert!(has_fault(wrong), "{wrong:?}");
    }
    assert_eq!(play_itself(&mut in_play::<S>((-50, 100), (0, -1)), 5).faults, 5);
}

fn autopilot_clears_levels_without_a_fault<S: Scalar>() {
    for (speed, steps) in [(3, 8_000), (500, 500)] {
        let mut game = Breakout::new(S::from_i32(speed), 1);
        let report = play_itself(&mut game, steps);
        assert_eq!(report.faults, 0);
        assert!(game.level > 1 && report.score >= 2520, "at speed {speed}");
    }
}

fn hash_follows_the_seed<S: Scalar>() {
    let hash = |seed| play_itself(&mut Breakout::new(S::from_i32(3), seed), 200).hash;
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

macro_rules! in_every_scalar {
    ($($name:ident),* $(,)?) => {
        mod every_scalar {
            $(#[test]
            fn $name() {
                super::$name::<f32>();
                super::$name::<fixed::types::I24F8>();
                super::$name::<fixed::types::I16F16>();
            })*
        }
    };
}
pub(crate) use in_every_scalar;

in_every_scalar!(
    fast_ball_bounces_off_a_thin_wall,
    fast_ball_breaks_only_the_first_brick,
    paddle_steers_by_where_it_is_hit,
    paddle_is_a_little_wider_than_it_is_drawn,
    last_life_ends_the_game_and_action_starts_another,
    last_brick_starts_the_next_level,
    ball_pinched_against_a_wall_stays_in_and_gets_free,
    speed_is_constant_whatever_is_pressed,
    referee_tells_touching_from_a_fault,
    autopilot_clears_levels_without_a_fault,
    hash_follows_the_seed,
);

#[test]
fn drawing_changes_gives_the_same_picture_as_drawing_everything() {
    let mut game = Breakout::new(90.0_f32, 1);
    let (mut frame, mut shown) = (Frame::default(), None);
    let mut saw_game_over = false;
    while game.level < 2 || shown.as_ref().is_some_and(|shown: &Breakout<f32>| shown.level < 2) {
        let mut whole = Frame::default();
        game.draw(None, &mut whole).unwrap();
        game.draw(shown.as_ref(), &mut frame).unwrap();
        assert!(frame == whole);
        shown = Some(game.clone());
        saw_game_over |= game.phase == Phase::GameOver;
        play_itself(&mut game, 5);
    }
    assert!(saw_game_over);
}

#[test]
fn a_step_of_play_repaints_little() {
    let mut game = in_play::<f32>((120, 140), (1, -2));
    assert_eq!(game.draw(Some(&game), &mut Budget(0)), Ok(()));
    assert_eq!(game.draw(None, &mut Budget(3000)), Err(()));
    for _ in 0..1000 {
        let previous = game.clone();
        game.step(game.autopilot());
        assert_eq!(game.draw(Some(&previous), &mut Budget(3000)), Ok(()));
    }
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Breakout::<f32>::new(3.3, 1));
    assert_saves_change_nothing(Breakout::<fixed::types::I24F8>::new(Scalar::ratio(33, 10), 1));
}
