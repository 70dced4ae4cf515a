//! One shape among many: scene queries and the `Mover`, in worked cases and seeded properties.

#[macro_use]
extern crate support;

mod case;
mod dice;
mod everyday;
mod figure;

mod boundaries;
mod channels;
mod moving_obstacles;
mod one_way;
mod outcomes;
mod overhangs;
mod own_scene;
mod pinches;
mod queries;
mod questions;
mod reflections;
mod responses;
mod rooms;
mod rounding;
mod seams;
mod starting_inside;
mod views;
mod wedges;
mod worked_cases;
