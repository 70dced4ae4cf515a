//! Finds the ball whose event comes first.
//!
//! This is a tournament tree: the balls play knock-out matches, and the earlier event wins each. When one
//! ball's event changes, only the matches between that ball and the final are played again.

use super::ball::Member;
use crate::num::Scalar;

/// The winner of each match. Match 1 is the final, and match `m` is between the winners of `2m` and `2m + 1`. The
/// numbers after the last match stand for the balls themselves.
#[derive(Clone, Debug)]
pub(super) struct Agenda<const N: usize>([u16; N]);

impl<const N: usize> Agenda<N> {
    pub(super) const fn new() -> Self {
        Self([0; N])
    }

    pub(super) fn fill<S: Scalar>(&mut self, members: &[Member<S>]) {
        (1..members.len()).rev().for_each(|game| self.play(game, members));
    }

    /// Notes that a ball has a new event.
    pub(super) fn update<S: Scalar>(&mut self, ball: usize, members: &[Member<S>]) {
        let mut game = (members.len() + ball) / 2;
        while game > 0 {
            self.play(game, members);
            game /= 2;
        }
    }

    /// The ball with the earliest event, and of those the one with the lowest index.
    pub(super) fn first<S: Scalar>(&self, members: &[Member<S>]) -> Option<usize> {
        (!members.is_empty()).then(|| self.winner(1, members.len()))
    }

    fn winner(&self, game: usize, count: usize) -> usize {
        game.checked_sub(count).unwrap_or_else(|| self.0[game].into())
    }

    fn play<S: Scalar>(&mut self, game: usize, members: &[Member<S>]) {
        let [one, other] = [2 * game, 2 * game + 1].map(|earlier| self.winner(earlier, members.len()));
        let (low, high) = (one.min(other), one.max(other));
        let is_upset =
            members[high].event.time().is_some_and(|time| members[low].event.time().is_none_or(|rival| time < rival));
        self.0[game] = if is_upset { high } else { low } as u16;
    }
}
