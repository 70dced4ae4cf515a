//! The platformer's autopilot, and a referee that shares no arithmetic with the library.

use sweepkit::Scalar;

use super::layout::{BLOCKS, LEDGES, platforms};
use super::rules::{Ground, Platformer};
use crate::common::auto::{Autoplay, SUBPIXELS, StateHash, subpixels};
use crate::common::canvas::{Area, FIELD};
use crate::common::game::Buttons;

impl<S: Scalar> Autoplay for Platformer<S> {
    /// Goes round: over by the ferry, up by the lift, back along the top and down through the ledges.
    fn autopilot(&self) -> Buttons {
        let ([left_bank, right_bank, island], [low_ledge, _, right_ledge]) = (BLOCKS, LEDGES);
        let [ferry, lift] = platforms(self.clock);
        let (x, feet) = (self.hero.body.center().x.floor_i32(), self.hero.body.max().y.floor_i32());
        let go_to = |area: Area, then: Buttons| match area.left + area.width() / 2 - x {
            2.. => Buttons::RIGHT,
            ..-2 => Buttons::LEFT,
            _ => then,
        };
        let leap_from = |area: Area| {
            if x <= area.left + 2 { Buttons::LEFT | Buttons::ACTION } else { Buttons::LEFT }
        };
        match self.hero.ground() {
            _ if self.is_won() => Buttons::ACTION,
            Some(Ground::Block(0)) if x < left_bank.right - 9 => Buttons::RIGHT,
            Some(Ground::Block(0)) if ferry.left == left_bank.right => Buttons::RIGHT,
            Some(Ground::Platform(0)) if ferry.right == right_bank.left => Buttons::RIGHT,
            Some(Ground::Platform(0)) => go_to(ferry, Buttons::NONE),
            Some(Ground::Platform(_)) if lift.top == right_ledge.top => Buttons::LEFT,
            Some(Ground::Block(1) | Ground::Platform(_)) => go_to(lift, Buttons::NONE),
            Some(Ground::Ledge(2)) => leap_from(right_ledge),
            Some(Ground::Block(2)) => leap_from(island),
            Some(Ground::Ledge(_)) => go_to(low_ledge, Buttons::DOWN),
            None if feet <= right_ledge.top && x > low_ledge.right => Buttons::LEFT | Buttons::ACTION,
            _ => Buttons::NONE,
        }
    }

    fn has_fault(&self) -> bool {
        let body = self.hero.body;
        let (least, most) = (body.position.map(subpixels), (body.position + body.size).map(subpixels));
        // Two subpixels are allowed: one for `f32`'s rounding, and one for rounding down.
        let hero = Area { left: least.x, top: least.y, right: most.x, bottom: most.y }.inset(2, 2);
        let [left, top, right, bottom] =
            [hero.left, hero.top, hero.right, hero.bottom].map(|edge| edge.div_euclid(SUBPIXELS));
        let is_in =
            |block: &Area| left < block.right && right >= block.left && top < block.bottom && bottom >= block.top;
        let is_on_screen = left >= FIELD.left && right < FIELD.right && top >= FIELD.top && bottom < FIELD.bottom;
        !is_on_screen || BLOCKS.iter().any(is_in)
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.add_vector(self.hero.body.position);
        hash.add_vector(self.velocity);
        for word in [self.clock as u32, self.coins, self.falls] {
            hash.add(word);
        }
    }
}
