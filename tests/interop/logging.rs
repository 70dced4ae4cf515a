//! `defmt`, whose test mode gives the bytes that a log call would send.

use defmt::Format;
use sweepkit::{Aabb, Cell, Circle, Collide, Direction, Error, Outcome, Tile, vec2};

fn bytes(value: impl Format) -> Vec<u8> {
    defmt::export::fmt(&value);
    defmt::export::fetch_bytes()
}

/// Asserts that a value's log holds these words, in this order.
#[track_caller]
fn assert_logs(value: impl Format, words: &[u32]) {
    let bytes = bytes(value);
    let mut windows = bytes.windows(4);
    assert!(words.iter().all(|word| windows.any(|window| window == word.to_le_bytes())), "{bytes:?}");
}

#[test]
fn shapes_log_their_numbers() {
    assert_logs(Circle::new(vec2(1.5_f32, -2.0), 4.0), &[1.5, -2.0, 4.0].map(f32::to_bits));
    assert_logs(Aabb::new(vec2(1001, 1002), vec2(1003, 1004)), &[1001, 1002, 1003, 1004]);
    assert_logs(Cell::new(7001, 7002), &[7001, 7002]);
}

#[test]
fn hit_logs_its_time_as_raw_bits() {
    let hit = Circle::new(vec2(0, 700), 4).sweep(vec2(2000, 0), &Aabb::new(vec2(504, 0), vec2(8, 900)));
    assert_logs(hit, &[1 << 28, 500, 700]);
}

#[cfg(feature = "fixed")]
#[test]
fn fixed_point_logs_raw_bits() {
    assert_logs(vec2(1.5, 300.0).map(fixed::types::I24F8::from_num), &[384, 76_800]);
}

#[test]
fn enums_log_what_they_hold() {
    assert!(bytes(Outcome::Invalid(Error::NoArea)).len() > bytes(Outcome::Done).len());
    assert!(bytes(Tile::OneWay(Direction::Up)).len() > bytes(Tile::Solid).len());
}
