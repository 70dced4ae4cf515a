//! `mint`.

use sweepkit::{Vec2, vec2};

#[test]
fn vectors_and_points_convert_both_ways() {
    let vector: <Vec2<f32> as mint::IntoMint>::MintType = vec2(1.5, -2.0).into();
    assert_eq!(vector, mint::Vector2 { x: 1.5, y: -2.0 });
    assert_eq!(Vec2::from(vector), vec2(1.5, -2.0));
    assert_eq!(mint::Point2::from(vec2(3, 4)), mint::Point2 { x: 3, y: 4 });
    assert_eq!(Vec2::from(mint::Point2 { x: 3, y: 4 }), vec2(3, 4));
}
