//! A position rounded clear of a curve can lie in the floor beneath it.

use sweepkit::{Mover, Scene, Shape};

use crate::support::{Form, TestScalar, coordinates};

for_every_scalar!(box_slides_along_a_floor_right_up_to_an_overhanging_ball);

fn box_slides_along_a_floor_right_up_to_an_overhanging_ball<S: TestScalar>() {
    for (form, radius) in Form::all().flat_map(|form| (2..40).map(move |radius| (form, f64::from(radius)))) {
        let scene: [Shape<S>; 2] =
            [form.aabb([-99.0, 0.0], [99.0, 9.0]).into(), form.circle([0.0, -3.0 - radius], radius).into()];
        let start = form.aabb::<S>([-64.0, -4.0], [-60.0, 0.0]);
        let mut mover = Mover::new(start, form.vector([60.0, 0.0]));
        while let Some(impact) = mover.advance(&scene) {
            impact.slide();
        }
        // The box's top corner is one pixel above the bottom of the ball.
        let expected = 60.0 - (2.0 * radius - 1.0).sqrt();
        let [x, y] = coordinates(mover.displacement());
        let tolerance = 4.0 * S::unit_at(99.0) * (2.0 * radius).sqrt();
        assert!((x.hypot(y) - expected).abs() <= tolerance.min(2.0), "{form:?} {radius}: {x} {y}");
        assert!(scene.all_overlaps::<1>(&mover.shape()).is_empty());
    }
}
