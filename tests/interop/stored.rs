//! `serde`. The files in `samples/` are what users have stored: never change one, only add more.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sweepkit::{Aabb, Ball, Cell, Circle, Direction, Error, Geometry, Layers, Ray, Shape, Tile, vec2};

fn samples(name: &str) -> [Vec<u8>; 2] {
    ["json", "postcard"].map(|extension| std::fs::read(format!("interop/samples/{name}.{extension}")).unwrap())
}

/// A sample must open as this value, in a format that goes by names and in one that goes by order.
pub fn assert_opens<T: DeserializeOwned + PartialEq + Debug>(value: &T, name: &str) {
    let [json, postcard] = samples(name);
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard).unwrap(), value);
}

/// The value must also be written as that sample.
pub fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, name: &str) {
    assert_opens(&value, name);
    let [json, postcard] = samples(name);
    assert_eq!(serde_json::to_vec(&value).unwrap(), json.trim_ascii());
    assert_eq!(postcard::to_slice(&value, &mut [0; 256]).unwrap(), postcard);
}

#[test]
fn shapes_of_version_1_still_open() {
    let brick = Shape::from(Aabb::new(vec2(1.5_f32, -2.0), vec2(32.0, 16.0)));
    let ball = Shape::from(Circle::new(vec2(20.0_f32, 8.0), 0.25));
    assert_stored((brick, ball, Ray::new(vec2(1, 2), vec2(-3, 4))), "shapes-1");
}

#[test]
fn grids_of_version_1_still_open() {
    let tiles = [Tile::Empty, Tile::Solid, Tile::OneWay(Direction::Left)];
    assert_stored((Cell::new(-1, 7), Direction::ALL, tiles, Layers::from_bits(0b101)), "grids-1");
}

#[cfg(feature = "fixed")]
#[test]
fn fixed_point_of_version_1_still_opens() {
    let number = fixed::types::I24F8::from_num;
    assert_stored(Circle::new(vec2(1.5, -2.0).map(number), number(0.25)), "fixed-1");
}

#[cfg(feature = "spin")]
#[test]
fn flippers_of_version_1_still_open() {
    use sweepkit::{Angle, Capsule, Turning};
    let capsule = Capsule::new(vec2(1, 2), vec2(40, 3), 4);
    assert_stored(Turning::new(capsule, vec2(5, 6), Angle::from_degrees(45), Angle::from_degrees(-45)), "spin-1");
}

#[test]
fn balls_of_version_2_still_open() {
    let ball = Ball { shape: Circle::new(vec2(20.0_f32, 8.0), 4.0), motion: vec2(1.5, -2.0), mass: 300 };
    assert_stored(ball, "ball-2");
}

#[test]
fn settings_of_version_3_still_open() {
    use sweepkit::{Bounce, Fraction, Gait};
    let gaits =
        [Gait::new().max_slope(2, 1).step_up(3).snap_down(4).up(vec2(0, 1)), Gait::top_down().corner_correction(5)];
    let bounces = (
        Bounce::new(Fraction::ratio(3, 4)).friction(Fraction::ratio(1, 8)).gravity(9),
        Bounce::new(1.0_f32).at_speed(2.5_f32),
    );
    let value = (gaits, bounces, vec2(3, -4).direction().unwrap());
    assert_stored(value, "settings-3");

    let saved = String::from_utf8(samples("settings-3")[0].clone()).unwrap();
    for (from, to, message) in [
        (r#""step_up":3"#, r#""step_up":-3"#, "a gait is bad input"),
        (r#""restitution":1.0"#, r#""restitution":1.5"#, "a bounce is bad input"),
        ("805306368", "1805306368", "a fraction is not from -1 to 1"),
    ] {
        type Settings = ([Gait<i32>; 2], (Bounce<i32>, Bounce<f32>), sweepkit::Vec2<Fraction>);
        let error = serde_json::from_str::<Settings>(&saved.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn bad_form_is_an_error_and_bad_numbers_are_left_to_validate() {
    let missing = serde_json::from_str::<Circle<i32>>(r#"{"center":{"x":0,"y":0}}"#);
    assert!(missing.unwrap_err().to_string().contains("missing field `radius`"));
    let negative: Circle<i32> = serde_json::from_str(r#"{"center":{"x":0,"y":0},"radius":-1}"#).unwrap();
    assert_eq!(negative.validate(), Err(Error::NegativeSize));
}
