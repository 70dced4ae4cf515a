//! The rules. A length is in pixels, and a motion in pixels a step.

use sweepkit::{Aabb, Character, Circle, Direction, Gait, Geometry, Mover, Obstacle, Scene, Vec2, scene_of, vec2};

use crate::room::{Room, Wall};

const SPEED: f32 = 1.25;
/// It helps the hero into a door that it misses by up to 6 px.
const WALK: Gait<f32> = Gait::top_down().corner_correction(6.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Wall,
    Crate,
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub body: Circle<f32>,
    motion: Vec2<f32>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub walls: Vec<Obstacle<Thing, Wall>>,
    pub hero: Character<f32, Thing>,
    pub cargo: Character<f32, Thing>,
    pub plate: Aabb<f32>,
    pub enemies: Vec<Enemy>,
    pub ending: Option<&'static str>,
}

impl Game {
    pub fn new(room: &Room) -> Result<Self, String> {
        let marks = |name: &'static str| room.marks.iter().filter(move |mark| mark.0 == name).map(|mark| mark.1);
        let square = |name: &'static str, side: f32| {
            let area = Aabb::new(marks(name).next().ok_or(format!("it has no object named `{name}`"))?, Vec2::ZERO);
            area.grown(side / 2.0)
                .validate()
                .map(|()| area.grown(side / 2.0))
                .map_err(|error| format!("`{name}`: {error}"))
        };
        Ok(Self {
            walls: room.walls.iter().map(|&wall| Obstacle::new(Thing::Wall, wall)).collect(),
            hero: Character::new(square("hero", 16.0)?),
            cargo: Character::new(square("crate", 14.0)?),
            plate: square("plate", 16.0)?,
            enemies: marks("enemy")
                .map(|center| Enemy { body: Circle::new(center, 4.0), motion: vec2(0.7, 0.45) })
                .collect(),
            ending: None,
        })
    }

    /// `heading` is the way that the player steers, at any length.
    pub fn step(&mut self, heading: Vec2<f32>) {
        let (motion, walls) = (heading.with_length(SPEED), &self.walls[..]);
        let pushed = Direction::ALL.into_iter().find(|&side| self.hero.obstacle_at(side) == Some(Thing::Crate));
        if let Some(way) = pushed.map(Direction::normal) {
            self.cargo.move_and_slide_with(Vec2::along(way, motion.component(way).max(0.0)), walls, WALK);
        }
        let solids = walls.chain([Obstacle::new(Thing::Crate, self.cargo.body)]);
        self.hero.move_and_slide_with(motion, &solids, WALK);
        for enemy in &mut self.enemies {
            let mover = Mover::new(enemy.body, enemy.motion).run(&solids, |impact| impact.bounce());
            *enemy = Enemy { body: mover.shape(), motion: mover.motion() };
        }
        if self.dangers().first_overlap(&self.hero.body).is_some() {
            self.ending = Some("Caught! Press R");
        } else if self.plate.contains(self.cargo.body.center()) {
            self.ending = Some("Done! Press R");
        }
    }

    pub fn dangers(&self) -> impl Scene<Id = (), Shape = Circle<f32>> {
        scene_of(self.enemies.iter().map(|enemy| Obstacle::new((), enemy.body)))
    }
}
