//! Times work at two sizes, and with and without one outlier. It prints Markdown.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use sweepkit::{
    Aabb, Ball, Broadphase, Cell, Circle, Crowd, Meeting, Mover, Occupancy, Ray, Scene, Tile, TileMap, Trail,
    TriggerTracker, Vec2, vec2,
};

const MOST: usize = 10_000;

/// The microseconds of the best of several runs.
fn time<Answer>(mut work: impl FnMut() -> Answer) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..15).map(once).fold(f64::INFINITY, f64::min)
}

fn scattered(count: usize, side: f32) -> impl ExactSizeIterator<Item = Vec2<f32>> {
    let mut random = Rng::with_seed(1);
    (0..count).map(move |_| vec2(random.f32(), random.f32()) * side)
}

fn early_ray(count: usize) -> f64 {
    let side = (count as f32 * 3000.0).sqrt();
    let mut boxes: Vec<_> = scattered(count, side).map(|corner| Aabb::new(corner, vec2(16.0, 16.0))).collect();
    boxes[0].position = Vec2::ZERO;
    let mut broad = Box::new(Broadphase::<f32, MOST>::new());
    broad.rebuild(boxes.iter().copied()).expect("they fit");
    let ray = Ray::new(vec2(-1.0, -1.0), vec2(side, side));
    time(|| (0..100).filter_map(|_| broad.over(&boxes).raycast(black_box(ray))).count()) / 100.0
}

fn ball_in_a_room(length: usize) -> f64 {
    let is_wall = |cell: Cell| cell.x.abs().max(cell.y.abs()) >= 10;
    let room = TileMap::new(Vec2::ZERO, vec2(8.0, 8.0), |cell| if is_wall(cell) { Tile::Solid } else { Tile::Empty });
    let motion = vec2(1.0, 0.7) * length as f32;
    time(|| Mover::new(Circle::new(Vec2::ZERO, 3.0), black_box(motion)).run(&room, |impact| impact.bounce()))
}

fn points(count: usize) -> f64 {
    let boxes: Vec<_> = scattered(count, 1.0).map(|point| Aabb::new(point, Vec2::ZERO)).collect();
    let mut broad = Box::new(Broadphase::<f32, MOST>::new());
    time(|| {
        broad.rebuild(boxes.iter().copied()).expect("they fit");
        broad.pairs(|_, _| unreachable!("points do not overlap"));
    })
}

fn crowd_step(balls: &[Ball<f32>]) -> f64 {
    time(|| {
        let mut balls = balls.to_vec();
        let mut crowd = Crowd::<_, 2001>::new(&mut balls);
        while let Some(meeting) = crowd.advance(&[] as &[Aabb<f32>]) {
            if let Meeting::Balls(clash) = meeting {
                clash.bounce();
            }
        }
        balls
    })
}

fn ball(center: Vec2<f32>, radius: f32, motion: Vec2<f32>) -> Ball<f32> {
    Ball { shape: Circle::new(center, radius), motion, mass: 1 }
}

fn on_one_spot(count: usize) -> f64 {
    crowd_step(&vec![ball(Vec2::ZERO, 4.0, Vec2::ZERO); count])
}

fn loading_a_trail(count: usize) -> f64 {
    let (mut board, mut trail) = (Occupancy::new(100, 100, [0; 313]).expect("it has the words"), Trail::<MOST>::new());
    let cells: Vec<_> = (0..count as i32).map(|index| Cell::new(index % 100, index / 100)).collect();
    trail.place(&mut board, &cells).expect("they are free");
    let save = serde_json::to_string(&trail).expect("it can be saved");
    time(|| serde_json::from_str::<Trail<MOST>>(&save).expect("it opens").len())
}

fn full_tracker<const N: usize>() -> f64 {
    let mut tracker = TriggerTracker::<usize, N>::new();
    time(|| tracker.update(0..black_box(N), 0..N).expect("they fit").count())
}

fn main() {
    let row = |work: &str, [before, after]: [f64; 2]| {
        println!("| {work} | {before:.2} | {after:.2} | {:.1} |", after / before)
    };
    println!("| Work | Before, µs | After, µs | Growth |\n| --- | ---: | ---: | ---: |");
    row("A ray that hits at once, among 1,000 boxes and 10,000", [1000, MOST].map(early_ray));
    row("A ball in a room of tiles, at 10,000 px a step and 100,000", [10_000, 100_000].map(ball_in_a_room));
    row("Pairs of 1,000 points and 10,000", [1000, MOST].map(points));
    row("100 balls on one spot and 1,000", [100, 1000].map(on_one_spot));
    row("Loading a `Trail` of 1,000 cells and 10,000", [1000, MOST].map(loading_a_trail));
    row("Staying in 100 triggers and 1,000", [full_tracker::<100>(), full_tracker::<1000>()]);

    let place = |index: usize| vec2((index % 100) as f32, (index / 100) as f32) * 20.0;
    let gas: Vec<_> = scattered(2000, 6.0)
        .enumerate()
        .map(|(index, motion)| ball(place(index), 4.0, motion - vec2(3.0, 3.0)))
        .collect();
    for (kind, outlier) in [
        ("huge", ball(vec2(1000.0, -1010.0), 1000.0, Vec2::ZERO)),
        ("distant", ball(vec2(0.0, 1e6), 4.0, Vec2::ZERO)),
        ("very fast and hits nothing", ball(vec2(-2100.0, 2000.0), 4.0, vec2(4100.0, -4100.0))),
    ] {
        row(
            &format!("2,000 balls, and one more that is {kind}"),
            [crowd_step(&gas), crowd_step(&[&gas[..], &[outlier]].concat())],
        );
    }
}
