//! Two autopilots that race for the apple, and a referee that keeps a board of its own.

use sweepkit::{Cell, Direction};

use super::rules::{Duel, Phase, Player};
use crate::common::auto::{Autoplay, StateHash};
use crate::common::game::{Buttons, Random};
use crate::snake::auto::are_neighbors;
use crate::snake::layout::{CELLS, COLUMNS, ROWS, START};
use crate::snake::rules::{Edges, button_for};

impl Autoplay for Duel {
    fn autopilot(&self) -> Buttons {
        buttons_for(self, 0)
    }

    fn second_autopilot(&self) -> Buttons {
        buttons_for(self, 1)
    }

    fn has_fault(&self) -> bool {
        let mut taken = [false; CELLS];
        // Says whether the cell was on the board and free.
        let mut take = |cell: Cell| {
            is_on_board(cell) && !core::mem::replace(&mut taken[(cell.y * COLUMNS + cell.x) as usize], true)
        };
        let mut is_whole = |Player { body, apples, .. }: &Player| {
            body.iter().all(|cell| take(cell) && self.board.contains(cell))
                && body.iter().zip(body.iter().skip(1)).all(|(first, second)| are_neighbors(first, second, self.edges))
                && body.len() == START.len() + *apples as usize
        };
        let [green, blue] = &self.players;
        let length = green.body.len() + blue.body.len();
        let is_sound = is_whole(green)
            && is_whole(blue)
            && self.board.free_count() as usize + length == CELLS
            && self.apple.map_or(length == CELLS, take)
            && (self.phase == Phase::RoundOver) == (green.has_crashed || blue.has_crashed)
            && (!green.has_crashed || is_blocked(green, blue, self.edges))
            && (!blue.has_crashed || is_blocked(blue, green, self.edges));
        !is_sound
    }

    fn hash_into(&self, hash: &mut StateHash) {
        let ends = self.players.iter().flat_map(|player| [player.body.head(), player.body.tail()]);
        for cell in ends.chain([self.apple]).flatten() {
            hash.add(cell.x as u32);
            hash.add(cell.y as u32);
        }
        for player in &self.players {
            hash.add(player.heading as u32);
            hash.add(player.wins);
        }
        hash.add(self.phase as u32);
        hash.add(self.progress as u32);
    }
}

/// Heads for the apple by a free cell. One time in four it risks a cell that the rival can reach too.
fn buttons_for(game: &Duel, index: usize) -> Buttons {
    if game.phase == Phase::RoundOver {
        return Buttons::ACTION;
    }
    let (own, rival) = (&game.players[index].body, &game.players[1 - index].body);
    let is_bold = Random::new(game.moves.wrapping_mul(2) + index as u32).between(0, 3) == 0;
    let cost = |cell: Cell| {
        let is_contested = rival.head().is_some_and(|head| are_neighbors(head, cell, game.edges));
        let distance = game.apple.map(|apple| (apple.x - cell.x).abs() + (apple.y - cell.y).abs());
        (game.board.contains(cell), is_contested && !is_bold, distance)
    };
    let ways = Direction::ALL.into_iter().filter_map(|way| Some((way, own.ahead(&game.board, way)?)));
    ways.min_by_key(|&(_, cell)| cost(cell)).map_or(Buttons::NONE, |(way, _)| button_for(way))
}

/// Whether a snake that crashed had a wall or a body ahead of it, or met its rival head on.
fn is_blocked(player: &Player, rival: &Player, edges: Edges) -> bool {
    let goal_of = |player: &Player| {
        let cell = player.body.head()?.step(player.heading);
        let wrapped = Cell::new(cell.x.rem_euclid(COLUMNS), cell.y.rem_euclid(ROWS));
        (edges == Edges::Joined || is_on_board(cell)).then_some(wrapped)
    };
    goal_of(player).is_none_or(|goal| {
        let mut bodies = player.body.iter().chain(rival.body.iter());
        bodies.any(|cell| cell == goal) || (rival.has_crashed && goal_of(rival) == Some(goal))
    })
}

fn is_on_board(cell: Cell) -> bool {
    (0..COLUMNS).contains(&cell.x) && (0..ROWS).contains(&cell.y)
}
