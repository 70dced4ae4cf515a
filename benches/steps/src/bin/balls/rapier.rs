//! A table played by rapier2d, with its default solver. A ball is one of its units wide, the size that it is tuned for.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

use crate::table::{Point, RADIUS, Simulation, Table};

const PIXELS_A_UNIT: f32 = 2.0 * RADIUS;

struct Balls {
    world: PhysicsWorld,
    balls: Vec<RigidBodyHandle>,
}

/// With `ccd_enabled`. That sweeps each ball against the walls, but not against the other balls, which have it too.
pub fn with_ccd(table: &Table) -> Box<dyn Simulation> {
    start(table, |body| body.ccd_enabled(true))
}

/// With soft CCD as well, which looks for other balls as far ahead as the fastest one goes in a step.
pub fn with_soft_ccd(table: &Table) -> Box<dyn Simulation> {
    let top_speed = table.balls.iter().map(|&(_, motion)| units(motion).length()).fold(0.0, f32::max);
    start(table, |body| body.ccd_enabled(true).soft_ccd_prediction(top_speed))
}

fn start(table: &Table, with_ccd: impl Fn(RigidBodyBuilder) -> RigidBodyBuilder) -> Box<dyn Simulation> {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    let surface = |collider: ColliderBuilder| collider.restitution(table.restitution).friction(0.0);
    for (corner, size) in table.walls() {
        let half = units(size) / 2.0;
        world.insert_collider(surface(ColliderBuilder::cuboid(half.x, half.y)).translation(units(corner) + half), None);
    }
    let add = |&(center, motion): &(Point, Point)| {
        let velocity = units(motion) / world.integration_parameters.dt;
        let body = RigidBodyBuilder::dynamic().translation(units(center)).linvel(velocity).lock_rotations();
        world.insert(with_ccd(body), surface(ColliderBuilder::ball(RADIUS / PIXELS_A_UNIT))).0
    };
    let balls = table.balls.iter().map(add).collect();
    Box::new(Balls { world, balls })
}

impl Simulation for Balls {
    fn step(&mut self) {
        self.world.step();
    }

    fn balls(&self) -> Vec<(Point, Point)> {
        let bodies = self.balls.iter().map(|&ball| &self.world.bodies[ball]);
        let step_time = self.world.integration_parameters.dt;
        bodies.map(|body| (pixels(body.translation()), pixels(body.linvel() * step_time))).collect()
    }
}

fn units([x, y]: Point) -> Vector {
    Vector::new(x, y) / PIXELS_A_UNIT
}

fn pixels(vector: Vector) -> Point {
    [vector.x, vector.y].map(|part| part * PIXELS_A_UNIT)
}
