//! The rules, referee and drawing of snake for two.

use sweepkit::{Cell, Direction};

use super::rules::{Duel, Phase};
use crate::common::auto::{Autoplay, play_itself};
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game};
use crate::snake::rules::{CELL_LENGTH, Edges};
use crate::terminal::frame::Frame;

/// A straight snake of three cells: its head's column and row, and its heading.
type Straight = (i32, i32, Direction);

/// The game after one move of these snakes, with the apple at (9, 5).
fn after_a_move(snakes: [Straight; 2]) -> Duel {
    let mut game = Duel::new(CELL_LENGTH, Edges::Walls, 1);
    game.players.iter_mut().for_each(|player| player.body.clear(&mut game.board));
    for (player, (x, y, heading)) in game.players.iter_mut().zip(snakes) {
        let (head, back) = (Cell::new(x, y), heading.opposite());
        player.body.place(&mut game.board, &[head, head.step(back), head.step(back).step(back)]).unwrap();
        player.heading = heading;
    }
    (game.phase, game.apple) = (Phase::Playing, Some(Cell::new(9, 5)));
    game.step(Buttons::NONE);
    assert!(!game.has_fault());
    game
}

/// Checks how a move ends, with the snakes in either player's hands.
#[track_caller]
fn assert_ends([first, second]: [Straight; 2], phase: Phase, wins: [u32; 2]) {
    for (snakes, wins) in [([first, second], wins), ([second, first], [wins[1], wins[0]])] {
        let game = after_a_move(snakes);
        assert!(game.phase == phase);
        assert_eq!(game.players.map(|player| player.wins), wins);
    }
}

#[test]
fn heads_that_meet_on_the_apple_or_swap_cells_draw() {
    assert_ends([(8, 5, Direction::Right), (10, 5, Direction::Left)], Phase::RoundOver, [0, 0]);
    assert_ends([(8, 4, Direction::Right), (9, 4, Direction::Left)], Phase::RoundOver, [0, 0]);
}

#[test]
fn a_snake_that_hits_a_wall_or_its_rival_loses() {
    assert_ends([(18, 1, Direction::Right), (5, 5, Direction::Right)], Phase::RoundOver, [0, 1]);
    assert_ends([(4, 4, Direction::Down), (5, 5, Direction::Right)], Phase::RoundOver, [0, 1]);
}

#[test]
fn a_rivals_tail_is_free_unless_the_rival_eats() {
    assert_ends([(3, 4, Direction::Down), (5, 5, Direction::Right)], Phase::Playing, [0, 0]);
    assert_ends([(6, 4, Direction::Down), (8, 5, Direction::Right)], Phase::RoundOver, [0, 1]);
}

#[test]
fn each_player_steers_one_snake() {
    let mut game = Duel::new(CELL_LENGTH, Edges::Walls, 1);
    game.step_both([Buttons::UP, Buttons::DOWN]);
    assert_eq!(game.players.map(|player| player.body.head()), [Some(Cell::new(13, 6)), Some(Cell::new(5, 3))]);
}

#[test]
fn both_autopilots_eat_and_win_without_a_fault() {
    for edges in [Edges::Walls, Edges::Joined] {
        let mut game = Duel::new(CELL_LENGTH, edges, 1);
        let report = play_itself(&mut game, 10_000);
        assert!(report.faults == 0 && report.score > 1000);
        assert!(game.players.iter().all(|player| player.wins > 5));
    }
}

#[test]
fn referee_sees_each_kind_of_fault() {
    let faults: [fn(&mut Duel); 6] = [
        |game| game.apple = game.players[1].body.tail(),
        |game| game.players[1].apples += 1,
        |game| game.players[1].body = game.players[0].body.clone(),
        |game| game.phase = Phase::RoundOver,
        |game| (game.phase, game.players[1].has_crashed) = (Phase::RoundOver, true),
        |game| assert_eq!(game.board.insert(Cell::new(0, 0)), Ok(true)),
    ];
    for (index, spoil) in faults.into_iter().enumerate() {
        let mut game = after_a_move([(5, 2, Direction::Right), (5, 7, Direction::Right)]);
        spoil(&mut game);
        assert!(game.has_fault(), "fault {index}");
    }
}

#[test]
fn drawing_changes_gives_the_same_picture_as_drawing_everything() {
    let (mut game, mut frame, mut shown) = (Duel::new(CELL_LENGTH / 2, Edges::Walls, 1), Frame::default(), None);
    for picture in 0..60 {
        let mut whole = Frame::default();
        game.draw(None, &mut whole).unwrap();
        game.draw(shown.as_ref(), &mut frame).unwrap();
        assert!(frame == whole, "picture {picture}");
        shown = Some(game.clone());
        game.step_both(if picture % 2 == 0 { [Buttons::ACTION, Buttons::UP] } else { [Buttons::NONE; 2] });
    }
    assert!(game.players[0].wins > 1);
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    crate::common::saves::assert_saves_change_nothing(Duel::new(CELL_LENGTH / 2, Edges::Joined, 1));
}
