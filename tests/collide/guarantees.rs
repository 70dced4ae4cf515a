//! Holds one answer of the crate against the reference. Numbers name the guarantees.

use sweepkit::{Circle, Collide, Geometry, Hit, Ray, Shape, Vec2, vec2};

use crate::exact::Point;
use crate::generate::{Case, placed};
use crate::reference::{Body, exact, parts};
use crate::support::TestScalar;

/// Guarantee 3 allows more error for a radius above this share of the largest coordinate.
const HUGE_RADIUS_SHARE: f64 = 0.5;

/// The guarantee that an answer broke.
pub type Verdict = Result<(), &'static str>;

fn require(holds: bool, guarantee: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(guarantee) }
}

fn components<S: TestScalar>(normal: Vec2<S::Unit>) -> [f64; 2] {
    [normal.x.into(), normal.y.into()]
}

/// Whether `point` is within `distance` of the path from `start` along `motion`.
fn is_near_path(point: Point, start: Point, motion: &Point, distance: f64) -> bool {
    Body::point(start).least_gap(motion, &Body::point(point), distance).is_le()
}

/// Whether the gap between two bodies is within `distance` of `gap`.
fn has_gap(body: &Body, other: &Body, gap: f64, distance: f64) -> bool {
    body.gap(other, gap - distance).is_ge() && body.gap(other, gap + distance).is_le()
}

pub struct Judge<S: TestScalar> {
    case: Case<S>,
    mover: Body,
    target: Body,
    /// The mover's motion as the target sees it.
    motion: Point,
    /// The distance that guarantee 3 allows in general.
    close: f64,
    /// What it allows a hit's position in this case, which in floats is more if a circle is huge.
    close_at_hit: f64,
    /// How near to contact a float may decide either way.
    rounding: f64,
    /// The gap between neighbouring times, or components of a normal.
    resolution: f64,
    /// How far a normal's length may be from one.
    normal_error: f64,
}

impl<S: TestScalar> Judge<S> {
    pub fn new(case: Case<S>) -> Self {
        let unit = S::unit_at(case.largest_coordinate());
        let (close, rounding, resolution) = match S::RAW_UNIT {
            Some(_) => (2.0 * unit, 0.0, 0.5_f64.powi(30)),
            None => (4.0 * unit, 4.0 * unit, S::FLOAT_EPSILON),
        };
        let is_huge = |shape| parts::<S>(shape).2.as_f64() >= HUGE_RADIUS_SHARE * case.largest_coordinate();
        let has_huge_circle = is_huge(case.mover) || is_huge(case.target);
        let close_at_hit = if S::IS_FLOAT && has_huge_circle { 7.0 * unit } else { close };
        let (mover, target) = (Body::of(case.mover), Body::of(case.target));
        let motion = &exact(case.motion) - &exact(case.target_motion);
        let normal_error = resolution * if S::IS_FLOAT { 4.0 } else { 16.0 };
        Self { case, mover, target, motion, close, close_at_hit, rounding, resolution, normal_error }
    }

    /// Whether the shapes come within rounding of each other, and no nearer.
    pub fn is_graze(&self) -> bool {
        let gap = |margin| self.mover.least_gap(&self.motion, &self.target, margin);
        gap(-self.rounding).is_ge() && gap(self.rounding).is_le()
    }

    /// Whether `answer` is right about an overlap at some time of `motion`.
    fn is_exact(&self, answer: bool, motion: &Point) -> bool {
        let gap = |margin| self.mover.least_gap(motion, &self.target, margin);
        match answer {
            true if S::IS_FLOAT => gap(self.rounding).is_le(),
            true => gap(0.0).is_lt(),
            false => gap(-self.rounding).is_ge(),
        }
    }

    pub fn overlap_and_contact(&self) -> Verdict {
        let Case { mover, target, .. } = self.case;
        let overlaps = mover.overlaps(&target);
        require(self.is_exact(overlaps, &Point::ZERO), "1: overlaps is exact")?;
        require(target.overlaps(&mover) == overlaps, "overlaps is the same from either shape")?;
        let contact = mover.contact(&target);
        require(contact.is_some() == overlaps, "there is a contact just when they overlap")?;
        let Some(contact) = contact else { return Ok(()) };
        self.way_out(contact.normal, contact.depth)?;
        let pushed = mover.translated(contact.push);
        if pushed.validate().is_ok() {
            require(!pushed.overlaps(&target), "2: the push frees it")?;
        }
        // The push may lead further from the origin than either shape was.
        let close = Self::new(Case { motion: contact.push, ..self.case }).close.max(self.close);
        require(has_gap(&Body::of(pushed), &self.target, 0.0, close), "3: pushed to the surface")?;
        let shortest = Body::point(self.along(contact.normal, contact.depth.as_f64()));
        let push = Body::point(exact(contact.push));
        let slack = close + contact.depth.as_f64() * 2.0 * self.resolution;
        require(push.gap(&shortest, slack).is_le(), "the push is the shortest move")
    }

    fn along(&self, normal: Vec2<S::Unit>, length: f64) -> Point {
        Point::from(components::<S>(normal)).times(&length.into())
    }

    fn unit_length(&self, normal: Vec2<S::Unit>) -> Verdict {
        let [x, y] = components::<S>(normal);
        require((x.hypot(y) - 1.0).abs() <= self.normal_error, "a normal has unit length")
    }

    fn way_out(&self, normal: Vec2<S::Unit>, depth: S) -> Verdict {
        let depth = depth.as_f64();
        self.unit_length(normal)?;
        require(depth > 0.0, "4: the depth is above zero")?;
        require(has_gap(&self.mover, &self.target, -depth, self.close), "4: the depth is right")?;
        let freed = self.mover.moved(&self.along(normal, depth));
        let slack = self.close + depth * 4.0 * self.resolution;
        require(has_gap(&freed, &self.target, 0.0, slack), "4: the normal is the shortest way out")
    }

    fn starting_inside(&self, hit: Hit<S>) -> Verdict {
        require(hit.time.into() == 0.0, "4: the time is zero")?;
        require(hit.position == parts(self.case.mover).0, "4: the position is unchanged")?;
        require(hit.target_position == parts(self.case.target).0, "4: the target is unmoved")?;
        self.way_out(hit.normal, hit.depth)
    }

    /// Judges `sweep` or `sweep_moving`.
    pub fn sweep(&self, hit: Option<Hit<S>>) -> Verdict {
        let Case { mover, motion, target, target_motion } = self.case;
        require(self.is_exact(hit.is_some(), &self.motion), "1: the sweep is exact")?;
        if mover.overlaps(&target) {
            return self.starting_inside(hit.ok_or("4: starting inside is a hit")?);
        }
        let Some(hit) = hit else {
            let ends_inside = mover.translated(motion).overlaps(&target.translated(target_motion));
            return require(!ends_inside, "2: clear at the end of a miss");
        };
        let (mover, target) = (placed(mover, hit.position), placed(target, hit.target_position));
        require(!mover.overlaps(&target), "2: clear at the hit")?;
        if !S::IS_FLOAT {
            require(is_flush_on_a_face(mover, target, hit), "3: a face stops it flush")?;
        }
        self.arrival(hit)
    }

    /// Judges a ray from the mover, which is a point.
    pub fn ray(&self) -> Verdict {
        let hit = Ray::new(parts(self.case.mover).0, self.case.motion).cast(&self.case.target);
        let starts_near = has_gap(&self.mover, &self.target, 0.0, self.rounding);
        if !S::IS_FLOAT {
            let expected = self.mover.ray_hits(&self.motion, &self.target);
            require(hit.is_some() == expected, "5: the ray is exact, and shapes are closed")?;
        } else {
            require(self.is_exact(hit.is_some(), &self.motion), "5: the ray is exact")?;
        }
        let Some(hit) = hit else { return Ok(()) };
        let starts_inside = self.mover.gap(&self.target, -self.rounding).is_lt();
        if starts_inside || (S::IS_FLOAT && starts_near && hit.depth > S::ZERO) {
            return self.starting_inside(hit);
        }
        if starts_near && !S::IS_FLOAT {
            require(hit.time.into() == 0.0, "5: from the surface it hits at time 0")?;
        }
        self.arrival(hit)
    }

    /// Judges the hit of a mover that started clear.
    fn arrival(&self, hit: Hit<S>) -> Verdict {
        let Case { mover, motion, target, target_motion } = self.case;
        let time: f64 = hit.time.into();
        require((0.0..=1.0).contains(&time), "the time is within the step")?;
        require(hit.depth == S::ZERO, "the depth is zero from a clear start")?;
        if target_motion == Vec2::ZERO {
            require(hit.target_position == parts(target).0, "a still target stays put")?;
        }

        // What one step of a time or a normal comes to, over the lengths of this case.
        let size = self.case.largest_coordinate();
        let slack = self.close + 4.0 * size * self.resolution;
        for (shape, motion, position) in [(mover, motion, hit.position), (target, target_motion, hit.target_position)] {
            let (start, motion) = (exact(parts(shape).0), exact(motion));
            let at_the_time = &start + &motion.times(&time.into());
            require(is_near_path(exact(position), start, &motion, self.close_at_hit), "3: near the path")?;
            let is_timely = is_near_path(exact(position), at_the_time, &Point::ZERO, slack);
            require(is_timely, "the position is where the time puts it")?;
        }
        let so_far = self.motion.times(&time.into());
        let is_first = self.mover.least_gap(&so_far, &self.target, -slack).is_ge();
        require(is_first, "the hit is the first contact")?;

        let mover = Body::of(placed(mover, hit.position));
        let target = Body::of(placed(target, hit.target_position));
        require(has_gap(&mover, &target, 0.0, self.close_at_hit), "3: near the surface")?;
        let point = Body::point(exact(hit.point));
        // The point lies a radius along the normal, and shares the normal's error.
        let radii = parts(self.case.mover).2.as_f64() + parts(self.case.target).2.as_f64();
        let near = self.close + radii * self.normal_error;
        require(has_gap(&point, &target, 0.0, near), "the point is on the target")?;
        require(point.gap(&mover, near + self.close).is_le(), "the point is by the mover")?;

        // Only along the true normal does the gap grow as fast as the mover backs away.
        self.unit_length(hit.normal)?;
        let backed_away = mover.moved(&self.along(hit.normal, size));
        require(
            backed_away.gap(&target, size * (1.0 - self.normal_error) - slack).is_ge(),
            "the normal is the surface's",
        )
    }
}

/// False if the normal is an axis and yet the shapes' sides along it are apart.
fn is_flush_on_a_face<S: TestScalar>(mover: Shape<S>, target: Shape<S>, hit: Hit<S>) -> bool {
    let (mover, target) = (mover.bounds(), target.bounds());
    match components::<S>(hit.normal) {
        [-1.0, 0.0] => mover.max().x == target.min().x,
        [1.0, 0.0] => mover.min().x == target.max().x,
        [0.0, -1.0] => mover.max().y == target.min().y,
        [0.0, 1.0] => mover.min().y == target.max().y,
        _ => true,
    }
}

/// A ray at a circle about the origin.
fn ray_at_circle(start: Vec2<f32>, motion: Vec2<f32>, radius: f32) -> (Judge<f32>, Hit<f32>) {
    let (mover, target) = (Circle::new(start, 0.0).into(), Circle::new(Vec2::ZERO, radius).into());
    let hit = Ray::new(start, motion).cast(&target).expect("the ray meets the circle");
    (Judge::new(Case { mover, motion, target, target_motion: Vec2::ZERO }), hit)
}

/// The last place is 1 here. The normal's rounding, times the radius, puts this hit between 4 and 5 from the path.
#[test]
fn ray_that_grazes_a_huge_circle_is_within_seven_last_places() {
    let (judge, _) = ray_at_circle(vec2(15_963_147.0, -4_669_701.5), vec2(-298.40936, 12_579_360.0), 15_963_040.0);
    assert_eq!(judge.ray(), Ok(()));
}

/// The last place is 1 here too.
#[test]
fn only_a_huge_circle_is_allowed_more_than_four_last_places() {
    for (radius, allowed) in [(1_000_000.0, 4.0), (15_000_000.0, 7.0)] {
        let (judge, mut hit) = ray_at_circle(vec2(16_000_000.0, 0.0), vec2(-16_000_000.0, 0.0), radius);
        hit.position.y = allowed;
        assert_eq!(judge.arrival(hit), Ok(()));
        hit.position.y = allowed + 0.5;
        assert_eq!(judge.arrival(hit), Err("3: near the path"));
    }
}
