//! Games that play and check themselves.

use sweepkit::{Scalar, Vec2};

use super::game::{Buttons, Game};

/// A game that can run unattended.
pub trait Autoplay: Game {
    /// What a fair player would press now.
    fn autopilot(&self) -> Buttons;

    /// What a second player would press now, in a game for two.
    fn second_autopilot(&self) -> Buttons {
        Buttons::NONE
    }

    /// Whether the game is in an impossible state, judged without the collision library's help.
    fn has_fault(&self) -> bool;

    /// Adds the game's state to `hash`.
    fn hash_into(&self, hash: &mut StateHash);
}

/// What an unattended run came to.
pub struct Report {
    /// The points won, over all the games that the run took.
    pub score: u64,
    /// How many steps ended in a fault.
    pub faults: u32,
    /// A hash of the state after every step.
    pub hash: u32,
}

/// Lets the autopilot play `steps` steps, and checks each one.
pub fn play_itself(game: &mut impl Autoplay, steps: u32) -> Report {
    let (mut score, mut faults, mut hash) = (0, 0, StateHash(StateHash::OFFSET_BASIS));
    for _ in 0..steps {
        let score_before = game.score();
        game.step_both([game.autopilot(), game.second_autopilot()]);
        score += u64::from(game.score().saturating_sub(score_before));
        faults += u32::from(game.has_fault());
        game.hash_into(&mut hash);
    }
    Report { score, faults, hash: hash.0 }
}

/// 32-bit FNV-1a, fed so that neither byte order nor the width of `usize` matters.
pub struct StateHash(u32);

impl StateHash {
    const OFFSET_BASIS: u32 = 0x811C_9DC5;
    const PRIME: u32 = 0x0100_0193;

    pub fn add(&mut self, word: u32) {
        for byte in word.to_le_bytes() {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    pub fn add_vector<S: Scalar>(&mut self, vector: Vec2<S>) {
        self.add(subpixels(vector.x) as u32);
        self.add(subpixels(vector.y) as u32);
    }
}

/// How many subpixels make a pixel.
pub const SUBPIXELS: i32 = 1 << 16;

/// `pixels` in subpixels, rounded down: exact for up to 16 fraction bits.
pub fn subpixels<S: Scalar>(pixels: S) -> i32 {
    // A byte at a time, as `I16F16` cannot hold `SUBPIXELS`.
    let (mut total, mut rest) = (0_i32, pixels);
    for _ in 0..3 {
        let whole = rest.floor_i32();
        total = total.saturating_mul(256).saturating_add(whole);
        rest = (rest - S::from_i32(whole)) * S::from_i32(256);
    }
    total
}
