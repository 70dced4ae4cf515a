//! The game. The table is 360 units square, speeds are in units per step, and y points down.

use sweepkit::{Aabb, Ball, Bounce, Circle, Crowd, Meeting, Scene, Vec2, vec2};

const MOST_BALLS: usize = 13;
const CORNERS: [Vec2<f32>; 4] = [vec2(0.0, 0.0), vec2(360.0, 0.0), vec2(0.0, 360.0), vec2(360.0, 360.0)];
const WALLS: [Aabb<f32>; 4] = [
    Aabb::new(vec2(0.0, -10.0), vec2(360.0, 10.0)),
    Aabb::new(vec2(0.0, 360.0), vec2(360.0, 10.0)),
    Aabb::new(vec2(-10.0, 0.0), vec2(10.0, 360.0)),
    Aabb::new(vec2(360.0, 0.0), vec2(10.0, 360.0)),
];

pub struct Game {
    /// The first ball is the player.
    balls: Vec<Ball<f32>>,
    targets: usize,
}

impl Game {
    /// Puts the player in the middle of a ring of `targets` balls.
    pub fn new(targets: usize) -> Self {
        let ball = |center, radius, mass| Ball { shape: Circle::new(center, radius), motion: Vec2::ZERO, mass };
        let angles = (0..targets).map(|index| std::f32::consts::TAU * index as f32 / targets as f32);
        let ring = angles.map(|angle| ball(vec2(180.0 + 90.0 * angle.sin(), 180.0 - 90.0 * angle.cos()), 11.0, 1));
        Self { balls: [ball(vec2(180.0, 180.0), 17.0, 3)].into_iter().chain(ring).collect(), targets }
    }

    pub fn step(&mut self, keys: Vec2<f32>, pointer: Option<Vec2<f32>>) {
        let player = &mut self.balls[0];
        let heading = pointer.map_or(keys, |pointer| pointer - player.shape.center);
        player.motion = player.motion * 0.95 + heading.with_length(0.28);

        let pockets = CORNERS.map(|corner| Circle::new(corner, 26.0));
        let mut is_sunk = [false; MOST_BALLS];
        let mut crowd = Crowd::<_, MOST_BALLS>::new(&mut self.balls);
        while let Some(meeting) = crowd.advance(&WALLS.map_ids(|_| "wall").chain(pockets.map_ids(|_| "pocket"))) {
            match meeting {
                Meeting::Obstacle(index, impact) if impact.id == "pocket" && index > 0 => {
                    is_sunk[index] = true;
                    impact.stop();
                }
                Meeting::Obstacle(_, impact) => impact.bounce_with(Bounce::new(0.8)),
                Meeting::Balls(clash) => clash.bounce_with(Bounce::new(0.95)),
            }
        }
        let mut is_sunk = is_sunk.into_iter();
        self.balls.retain(|_| is_sunk.next() == Some(false));
        self.balls.iter_mut().for_each(|ball| ball.motion = ball.motion.slowed(0.025));
        if self.balls.len() == 1 {
            *self = Self::new((self.targets + 3).min(MOST_BALLS - 1));
        }
    }

    pub fn draw(&self, fill: impl Fn(Circle<f32>, u32)) {
        CORNERS.into_iter().for_each(|corner| fill(Circle::new(corner, 40.0), 0x080a10));
        self.balls[1..].iter().for_each(|ball| fill(ball.shape, 0xffb347));
        fill(self.balls[0].shape, 0xffffff);
    }

    pub fn status(&self) -> String {
        format!("Pocket the orange balls: {} to go\nArrow keys, or touch and hold", self.balls.len() - 1)
    }
}
