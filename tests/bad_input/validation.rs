//! `validate` names the cause, in every build.

use std::collections::HashSet;

use sweepkit::{Error, Geometry, Ray, Vec2};

use crate::samples::{bad_shapes, bad_vectors, flat_shapes, good_motion, good_shapes};
use crate::support::{TestScalar, aabb, circle};

for_every_scalar!(
    bad_shape_names_its_cause,
    bad_ray_names_its_cause,
    good_shape_is_valid,
    limit_itself_is_out_of_range
);

fn bad_shape_names_its_cause<S: TestScalar>() {
    for (shape, cause) in bad_shapes::<S>() {
        assert_eq!(shape.validate(), Err(cause), "{shape:?}");
    }
}

fn bad_ray_names_its_cause<S: TestScalar>() {
    for (bad, cause) in bad_vectors::<S>() {
        for ray in [Ray::new(bad, good_motion()), Ray::new(Vec2::ZERO, bad)] {
            assert_eq!(ray.validate(), Err(cause), "{ray:?}");
        }
    }
}

fn good_shape_is_valid<S: TestScalar>() {
    for shape in good_shapes::<S>().into_iter().chain(flat_shapes()) {
        assert_eq!(shape.validate(), Ok(()), "{shape:?}");
    }
}

fn limit_itself_is_out_of_range<S: TestScalar>() {
    let limit = S::LIMIT.as_f64();
    for (edge, verdict) in [(limit - 1.0, Ok(())), (limit, Err(Error::OutOfRange))] {
        assert_eq!(aabb::<S>([edge - 8.0, 0.0], [edge, 8.0]).validate(), verdict);
        assert_eq!(aabb::<S>([0.0, -edge], [8.0, 8.0 - edge]).validate(), verdict);
        assert_eq!(circle::<S>([0.0, edge - 4.0], 4.0).validate(), verdict);
        assert_eq!(circle::<S>([4.0 - edge, 0.0], 4.0).validate(), verdict);
    }
}

#[test]
fn each_cause_has_a_message_of_its_own() {
    let causes = [Error::NotFinite, Error::NegativeSize, Error::OutOfRange, Error::NoArea];
    let messages: HashSet<String> = causes.iter().map(Error::to_string).collect();
    assert_eq!(messages.len(), causes.len());
    assert!(!messages.contains(""));
}
