//! `serde`, for the plain data types that a level or a saved game holds.
//!
//! The forms below are a stored format: every later release must read them. Compact formats go by
//! the order of fields and variants, and others by their names, so only ever add a variant at the end.
//!
//! Reading checks the form and not the numbers. Call `validate` on a shape from a file that you do not trust.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::crowd::Ball;
use crate::grid::{Cell, Tile, TrailMove};
use crate::num::{Direction, Vec2};
use crate::scene::{Either, Layers};
use crate::shape::{Aabb, Circle, Ray, Shape};
#[cfg(feature = "spin")]
use crate::slant::Capsule;
#[cfg(feature = "spin")]
use crate::spin::{Angle, Turning};

/// Stores a type in the form given, which `serde` checks against the type's own fields.
macro_rules! stored {
    ($name:literal, $kind:ident $type:ident $(<$($scalar:ident),+>)? { $($fields:tt)* }) => {
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(remote = $name, rename = $name)]
            $kind Form$(<$($scalar),+>)? { $($fields)* }

            impl$(<$($scalar: Serialize),+>)? Serialize for $type$(<$($scalar),+>)? {
                fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
                    Form::serialize(self, output)
                }
            }

            impl<'de $($(, $scalar: Deserialize<'de>)+)?> Deserialize<'de> for $type$(<$($scalar),+>)? {
                fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
                    Form::deserialize(input)
                }
            }
        };
    };
}

/// Stores a type as the one integer that it holds.
macro_rules! stored_as_bits {
    ($type:ident) => {
        impl Serialize for $type {
            fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
                self.0.serialize(output)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
                Deserialize::deserialize(input).map(Self)
            }
        }
    };
}

stored! { "Vec2", struct Vec2<S> { x: S, y: S } }
stored! { "Aabb", struct Aabb<S> { position: Vec2<S>, size: Vec2<S> } }
stored! { "Circle", struct Circle<S> { center: Vec2<S>, radius: S } }
stored! { "Shape", enum Shape<S> { Aabb(Aabb<S>), Circle(Circle<S>) } }
stored! { "Ball", struct Ball<S> { shape: Circle<S>, motion: Vec2<S>, mass: u16 } }
stored! { "Ray", struct Ray<S> { origin: Vec2<S>, motion: Vec2<S> } }
stored! { "Cell", struct Cell { x: i32, y: i32 } }
stored! { "Direction", enum Direction { Up, Down, Left, Right } }
stored! { "Tile", enum Tile { Empty, Solid, OneWay(Direction) } }
stored! { "TrailMove", enum TrailMove { Stay, Advance(Direction), Grow(Direction) } }
stored! { "Either", enum Either<First, Second> { First(First), Second(Second) } }
stored_as_bits!(Layers);
#[cfg(feature = "spin")]
stored! { "Capsule", struct Capsule<S> { start: Vec2<S>, end: Vec2<S>, radius: S } }
#[cfg(feature = "spin")]
stored! { "Turning", struct Turning<S> { capsule: Capsule<S>, pivot: Vec2<S>, from: Angle, to: Angle } }
#[cfg(feature = "spin")]
stored_as_bits!(Angle);
