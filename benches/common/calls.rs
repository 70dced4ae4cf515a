//! The everyday calls, and the questions that they are asked. Every target times this one list.

use sweepkit::{
    Aabb, Broadphase, Capsule, Cell, Circle, Collide, Direction, Geometry, Hit, Mover, Occupancy, Ray, Scalar, Scene,
    Slope, Trail, TriggerTracker, Vec2, vec2, words_for,
};

use crate::cases::Cases;

/// How far `nearest` looks, in pixels.
pub const REACH: i32 = 200;
/// The side of a tile, in pixels.
pub const TILE: i32 = 16;
const BOARD: u16 = 64;
const MOST_BOXES: usize = 2000;
/// The square pixels of a level for each box in it.
const ROOM_PER_BOX: u32 = 3000;

/// All that any call needs. Each takes only its own parts into the timed loop.
#[derive(Clone, Copy)]
pub struct Question<S> {
    pub ball: Circle<S>,
    pub motion: Vec2<S>,
    pub brick: Aabb<S>,
    pub brick_motion: Vec2<S>,
}

impl<S: Scalar> Question<S> {
    pub fn ray(&self) -> Ray<S> {
        Ray::new(self.ball.center, self.motion)
    }

    pub fn peg(&self) -> Circle<S> {
        Circle::new(self.brick.center(), (self.brick.size.x + self.brick.size.y) / S::from_i32(4))
    }

    pub fn ramp(&self) -> Slope<S> {
        Slope::floor(self.brick, S::ZERO, self.brick.size.y)
    }

    pub fn rod(&self) -> Capsule<S> {
        Capsule::new(self.brick.min(), self.brick.max(), S::from_i32(2))
    }
}

/// Where a call's questions come from.
#[derive(Clone, Copy)]
pub struct Level<'a, S> {
    /// A call on one pair has none.
    pub boxes: &'a [Aabb<S>],
    /// Its width and height, in pixels.
    side: i32,
    /// The most that a motion goes each way, in pixels.
    speed: i32,
    /// Whether the ball must start clear of everything.
    starts_clear: bool,
}

impl<S: Scalar> Level<'_, S> {
    pub fn question(&self, cases: &mut Cases) -> Question<S> {
        loop {
            let case = cases.next_case();
            let mut question = Question {
                ball: Circle::new(vector(case.center), length(case.radius)),
                motion: vector(case.motion.map(|dots| dots * self.speed / 16)),
                brick: Aabb::new(vector(case.brick_position), vector(case.brick_size)),
                brick_motion: point(cases, -8, 8),
            };
            let is_clear = if self.boxes.is_empty() {
                !question.ball.bounds().overlaps(&question.peg().bounds())
                    && !question.ball.bounds().overlaps(&question.brick.grown(S::from_i32(2)))
            } else {
                question.ball.center = point(cases, 0, self.side);
                !self.boxes.iter().any(|brick| question.ball.overlaps(brick))
            };
            if is_clear || !self.starts_clear {
                return question;
            }
        }
    }
}

/// Something that measures calls.
pub trait Timer<S: Scalar> {
    /// Measures `ask`, on what `prepare` takes from each question. `figure` is the number to compare with a peer's.
    fn time<Input: Copy, Answer>(
        &mut self,
        call: &str,
        level: Level<'_, S>,
        prepare: impl Fn(Question<S>) -> Input,
        ask: impl FnMut(&Input) -> Option<Answer>,
        figure: fn(Answer) -> S,
    );
}

pub fn time_all<S: Scalar>(timer: &mut impl Timer<S>, seed: u32) {
    at_rest(timer);
    in_motion(timer);
    let mut cases = Cases::new(!seed);
    for count in [20, 200, MOST_BOXES] {
        among_boxes(timer, count, &mut cases);
    }
    on_a_board(timer, &mut cases);
}

fn at_rest<S: Scalar>(timer: &mut impl Timer<S>) {
    let level = Level { boxes: &[], side: 0, speed: 16, starts_clear: false };
    let with_brick = |it: Question<S>| (it.ball, it.brick);
    let two_boxes = |it: Question<S>| (it.ball.bounds(), it.brick);
    let two_circles = |it: Question<S>| (it.ball, it.peg());
    timer.time("Overlap of two boxes", level, two_boxes, |(one, other)| one.overlaps(other).then_some(()), |()| S::ONE);
    timer.time(
        "Overlap of a circle and a box",
        level,
        with_brick,
        |(one, other)| one.overlaps(other).then_some(()),
        |()| S::ONE,
    );
    timer.time(
        "Distance from a circle to a box",
        level,
        with_brick,
        |(one, other)| Some(one.distance(other)),
        |gap| gap,
    );
    timer.time("Contact of a circle and a box", level, with_brick, |(one, other)| one.contact(other), |it| it.depth);
    timer.time("Contact of two circles", level, two_circles, |(one, other)| one.contact(other), |it| it.depth);
}

fn in_motion<S: Scalar>(timer: &mut impl Timer<S>) {
    cast(timer, "A ray at a box", |it| it.brick);
    cast(timer, "A ray at a circle", Question::peg);
    cast(timer, "A ray at a slope", Question::ramp);
    sweep(timer, "A circle at a box", |it| (it.ball, it.brick));
    sweep_moving(timer, "A circle at a moving box", |it| it.brick);
    sweep(timer, "A circle at a circle", |it| (it.ball, it.peg()));
    sweep_moving(timer, "A circle at a moving circle", Question::peg);
    sweep(timer, "A circle at a capsule", |it| (it.ball, it.rod()));
    sweep(timer, "A circle at a slope", |it| (it.ball, it.ramp()));
    sweep(timer, "A box at a box", |it| (it.ball.bounds(), it.brick));
    sweep(timer, "A box at a slope", |it| (it.ball.bounds(), it.ramp()));
}

fn pair<S>(speed: i32) -> Level<'static, S> {
    Level { boxes: &[], side: 0, speed, starts_clear: true }
}

fn cast<S: Scalar, Target: Geometry<Scalar = S>>(
    timer: &mut impl Timer<S>,
    call: &str,
    target: fn(&Question<S>) -> Target,
) {
    timer.time(call, pair(48), |it| (it.ray(), target(&it)), |(ray, target)| ray.cast(target), time_of);
}

fn sweep<S: Scalar, Shape: Collide<Target, Scalar = S>, Target: Geometry<Scalar = S>>(
    timer: &mut impl Timer<S>,
    call: &str,
    shapes: fn(&Question<S>) -> (Shape, Target),
) {
    timer.time(
        call,
        pair(24),
        |it| (shapes(&it), it.motion),
        |((shape, target), motion)| shape.sweep(*motion, target),
        time_of,
    );
}

fn sweep_moving<S: Scalar, Target: Geometry<Scalar = S>>(
    timer: &mut impl Timer<S>,
    call: &str,
    target: fn(&Question<S>) -> Target,
) where
    Circle<S>: Collide<Target, Scalar = S>,
{
    let prepare = |it: Question<S>| (it.ball, it.motion, target(&it), it.brick_motion);
    timer.time(
        call,
        pair(24),
        prepare,
        |(ball, motion, target, other)| ball.sweep_moving(*motion, target, *other),
        time_of,
    );
}

/// Twenty boxes are a slice, and more have a broadphase.
fn among_boxes<S: Scalar>(timer: &mut impl Timer<S>, count: usize, cases: &mut Cases) {
    let side = (count as u32 * ROOM_PER_BOX).isqrt() as i32;
    let mut boxes = [Aabb::default(); MOST_BOXES];
    let boxes = &mut boxes[..count];
    boxes.fill_with(|| Aabb::new(point(cases, 0, side), point(cases, 8, 32)));
    let level = Level { boxes, side, speed: 24, starts_clear: true };
    if count > 20 {
        let mut broad = Broadphase::<S, MOST_BOXES>::new();
        broad.rebuild(boxes.iter().copied()).expect("they fit");
        return search(timer, level, &broad.over(boxes));
    }
    search(timer, level, level.boxes);
    let with_motion = |it: Question<S>| (it.ball, it.motion);
    let all_hits = |(ball, motion): &(Circle<S>, Vec2<S>)| level.boxes.all_hits::<4>(ball, *motion).last().copied();
    timer.time("`all_hits`", level, with_motion, all_hits, |(_, hit)| time_of(hit));
    let anywhere = Level { starts_clear: false, ..level };
    timer.time("`push_out`", anywhere, |it| it.ball, |ball| level.boxes.push_out(ball), |push| push.x);
    let mut tracker = TriggerTracker::<usize, 8>::new();
    let moved =
        |(ball, motion): &(Circle<S>, Vec2<S>)| Mover::new(*ball, *motion).run(&level.boxes[..0], |it| it.stop());
    let track = |input: &_| moved(input).track(level.boxes, &mut tracker).ok()?.last();
    timer.time("A step and `track`", anywhere, with_motion, track, |_| S::ONE);
}

fn search<S: Scalar>(
    timer: &mut impl Timer<S>,
    level: Level<'_, S>,
    scene: &(impl Scene<Id = usize, Shape = Aabb<S>> + ?Sized),
) {
    let time = |(_, hit)| time_of(hit);
    timer.time("`first_hit`", level, |it| (it.ball, it.motion), |(ball, motion)| scene.first_hit(ball, *motion), time);
    timer.time(
        "A long `raycast`",
        Level { speed: level.side, ..level },
        |it| it.ray(),
        |ray| scene.raycast(*ray),
        time,
    );
    let reach = S::from_i32(REACH);
    timer.time("`nearest`", level, |it| it.ball, |ball| scene.nearest(ball, reach), |(_, gap)| gap);
}

/// One cell in ten is taken.
fn on_a_board<S: Scalar>(timer: &mut impl Timer<S>, cases: &mut Cases) {
    let mut board = Occupancy::new(BOARD, BOARD, [0; words_for(BOARD, BOARD)]).expect("it has the words");
    let (size, mut boxes) = (vec2(TILE, TILE).map(S::from_i32), [Aabb::default(); 400]);
    for tile in &mut boxes {
        let cell = board.nth_free(cases.pixels(0, 12) as u32).expect("most cells are free");
        let cell = board.wrap(Cell::new(cell.x, cell.y + cases.pixels(0, 1)));
        *tile = Aabb::new(vec2(cell.x, cell.y).map(|index| S::from_i32(index * TILE)), size);
        let _is_new = board.insert(cell);
    }
    let level = Level { boxes: &boxes, side: i32::from(BOARD) * TILE, speed: 200, starts_clear: true };
    let tiles = board.tiles(Vec2::ZERO, size);
    timer.time("A `raycast` over tiles", level, |it| it.ray(), |ray| tiles.raycast(*ray), |(_, hit)| time_of(hit));

    let place = |it: Question<S>| (it.brick.position.x * S::from_i32(14)).floor_i32() as u32;
    timer.time("`nth_free` on 64 by 64 cells", pair(1), place, |&index| board.nth_free(index), |_| S::ONE);

    let mut snake = Trail::<64>::wrapping();
    board.clear();
    snake.place(&mut board, &core::array::from_fn::<_, 50, _>(|x| Cell::new(50 - x as i32, 0))).expect("it is clear");
    let way = |it: Question<S>| if it.motion.x < S::ZERO { Direction::Down } else { Direction::Right };
    timer.time("A move of a `Trail` of 50", pair(1), way, |&way| snake.advance(&mut board, way).ok(), |_| S::ONE);
}

fn time_of<S: Scalar>(hit: Hit<S>) -> S {
    S::ONE.scale(hit.time)
}

fn length<S: Scalar>(dots: i32) -> S {
    S::ratio(dots, 256)
}

fn vector<S: Scalar>(dots: [i32; 2]) -> Vec2<S> {
    dots.map(length).into()
}

fn point<S: Scalar>(cases: &mut Cases, least: i32, most: i32) -> Vec2<S> {
    vector([cases.pixels(least, most), cases.pixels(least, most)])
}
