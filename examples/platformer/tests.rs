//! The platformer's rules, referee and drawing.

use sweepkit::{Scalar, vec2};

use crate::common::auto::{Autoplay, play_itself};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::layout::{COINS, ROUND_TRIP};
use crate::rules::{Ground, POINTS_A_COIN, Platformer};
use crate::terminal::frame::Frame;

fn at(x: f32, y: f32) -> Platformer<f32> {
    let mut game = Platformer::new(1.25);
    game.hero.body.position = vec2(x, y);
    game
}

fn hold(game: &mut Platformer<f32>, buttons: Buttons, steps: i32) -> (f32, f32) {
    (0..steps).for_each(|_| game.step(buttons));
    game.hero.body.position.into()
}

#[test]
fn hero_jumps_up_through_a_ledge_and_drops_back_through_it() {
    let mut game = at(12.0, 133.0);
    hold(&mut game, Buttons::NONE, 1);
    assert_eq!(hold(&mut game, Buttons::ACTION, 60), (12.0, 106.0));
    assert!(game.hero.ground() == Some(Ground::Ledge(0)));
    assert_eq!(hold(&mut game, Buttons::DOWN, 60), (12.0, 133.0));
}

#[test]
fn platforms_carry_the_hero_there_and_back() {
    for (x, far_end) in [(80.0, (146.0, 133.0)), (220.0, (220.0, 73.0))] {
        let mut game = at(x, 133.0);
        assert_eq!(hold(&mut game, Buttons::NONE, ROUND_TRIP / 2), far_end);
        assert_eq!(hold(&mut game, Buttons::NONE, ROUND_TRIP / 2), (x, 133.0));
    }
}

#[test]
fn one_fast_step_takes_every_coin_on_its_way_and_ends_at_the_wall() {
    let mut game = Platformer::new(2000.0);
    assert_eq!(hold(&mut game, Buttons::RIGHT, 1), (231.0, 133.0));
    assert_eq!(game.score(), 4 * POINTS_A_COIN);
}

#[test]
fn lava_sends_the_hero_back_to_the_start() {
    let mut game = at(150.0, 133.0);
    assert_eq!((hold(&mut game, Buttons::NONE, 20), game.falls), ((12.0, 133.0), 1));
}

#[test]
fn referee_tells_touching_from_a_fault() {
    for (x, y) in [(0.0, 133.0), (231.0, 22.0), (90.0, 80.0), (110.0, 88.0)] {
        assert!(!at(x, y).has_fault(), "{x}, {y}");
    }
    for (x, y) in [(-0.1, 133.0), (12.0, 133.1), (90.1, 80.0), (110.0, 87.9), (100.0, 170.0)] {
        assert!(at(x, y).has_fault(), "{x}, {y}");
    }
}

fn wins_twice_and_survives_any_buttons<S: Scalar>() {
    let mut game = Platformer::new(S::ratio(5, 4));
    let report = play_itself(&mut game, 2000);
    assert_eq!((report.faults, game.falls), (0, 0));
    assert!(report.score >= 2 * COINS.len() as u64 * u64::from(POINTS_A_COIN), "{}", report.score);

    let mut random = Random::new(1);
    for speed in [S::ratio(13, 10), S::from_i32(7), S::from_i32(500)] {
        let mut game = Platformer::new(speed);
        for _ in 0..300 {
            let buttons = Buttons(random.between(0, 31) as u8);
            for _ in 0..random.between(1, 30) {
                game.step(buttons);
                assert!(!game.has_fault(), "{:?}", game.hero.body);
            }
        }
    }
}

#[test]
fn autopilot_wins_and_no_play_ends_in_a_fault() {
    wins_twice_and_survives_any_buttons::<f32>();
    #[cfg(feature = "fixed")]
    wins_twice_and_survives_any_buttons::<fixed::types::I24F8>();
}

#[test]
fn drawing_changes_is_cheap_and_gives_the_same_picture_as_drawing_everything() {
    let (mut game, mut frame) = (Platformer::new(1.25_f32), Frame::new());
    game.draw(None, &mut frame).unwrap();
    while !game.is_won() {
        let (previous, mut whole) = (game.clone(), Frame::new());
        (0..10).for_each(|_| game.step(if game.is_won() { Buttons::NONE } else { game.autopilot() }));
        game.draw(Some(&previous), &mut frame).unwrap();
        game.draw(None, &mut whole).unwrap();
        assert!(frame == whole && game.falls == 0);
        assert!(game.is_won() || game.draw(Some(&previous), &mut Budget(6000)).is_ok());
    }
}

#[cfg(feature = "serde")]
#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Platformer::<f32>::new(1.3));
    #[cfg(feature = "fixed")]
    assert_saves_change_nothing(Platformer::<fixed::types::I24F8>::new(Scalar::ratio(13, 10)));
}
