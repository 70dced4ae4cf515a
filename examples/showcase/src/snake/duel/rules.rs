//! The rules of snake for two. [`Trail::move_together`] finds every collision, and favours neither player.

use sweepkit::{Cell, Direction, Occupancy, Trail, TrailMove, words_for};

use crate::common::game::{Buttons, Game, Random};
use crate::snake::layout::{CELLS, COLUMNS, ROWS, START, START_HEADING};
use crate::snake::rules::{CELL_LENGTH, Edges, POINTS_AN_APPLE, Turns};

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// The snakes wait for any button.
    Ready,
    Playing,
    /// A snake has crashed, or both have. `ACTION` starts the next round.
    RoundOver,
}

#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    pub body: Trail<CELLS>,
    pub heading: Direction,
    /// How many apples it has eaten in this round.
    pub apples: u32,
    pub has_crashed: bool,
    /// How many rounds it has won.
    pub wins: u32,
    turns: Turns,
    held: Buttons,
}

#[derive(Clone)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Duel {
    pub board: Occupancy<[u32; words_for(COLUMNS as u16, ROWS as u16)]>,
    /// Green, then blue.
    pub players: [Player; 2],
    /// There is none once the board is full.
    pub apple: Option<Cell>,
    pub edges: Edges,
    pub phase: Phase,
    /// How many moves there have been, in all rounds.
    pub moves: u32,
    /// The way made toward the next cell, in subpixels.
    pub progress: i32,
    speed: i32,
    random: Random,
}

impl Duel {
    /// A game whose snakes move `speed` subpixels a step, up to [`CELL_LENGTH`].
    pub fn new(speed: i32, edges: Edges, seed: u32) -> Self {
        let player = Player {
            body: if edges == Edges::Walls { Trail::new() } else { Trail::wrapping() },
            heading: START_HEADING,
            apples: 0,
            has_crashed: false,
            wins: 0,
            turns: Turns::NONE,
            held: Buttons::NONE,
        };
        let mut game = Self {
            board: Occupancy::empty::<{ COLUMNS as u16 }, { ROWS as u16 }>(),
            players: [player.clone(), player],
            apple: None,
            edges,
            phase: Phase::Ready,
            moves: 0,
            progress: 0,
            speed: speed.clamp(1, CELL_LENGTH),
            random: Random::new(seed),
        };
        game.begin_round();
        game
    }

    fn begin_round(&mut self) {
        // Both leave first, as either may lie where the other starts.
        for player in &mut self.players {
            player.body.clear(&mut self.board);
        }
        // Green starts on the right, where its keys are, half a turn of the board away from blue.
        let far_side = START.map(|cell| Cell::new(COLUMNS - 1 - cell.x, ROWS - 1 - cell.y));
        let starts = [(far_side, START_HEADING.opposite()), (START, START_HEADING)];
        for (player, (cells, heading)) in self.players.iter_mut().zip(starts) {
            player.has_crashed = player.body.place(&mut self.board, &cells).is_err();
            (player.heading, player.turns, player.apples) = (heading, Turns::NONE, 0);
        }
        (self.phase, self.progress) = (Phase::Ready, 0);
        self.place_apple();
    }

    fn place_apple(&mut self) {
        let last = (self.board.free_count() as i32 - 1).max(0);
        self.apple = self.board.nth_free(self.random.between(0, last) as u32);
    }

    fn move_one_cell(&mut self) {
        let moves = self.players.each_mut().map(|player| {
            player.heading = player.turns.take().unwrap_or(player.heading);
            let eats = player.body.ahead(&self.board, player.heading) == self.apple;
            let wish = if eats { TrailMove::Grow(player.heading) } else { TrailMove::Advance(player.heading) };
            (&mut player.body, wish)
        });
        let heads = Trail::move_together(&mut self.board, moves).map(Result::ok);
        self.moves = self.moves.wrapping_add(1);
        let is_over = heads.contains(&None);
        for (player, head) in self.players.iter_mut().zip(heads) {
            player.has_crashed = head.is_none();
            player.apples += u32::from(head.is_some() && head == self.apple);
            player.wins = player.wins.saturating_add(u32::from(is_over && head.is_some()));
        }
        if self.apple.is_some_and(|apple| self.board.contains(apple)) {
            self.place_apple();
        }
        if is_over {
            self.phase = Phase::RoundOver;
        }
    }
}

impl Game for Duel {
    fn step(&mut self, buttons: Buttons) {
        self.step_both([buttons, Buttons::NONE]);
    }

    fn step_both(&mut self, buttons: [Buttons; 2]) {
        let mut any_pressed = Buttons::NONE;
        for (player, buttons) in self.players.iter_mut().zip(buttons) {
            let pressed = Buttons(buttons.0 & !player.held.0);
            (player.held, any_pressed) = (buttons, any_pressed | pressed);
            player.turns.queue(pressed, player.heading);
        }
        match self.phase {
            Phase::Ready if any_pressed == Buttons::NONE => {}
            Phase::Ready | Phase::Playing => {
                self.phase = Phase::Playing;
                self.progress += self.speed;
                if self.progress >= CELL_LENGTH {
                    self.progress -= CELL_LENGTH;
                    self.move_one_cell();
                }
            }
            Phase::RoundOver if any_pressed.has(Buttons::ACTION) => self.begin_round(),
            Phase::RoundOver => {}
        }
    }

    fn score(&self) -> u32 {
        self.players.iter().map(|player| player.apples * POINTS_AN_APPLE).sum()
    }

    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        let [green, blue] = &self.players;
        [("BLUE", blue.wins), ("GREEN", green.wins)]
    }
}
