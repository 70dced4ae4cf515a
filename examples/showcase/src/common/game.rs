//! What a front end needs from a game's rules, and what it gives them.

use core::ops::BitOr;

/// A game that advances in fixed steps. The same buttons always give the same game.
pub trait Game: Clone {
    /// How many steps make a second of play.
    const STEPS_A_SECOND: u32 = 60;

    /// Plays one step with `buttons` held down.
    fn step(&mut self, buttons: Buttons);

    /// Plays one step with each player's buttons held down. A game for one ignores the second player.
    fn step_both(&mut self, [first, _]: [Buttons; 2]) {
        self.step(first);
    }

    /// The points won since the game began.
    fn score(&self) -> u32;

    /// The labelled numbers to show to the player.
    fn counters(&self) -> impl IntoIterator<Item = (&'static str, u32)>;
}

/// A set of buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Buttons(pub u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const UP: Self = Self(4);
    pub const DOWN: Self = Self(8);
    pub const ACTION: Self = Self(16);

    /// Whether any of `wanted` is in the set.
    pub const fn has(self, wanted: Self) -> bool {
        self.0 & wanted.0 != 0
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Seeded random numbers that need only 32-bit multiplication and are the same on every target.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(serde::Serialize, serde::Deserialize))]
pub struct Random(u32);

impl Random {
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// A number from `least` to `most`, both included. They are less than 65,536 apart.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        self.0 = self.0.wrapping_add(GOLDEN_RATIO);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(GOLDEN_RATIO);
        let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(GOLDEN_RATIO);
        least + (((mixed >> 16) * (most.abs_diff(least) + 1)) >> 16) as i32
    }
}
