//! A ball among boxes, slopes, circles and capsules that move, turn or are one-way, with every response.

use fastrand::Rng;
use sweepkit::{
    Angle, Bounce, Capsule, Circle, Collide, Direction, Either, Geometry, Impact, Mover, Obstacle, Outcome, Slope,
    Turning, Unit, Vec2,
};

use crate::pixels::{area, between, disc, length, pixels, point, speed};
use crate::support::{TestScalar, cases, random_source};

for_every_scalar!(ball_never_tunnels_and_is_crushed_only_with_no_way_out);

type Solid<S> = Either<Slope<S>, Turning<S>>;

/// An obstacle that goes to and fro, and turns if it is a capsule.
#[derive(Clone, Copy, Debug)]
struct Piece<S: TestScalar> {
    shape: Either<Slope<S>, Capsule<S>>,
    motion: Vec2<S>,
    angle: Angle,
    turn: Angle,
    is_one_way: bool,
}

impl<S: TestScalar> Piece<S> {
    fn still(shape: Either<Slope<S>, Capsule<S>>) -> Self {
        Self { shape, motion: Vec2::ZERO, angle: Angle::ZERO, turn: Angle::ZERO, is_one_way: false }
    }

    fn random(random: &mut Rng) -> Self {
        let bounds @ [x, y, width, height] = [(0.0, 100.0), (30.0, 100.0), (10.0, 50.0), (4.0, 20.0)]
            .map(|(least, most)| between(random, least, most).round());
        let (kind, mut heights) = (random.u8(..6), [S::ZERO, length(height)]);
        random.shuffle(&mut heights);
        let mut piece = Self::still(match kind {
            0 => Either::First(area(bounds).into()),
            1 => Either::First(Slope::floor(area(bounds), heights[0], heights[1])),
            2 => Either::First(Slope::ceiling(area(bounds), heights[0], heights[1])),
            3 => Either::Second(Capsule::new(point([x, y]), point([x, y]), length(height))),
            _ => Either::Second(Capsule::new(point([x, y]), point([x + width, y + height - 12.0]), length(2.0))),
        });
        if kind == 5 {
            piece.turn = Angle::from_degrees(random.i32(-2..=2));
        } else if random.bool() {
            piece.motion = point([(); 2].map(|()| f64::from(random.i32(-6..=6)) / 4.0));
        }
        Self { is_one_way: kind != 2 && random.u8(..3) == 0, ..piece }
    }

    fn obstacle(&self) -> Obstacle<(), Solid<S>> {
        let shape = match self.shape {
            Either::First(slope) => Either::First(slope),
            Either::Second(arm) => Either::Second(Turning::new(arm, arm.start, self.angle, self.angle + self.turn)),
        };
        let obstacle = Obstacle::new((), shape).moving(self.motion);
        if self.is_one_way { obstacle.one_way(Direction::Up) } else { obstacle }
    }

    fn moves(&self) -> bool {
        self.motion != Vec2::ZERO || self.turn != Angle::ZERO
    }

    fn at(&self, time: S::Unit) -> Either<Slope<S>, Capsule<S>> {
        match self.obstacle().shape().translated(self.motion.scale(time)) {
            Either::First(slope) => Either::First(slope),
            Either::Second(turning) => Either::Second(turning.at(time)),
        }
    }

    /// The direction from it to a ball that is within `margin` of it at a time.
    fn normal_at(&self, time: S::Unit, ball: Circle<S>, margin: f64) -> Option<[f64; 2]> {
        let normal = ball.grown(length(margin)).contact(&self.at(time))?.normal;
        Some([normal.x.into(), normal.y.into()])
    }
}

fn respond<S: TestScalar>(impact: Impact<'_, Circle<S>, (), Solid<S>>, response: u8) {
    let mirrored = impact.motion().reflect(impact.hit.normal);
    match response {
        0 => impact.bounce(),
        1 => impact.bounce_with(Bounce::new(Unit::ratio(1, 2)).friction(Unit::ratio(1, 4)).gravity(length(0.25))),
        2 => impact.bounce_with(Bounce::new(Unit::ONE).at_speed(length(4.0))),
        3 => impact.slide(),
        4 => impact.stop(),
        _ => impact.redirect(mirrored),
    }
}

/// Whether some direction leads away from all of these normals by 15° or more.
fn has_way_out(normals: &[[f64; 2]]) -> bool {
    (0..360)
        .map(|degrees| f64::from(degrees).to_radians().sin_cos())
        .any(|(x, y)| normals.iter().all(|normal| normal[0] * x + normal[1] * y > 15_f64.to_radians().sin()))
}

fn ball_never_tunnels_and_is_crushed_only_with_no_way_out<S: TestScalar>() {
    let (mut random, mut crushes, mut landings) = (random_source(), 0, 0);
    for round in 0..cases(120) {
        let walls = [
            [-1.0, -99.0, 1.0, 221.0],
            [120.0, -99.0, 1.0, 221.0],
            [-1.0, 120.0, 122.0, 1.0],
            [-1.0, -99.0, 122.0, 1.0],
        ];
        let mut level = walls.map(|wall| Piece::<S>::still(Either::First(area(wall).into()))).to_vec();
        level.extend((0..7).map(|_| Piece::random(&mut random)));
        let press = Piece::still(Either::First(area([0.0, 100.0, 40.0, 8.0]).into()));
        level.push(Piece { motion: point([0.0, 1.0]), ..press });
        let mut ball = disc::<S>([between(&mut random, 10.0, 110.0), -40.0], f64::from(random.i32(2..7)));
        let mut motion = point([between(&mut random, -3.0, 3.0), [5.0, 60.0][random.usize(..2)]]);
        for step in 0..120 {
            if step % 20 == 10 {
                level.iter_mut().for_each(|piece| (piece.motion, piece.turn) = (-piece.motion, -piece.turn));
            }
            let obstacles: Vec<_> = level.iter().map(Piece::obstacle).collect();
            let response = if round % 7 == 6 { random.u8(..6) } else { (round % 7) as u8 };
            motion += point([0.0, 0.25]);
            let mover = Mover::new(ball, motion).run(&obstacles[..], |impact| respond(impact, response));
            let (end, outcome) = (mover.shape(), mover.outcome());
            let near: Vec<_> = level.iter().filter(|piece| end.distance(&piece.at(Unit::ONE)) < length(4.0)).collect();
            let story = || {
                format!(
                    "round {round}: {ball:?} by {motion:?}, response {response}, ends {outcome:?} at {end:?} by {near:?}"
                )
            };

            let [x, y] = pixels(end.center);
            assert!((0.0..120.0).contains(&x) && (-98.0..120.0).contains(&y), "through a wall: {}", story());
            let must_be_clear =
                |piece: &&Piece<S>| !piece.is_one_way && (outcome != Outcome::Crushed || !piece.moves());
            assert!(level.iter().filter(must_be_clear).all(|piece| !end.overlaps(&piece.at(Unit::ONE))), "{}", story());
            if let Some(time) = mover.crushed_at() {
                let normals: Vec<_> = level.iter().filter_map(|piece| piece.normal_at(time, end, 0.25)).collect();
                assert!(!has_way_out(&normals), "a false crush: {}", story());
                crushes += 1;
                break;
            }
            // A slow ball that is just above a one-way obstacle does not sink into it.
            for piece in level.iter().filter(|piece| piece.is_one_way && speed(motion) < 2.0) {
                let is_on_top = |normal: Option<[f64; 2]>| normal.is_some_and(|normal| normal[1] < -0.8);
                if is_on_top(piece.normal_at(Unit::ZERO, ball, 1.0))
                    && level.iter().all(|other| !ball.overlaps(&other.at(Unit::ZERO)))
                {
                    landings += 1;
                    assert!(!is_on_top(piece.normal_at(Unit::ONE, end, 0.0)), "it sinks: {}", story());
                }
            }
            (ball, motion) = (end, mover.motion());
            for piece in &mut level {
                (piece.shape, piece.angle) = (piece.shape.translated(piece.motion), piece.angle + piece.turn);
            }
        }
    }
    assert!(crushes > 0 && landings > 50, "only {crushes} crushes and {landings} landings");
}
