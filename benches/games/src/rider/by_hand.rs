//! The hand-written runner, carried while it is on the lift, and caught when its feet cross the lift's top.

use sweepkit::Vec2;

use super::lift::{LIFT, RIDER, input, lift_motion};
use crate::game::{Events, Game};
use crate::raw::Edges;
use crate::runner;

pub struct ByHand {
    runner: runner::ByHand,
    lift: Edges,
    lift_motion: Vec2<i32>,
    on_lift: bool,
}

impl Game for ByHand {
    fn start() -> Self {
        let mut runner = runner::ByHand::start();
        runner.body = RIDER;
        Self { runner, lift: LIFT, lift_motion: Vec2::ZERO, on_lift: false }
    }

    fn steer(&mut self, time: u32) {
        self.lift_motion = lift_motion(time);
        self.runner.input = input(time, self.runner.body.left - self.lift.left);
    }

    fn step(&mut self) -> Events {
        let Self { runner, lift, lift_motion, on_lift } = self;
        let was_above = runner.body.bottom <= lift.top;
        lift.shift(lift_motion.x, lift_motion.y);
        if *on_lift {
            runner.input.run += lift_motion.x;
            runner.body.shift(0, lift_motion.y);
        }
        let [_, _, hits_ceiling] = runner.step();
        *on_lift = was_above && runner.body.bottom >= lift.top && runner.body.shares_columns(lift);
        if *on_lift {
            runner.body.shift(0, lift.top - runner.body.bottom);
            (runner.fall, runner.on_floor) = (0, true);
        }
        [*on_lift, !runner.on_floor, hits_ceiling]
    }
}
