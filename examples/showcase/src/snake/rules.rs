//! The rules of snake. Every collision is found by one [`Trail`] on an [`Occupancy`].

use sweepkit::{Cell, Direction, Occupancy, Trail, words_for};

use super::layout::{CELL_SIZE, CELLS, COLUMNS, ROWS, START, START_HEADING};
use crate::common::auto::SUBPIXELS;
use crate::common::game::{Buttons, Game, Random};

pub const POINTS_AN_APPLE: u32 = 10;
/// A cell in subpixels. As a speed it is the fastest: a cell a step.
pub const CELL_LENGTH: i32 = CELL_SIZE * SUBPIXELS;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Edges {
    Walls,
    /// The snake leaves by one edge and comes back by the opposite one.
    Joined,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// The snake waits for any button.
    Ready,
    Playing,
    /// `ACTION` starts again.
    GameOver,
    /// The snake fills the board. `ACTION` starts again.
    Won,
}

#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Snake {
    pub board: Occupancy<[u32; words_for(COLUMNS as u16, ROWS as u16)]>,
    pub body: Trail<CELLS>,
    pub heading: Direction,
    /// There is none once the board is full.
    pub apple: Option<Cell>,
    pub edges: Edges,
    pub phase: Phase,
    pub score: u32,
    pub best: u32,
    /// How many games have begun, and how many moves this one has had.
    pub games: u32,
    pub moves: u32,
    /// The way made toward the next cell, in subpixels.
    pub progress: i32,
    speed: i32,
    turns: Turns,
    held: Buttons,
    random: Random,
}

impl Snake {
    /// A game whose snake moves `speed` subpixels a step, up to [`CELL_LENGTH`].
    pub fn new(speed: i32, edges: Edges, seed: u32) -> Self {
        let mut game = Self {
            board: Occupancy::empty::<{ COLUMNS as u16 }, { ROWS as u16 }>(),
            body: if edges == Edges::Walls { Trail::new() } else { Trail::wrapping() },
            heading: START_HEADING,
            apple: None,
            edges,
            phase: Phase::Ready,
            score: 0,
            best: 0,
            games: 0,
            moves: 0,
            progress: 0,
            speed: speed.clamp(1, CELL_LENGTH),
            turns: Turns::NONE,
            held: Buttons::NONE,
            random: Random::new(seed),
        };
        game.begin();
        game
    }

    fn begin(&mut self) {
        let is_placed = self.body.place(&mut self.board, &START).is_ok();
        self.phase = if is_placed { Phase::Ready } else { Phase::GameOver };
        (self.heading, self.turns) = (START_HEADING, Turns::NONE);
        (self.score, self.moves, self.progress) = (0, 0, 0);
        self.games = self.games.wrapping_add(1);
        self.place_apple();
    }

    fn place_apple(&mut self) {
        let last = (self.board.free_count() as i32 - 1).max(0);
        self.apple = self.board.nth_free(self.random.between(0, last) as u32);
    }

    fn move_one_cell(&mut self) {
        self.heading = self.turns.take().unwrap_or(self.heading);
        let eats = self.body.ahead(&self.board, self.heading) == self.apple;
        let moved = if eats {
            self.body.grow(&mut self.board, self.heading)
        } else {
            self.body.advance(&mut self.board, self.heading)
        };
        self.moves = self.moves.wrapping_add(1);
        if moved.is_err() {
            self.phase = Phase::GameOver;
        } else if eats {
            self.score += POINTS_AN_APPLE;
            self.best = self.best.max(self.score);
            self.place_apple();
            if self.apple.is_none() {
                self.phase = Phase::Won;
            }
        }
    }
}

impl Game for Snake {
    fn step(&mut self, buttons: Buttons) {
        let pressed = Buttons(buttons.0 & !self.held.0);
        self.held = buttons;
        match self.phase {
            Phase::Ready if pressed == Buttons::NONE => {}
            Phase::Ready | Phase::Playing => {
                self.phase = Phase::Playing;
                self.turns.queue(pressed, self.heading);
                self.progress += self.speed;
                if self.progress >= CELL_LENGTH {
                    self.progress -= CELL_LENGTH;
                    self.move_one_cell();
                }
            }
            Phase::GameOver | Phase::Won if pressed.has(Buttons::ACTION) => self.begin(),
            Phase::GameOver | Phase::Won => {}
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("SCORE", self.score), ("LENGTH", self.body.len() as u32), ("BEST", self.best)]
    }
}

/// Turns that were pressed and not yet made, earliest first. Each move makes one.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Turns([Option<Direction>; 3]);

impl Turns {
    pub const NONE: Self = Self([None; 3]);

    /// Queues those of `pressed` that turn the snake from the way it will by then be heading.
    pub fn queue(&mut self, mut pressed: Buttons, mut heading: Direction) {
        for turn in &mut self.0 {
            let is_wanted =
                |&way: &Direction| pressed.has(button_for(way)) && way != heading && way != heading.opposite();
            if turn.is_none() {
                *turn = Direction::ALL.into_iter().find(is_wanted);
                pressed.0 &= !turn.map_or(0, |way| button_for(way).0);
            }
            let Some(way) = *turn else { return };
            heading = way;
        }
    }

    pub fn take(&mut self) -> Option<Direction> {
        let [first, second, third] = self.0;
        self.0 = [second, third, None];
        first
    }
}

pub const fn button_for(direction: Direction) -> Buttons {
    match direction {
        Direction::Up => Buttons::UP,
        Direction::Down => Buttons::DOWN,
        Direction::Left => Buttons::LEFT,
        Direction::Right => Buttons::RIGHT,
    }
}
