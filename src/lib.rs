//! Exact swept 2D collisions for small games: `no_std`, with no allocator and no epsilon to tune, in floats
//! or fixed point.
//!
//! A *swept* test checks the whole path that a shape travels, so a fast ball cannot jump over a thin wall.
//! There is no physics world to keep up to date: your game owns its shapes, and passes them to each query.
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
//! | Test two shapes, or cast a ray | [`Collide`] on an [`Aabb`], [`Circle`] or [`Shape`]; [`Ray`] |
//! | Test against a whole level | [`Scene`]: an array, a slice, a [`TileMap`], a [`scene_of`] your own list, or a [`chain`](Scene::chain) of these |
//! | Bounce or slide through a level | [`Mover`], and [`Mover::crossed`] for triggers |
//! | Lose speed in a bounce, and come to rest | [`Bounce`] |
//! | Let many balls hit each other | [`Crowd`] |
//! | Walk, jump and ride platforms | [`Character`], and [`Slope`] and [`Gait`] for hills and stairs |
//! | Keep a snake or a wall of bricks on a grid | [`Trail`], [`Occupancy`] |
//! | Update the game at a fixed rate | [`FixedStep`] |
//!
//! # Conventions
//!
//! - x grows to the right and y grows downward.
//! - A *step* is one update of your game. A *motion* is how far something moves in one step: if you keep a
//!   velocity in pixels a second, pass `velocity * seconds`.
//! - A *time* is a fraction of the step, from 0 at its start to 1 at its end.
//! - In a test, the *mover* is the shape that you move, and the *target* or *obstacle* is what it may hit. A
//!   normal has length one and points from the obstacle toward the mover.
//! - Shapes that only touch do not overlap. A shape is *clear* of anything that it does not overlap.
//! - A *raw unit* is the smallest step of an integer or fixed-point [`Scalar`]: 1 in `i32`, 1/256 in `I24F8`.
//! - *Bad input* is NaN, infinity, a negative size or a coordinate that reaches [`Scalar::LIMIT`]. It panics
//!   in debug builds, and hits nothing in release builds. [`Geometry::validate`] checks a shape in advance.
//! - Where a scene is an argument, pass a `Vec` as a slice: `&list[..]`.
//!
//! # Features
//!
//! No feature is on by default, and turning one on never changes a result.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `fixed`, `micromath` | Those crates' numbers as a [`Scalar`] |
//! | `agb-025` | agb's `Num<i32, N>` as a [`Scalar`], and `From` conversions for its vectors and rectangles |
//! | `broadphase` | `Broadphase`, for hundreds of things or more |
//! | `spin` | `Capsule` for slanted walls, and `Turning` for flippers |
//! | `std` | The processor's own square root, which is faster in WebAssembly and gives the same bits |
//! | `mint`, `embedded-graphics-08` | `From` conversions for vectors and shapes |
//! | `serde`, `defmt` | Saving a game's state, and logging |

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![warn(missing_debug_implementations)]
// The core keeps some arithmetic that only the optional modules call. A build with both checks all of it.
#![cfg_attr(not(all(feature = "broadphase", feature = "spin")), allow(dead_code, unused_imports))]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "broadphase")]
mod broadphase;
mod character;
mod collide;
mod crowd;
mod error;
mod grid;
mod interop;
mod mover;
mod num;
mod rounding;
mod scene;
mod shape;
#[cfg(feature = "spin")]
mod spin;
mod time;

#[cfg(feature = "broadphase")]
pub use broadphase::Broadphase;
pub use character::{Character, Gait};
pub use collide::Collide;
pub use crowd::{Ball, Clash, Crowd, Meeting};
pub use error::Error;
/// The crate of fixed-point numbers, as in `use sweepkit::fixed::types::I24F8`. Feature `fixed`.
#[cfg(feature = "fixed")]
pub use fixed;
pub use grid::{Blocked, Cell, Occupancy, Tile, TileMap, Trail, TrailMove, words_for};
pub use mover::{Bounce, Impact, Mover, Outcome};
pub use num::{Direction, Fraction, Scalar, Unit, Vec2, vec2};
pub use scene::{Corridor, Either, Hits, LayerMatrix, Layers, Obstacle, Scene, TriggerEvent, TriggerTracker, scene_of};
#[cfg(feature = "spin")]
pub use shape::Capsule;
pub use shape::{Aabb, Circle, Contact, Geometry, Hit, Ray, Shape, Slope};
#[cfg(feature = "spin")]
pub use spin::{Angle, SpeculativeContact, Turning};
pub use time::{FixedStep, max_safe_period, max_safe_speed, substep_count, substeps};

// Views and iterators that methods return. A game uses them through `Scene` and `Iterator`, and seldom names one.
#[cfg(feature = "broadphase")]
#[doc(hidden)]
pub use broadphase::Over;
#[doc(hidden)]
pub use {
    grid::{CellsAlong, Shaped},
    scene::{Chain, Filter, HitsIntoIter, MapIds, Moving, Only, TriggerEvents},
};

/// The [`Scalar`] type of a [`Scene`]'s coordinates, for code that is generic over scenes.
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
