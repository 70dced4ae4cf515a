//! `serde`, for gaits, bounces and fractions. The rules for forms are in `saves`.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::saves::refusal;
use crate::character::Gait;
use crate::mover::Bounce;
use crate::num::{Fraction, Scalar, Unit, Vec2};

/// Its form is an `i32`, in which 2³⁰ is one.
impl Serialize for Fraction {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        self.0.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Fraction {
    fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
        let fraction = Self(i32::deserialize(input)?);
        let is_within = (-Self::ONE..=Self::ONE).contains(&fraction);
        is_within.then_some(fraction).ok_or_else(|| Input::Error::custom("a fraction is not from -1 to 1"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Gait", deny_unknown_fields)]
enum GaitForm<S> {
    /// `steepest` is the run and the rise of the steepest floor.
    V1 { steepest: Vec2<S>, step_up: S, snap_down: S, corner_correction: S, up: Vec2<S>, is_top_down: bool },
}

impl<S: Scalar + Serialize> Serialize for Gait<S> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let Self { steepest, step_up, snap_down, corner_correction, is_top_down, .. } = *self;
        GaitForm::V1 { steepest, step_up, snap_down, corner_correction, up: self.way_up(), is_top_down }
            .serialize(output)
    }
}

impl<'de, S: Scalar + Deserialize<'de>> Deserialize<'de> for Gait<S> {
    fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
        let GaitForm::V1 { steepest, step_up, snap_down, corner_correction, up, is_top_down } =
            GaitForm::deserialize(input)?;
        let gait = Self { steepest, step_up, snap_down, corner_correction, up: Some(up), is_top_down };
        gait.validated_down().map(|_| gait).map_err(|error| refusal("a gait", error))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounce", deny_unknown_fields)]
enum BounceForm<S, U> {
    V1 {
        restitution: U,
        friction: U,
        gravity: S,
        /// TOML has no way to write `None`, so it may be missing.
        speed: Option<S>,
    },
}

impl<S: Scalar<Unit: Serialize> + Serialize> Serialize for Bounce<S> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let Self { restitution, friction, gravity, speed } = *self;
        BounceForm::V1 { restitution, friction, gravity, speed }.serialize(output)
    }
}

impl<'de, S: Scalar<Unit: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Bounce<S> {
    fn deserialize<Input: Deserializer<'de>>(input: Input) -> Result<Self, Input::Error> {
        let BounceForm::V1 { restitution, friction, gravity, speed } = BounceForm::deserialize(input)?;
        let bounce = Self { restitution, friction, gravity, speed };
        bounce.validate().map(|()| bounce).map_err(|error| refusal("a bounce", error))
    }
}
