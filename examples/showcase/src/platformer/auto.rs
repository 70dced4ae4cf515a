//! The platformer's autopilot.

use sweepkit::Scalar;

use super::layout::{ROUND_TRIP, TILE, lifts};
use super::level::Ground;
use super::referee::fault;
use super::rules::Platformer;
use crate::common::auto::{Autoplay, StateHash};
use crate::common::canvas::{Area, FIELD};
use crate::common::game::Buttons;

/// The top of the ledge that the hoist leads to.
const UPPER_WAY: i32 = FIELD.top + 5 * TILE;

impl<S: Scalar> Autoplay for Platformer<S> {
    /// Goes round: into the cliff, over the hill, across by the ferry, up the stairs and by the hoist, back over the
    /// island, up the ramp until the ceiling stops it, and down through the ledges.
    fn autopilot(&self) -> Buttons {
        let ([ferry, hoist], [ferry_at_start, _], [ferry_at_end, _]) =
            (lifts(self.clock), lifts(0), lifts(ROUND_TRIP / 2));
        let (x, feet) = (self.hero.body.center().x.floor_i32(), self.hero.body.max().y.floor_i32());
        let go_to = |area: Area| match area.left + area.width() / 2 - x {
            2.. => Buttons::RIGHT,
            ..-2 => Buttons::LEFT,
            _ => Buttons::NONE,
        };
        let is_up = feet <= UPPER_WAY;
        let is_at_gap = (12 * TILE..=14 * TILE + 2).contains(&x);
        match self.hero.ground() {
            _ if self.is_won() => Buttons::ACTION,
            Some(Ground::Ferry) if ferry == ferry_at_end => Buttons::RIGHT,
            Some(Ground::Ferry) => go_to(ferry),
            Some(Ground::Hoist) if !is_up => go_to(hoist),
            Some(Ground::Ledge) if !is_up || self.hero.on_ceiling() => Buttons::DOWN,
            _ if is_up && is_at_gap => Buttons::LEFT | Buttons::ACTION,
            Some(_) if is_up => Buttons::LEFT,
            Some(_) if x > ferry_at_end.left => go_to(hoist),
            Some(_) if x < 3 * TILE && self.clock < 20 => Buttons::LEFT,
            Some(_) if x < ferry_at_start.left - 9 || ferry == ferry_at_start => Buttons::RIGHT,
            _ => Buttons::NONE,
        }
    }

    fn has_fault(&self) -> bool {
        fault(self).is_some()
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.add_vector(self.hero.body.position);
        hash.add_vector(self.velocity);
        for &word in [self.clock as u32, self.coins, self.falls].iter().chain(self.taken.words()) {
            hash.add(word);
        }
    }
}
