//! A table played by a `Crowd` in `f32`.

use sweepkit::{Aabb, Ball, Bounce, Circle, Crowd, Meeting, vec2};

use crate::table::{Point, RADIUS, Simulation, Table};

struct Balls<const N: usize> {
    balls: Vec<Ball<f32>>,
    walls: [Aabb<f32>; 4],
    bounce: Bounce<f32>,
}

pub fn start<const N: usize>(table: &Table) -> Box<dyn Simulation> {
    assert_eq!(table.balls.len(), N);
    let vector = |[x, y]: Point| vec2(x, y);
    let ball = |&(center, motion)| Ball { shape: Circle::new(vector(center), RADIUS), motion: vector(motion), mass: 1 };
    Box::new(Balls::<N> {
        balls: table.balls.iter().map(ball).collect(),
        walls: table.walls().map(|(corner, size)| Aabb::new(vector(corner), vector(size))),
        bounce: Bounce::new(table.restitution),
    })
}

impl<const N: usize> Simulation for Balls<N> {
    fn step(&mut self) {
        let mut crowd = Crowd::<_, N>::new(&mut self.balls);
        while let Some(meeting) = crowd.advance(&self.walls) {
            match meeting {
                Meeting::Obstacle(_, impact) => impact.bounce_with(self.bounce),
                Meeting::Balls(clash) => clash.bounce_with(self.bounce),
            }
        }
    }

    fn balls(&self) -> Vec<(Point, Point)> {
        let state = |ball: &Ball<f32>| ([ball.shape.center.x, ball.shape.center.y], [ball.motion.x, ball.motion.y]);
        self.balls.iter().map(state).collect()
    }
}
