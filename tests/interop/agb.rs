//! agb's numbers, vectors and rectangles.

use agb_fixnum::{Num, Rect, Vector2D, num};
use sweepkit::{Aabb, Bounce, Character, Circle, Gait, Mover, Scalar, Slope, Unit, Vec2, vec2};

use crate::support::{cases, random_source};

type Pixels = Num<i32, 8>;

#[test]
fn vectors_and_rectangles_convert_both_ways() {
    let theirs: Rect<Pixels> = Rect::new(Vector2D::new(num!(1.5), num!(-2)), Vector2D::new(num!(8), num!(0.25)));
    let ours = Aabb::from(theirs);
    assert_eq!(ours, Aabb::new(vec2(384, -512).map(Num::from_raw), vec2(2048, 64).map(Num::from_raw)));
    assert_eq!((Rect::from(ours), Vector2D::from(ours.size)), (theirs, theirs.size));
    assert_eq!(Vec2::from(Vector2D::new(3, 4)), vec2(3, 4));
}

#[test]
fn whole_numbers_and_ratios_are_the_nearest_values() {
    assert_eq!([Pixels::ONE, Pixels::from_i32(-3), Pixels::ratio(2, 3)].map(Num::to_raw), [256, -768, 171]);
    assert_eq!([i32::MIN, 1 << 23].map(|whole| Pixels::from_i32(whole).to_raw()), [i32::MIN, i32::MAX]);
    assert_eq!((Pixels::ratio(-1, 4).floor_i32(), Num::<i32, 24>::ONE.to_raw()), (-1, 1 << 24));
}

/// Where a ball and a hero are after falling onto a hill.
fn fall<S: Scalar>(from_raw: fn(i32) -> S, motion: Vec2<i32>) -> [Vec2<S>; 4] {
    let (vector, motion) = (|x, y| vec2(x, y).map(from_raw), motion.map(from_raw));
    let hill = [Slope::floor(Aabb::new(vector(-9000, 2000), vector(18_000, 6000)), from_raw(700), from_raw(5900))];
    let ball = Mover::new(Circle::new(Vec2::ZERO, from_raw(900)), motion);
    let ball = ball.run(&hill, |impact| impact.bounce_with(Bounce::new(Unit::ratio(2, 3))));
    let mut hero = Character::new(Aabb::new(Vec2::ZERO, vector(900, 1500)));
    let hero_motion = hero.move_and_slide_with(motion, &hill, Gait::new()).motion();
    [ball.shape().center, ball.motion(), hero.body.position, hero_motion]
}

#[test]
fn steps_give_the_bits_that_raw_integers_do() {
    let mut random = random_source();
    for _ in 0..cases(200) {
        let motion = vec2(random.i32(-9000..9000), random.i32(0..20_000));
        assert_eq!(fall(Pixels::from_raw, motion).map(|vector| vector.map(Num::to_raw)), fall(|raw| raw, motion));
    }
}

#[cfg(feature = "serde")]
#[test]
fn numbers_of_version_2_still_open() {
    crate::stored::assert_stored(Circle::<Pixels>::new(vec2(num!(1.5), num!(-2)), num!(0.25)), "agb-2");
}

#[test]
fn vectors_multiply_and_divide_with_any_number_of_fraction_bits() {
    fn check<S: Scalar>() {
        let (vector, two) = (vec2(4, -1).map(S::from_i32), S::from_i32(2));
        assert_eq!((vector * two, vector / two), (vector + vector, vec2(two, S::ratio(-1, 2))));
    }
    check::<Pixels>();
    check::<Num<i32, 16>>();
    check::<Num<i32, 24>>();
}
