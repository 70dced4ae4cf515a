//! The runner and the rider with rapier2d's `KinematicCharacterController`. A tile is its unit of length.

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, RigidBodyBuilder, RigidBodyHandle, Vector};
use sweepkit_bench_games::raw::Edges;
use sweepkit_bench_games::rider::lift::{self, LIFT, RIDER, lift_motion};
use sweepkit_bench_games::runner::level::{self, GRAVITY, Input, JUMP_SPEED, MAP, TILE, TILE_PIXELS, TOP_FALL_SPEED};
use sweepkit_bench_games::{Events, Game};

fn tiles(raw: i32) -> f32 {
    raw as f32 / TILE as f32
}

fn center(edges: Edges) -> Vector {
    Vector::new(tiles(edges.left + edges.right), tiles(edges.top + edges.bottom)) / 2.0
}

fn half_size(edges: Edges) -> Vector {
    Vector::new(tiles(edges.right - edges.left), tiles(edges.bottom - edges.top)) / 2.0
}

pub struct Runner {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    shape: Cuboid,
    center: Vector,
    fall: f32,
    on_floor: bool,
    input: Input,
}

impl Runner {
    fn new(body: Edges) -> Self {
        let mut world = PhysicsWorld::new();
        // One box for each stretch of tiles in a row, so that a floor has no seams.
        for (row, line) in MAP.iter().enumerate() {
            let mut column = 0.0;
            for stretch in line.chunk_by(|first, second| first == second) {
                let half_width = stretch.len() as f32 / 2.0;
                if stretch[0] == b'#' {
                    let center = Vector::new(column + half_width, row as f32 + 0.5);
                    world.insert_collider(ColliderBuilder::cuboid(half_width, 0.5).translation(center), None);
                }
                column += 2.0 * half_width;
            }
        }
        // This builds the tree that the controller searches.
        world.step();
        Self {
            world,
            // The other versions do not snap to the ground either.
            controller: KinematicCharacterController { up: -Vector::Y, snap_to_ground: None, ..Default::default() },
            shape: Cuboid::new(half_size(body)),
            center: center(body),
            fall: 0.0,
            on_floor: false,
            input: Input::default(),
        }
    }
}

impl Game for Runner {
    fn start() -> Self {
        Self::new(level::hero(TILE_PIXELS))
    }

    fn steer(&mut self, time: u32) {
        self.input = level::input(time);
    }

    fn step(&mut self) -> Events {
        let jumps = self.input.jumps && self.on_floor;
        let fall = if jumps { tiles(-JUMP_SPEED) } else { tiles(TOP_FALL_SPEED).min(self.fall + tiles(GRAVITY)) };
        let (mut hits_wall, mut hits_ceiling) = (false, false);
        let movement = self.controller.move_shape(
            self.world.integration_parameters.dt,
            &self.world.query_pipeline(),
            &self.shape,
            &Pose::from_translation(self.center),
            Vector::new(tiles(self.input.run), fall),
            |collision| {
                hits_wall |= collision.hit.normal1.x.abs() > 0.5;
                hits_ceiling |= collision.hit.normal1.y > 0.5;
            },
        );
        self.center += movement.translation;
        self.on_floor = movement.grounded && fall > 0.0;
        self.fall = if self.on_floor || hits_ceiling { 0.0 } else { fall };
        [self.on_floor, hits_wall, hits_ceiling]
    }
}

/// The lift is a kinematic body, which carries the character. Only a step of the world moves it.
pub struct Rider {
    runner: Runner,
    lift: RigidBodyHandle,
}

impl Rider {
    /// From the lift's top left corner to the rider's bottom left one.
    fn offset(&self) -> Vector {
        let (runner, half_size_of_rider) = (&self.runner, half_size(RIDER));
        let foot = runner.center + Vector::new(-half_size_of_rider.x, half_size_of_rider.y);
        foot - (runner.world.bodies[self.lift].translation() - half_size(LIFT))
    }
}

impl Game for Rider {
    fn start() -> Self {
        let (mut runner, half_size) = (Runner::new(RIDER), half_size(LIFT));
        // The controller needs a gap to start from.
        runner.center.y -= 0.02;
        let body = RigidBodyBuilder::kinematic_velocity_based().translation(center(LIFT));
        let (lift, _) = runner.world.insert(body, ColliderBuilder::cuboid(half_size.x, half_size.y));
        Self { runner, lift }
    }

    fn steer(&mut self, time: u32) {
        self.runner.input = lift::input(time, (self.offset().x * TILE as f32) as i32);
        let (world, motion) = (&mut self.runner.world, lift_motion(time));
        let velocity = Vector::new(tiles(motion.x), tiles(motion.y)) / world.integration_parameters.dt;
        world.bodies[self.lift].set_linvel(velocity, true);
    }

    fn step(&mut self) -> Events {
        self.runner.world.step();
        let [on_floor, _, hits_ceiling] = self.runner.step();
        [on_floor && self.offset().y < 0.5, !on_floor, hits_ceiling]
    }
}
