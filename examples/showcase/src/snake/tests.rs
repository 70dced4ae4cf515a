//! Snake's rules, referee and drawing.

use sweepkit::Cell;

use crate::common::auto::{Autoplay, play_itself};
use crate::common::budget::Budget;
use crate::common::canvas::Draw;
use crate::common::game::{Buttons, Game, Random};
use crate::snake::layout::{CELLS, COLUMNS, ROWS, START};
use crate::snake::rules::{CELL_LENGTH, Edges, POINTS_AN_APPLE, Phase, Snake};
use crate::terminal::frame::Frame;

const STRAIGHT: [(i32, i32); 3] = [(5, 5), (4, 5), (3, 5)];

/// A game in play on these cells, heading right at a cell in eight steps.
fn in_play(edges: Edges, cells: &[(i32, i32)]) -> Snake {
    let mut game = Snake::new(CELL_LENGTH / 8, edges, 1);
    game.body.place(&mut game.board, &Vec::from_iter(cells.iter().map(|&(x, y)| Cell::new(x, y)))).unwrap();
    game.score = (cells.len() - START.len()) as u32 * POINTS_AN_APPLE;
    (game.phase, game.apple) = (Phase::Playing, Some(Cell::new(10, 8)));
    game
}

/// Presses each of `presses` for a step, and gives the head after the next move.
fn tick(game: &mut Snake, presses: &[Buttons]) -> (i32, i32) {
    for step in 0..8 {
        game.step(presses.get(step).copied().unwrap_or_default());
        assert!(!game.has_fault());
    }
    game.body.head().map(|head| (head.x, head.y)).unwrap()
}

#[test]
fn two_turns_in_a_tick_are_made_one_after_the_other() {
    for presses in [&[Buttons::UP, Buttons::LEFT][..], &[Buttons::UP | Buttons::LEFT]] {
        let mut game = in_play(Edges::Walls, &STRAIGHT);
        assert_eq!([presses, &[], &[]].map(|keys| tick(&mut game, keys)), [(5, 4), (4, 4), (3, 4)]);
    }
}

#[test]
fn going_on_and_turning_back_take_no_place_in_the_queue() {
    let mut game = in_play(Edges::Walls, &STRAIGHT);
    assert_eq!(tick(&mut game, &[Buttons::LEFT]), (6, 5));
    assert_eq!(tick(&mut game, &[Buttons::RIGHT, Buttons::UP, Buttons::DOWN]), (6, 4));
    assert_eq!(tick(&mut game, &[]), (6, 3));
}

#[test]
fn an_apple_adds_a_cell_and_points() {
    let mut game = in_play(Edges::Walls, &STRAIGHT);
    game.apple = Some(Cell::new(6, 5));
    assert_eq!(tick(&mut game, &[]), (6, 5));
    assert_eq!((game.body.len(), game.body.tail(), game.score), (4, Some(Cell::new(3, 5)), 10));
}

#[test]
fn a_wall_ends_the_game_and_action_starts_another() {
    let mut game = in_play(Edges::Walls, &[(18, 5), (17, 5), (16, 5), (15, 5)]);
    assert_eq!(tick(&mut game, &[]), (18, 5));
    tick(&mut game, &[Buttons::UP]);
    assert!(game.phase == Phase::GameOver);
    tick(&mut game, &[Buttons::ACTION; 8]);
    assert!(game.phase == Phase::Ready && game.score == 0 && game.body.iter().eq(START));
}

#[test]
fn joined_edges_lead_to_the_far_side() {
    assert_eq!(tick(&mut in_play(Edges::Joined, &[(18, 5), (17, 5), (16, 5)]), &[]), (0, 5));
}

#[test]
fn the_leaving_tail_is_free_and_the_rest_of_the_body_is_not() {
    let coil = [(5, 5), (4, 5), (4, 4), (5, 4), (6, 4)];
    for (length, head, phase) in [(4, (5, 4), Phase::Playing), (5, (5, 5), Phase::GameOver)] {
        let mut game = in_play(Edges::Walls, &coil[..length]);
        assert_eq!(tick(&mut game, &[Buttons::UP]), head);
        assert!(game.phase == phase);
    }
}

#[test]
fn autopilot_fills_the_board_and_that_is_a_win() {
    for seed in 0..6 {
        let edges = if seed < 4 { Edges::Walls } else { Edges::Joined };
        let mut game = Snake::new(CELL_LENGTH / (1 + seed as i32 % 2), edges, seed);
        for _ in 0..2 * CELLS * CELLS {
            assert_eq!(play_itself(&mut game, 1).faults, 0);
            if game.phase != Phase::Playing {
                break;
            }
        }
        assert!(game.phase == Phase::Won, "seed {seed}");
        assert_eq!((game.body.len(), game.apple, game.score), (CELLS, None, 1870));
        play_itself(&mut game, 1);
        assert_eq!((game.body.len(), game.score, game.best), (3, 0, 1870));
    }
}

#[test]
fn referee_sees_each_kind_of_fault() {
    let faults: [fn(&mut Snake); 7] = [
        |game| game.apple = game.body.tail(),
        |game| game.apple = Some(Cell::new(COLUMNS, ROWS - 1)),
        |game| game.apple = None,
        |game| game.score += POINTS_AN_APPLE,
        |game| game.phase = Phase::Won,
        |game| assert_eq!(game.board.insert(Cell::new(0, 0)), Ok(true)),
        |game| assert!(game.board.remove(Cell::new(4, 5))),
    ];
    for (index, spoil) in faults.into_iter().enumerate() {
        let mut game = in_play(Edges::Walls, &STRAIGHT);
        spoil(&mut game);
        assert!(game.has_fault(), "fault {index}");
    }
    assert!(in_play(Edges::Walls, &[(0, 5), (18, 5), (17, 5)]).has_fault());
}

#[test]
fn hash_follows_the_seed() {
    let hash = |seed| play_itself(&mut Snake::new(CELL_LENGTH, Edges::Walls, seed), 200).hash;
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn drawing_changes_gives_the_same_picture_as_drawing_everything() {
    for edges in [Edges::Walls, Edges::Joined] {
        let (mut game, mut random) = (Snake::new(CELL_LENGTH, edges, 3), Random::new(3));
        let (mut frame, mut shown) = (Frame::default(), None);
        for picture in 0..150 {
            let mut whole = Frame::default();
            game.draw(None, &mut whole).unwrap();
            game.draw(shown.as_ref(), &mut frame).unwrap();
            assert!(frame == whole && !game.has_fault(), "picture {picture}");
            shown = Some(game.clone());
            for _ in 0..random.between(0, 9) {
                let any = Buttons(random.between(0, 31) as u8);
                game.step(if picture < 70 { game.autopilot() } else { any });
            }
        }
        assert!(game.games > 1);
    }
}

#[test]
fn a_move_repaints_little_however_long_the_snake() {
    let mut game = Snake::new(CELL_LENGTH, Edges::Walls, 1);
    assert_eq!(game.draw(Some(&game), &mut Budget(0)), Ok(()));
    while game.body.len() < CELLS - 1 {
        let previous = game.clone();
        game.step(game.autopilot());
        if previous.phase == Phase::Playing {
            assert!(game.phase == Phase::Playing);
            assert_eq!(game.draw(Some(&previous), &mut Budget(6000)), Ok(()));
        }
    }
}

#[test]
fn state_is_under_a_kilobyte() {
    assert!(size_of::<Snake>() < 1024);
}

#[test]
fn storing_and_restoring_at_every_step_changes_nothing() {
    use crate::common::saves::assert_saves_change_nothing;

    assert_saves_change_nothing(Snake::new(CELL_LENGTH, Edges::Walls, 1));
    assert_saves_change_nothing(Snake::new(CELL_LENGTH / 3, Edges::Joined, 2));
}
