//! In a release build, no number makes the arithmetic or a shape's own methods panic.

use std::hint::black_box;

use sweepkit::{Aabb, Circle, Collide, Geometry, Ray, Shape, Unit, Vec2, vec2};

use crate::samples::{bad_numbers, good_shapes};
use crate::support::{TestScalar, cases, coordinates, random_source};

for_every_scalar!(
    conversions_accept_any_integers,
    vector_methods_accept_any_numbers,
    shape_methods_accept_any_numbers,
    any_hit_is_finite_and_between_valid_shapes,
);

const INTEGERS: [i32; 7] = [i32::MIN, i32::MIN + 1, -1, 0, 1, 3, i32::MAX];

/// The bad numbers, with small ones and ones just inside the limit.
fn numbers<S: TestScalar>() -> Vec<S> {
    let limit = S::LIMIT.as_f64();
    let good = [0.0, 1e-320, 1e-44, S::unit_at(1.0), 1.0, 8.0, limit / 2.0, limit - 1.0];
    let good = good.into_iter().flat_map(|number| [number, -number]).map(S::nearest);
    good.chain(bad_numbers::<S>().into_iter().map(|(number, _)| number)).collect()
}

fn vectors<S: TestScalar>() -> Vec<Vec2<S>> {
    let numbers = numbers::<S>();
    numbers.iter().flat_map(|&x| numbers.iter().map(move |&y| vec2(x, y))).collect()
}

fn units<S: TestScalar>() -> Vec<S::Unit> {
    let ratios = [(0, 0), (0, 1), (1, 0), (1, 1), (-1, 1), (3, 5), (i32::MAX, 1), (i32::MIN, 1)];
    ratios.map(|(numerator, denominator)| S::Unit::ratio(numerator, denominator)).to_vec()
}

fn conversions_accept_any_integers<S: TestScalar>() {
    for numerator in INTEGERS {
        let whole = S::from_i32(numerator).as_f64();
        assert_eq!(whole.partial_cmp(&0.0), numerator.partial_cmp(&0), "{numerator} keeps its sign");
        for denominator in INTEGERS {
            let unit = S::Unit::ratio(numerator, denominator);
            let sign = f64::from(numerator) * f64::from(denominator);
            for ratio in [S::ratio(numerator, denominator).as_f64(), unit.into(), -(-unit).into()] {
                assert!(denominator == 0 || ratio * sign >= 0.0, "{numerator} / {denominator}");
            }
        }
    }
    for number in numbers::<S>() {
        // The cast saturates, and makes zero of NaN.
        assert_eq!(number.floor_i32(), number.as_f64().floor() as i32, "{number:?}");
    }
}

fn vector_methods_accept_any_numbers<S: TestScalar>() {
    let (numbers, units) = (numbers::<S>(), units::<S>());
    for vector in vectors::<S>() {
        let length = vector.length().as_f64();
        assert!(length >= 0.0 || coordinates(vector).iter().any(|part| !part.is_finite()), "{vector:?}");
        for &number in &numbers {
            black_box(vector.with_length(number));
            for &unit in &units {
                black_box(vector.lerp(vec2(number, number), unit));
            }
        }
        for normal in units.iter().flat_map(|&x| units.iter().map(move |&y| vec2(x, y))) {
            black_box((vector.scale(normal.x), vector.x.scale(normal.y)));
            black_box((vector.reflect(normal), vector.slide(normal), vector.component(normal)));
            black_box(Vec2::along(normal, vector.x));
        }
    }
}

fn shape_methods_accept_any_numbers<S: TestScalar>() {
    let (vectors, mut random) = (vectors::<S>(), random_source());
    for _ in 0..cases(100_000) {
        let [position, size, other] = [(); 3].map(|()| vectors[random.usize(..vectors.len())]);
        let aabb = Aabb::new(position, size);
        black_box((aabb.min(), aabb.max(), aabb.center()));
        let has_nan = [position, size, other].map(coordinates).as_flattened().iter().any(|part| part.is_nan());
        assert!(!(aabb.contains(other) && has_nan), "{aabb:?} holds {other:?}");
        for shape in [Shape::from(aabb), Circle::new(position, size.x).into()] {
            black_box((shape.bounds(), shape.swept_bounds(other)));
            black_box((shape.translated(other), shape.grown(other.x)));
        }
    }
}

fn any_hit_is_finite_and_between_valid_shapes<S: TestScalar>() {
    let (vectors, mut random) = (vectors::<S>(), random_source());
    let mut hits = 0;
    for _ in 0..cases(400_000) {
        let [position, size, motion] = [(); 3].map(|()| vectors[random.usize(..vectors.len())]);
        let wild: Shape<S> = match random.bool() {
            true => Aabb::new(position, size).into(),
            false => Circle::new(position, size.x).into(),
        };
        let tame = good_shapes::<S>()[random.usize(..2)];
        let found = [
            wild.sweep(motion, &tame),
            tame.sweep(motion, &wild),
            tame.sweep_moving(Vec2::ZERO, &wild, motion),
            Ray::new(Vec2::ZERO, motion).cast(&wild),
        ];
        for hit in found.into_iter().flatten() {
            let places = [hit.position, hit.target_position, hit.point].map(coordinates);
            let (time, normal): (f64, [f64; 2]) = (hit.time.into(), [hit.normal.x.into(), hit.normal.y.into()]);
            let is_sound = wild.validate().is_ok()
                && places.as_flattened().iter().all(|part| part.is_finite())
                && (0.0..=1.0).contains(&time)
                && (normal[0].hypot(normal[1]) - 1.0).abs() < 1e-5;
            assert!(is_sound, "{hit:?} of {wild:?} and {tame:?} by {motion:?}");
            black_box(hit.side());
            hits += 1;
        }
    }
    assert!(hits > 1000, "only {hits} hits were tried");
}
