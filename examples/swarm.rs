//! Sweeps 2,000 bullets against 50 moving enemies, with a broadphase and with the plain loop. It
//! checks that both find the same hits, and prints their times.
//!
//! Run it with `cargo run --release --example swarm --features broadphase`.

use std::time::{Duration, Instant};

use fastrand::Rng;
use sweepkit::{Aabb, Broadphase, Circle, Collide, Error, Geometry, Hit, Layers, Obstacle, Vec2, vec2};

const BULLETS: usize = 2000;
const ENEMIES: usize = 50;
const STEPS: u32 = 300;
const FIELD: Aabb<f32> = Aabb::new(vec2(0.0, 0.0), vec2(1280.0, 720.0));

const GROUND: Layers = Layers::layer(0);
const AIR: Layers = Layers::layer(1);

type Enemy = Obstacle<usize, Aabb<f32>>;

struct Bullet {
    shape: Circle<f32>,
    motion: Vec2<f32>,
    /// It flies past enemies on other layers.
    targets: Layers,
}

fn main() -> Result<(), Error> {
    let random = &mut Rng::with_seed(1);
    let mut enemies: Vec<Enemy> = (0..ENEMIES).map(|id| spawn_enemy(id, random)).collect();
    let mut bullets: Vec<Bullet> = (0..BULLETS).map(|_| fire(random)).collect();
    let mut broad = Broadphase::<f32, BULLETS>::new();
    let (mut broad_time, mut plain_time, mut hit_count) = (Duration::ZERO, Duration::ZERO, 0);

    for step in 0..STEPS {
        let start = Instant::now();
        // The many go in the broadphase, and the few ask. Each box covers a whole step.
        broad.rebuild(bullets.iter().map(|bullet| bullet.shape.swept_bounds(bullet.motion)))?;
        let mut hits = vec![None; BULLETS];
        for enemy in &enemies {
            broad.query(enemy.swept_bounds(), |index| strike(&bullets[index], enemy, &mut hits[index]));
        }
        broad_time += start.elapsed();

        let start = Instant::now();
        let mut plain_hits = vec![None; BULLETS];
        for enemy in &enemies {
            bullets.iter().zip(&mut plain_hits).for_each(|(bullet, first)| strike(bullet, enemy, first));
        }
        plain_time += start.elapsed();
        assert!(hits == plain_hits, "the broadphase and the plain loop differ in step {step}");

        for (bullet, hit) in bullets.iter_mut().zip(hits) {
            hit_count += usize::from(hit.is_some());
            bullet.shape.center += bullet.motion;
            if hit.is_some() || !FIELD.contains(bullet.shape.center) {
                *bullet = fire(random);
            }
        }
        enemies.iter_mut().for_each(patrol);
    }

    println!("{BULLETS} bullets, {ENEMIES} enemies, {STEPS} steps: the same {hit_count} hits both ways");
    println!("broadphase: {:>9.1?} a step, rebuild included", broad_time / STEPS);
    println!("plain loop: {:>9.1?} a step", plain_time / STEPS);
    Ok(())
}

/// Keeps the enemy as the bullet's `first` if it meets it, and sooner than any so far.
#[inline(always)]
fn strike(bullet: &Bullet, enemy: &Enemy, first: &mut Option<(usize, Hit<f32>)>) {
    if bullet.targets.intersects(enemy.layers())
        && let Some(hit) = bullet.shape.sweep_moving(bullet.motion, &enemy.shape(), enemy.motion())
        && first.is_none_or(|(_, first)| hit.time < first.time)
    {
        *first = Some((enemy.id(), hit));
    }
}

/// Moves an enemy, and turns it round when it leaves the field.
fn patrol(enemy: &mut Enemy) {
    let shape = enemy.shape().translated(enemy.motion());
    let motion = if FIELD.contains(shape.position) { enemy.motion() } else { -enemy.motion() };
    *enemy = enemy.map_shape(|_| shape).moving(motion);
}

fn spawn_enemy(id: usize, random: &mut Rng) -> Enemy {
    let (layer, size, speed) =
        if random.bool() { (GROUND, vec2(32.0, 24.0), 2.0) } else { (AIR, vec2(20.0, 16.0), 6.0) };
    Obstacle::new(id, Aabb::new(anywhere(random), size)).moving(any_heading(speed, random)).on(layer)
}

fn fire(random: &mut Rng) -> Bullet {
    Bullet {
        shape: Circle::new(anywhere(random), 2.0),
        motion: any_heading(24.0, random),
        targets: [GROUND, AIR, GROUND | AIR][random.usize(..3)],
    }
}

fn anywhere(random: &mut Rng) -> Vec2<f32> {
    vec2(random.f32() * FIELD.size.x, random.f32() * FIELD.size.y)
}

fn any_heading(speed: f32, random: &mut Rng) -> Vec2<f32> {
    vec2(random.f32() - 0.5, random.f32() - 0.5).with_length(speed)
}
