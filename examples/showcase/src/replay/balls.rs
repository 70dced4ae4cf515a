//! A few balls that fall, bounce with a loss and hit each other.

use sweepkit::{Aabb, Ball, Bounce, Circle, Crowd, Meeting, Scalar, Unit, vec2};

use super::dice::Dice;
use super::record::Record;

const BALLS: usize = 5;
const STEPS: u32 = 48;

#[inline(never)]
pub fn replay<S: Scalar>(dice: &mut Dice, record: &mut Record<S>) {
    let wall =
        |[x, y, width, height]: [i32; 4]| Aabb::new(vec2(x, y).map(S::from_i32), vec2(width, height).map(S::from_i32));
    let well = [[-21, -900, 1, 920], [20, -900, 1, 920], [-21, 20, 42, 1]].map(wall);
    // Some start overlapped.
    let mut balls = [(); BALLS].map(|()| Ball::<S> {
        shape: Circle::new(dice.vector(-12, 12), dice.number(2, 6)),
        motion: dice.vector(-9, 9),
        mass: dice.between(1, 3) as u16,
    });
    let gravity = S::ratio(1, 3);
    for _ in 0..STEPS {
        balls.iter_mut().for_each(|ball| ball.motion = ball.motion.slowed(S::ratio(1, 50)) + vec2(S::ZERO, gravity));
        let mut crowd = Crowd::<_, BALLS>::new(&mut balls).max_impacts(6);
        while let Some(meeting) = crowd.advance(&well) {
            let lossy = Bounce::new(Unit::ratio(dice.between(0, 9), 10)).friction(Unit::ratio(1, 8)).gravity(gravity);
            let bounce = if dice.between(0, 7) == 0 { lossy.at_speed(dice.number(2, 6)) } else { lossy };
            match meeting {
                Meeting::Obstacle(ball, _) if dice.between(0, 63) == 0 => crowd.remove(ball),
                Meeting::Obstacle(_, impact) => {
                    record.hit(impact.hit);
                    impact.bounce_with(bounce);
                }
                Meeting::Balls(clash) => {
                    record.hit(clash.hit);
                    clash.bounce_with(bounce);
                }
            }
        }
        for ball in &balls {
            record.vector(ball.shape.center);
            record.vector(ball.motion);
        }
    }
}
