//! A step depends on the shapes that the body meets, and on nothing else. Lengths are in pixels.

use fastrand::Rng;
use sweepkit::{
    Aabb, Character, Circle, Collide, Direction, Gait, Geometry, Obstacle, Outcome, Scene, Shape, Slope, Vec2, vec2,
};

use crate::support::{Form, TestScalar, cases, coordinates, random_source};

for_every_scalar!(
    type_of_the_scene_changes_nothing,
    full_buffer_changes_nothing,
    untouched_neighbour_changes_nothing,
    every_way_up_is_alike,
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Block,
    Round,
    /// The heights at its left and right.
    Floor([f64; 2]),
    Ceiling([f64; 2]),
}

#[derive(Clone, Copy, Debug)]
struct Piece {
    id: usize,
    kind: Kind,
    corner: [f64; 2],
    size: [f64; 2],
    motion: [f64; 2],
    one_way: Option<Direction>,
}

fn length<S: TestScalar>(pixels: f64) -> S {
    S::nearest(pixels * if S::RAW_UNIT == Some(1.0) { 256.0 } else { 1.0 })
}

fn point<S: TestScalar>(pixels: [f64; 2]) -> Vec2<S> {
    pixels.map(length).into()
}

/// A number of quarter pixels, which every scalar holds exactly.
fn quarters(random: &mut Rng, least: i32, most: i32) -> f64 {
    f64::from(random.i32(4 * least..=4 * most)) / 4.0
}

impl Piece {
    fn random(random: &mut Rng, id: usize, kinds: u8) -> Self {
        let (width, height) = (quarters(random, 4, 30), f64::from(random.i32(2..16)));
        let heights = [[0.0, height], [height, 0.0], [height / 2.0, height]][random.usize(..3)];
        let kind =
            [Kind::Block, Kind::Round, Kind::Floor(heights), Kind::Ceiling(heights)][random.u8(..kinds) as usize];
        let motion = if random.u8(..4) == 0 { [(); 2].map(|()| quarters(random, -1, 1)) } else { [0.0; 2] };
        let size = [if kind == Kind::Round { height } else { width }, height];
        let corner = [quarters(random, -70, 50), quarters(random, -40, 0)];
        Self { id, kind, corner, size, motion, one_way: (random.u8(..5) == 0).then_some(Direction::Up) }
    }

    fn bounds<S: TestScalar>(&self) -> Aabb<S> {
        Aabb::new(point(self.corner), point(self.size))
    }

    fn obstacle<S: TestScalar, G: Geometry<Scalar = S>>(&self, shape: G) -> Obstacle<usize, G> {
        let obstacle = Obstacle::new(self.id, shape).moving(point(self.motion));
        self.one_way.map_or(obstacle, |face| obstacle.one_way(face))
    }

    /// A form that swaps the axes takes no slopes.
    fn in_form(self, form: Form) -> Self {
        let [corner, size] = [self.corner, self.size].map(|pair| form.apply(pair));
        let mirrored = |[left, right]: [f64; 2]| if form.mirrors_x { [right, left] } else { [left, right] };
        let kind = match (self.kind, form.mirrors_y) {
            (Kind::Floor(heights), false) | (Kind::Ceiling(heights), true) => Kind::Floor(mirrored(heights)),
            (Kind::Floor(heights), true) | (Kind::Ceiling(heights), false) => Kind::Ceiling(mirrored(heights)),
            (kind, _) => kind,
        };
        let (corner, size) = ([0, 1].map(|axis| corner[axis] + size[axis].min(0.0)), size.map(f64::abs));
        let one_way = self.one_way.map(|face| form.direction(face));
        Self { kind, corner, size, motion: form.apply(self.motion), one_way, ..self }
    }
}

type List<Shape> = Vec<Obstacle<usize, Shape>>;

fn scene<S: TestScalar>(level: &[Piece]) -> (List<Slope<S>>, List<Circle<S>>) {
    let (mut slopes, mut circles) = (vec![], vec![]);
    for piece in level {
        let bounds = piece.bounds::<S>();
        match piece.kind {
            Kind::Block => slopes.push(piece.obstacle(bounds.into())),
            Kind::Round => circles.push(piece.obstacle(Circle::new(bounds.center(), length(piece.size[0] / 2.0)))),
            Kind::Floor([left, right]) => {
                slopes.push(piece.obstacle(Slope::floor(bounds, length(left), length(right))))
            }
            Kind::Ceiling([left, right]) => {
                slopes.push(piece.obstacle(Slope::ceiling(bounds, length(left), length(right))));
            }
        }
    }
    (slopes, circles)
}

/// The hero after a step, and the motion and outcome that the step returns.
type End<S> = (Character<S, usize>, Vec2<S>, Outcome);

#[derive(Clone, Copy, Debug)]
struct Start<S: TestScalar> {
    hero: Character<S, usize>,
    motion: Vec2<S>,
    gait: Gait<S>,
}

impl<S: TestScalar> Start<S> {
    fn step(mut self, level: &[Piece]) -> End<S> {
        let (slopes, circles) = scene(level);
        let mover = self.hero.move_and_slide_with(self.motion, &slopes.as_slice().chain(&circles[..]), self.gait);
        (self.hero, mover.motion(), mover.outcome())
    }
}

/// Calls `check` for each step of many short games among the first few `kinds` of piece.
fn play<S: TestScalar>(kinds: u8, mut check: impl FnMut(Start<S>, &[Piece], &End<S>, &mut Rng)) {
    let (mut random, mut blocked) = (random_source(), 0);
    for _ in 0..cases(60) {
        let mut level: Vec<_> = (0..10).map(|id| Piece::random(&mut random, id, kinds)).collect();
        (level[0].corner, level[0].size) = ([-900.0, 0.0], [1800.0, 8.0]);
        (level[0].kind, level[0].motion) = (Kind::Block, [0.0; 2]);
        let nimble = Gait::new().step_up(length(4.0)).snap_down(length(4.0)).corner_correction(length(2.0));
        let gait = if kinds > 1 && random.bool() { nimble } else { Gait::new() };
        let hero = Character::new(Aabb::new(point([quarters(&mut random, -40, 40), -56.0]), point([8.0, 12.0])));
        let mut start = Start { hero, motion: point([0.0, 4.0]), gait };
        for _ in 0..70 {
            let end @ (hero, motion, outcome) = start.step(&level);
            check(start, &level, &end, &mut random);
            if outcome != Outcome::Done {
                break;
            }
            blocked += u64::from(motion != start.motion);
            (start.hero, start.motion.y) = (hero, motion.y + length(0.25));
            match random.u8(..40) {
                0..4 => start.motion.x = length(quarters(&mut random, -4, 4)),
                4 => start.motion.x = length(quarters(&mut random, -20, 20)),
                5 | 6 if hero.on_floor() => start.motion.y = length(-4.0),
                7 => start.hero.drop_through(),
                _ => {}
            }
            for piece in &mut level {
                piece.corner = [0, 1].map(|axis| piece.corner[axis] + piece.motion[axis]);
            }
        }
    }
    assert!(blocked > cases(1000), "only {blocked} steps met anything");
}

fn type_of_the_scene_changes_nothing<S: TestScalar>() {
    play::<S>(1, |start, level, end, _| {
        let boxes: Vec<_> = level.iter().map(|piece| piece.obstacle(piece.bounds::<S>())).collect();
        let shapes: Vec<_> = boxes.iter().map(|piece| piece.map_shape(Shape::from)).collect();
        let [mut among_boxes, mut among_shapes] = [start.hero; 2];
        let movers = [
            among_boxes.move_and_slide(start.motion, &boxes[..]),
            among_shapes.move_and_slide(start.motion, &shapes[..]),
        ];
        for (hero, mover) in [among_boxes, among_shapes].into_iter().zip(movers) {
            assert_eq!(&(hero, mover.motion(), mover.outcome()), end, "{start:?} among {level:?}");
        }
    });
}

/// Nine copies of anything overflow the buffer. A step then never takes its shortcut, so this holds that to the same
/// bits too.
fn full_buffer_changes_nothing<S: TestScalar>() {
    for kinds in [1, 4] {
        play::<S>(kinds, |start, level, end, _| {
            let copies: Vec<_> = level.iter().flat_map(|&piece| [piece; 9]).collect();
            assert_eq!(&start.step(&copies), end, "{start:?} among {level:?}");
        });
    }
}

fn untouched_neighbour_changes_nothing<S: TestScalar>() {
    play::<S>(4, |start, level, end, random| {
        // A detour goes as far aside as the step goes across, and a kerb and a lift further.
        let reach = length::<S>(7.0) + S::nearest(start.motion.x.as_f64().abs());
        let [from, to] = [start.hero.body, end.0.body].map(|body| body.grown(reach));
        let mut crowded = level.to_vec();
        crowded.extend((10..30).map(|id| Piece::random(random, id, 4)).filter(|piece| {
            let bounds = piece.bounds::<S>().grown(length(1.0));
            from.sweep(to.position - from.position, &bounds).is_none()
        }));
        let [expected, got] = [*end, start.step(&crowded)];
        // In floats, anything that moves makes the step round its place once more.
        let rounding = if S::IS_FLOAT { 32.0 * S::unit_at(128.0) } else { 0.0 };
        let is_close =
            coordinates(got.0.body.position - expected.0.body.position).iter().all(|gap| gap.abs() <= rounding);
        let seen = |(hero, motion, outcome): End<S>| (hero.ground(), hero.on_wall(), motion, outcome);
        assert!(is_close && seen(got) == seen(expected), "{start:?} among {crowded:?}: {got:?}, not {expected:?}");
    });
}

fn every_way_up_is_alike<S: TestScalar>() {
    for (swaps_axes, mirrors_x, mirrors_y) in [(false, false, true), (true, false, false), (true, true, false)] {
        let form = Form { swaps_axes, mirrors_x, mirrors_y };
        let turned = |body: Aabb<S>| form.aabb::<S>(coordinates(body.min()), coordinates(body.max()));
        play::<S>(if swaps_axes { 2 } else { 4 }, |start, level, _, _| {
            // A new hero has no memory to turn. Whole quarters keep the turned body exact in floats.
            let quarter = length::<S>(0.25).as_f64();
            let corner =
                coordinates(start.hero.body.position).map(|part| S::nearest((part / quarter).floor() * quarter));
            let body = Aabb::new(corner.into(), start.hero.body.size);
            let (upright, motion, outcome) = Start { hero: Character::new(body), ..start }.step(level);
            let (hero, turned_motion, turned_outcome) = Start {
                hero: Character::new(turned(body)),
                motion: form.vector(coordinates(start.motion)),
                gait: start.gait.up(form.vector([0.0, -1.0])),
            }
            .step(&level.iter().map(|piece| piece.in_form(form)).collect::<Vec<_>>());

            let gap = hero.body.position - turned(upright.body).position;
            let is_close = if S::IS_FLOAT { gap.length().as_f64() < 1e-3 } else { gap == vec2(S::ZERO, S::ZERO) };
            assert!(is_close, "{form:?}: {start:?} among {level:?}: {hero:?}, but upright {upright:?}");
            let seen = |hero: Character<S, usize>| (hero.ground(), hero.on_wall(), hero.on_ceiling());
            assert_eq!((seen(hero), turned_outcome), (seen(upright), outcome), "{form:?}: {start:?} among {level:?}");
            assert_eq!(coordinates(turned_motion), form.apply(coordinates(motion)));
        });
    }
}
