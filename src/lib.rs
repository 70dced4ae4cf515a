//! Exact swept 2D collisions for small games: `no_std`, with no allocator and no epsilon to tune,
//! in floats or fixed point. The game owns its data and asks questions.
//!
//! ```
//! use sweepkit::{Aabb, Circle, Collide, Direction, vec2};
//!
//! let ball = Circle::new(vec2(20.0, 8.0), 4.0);
//! let brick = Aabb::new(vec2(32.0, 0.0), vec2(32.0, 16.0));
//!
//! let hit = ball.sweep(vec2(800.0, 0.0), &brick).expect("no speed is too fast");
//! assert_eq!((hit.position, hit.side()), (vec2(28.0, 8.0), Direction::Left));
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Test two shapes | [`Collide`] on an [`Aabb`], [`Circle`] or [`Shape`]; [`Ray`] |
//! | Ask about many | [`Scene`]: an array, a slice (`&list[..]` for a `Vec`), a [`TileMap`], or a [`chain`](Scene::chain) of these |
//! | Bounce or slide through them | [`Mover`], and [`Mover::crossed`] for triggers |
//! | Bounce with a loss, and come to rest | [`Bounce`] |
//! | Let many balls hit each other | [`Crowd`] |
//! | Walk, jump and ride platforms | [`Character`], and [`Slope`] and [`Gait`] for hills and stairs |
//! | Keep a snake or a wall of bricks | [`Trail`], [`Occupancy`] |
//! | Run at a fixed rate | [`FixedStep`] |
//!
//! # Conventions
//!
//! - x grows right and y down.
//! - A *motion* is a displacement over one step, and time runs from 0 to 1 over it. With a velocity
//!   in pixels a second, pass `velocity * seconds`.
//! - Touching is not overlapping, and a normal points from the obstacle to the mover.
//! - Bad input (see [`Geometry::validate`]) panics in debug builds, and hits nothing in release builds.
//!
//! # Features
//!
//! None is on by default, and none changes a result.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `fixed`, `micromath` | Those crates' numbers as a [`Scalar`] |
//! | `broadphase` | `Broadphase`, for hundreds of things or more |
//! | `spin` | `Capsule` for slanted walls, and `Turning` for flippers |
//! | `mint`, `embedded-graphics-08` | `From` conversions for vectors and shapes |
//! | `serde`, `defmt` | Saving a game's state, and logging |

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![warn(missing_debug_implementations)]
// The core keeps some arithmetic that only the optional modules call. A build with both checks all of it.
#![cfg_attr(not(all(feature = "broadphase", feature = "spin")), allow(dead_code, unused_imports))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "broadphase")]
mod broadphase;
mod character;
mod crowd;
mod error;
mod grid;
mod interop;
mod motion;
mod num;
mod query;
mod rounding;
mod scene;
mod shape;
mod slant;
#[cfg(feature = "spin")]
mod spin;
mod step;

#[cfg(feature = "broadphase")]
pub use broadphase::{Broadphase, Over};
pub use character::{Character, Gait};
pub use crowd::{Ball, Clash, Crowd, Meeting};
pub use error::Error;
pub use grid::{Blocked, Cell, CellsAlong, Occupancy, Shaped, Tile, TileMap, Trail, TrailMove, words_for};
pub use motion::{Bounce, Impact, Mover, Outcome};
pub use num::{Direction, Fraction, Scalar, Unit, Vec2, vec2};
pub use query::Collide;
pub use scene::{
    Chain, Corridor, Either, Filter, Hits, HitsIntoIter, LayerMatrix, Layers, MapIds, Moving, Obstacle, Only, Scene,
    TriggerEvent, TriggerEvents, TriggerTracker,
};
pub use shape::{Aabb, Circle, Contact, Geometry, Hit, Ray, Shape, Slope};
#[cfg(feature = "spin")]
pub use slant::Capsule;
#[cfg(feature = "spin")]
pub use spin::{Angle, SpeculativeContact, Turning};
pub use step::{FixedStep, max_safe_period, max_safe_speed, substep_count, substeps};

/// The number that a [`Scene`] is measured in, for code that works on any scene.
///
/// ```
/// use sweepkit::{Ray, ScalarOf, Scene, Vec2};
///
/// fn can_see<L: Scene>(level: &L, eye: Vec2<ScalarOf<L>>, target: Vec2<ScalarOf<L>>) -> bool {
///     level.raycast(Ray::new(eye, target - eye)).is_none()
/// }
/// # use sweepkit::{Aabb, vec2};
/// assert!(!can_see(&[Aabb::new(vec2(4, -4), vec2(1, 8))], vec2(0, 0), vec2(9, 0)));
/// ```
pub type ScalarOf<L> = <<L as Scene>::Shape as Geometry>::Scalar;

/// Runs the snippets of the README and the guides as tests, and those that must not compile.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[cfg(feature = "spin")]
    #[doc = include_str!("../docs/choosing.md")]
    struct Choosing;
    #[doc = include_str!("../docs/guarantees.md")]
    struct Guarantees;
    #[doc = include_str!("../docs/numbers.md")]
    struct Numbers;
    #[doc = include_str!("../docs/levels.md")]
    struct Levels;
    #[doc = include_str!("../docs/slopes.md")]
    struct Slopes;
    #[doc = include_str!("../docs/balls.md")]
    struct Balls;
    #[cfg(feature = "serde")]
    #[doc = include_str!("../docs/saving.md")]
    struct Saving;
    #[doc = include_str!("../docs/traps.md")]
    struct Traps;
    #[doc = include_str!("sealing.md")]
    struct Sealing;
}
