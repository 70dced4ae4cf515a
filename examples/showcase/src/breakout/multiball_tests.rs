//! Multiball's rules, referee and drawing, in each scalar that it runs on.

use sweepkit::{Cell, Circle, Scalar, vec2};

use crate::breakout::layout::holds_ball;
use crate::breakout::rules::multiball::{ExtraBall, Multiball};
use crate::breakout::rules::{Breakout, LIVES, Phase};
use crate::breakout::tests::{float, in_every_scalar};
use crate::common::auto::{Autoplay, play_itself};
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::terminal::frame::Frame;

/// A ball's centre and its motion.
type Course = ((i32, i32), (i32, i32));

/// Under the lowest marked brick on the left, and about to break it.
const UNDER_A_MARK: Course = ((57, 80), (0, -4));

/// A game at the speed of its first ball, with the paddle in the middle, at 120.
fn in_play<S: Scalar, const EXTRA_BALLS: usize>(courses: &[Course]) -> Breakout<S, EXTRA_BALLS> {
    let pixels = |(x, y)| vec2(S::from_i32(x), S::from_i32(y));
    let (center, motion) = (pixels(courses[0].0), pixels(courses[0].1));
    let mut game = Breakout::start(motion.length(), 1);
    (game.ball.center, game.motion, game.phase) = (center, motion, Phase::Playing);
    for (extra, &(center, motion)) in game.extra_balls.iter_mut().zip(&courses[1..]) {
        *extra = Some(ExtraBall { shape: Circle::new(pixels(center), game.ball.radius), motion: pixels(motion) });
    }
    game
}

fn after_a_step<S: Scalar>(courses: &[Course]) -> Multiball<S> {
    let mut game = in_play(courses);
    game.step(Buttons::NONE);
    assert!(!game.has_fault());
    game
}

fn only_a_marked_brick_releases_a_ball<S: Scalar>() {
    assert!(holds_ball(Cell::new(2, 5)) && !holds_ball(Cell::new(3, 5)));
    let game = after_a_step::<S>(&[UNDER_A_MARK]);
    assert_eq!((game.score, game.balls().count()), (10, 2));
    let game = after_a_step::<S>(&[((75, 80), (0, -4))]);
    assert_eq!((game.score, game.balls().count()), (10, 1));
}

fn new_ball_appears_clear_of_the_one_that_released_it<S: Scalar>() {
    // This one ends the step where the middle of the brick was.
    let mut game: Multiball<S> = in_play(&[UNDER_A_MARK, ((57, 62), (0, 4))]);
    game.bricks.clear();
    for brick in [Cell::new(2, 5), Cell::new(0, 0)] {
        game.bricks.insert(brick).unwrap();
    }
    game.extra_balls[0].as_mut().unwrap().motion.y = S::from_i32(9);
    game.step(Buttons::NONE);
    assert!(game.balls().count() == 3 && !game.has_fault());
}

fn full_game_releases_no_ball<S: Scalar>() {
    let game = after_a_step::<S>(&[UNDER_A_MARK, ((90, 100), (0, 4)), ((110, 100), (0, 4)), ((130, 100), (0, 4))]);
    assert_eq!((game.score, game.balls().count()), (10, 4));

    let mut game = in_play::<S, 0>(&[UNDER_A_MARK]);
    game.step(Buttons::NONE);
    assert_eq!((game.score, game.balls().count()), (10, 1));
}

fn only_the_last_ball_costs_a_life<S: Scalar>() {
    let (draining, safe) = (((30, 160), (0, 4)), ((60, 100), (0, 4)));
    for courses in [[draining, safe], [safe, draining]] {
        let game = after_a_step::<S>(&courses);
        assert!(game.lives == LIVES && game.phase == Phase::Playing && game.balls().count() == 1);
        assert_eq!(game.ball.center, vec2(S::from_i32(60), S::from_i32(104)));
    }
    let game = after_a_step::<S>(&[draining, ((60, 160), (0, 4))]);
    assert!(game.lives == LIVES - 1 && game.phase == Phase::Serving && game.balls().count() == 1);
}

fn lost_ball_sends_no_other_back<S: Scalar>() {
    let game = after_a_step::<S>(&[((30, 150), (0, 40)), ((30, 130), (0, 40))]);
    assert!(game.lives == LIVES - 1 && game.phase == Phase::Serving);
}

fn fast_balls_bounce_off_each_other<S: Scalar>() {
    let game = after_a_step::<S>(&[((100, 90), (0, 30)), ((100, 134), (0, -30))]);
    let courses: Vec<_> =
        game.balls().map(|(ball, motion)| [ball.center.y, motion.y].map(|part| float(part).round())).collect();
    assert_eq!(courses, [[100.0, -30.0], [124.0, 30.0]]);
}

fn next_level_starts_with_one_ball<S: Scalar>() {
    let mut game: Multiball<S> = in_play(&[UNDER_A_MARK, ((90, 100), (0, 4))]);
    game.bricks.clear();
    game.bricks.insert(Cell::new(2, 5)).unwrap();
    game.step(Buttons::NONE);
    assert_eq!((game.level, game.lives, game.balls().count()), (2, LIVES, 1));
}

fn every_ball_keeps_its_speed_whatever_is_pressed<S: Scalar>() {
    let mut random = Random::new(5);
    for speed in [1, 3, 40, 500] {
        let (mut game, mut most_balls) = (Multiball::start(S::from_i32(speed), 2), 0);
        for spell in 0..300 {
            let buttons = Buttons(random.between(0, 31) as u8);
            for _ in 0..20 {
                game.step(if spell % 3 == 0 { buttons } else { game.autopilot() });
                assert!(!game.has_fault());
                most_balls = most_balls.max(game.balls().count());
                for (_, motion) in game.balls().filter(|_| game.phase == Phase::Playing) {
                    let error = float(motion.x).hypot(float(motion.y)) - f64::from(speed);
                    assert!(error.abs() < 0.01, "{speed}: {error}");
                }
            }
        }
        assert!(most_balls > 1, "at speed {speed}");
    }
}

fn balls_pinched_against_a_wall_stay_in_and_get_free<S: Scalar>() {
    let starts = (150..=155).flat_map(|y| [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|way| (y, way)));
    for (y, way) in starts {
        for (places, paddle, button) in [([4, 9], 33, Buttons::LEFT), ([236, 231], 207, Buttons::RIGHT)] {
            let mut game: Multiball<S> = in_play(&places.map(|x| ((x, y), way)));
            game.paddle = paddle;
            let get_free = (0..120).any(|_| {
                game.step(button);
                assert!(!game.has_fault(), "from {places:?}, {y} by {way:?}");
                game.lives < LIVES || game.balls().all(|(ball, _)| ball.center.y < S::from_i32(145))
            });
            assert!(get_free, "from {places:?}, {y} by {way:?}");
        }
    }
}

fn referee_checks_every_ball<S: Scalar>() {
    let has_fault =
        |center| in_play::<S, 3>(&[((100, 100), (0, 1)), ((150, 100), (0, 1)), (center, (0, 1))]).has_fault();
    for clear in [(3, 100), (100, 78), (104, 100), (150, 96)] {
        assert!(!has_fault(clear), "{clear:?}");
    }
    for wrong in [(2, 100), (100, 77), (103, 100), (152, 97)] {
        assert!(has_fault(wrong), "{wrong:?}");
    }
}

fn autopilot_clears_levels_without_a_fault<S: Scalar>() {
    for (speed, steps) in [(3, 8_000), (500, 500)] {
        let mut game = Multiball::start(S::from_i32(speed), 1);
        assert_eq!(play_itself(&mut game, steps).faults, 0);
        assert!(game.level > 1, "at speed {speed}");
    }
}

in_every_scalar!(
    only_a_marked_brick_releases_a_ball,
    new_ball_appears_clear_of_the_one_that_released_it,
    full_game_releases_no_ball,
    only_the_last_ball_costs_a_life,
    lost_ball_sends_no_other_back,
    fast_balls_bounce_off_each_other,
    next_level_starts_with_one_ball,
    every_ball_keeps_its_speed_whatever_is_pressed,
    balls_pinched_against_a_wall_stay_in_and_get_free,
    referee_checks_every_ball,
    autopilot_clears_levels_without_a_fault,
);

#[test]
fn drawing_changes_gives_the_same_picture_as_drawing_everything() {
    let mut game = Multiball::start(6.0_f32, 1);
    let (mut frame, mut shown, mut most_balls) = (Frame::default(), None, 0);
    for _ in 0..150 {
        let mut whole = Frame::default();
        game.draw(None, &mut whole).unwrap();
        game.draw(shown.as_ref(), &mut frame).unwrap();
        assert!(frame == whole);
        (shown, most_balls) = (Some(game.clone()), most_balls.max(game.balls().count()));
        play_itself(&mut game, 7);
    }
    assert!(most_balls > 2);
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Multiball::<f32>::start(3.3, 1));
    assert_saves_change_nothing(Multiball::<fixed::types::I24F8>::start(Scalar::ratio(33, 10), 1));
}
