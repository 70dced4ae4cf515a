//! The sweeps that every benchmark measures, in whole 1/256 pixels so that each scalar holds them.

/// A mover of 2 to 8 px radius, or of that half-width, that goes up to 16 px each way near a brick.
#[derive(Clone, Copy)]
pub struct Case {
    pub center: [i32; 2],
    pub radius: i32,
    pub motion: [i32; 2],
    pub brick_position: [i32; 2],
    pub brick_size: [i32; 2],
}

/// An endless, seeded source of cases. About one in twenty is a hit.
pub struct Cases(u32);

impl Cases {
    pub const fn new(seed: u32) -> Self {
        Self(seed | 1)
    }

    /// A length from `least` up to `most` pixels, by xorshift.
    pub fn pixels(&mut self, least: i32, most: i32) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        least * 256 + ((self.0 >> 4) % ((most - least) as u32 * 256)) as i32
    }

    pub fn next_case(&mut self) -> Case {
        let brick_position = [self.pixels(0, 240), self.pixels(0, 160)];
        Case {
            center: [brick_position[0] + self.pixels(-42, 66), brick_position[1] + self.pixels(-34, 46)],
            radius: self.pixels(2, 8),
            motion: [self.pixels(-16, 16), self.pixels(-16, 16)],
            brick_position,
            brick_size: [self.pixels(16, 32), self.pixels(8, 16)],
        }
    }
}
