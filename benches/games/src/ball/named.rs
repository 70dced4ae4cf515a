//! The ball in a scene whose obstacles have the game's own names, however that scene is made.

use sweepkit::{Cell, Circle, Geometry, Impact};

use super::swept::{Swept, off_paddle};
use crate::game::Events;
use crate::raw::Number;

#[derive(Clone, Copy)]
pub enum Thing {
    Wall,
    Paddle,
    Brick(Cell),
}

impl<S: Number> Swept<S> {
    /// Plays a hit, and notes it among the step's events.
    #[inline(always)]
    pub(super) fn respond(&mut self, impact: Impact<Circle<S>, Thing, impl Geometry<Scalar = S>>, events: &mut Events) {
        let [hits_wall, hits_paddle, hits_brick] = events;
        match impact.id {
            Thing::Brick(brick) => {
                *hits_brick = self.bricks.remove(brick);
                impact.bounce();
            }
            Thing::Wall => {
                *hits_wall = true;
                impact.bounce();
            }
            Thing::Paddle => {
                *hits_paddle = true;
                let motion = off_paddle(&impact.hit);
                impact.redirect(motion);
            }
        }
    }
}
