//! Turns results into words, and words into a hash.

use sweepkit::{Aabb, Cell, Contact, Geometry, Hit, Mover, Outcome, Scalar, Vec2};

/// 32-bit FNV-1a, fed so that neither byte order nor the width of `usize` matters.
pub struct Record<S> {
    pub hash: u32,
    pub bits_of: fn(S) -> i32,
}

impl<S: Scalar> Record<S> {
    pub fn number(&mut self, number: S) {
        self.word((self.bits_of)(number) as u32);
    }

    #[inline(never)]
    pub fn word(&mut self, word: u32) {
        for byte in word.to_le_bytes() {
            self.hash = (self.hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }

    /// Adds whether there is a `result`, and then the result by means of `add`.
    pub fn option<T>(&mut self, result: Option<T>, add: impl FnOnce(&mut Self, T)) {
        self.word(result.is_some().into());
        if let Some(result) = result {
            add(self, result);
        }
    }

    /// An `f64` holds every unit exactly, so its bits lose none of the unit's.
    #[inline(never)]
    pub fn unit(&mut self, unit: impl Into<f64>) {
        let bits = unit.into().to_bits();
        self.word(bits as u32);
        self.word((bits >> 32) as u32);
    }

    pub fn vector(&mut self, vector: Vec2<S>) {
        self.number(vector.x);
        self.number(vector.y);
    }

    pub fn cell(&mut self, cell: Cell) {
        self.word(cell.x as u32);
        self.word(cell.y as u32);
    }

    pub fn aabb(&mut self, aabb: Aabb<S>) {
        self.vector(aabb.position);
        self.vector(aabb.size);
    }

    pub fn contact(&mut self, contact: Contact<S>) {
        self.unit(contact.normal.x);
        self.unit(contact.normal.y);
        self.number(contact.depth);
        self.vector(contact.push);
    }

    #[inline(never)]
    pub fn hit(&mut self, hit: Hit<S>) {
        self.unit(hit.time);
        self.vector(hit.position);
        self.vector(hit.target_position);
        self.unit(hit.normal.x);
        self.unit(hit.normal.y);
        self.vector(hit.point);
        self.number(hit.depth);
        self.word(hit.side() as u32);
    }

    pub fn tile_hit(&mut self, (cell, hit): (Cell, Hit<S>)) {
        self.cell(cell);
        self.hit(hit);
    }

    pub fn mover<G: Geometry<Scalar = S>>(&mut self, mover: &Mover<G>) {
        self.aabb(mover.shape().bounds());
        self.vector(mover.motion());
        self.word(match mover.outcome() {
            Outcome::Done => 0,
            Outcome::Stopped => 1,
            Outcome::OutOfImpacts => 2,
            Outcome::Crushed => 3,
            _ => 4,
        });
        self.option(mover.crushed_at(), Self::unit);
    }
}
